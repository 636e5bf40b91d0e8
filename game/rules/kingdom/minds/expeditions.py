"""Heroes who take the same dangerous bounty stock up, muster, and set out together."""

import math
from enum import StrEnum, auto
from itertools import takewhile

import numpy as np

from game.content.geometry import Point
from game.content.units import ON_ENEMIES, Pursuit
from game.physics.grid import Grid
from game.rules.kingdom import stats
from game.rules.kingdom.bounties import takers
from game.rules.kingdom.careers import living_heroes, remember
from game.rules.kingdom.commands.placement import known_ways
from game.rules.kingdom.entities import Bounty, Building, Expedition, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.hero import DeedKind, option_key
from game.rules.kingdom.might import might_with_followers
from game.rules.kingdom.minds.forces import Forces
from game.rules.kingdom.shops import basket, open_shops
from game.rules.kingdom.state import Fog, Kingdom

_REVIEW_TICKS = 5
_MOST = 2 / 3  # of the band; against a weak enemy, so many do not wait for the rest


class Readiness(StrEnum):
    RESTING = auto()
    STOCKING = auto()
    COMING = auto()
    READY = auto()
    MARCHING = auto()
    CATCHING_UP = auto()


def readiness(kingdom: Kingdom, unit: Unit, expedition: Expedition) -> Readiness:
    rules = kingdom.rules.expeditions
    if expedition.party:
        return Readiness.MARCHING if unit.id in expedition.party else Readiness.CATCHING_UP
    if stats.hp_percent(kingdom, unit) < (100 if unit.inside else rules.rested_percent):
        return Readiness.RESTING
    if unit.id not in expedition.stocked and potion_shop(kingdom, unit, expedition):
        return Readiness.STOCKING
    distance = math.dist(kingdom.position(unit), expedition.muster)
    return (
        Readiness.READY if distance <= rules.muster_radius and not unit.inside else Readiness.COMING
    )


def potion_shop(kingdom: Kingdom, unit: Unit, expedition: Expedition) -> Building | None:
    """The handiest where it can buy healing potions, and still be at the muster in time."""
    here, items = kingdom.position(unit), kingdom.content.items
    ways = [
        (math.dist(here, door) + math.dist(door, expedition.muster), shop.id)
        for shop in open_shops(kingdom)
        if kingdom.grid.joined(here, door := shop.footprint.door)
        and any(
            items[each.item].heals and not each.drunk_at_once
            for each in basket(kingdom, unit, shop)
        )
    ]
    in_time = (expedition.leaves_by - kingdom.tick) * kingdom.unit_type(unit).speed
    return kingdom.buildings[min(ways)[1]] if ways and min(ways)[0] <= in_time else None


def enemy_might(kingdom: Kingdom, bounty: Bounty) -> float:
    return Forces(kingdom).bounty_peril(bounty)


def band_might(kingdom: Kingdom, band: list[Unit]) -> float:
    return math.fsum(might_with_followers(kingdom, unit) for unit in band)


def lead_expeditions(kingdom: Kingdom) -> None:
    """Placing a banner takes a route across the map, so few are placed in one tick."""
    banners = kingdom.rules.expeditions.banners_per_tick
    for bounty in kingdom.bounties.values():
        if bounty.kind not in ON_ENEMIES:
            continue
        band, expedition = takers(kingdom, bounty), bounty.expedition
        is_due = band and (bounty.id + kingdom.tick) % _REVIEW_TICKS == 0
        if expedition is None:
            if is_due and banners and calls_for_a_muster(kingdom, bounty, band):
                _form(kingdom, bounty, band)
                banners -= 1
        elif expedition.party:
            _march(kingdom, bounty, expedition, band)
        elif is_urgent(kingdom, bounty):
            bounty.expedition = None
        elif kingdom.tick - bounty.wanted_at > _patience(kingdom):
            _disband(kingdom, bounty, expedition)
        elif is_due:
            _muster(kingdom, bounty, expedition, band)


def _patience(kingdom: Kingdom) -> int:
    """Long enough for all its members to have stopped for a pouch of gold."""
    return 2 * kingdom.rules.combat.grudge_ticks


def is_urgent(kingdom: Kingdom, bounty: Bounty) -> bool:
    """An enemy that is at the town, or on its way there, leaves no time to muster."""
    quarry, rules = kingdom.units.get(bounty.target), kingdom.rules.judgement
    near = (each.footprint.gap(bounty.spot) <= rules.intrusion for each in kingdom.town())
    seen_raiding = quarry and quarry.raiding and kingdom.is_seen(quarry)
    return bool(quarry and (seen_raiding or any(near)))


