"""Heroes who take the same dangerous bounty stock up, muster, and set out together."""

import math
from enum import StrEnum, auto
from itertools import takewhile

import numpy as np

from game.content.definitions.units import ON_ENEMIES, Pursuit
from game.content.geometry import Point
from game.physics.grid import Grid
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.matchups import edge, make_up
from game.rules.kingdom.combat.might import might_with_followers
from game.rules.kingdom.commands.placement import known_ways
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.shops import basket, open_shops
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Bounty, Building, Expedition, Fog, Step, Unit
from game.rules.kingdom.entities.hero import DeedKind, option_key
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import approach_to, quarry_of, takers
from game.rules.kingdom.heroes.careers import living_heroes, remember
from game.rules.kingdom.heroes.keep_away import is_called_off
from game.rules.kingdom.movement.memory import known_pace
from game.rules.kingdom.world import World

_REVIEW_TICKS = 5
_MOST = 2 / 3  # the share of a band that sets out against a weak enemy without the rest


class Readiness(StrEnum):
    RESTING = auto()
    STOCKING = auto()
    COMING = auto()
    READY = auto()
    MARCHING = auto()
    CATCHING_UP = auto()


def readiness(world: World, unit: Unit, expedition: Expedition) -> Readiness:
    rules = world.rules.expeditions
    if expedition.party:
        return Readiness.MARCHING if unit.id in expedition.party else Readiness.CATCHING_UP
    if stats.hp_percent(world, unit) < (100 if unit.inside else rules.rested_percent):
        return Readiness.RESTING
    if unit.id not in expedition.stocked and potion_shop(world, unit, expedition):
        return Readiness.STOCKING
    distance = math.dist(world.position(unit), expedition.muster)
    return (
        Readiness.READY if distance <= rules.muster_radius and not unit.inside else Readiness.COMING
    )


def potion_shop(world: World, unit: Unit, expedition: Expedition) -> Building | None:
    """The most convenient shop where a hero can buy healing potions and still muster in time."""
    here, items = world.position(unit), world.content.items
    ways = [
        (math.dist(here, door) + math.dist(door, expedition.muster), shop.id)
        for shop in open_shops(world, world.crown_of(unit))
        if world.grid_of(unit).joined(here, door := shop.footprint.door)
        and any(
            items[each.item].heals and not each.drunk_at_once for each in basket(world, unit, shop)
        )
    ]
    in_time = (expedition.leaves_by - world.tick) * world.unit_type(unit).speed
    return world.buildings[min(ways)[1]] if ways and min(ways)[0] <= in_time else None


def enemy_might(world: World, crown: Crown, bounty: Bounty) -> float:
    return Forces(world, crown).bounty_peril(bounty)


def band_edge(world: World, crown: Crown, bounty: Bounty, band: list[Unit]) -> float:
    """The factor on a band's might for how well it suits a bounty's enemy."""
    ours = make_up((it.kind, might_with_followers(world, it)) for it in band)
    return edge(world, ours, Forces(world, crown).enemy_of(bounty))


def band_might(world: World, crown: Crown, bounty: Bounty, band: list[Unit]) -> float:
    """What a band is worth against a bounty's enemy."""
    plain = math.fsum(might_with_followers(world, unit) for unit in band)
    return plain * band_edge(world, crown, bounty, band)


def lead_expeditions(world: World, crown: Crown) -> None:
    """Update the expeditions. Few banners are placed in one tick, since each needs a long route."""
    banners = world.rules.expeditions.banners_per_tick
    for bounty in crown.bounties.values():
        if bounty.kind not in ON_ENEMIES:
            continue
        band, expedition = takers(world, bounty), bounty.expedition
        is_due = band and (bounty.id + world.tick) % _REVIEW_TICKS == 0
        if expedition is None:
            if is_due and banners and calls_for_a_muster(world, crown, bounty, band):
                _form(world, crown, bounty, band)
                banners -= 1
        elif expedition.party:
            _march(world, crown, bounty, expedition, band)
        elif is_urgent(world, crown, bounty):
            bounty.expedition = None
        elif is_called_off(crown, bounty):  # those who are left wait for the rest
            expedition.leaves_by += 1
            bounty.expedition = expedition if band else None
        elif world.tick - bounty.wanted_at > _patience(world):
            _disband(world, crown, bounty, expedition)
        elif is_due:
            _muster(world, crown, bounty, expedition, band)


def _patience(world: World) -> int:
    """The ticks that a march may stall: enough for all its members to stop and pick up gold."""
    return 2 * world.rules.combat.grudge_ticks


def is_urgent(world: World, crown: Crown, bounty: Bounty) -> bool:
    """Whether there is no time to muster.

    That is so of a monster at the town or heading there, and of one in a fight that a taker is in.
    """
    quarry, rules = world.units.get(bounty.target), world.rules.judgement
    near = (each.footprint.gap(bounty.spot) <= rules.intrusion for each in world.town(crown))
    seen_raiding = quarry and quarry.raiding and world.is_seen(crown, quarry)
    fighting = (it for it in takers(world, bounty) if it.task.step is Step.FIGHTING)
    at_hand = (math.dist(world.position(it), bounty.spot) <= rules.intrusion for it in fighting)
    is_in_the_fray = quarry and not world.unit_type(quarry).boss and any(at_hand)
    return bool(quarry and (seen_raiding or is_in_the_fray or any(near)))


