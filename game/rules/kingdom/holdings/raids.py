"""The bands that come for a holding: how strong they are, who is in them and where they gather."""

import math
from collections import Counter
from itertools import cycle, islice

from game import limits
from game.content.definitions.holdings import Plunderers
from game.content.definitions.modifiers import Stat
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.physics.portable import compass_point, direction
from game.rules.kingdom.combat.might import might_of_kind
from game.rules.kingdom.combat.modifiers import modified
from game.rules.kingdom.combat.stats import building_stats
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import Building, Threat, ThreatKind
from game.rules.kingdom.entities.tenure import Tenure
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.lairs import unleash
from game.rules.kingdom.world import World

_BEARINGS = 16
_CAMPS_WEIGHED = 4
_LONGEST_WAY = 2.0  # times the straight line
_KINDS_OF_A_ROSTER = 3
_FEWEST = 2  # a kind comes only if the band has strength for this many of it


def draw_raids(world: World, holding: Building, raids: Plunderers, tenure: Tenure) -> None:
    warning = world.rules.holdings.warning_seconds * TICKS_PER_SECOND
    if not tenure.band and world.tick >= tenure.raid_at - warning:
        tenure.raid_at = max(tenure.raid_at, world.tick + warning)
        _muster(world, holding, raids, tenure)
    if tenure.band and world.tick >= tenure.raid_at:
        name = band_name(holding, tenure)
        unleash(world, Counter(tenure.band).elements(), tenure.camp, name)
        for unit in (it for it in world.monsters() if it.band == name):
            unit.objective = holding.id
        tenure.band, tenure.raids = {}, tenure.raids + 1
        tenure.raid_at = world.tick + raids.every_seconds * TICKS_PER_SECOND


def band_name(holding: Building, tenure: Tenure) -> str:
    return ThreatKind.PLUNDER.band(holding.id, tenure.raid_at)


def raid_strength(world: World, holding: Building, raids: Plunderers, sent: int) -> float:
    """The strength of the band that comes after `sent` others."""
    base = min(raids.strength + sent * raids.growth, max(raids.most, raids.strength))
    percent = 100 + raids.percent_per_level * (holding.level - 1)
    percent *= world.content.difficulties[world.difficulty].wave_percent
    return modified(base * percent / 10_000, Stat.RAIDS, building_stats(world, holding).modifiers)


def _muster(world: World, holding: Building, raids: Plunderers, tenure: Tenure) -> None:
    """Announce the next band. One that has no strength, or no way there, skips its turn."""
    crown, strength = world.crown_of(holding), raid_strength(world, holding, raids, tenure.raids)
    band = _band(world, raids, strength, tenure.raids)
    if not (band and (camp := _camp(world, holding))):
        tenure.raid_at += raids.every_seconds * TICKS_PER_SECOND
        return
    tenure.band, tenure.camp = band, camp
    heading = compass_point(world.castle_of(crown).footprint.centre, camp)
    threat = Threat(tenure.raid_at, heading, camp, reported=dict(band), ward=holding.id)
    crown.threats[band_name(holding, tenure)] = threat
    emit_at(world, holding, EventKind.HOLDING_THREATENED)


def _band(world: World, raids: Plunderers, strength: float, turn: int) -> dict[str, int]:
    band: Counter[str] = Counter()
    mights = _kinds(world, raids, strength, turn) if strength else {}
    for kind in islice(cycle(mights), limits.BAND):
        if band and strength < mights[kind] / 2:
            break
        band[kind] += 1
        strength -= mights[kind]
    return dict(band)


def _kinds(world: World, raids: Plunderers, strength: float, turn: int) -> dict[str, float]:
    """The kinds that a band is made of, with the might of each."""
    units, roster = world.content.units, world.level.mission.roster
    able = [it for it in roster if units[it].weapon and not units[it].stands_still]
    own = [it for it in raids.units if it in roster or not roster]
    others = [it for it in able if not units[it].boss]
    mights = {it: max(might_of_kind(world, units[it]), 1) for it in own or others}
    fit = [it for it in mights if mights[it] * _FEWEST <= strength]
    fit = fit or sorted(mights, key=mights.__getitem__)[:1]
    if fit and not own:  # a roster lists a family together, so each band is mostly of one
        first = turn * _KINDS_OF_A_ROSTER % len(fit)
        fit = fit[first : first + _KINDS_OF_A_ROSTER]
    return {it: mights[it] for it in fit}


def _camp(world: World, holding: Building) -> Point | None:
    """One of the few spots round a holding that are farthest from the crown's other buildings."""
    crown, door, grid = world.crown_of(holding), holding.footprint.door, world.grid_of(holding)
    distance, region = world.rules.holdings.raid_distance, grid.region_at(door)
    steps = (direction(math.tau * it / _BEARINGS) for it in range(_BEARINGS))
    ring = ((door[0] + east * distance, door[1] + south * distance) for east, south in steps)
    spots = [grid.nearest_open(world.level.bounds.grown(-1).nearest(it), region) for it in ring]
    spots = [it for it in spots if math.dist(it, door) >= distance / 2]
    castle, town = world.castle_of(crown).footprint, world.town(crown)
    spots.sort(key=lambda at: -castle.gap(at) - 2 * min(it.footprint.gap(at) for it in town))
    near = (it for it in spots if grid.walk_length(it, door) <= distance * _LONGEST_WAY)
    camps = list(islice(near, _CAMPS_WEIGHED))
    return world.barred_grid.nearest_open(crown.dice.pick(camps)) if camps else None