def calls_for_a_muster(kingdom: Kingdom, bounty: Bounty, band: list[Unit]) -> bool:
    """It is too much for the weakest alone, and neither pressing nor being fought already."""
    weakest = min(might_with_followers(kingdom, unit) for unit in band)
    enemy = kingdom.units.get(bounty.target) or kingdom.buildings[bounty.target]
    attackers = living_heroes(kingdom, enemy.attackers)
    standing = any(unit.hero and not unit.hero.recovering for unit in attackers)
    under_way = standing and kingdom.tick - enemy.hurt_at <= _patience(kingdom)
    dangerous = enemy_might(kingdom, bounty) > weakest * kingdom.rules.expeditions.least_odds
    return dangerous and not (under_way or is_urgent(kingdom, bounty))


def _form(kingdom: Kingdom, bounty: Bounty, band: list[Unit]) -> None:
    lair = kingdom.buildings.get(bounty.target)
    goal = lair.footprint.door if lair else bounty.spot
    muster = _muster_point(kingdom, goal)
    leaves_by = kingdom.tick + kingdom.rules.expeditions.muster_ticks
    bounty.expedition = Expedition(muster, goal, leaves_by)
    _tell(kingdom, bounty, Happening.EXPEDITION_FORMED, muster, len(band))


def _muster_point(kingdom: Kingdom, goal: Point) -> Point:
    """On the way from the castle, out of reach of the enemy and of any other lair; in the open."""
    rules, home = kingdom.rules.expeditions, kingdom.buildings[kingdom.castle].footprint.door
    # The banner is seen by the player, so it must tell nothing of the land under the fog.
    as_it_seems = Grid(np.where(kingdom.fog == Fog.UNSEEN, 1.0, kingdom.grid.pace))
    way = as_it_seems.highway(home, goal) or [home]
    known = known_ways(kingdom)
    dangers = [each.footprint.centre for each in kingdom.lairs() if each.known]
    safe = [
        spot
        for spot in takewhile(lambda at: math.dist(at, goal) >= rules.least_distance, way)
        if all(math.dist(spot, each) >= rules.least_distance for each in dangers)
        and known[int(spot[1]), int(spot[0])]
    ]
    wanted = way[(len(way) - 1) * rules.muster_percent // 100]
    safe.sort(key=lambda spot: math.dist(spot, wanted))
    roomy = (
        at
        for at in safe
        if all(it.footprint.gap(at) > rules.muster_radius for it in kingdom.holdings())
    )
    return next(roomy, safe[0] if safe else home)


def _muster(kingdom: Kingdom, bounty: Bounty, expedition: Expedition, band: list[Unit]) -> None:
    rules, late = kingdom.rules.expeditions, kingdom.tick >= expedition.leaves_by
    ready = [unit for unit in band if readiness(kingdom, unit, expedition) is Readiness.READY]
    if late or len(ready) == len(band):
        odds = rules.worst_odds if late else rules.good_odds
    else:
        odds = rules.ample_odds if len(ready) > len(band) * _MOST else 0
    if ready and odds and enemy_might(kingdom, bounty) <= band_might(kingdom, ready) * odds:
        expedition.party, expedition.marched_at = [unit.id for unit in ready], kingdom.tick
        for unit in ready if len(ready) > 1 else ():
            remember(kingdom, unit, DeedKind.MARCHED, bounty.subject, len(ready) - 1)
        _tell(kingdom, bounty, Happening.EXPEDITION_LEFT, expedition.muster, len(ready))
    elif late:
        _disband(kingdom, bounty, expedition)


def _disband(kingdom: Kingdom, bounty: Bounty, expedition: Expedition) -> None:
    """Those who joined think no more of it for a long while, unless the price is raised."""
    key = option_key(Pursuit.BOUNTY, bounty.id)
    until = kingdom.tick + kingdom.rules.judgement.give_up_ticks
    members = living_heroes(kingdom, expedition.stocked) + takers(kingdom, bounty)
    for hero in (unit.hero for unit in members if unit.hero):
        hero.shuns[key] = until
        hero.aim = None if hero.aim and hero.aim.key == key else hero.aim
    bounty.expedition = None
    _tell(kingdom, bounty, Happening.EXPEDITION_DISBANDED, expedition.muster, 0)


def _march(kingdom: Kingdom, bounty: Bounty, expedition: Expedition, band: list[Unit]) -> None:
    """Who flees drops out, and who catches up joins. With no one left, it must muster afresh."""
    party = [
        it for it in living_heroes(kingdom, expedition.party) if it.hero and not it.hero.recovering
    ]
    on_it = [kingdom.position(unit) for unit in party if unit in band]
    if on_it:
        expedition.marched_at = kingdom.tick
    straggle = kingdom.rules.expeditions.straggle
    for unit in band:
        near = any(math.dist(kingdom.position(unit), each) <= straggle for each in on_it)
        party += [unit] if near and unit not in party else []
    expedition.party = [unit.id for unit in party]
    if not party or kingdom.tick - expedition.marched_at > _patience(kingdom):
        bounty.expedition = None


def _tell(kingdom: Kingdom, bounty: Bounty, happening: Happening, at: Point, count: int) -> None:
    kingdom.events.append(Event(happening, at, bounty.id, bounty.subject, count))