def calls_for_a_muster(world: World, crown: Crown, bounty: Bounty, band: list[Unit]) -> bool:
    """Whether the target is too strong for the weakest taker, not urgent, and not being fought."""
    weakest = min(might_with_followers(world, unit) for unit in band)
    enemy = quarry_of(world, crown, bounty)
    assert enemy
    enemy = world.units.get(enemy.master, enemy) if isinstance(enemy, Unit) else enemy
    attackers = living_heroes(world, enemy.attackers)
    standing = any(unit.hero and not unit.hero.recovering for unit in attackers)
    under_way = standing and world.tick - enemy.hurt_at <= _patience(world)
    dangerous = enemy_might(world, crown, bounty) > weakest * world.rules.expeditions.least_odds
    return dangerous and not (under_way or is_urgent(world, crown, bounty))


def _form(world: World, crown: Crown, bounty: Bounty, band: list[Unit]) -> None:
    goal = approach_to(world, crown, bounty)
    muster = _muster_point(world, crown, goal)
    leaves_by = world.tick + world.rules.expeditions.muster_ticks
    bounty.expedition = Expedition(muster, goal, leaves_by)
    _tell(world, crown, bounty, EventKind.EXPEDITION_FORMED, muster, len(band))


def _muster_point(world: World, crown: Crown, goal: Point) -> Point:
    """An open spot between the castle and the target, out of reach of it and of other lairs."""
    rules, home = world.rules.expeditions, world.castle_of(crown).footprint.door
    # The player sees the banner, so its position must not reveal land under the fog.
    as_it_seems = Grid(np.where(crown.fog == Fog.UNSEEN, 1.0, known_pace(world, crown)))
    way = as_it_seems.highway(home, goal) or [home]
    known = known_ways(world, crown)
    dangers = [each.footprint.centre for each in crown.known_lairs()]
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
        if all(it.footprint.gap(at) > rules.muster_radius for it in world.holdings(crown))
    )
    return next(roomy, safe[0] if safe else home)


def _muster(
    world: World, crown: Crown, bounty: Bounty, expedition: Expedition, band: list[Unit]
) -> None:
    rules, late = world.rules.expeditions, world.tick >= expedition.leaves_by
    ready = [unit for unit in band if readiness(world, unit, expedition) is Readiness.READY]
    if late or len(ready) == len(band):
        odds = rules.worst_odds if late else rules.good_odds
    else:
        odds = rules.ample_odds if len(ready) > len(band) * _MOST else 0
    ours = band_might(world, crown, bounty, ready) if odds else 0
    if ours and enemy_might(world, crown, bounty) <= ours * odds:
        expedition.party, expedition.marched_at = [unit.id for unit in ready], world.tick
        for unit in ready if len(ready) > 1 else ():
            remember(world, unit, DeedKind.MARCHED, bounty.subject, len(ready) - 1)
        _tell(world, crown, bounty, EventKind.EXPEDITION_LEFT, expedition.muster, len(ready))
    elif late:
        _disband(world, crown, bounty, expedition)


def _disband(world: World, crown: Crown, bounty: Bounty, expedition: Expedition) -> None:
    """End an expedition. Its members ignore the bounty for a long time, unless it is raised."""
    key = option_key(Pursuit.BOUNTY, bounty.id)
    until = world.tick + world.rules.judgement.give_up_ticks
    members = living_heroes(world, expedition.stocked) + takers(world, bounty)
    for hero in (unit.hero for unit in members if unit.hero):
        hero.shuns[key] = until
        hero.aim = None if hero.aim and hero.aim.key == key else hero.aim
    bounty.expedition = None
    _tell(world, crown, bounty, EventKind.EXPEDITION_DISBANDED, expedition.muster, 0)


def _march(
    world: World, crown: Crown, bounty: Bounty, expedition: Expedition, band: list[Unit]
) -> None:
    """Update a marching party: drop those who fled, and add those who caught up.

    If no one is left, the expedition must muster again.
    """
    party = [
        it for it in living_heroes(world, expedition.party) if it.hero and not it.hero.recovering
    ]
    on_it = [world.position(unit) for unit in party if unit in band]
    if on_it or is_called_off(crown, bounty):  # it holds together outside a keep-away ring
        expedition.marched_at = world.tick
    straggle = world.rules.expeditions.straggle
    for unit in band:
        near = any(math.dist(world.position(unit), each) <= straggle for each in on_it)
        party += [unit] if near and unit not in party else []
    expedition.party = [unit.id for unit in party]
    if not party or world.tick - expedition.marched_at > _patience(world):
        bounty.expedition = None


def _tell(
    world: World, crown: Crown, bounty: Bounty, event_kind: EventKind, at: Point, count: int
) -> None:
    emit(world, Event(event_kind, at, bounty.id, bounty.subject, count), crown.id)
