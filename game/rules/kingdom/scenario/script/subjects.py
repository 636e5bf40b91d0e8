"""Finds what an event is about, and keeps track of it, by what the crown knows alone."""

import math
from collections.abc import Callable, Collection, Sequence

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.content.script.subjects import About, Pick, Sieve, Sort
from game.rules.kingdom.combat.stats import stats_of
from game.rules.kingdom.combat.targets import health
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import FOR_EVER, MONSTERS, Building, Target, Unit
from game.rules.kingdom.entities.story import Run, Subject
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.scenario.lairs import next_raid_at
from game.rules.kingdom.world import World


def candidates(world: World, crown: Crown, about: About) -> list[Target]:
    return [it for it in _SORTS[about.a](world, crown) if passes(world, crown, it, about)]


def choose_subject(
    world: World, crown: Crown, about: About, among: Sequence[Target]
) -> Subject | None:
    """One of these candidates, as the event asks."""
    if not among:
        return None
    if about.pick is Pick.ANY:
        thing = crown.dice.pick(among)
    else:
        measure, sign = _PICKS[about.pick]
        thing = max(among, key=lambda it: sign * measure(world, crown, it))
    is_named = isinstance(thing, Building) and thing.claim
    name = (
        thing.hero.name if isinstance(thing, Unit) and thing.hero else thing.name * bool(is_named)
    )
    return Subject(thing.id, thing.kind, name, spot_of(world, thing), thing.owner == MONSTERS)


def not_needed(world: World, things: Sequence[Target]) -> list[Target]:
    """Those that no goal names."""
    needed: Collection[str] = {name for it in world.level.mission.all_goals for name in it.targets}
    return [it for it in things if it.name not in needed]


def passes(world: World, crown: Crown, thing: Target, sieve: Sieve) -> bool:
    level, gold = _level(world, crown, thing), _gold(world, crown, thing)
    is_of_kind = isinstance(thing, Unit) and world.unit_type(thing).variant_of in sieve.kind
    hp, full = health(world, thing), stats_of(world, thing).max_hp
    return (
        (not sieve.kind or thing.kind in sieve.kind or is_of_kind)
        and (not sieve.family or world.content.family_of(thing.kind) in sieve.family)
        and sieve.level <= level < (sieve.level_below or math.inf)
        and sieve.gold <= gold < (sieve.gold_below or math.inf)
        and sieve.away <= _distance(world, crown, thing)
        and (not sieve.health_below_percent or 100 * hp < sieve.health_below_percent * full)
        and (not sieve.raids_in_seconds or _raids_within(world, thing, sieve.raids_in_seconds))
    )


def as_known(world: World, crown: Crown, subject: Subject | None) -> Target | None:
    """The subject as the crown knows it now. A monster that is out of sight is not known."""
    if not (thing := real(world, crown, subject)) or thing.owner == crown.id:
        return thing
    if isinstance(thing, Unit):
        return thing if world.is_seen(crown, thing) else None
    return known_building(world, crown, thing.id)


def real(world: World, crown: Crown, subject: Subject | None) -> Target | None:
    """The subject itself, for a step to act on, unless it is gone or has changed sides."""
    if not subject:
        return None
    thing = world.units.get(subject.id) or world.buildings.get(subject.id)
    is_as_it_was = thing and thing.owner == (MONSTERS if subject.is_wild else crown.id)
    return thing if thing and is_as_it_was and health(world, thing) > 0 else None


def keep_track(world: World, crown: Crown, subject: Subject) -> None:
    """Note where the subject is, or that the crown can tell that it is gone."""
    if known := as_known(world, crown, subject):
        subject.at, subject.seen_at = spot_of(world, known), world.tick
    elif not real(world, crown, subject):
        is_a_monster = subject.is_wild and subject.kind in world.content.units
        was_watched = world.tick - subject.seen_at <= TICKS_PER_SECOND
        subject.is_gone |= not is_a_monster or (was_watched and crown.in_sight(subject.at))


def scene_of(world: World, crown: Crown, run: Run) -> Point:
    """Where an event takes place: by its subject, or else at the castle."""
    if not run.subject:
        return world.castle_of(crown).footprint.door
    known = as_known(world, crown, run.subject)
    return spot_of(world, known) if known else run.subject.at


def spot_of(world: World, thing: Target) -> Point:
    if isinstance(thing, Building):
        return thing.footprint.door
    inside = world.buildings.get(thing.inside)
    return inside.footprint.door if inside else world.position(thing)


def _level(world: World, crown: Crown, thing: Target) -> int:
    return thing.level if isinstance(thing, Building) else thing.hero.level if thing.hero else 1


def _gold(world: World, crown: Crown, thing: Target) -> int:
    account = thing.till if isinstance(thing, Building) else thing.purse
    return account.gold if thing.owner == crown.id else 0


def _distance(world: World, crown: Crown, thing: Target) -> float:
    return math.dist(world.castle_of(crown).footprint.door, spot_of(world, thing))


def _raids_within(world: World, thing: Target, seconds: int) -> bool:
    due = raid_due(world, thing)
    return (
        due is not None
        and soonest_raid(world, thing) <= due <= world.tick + seconds * TICKS_PER_SECOND
    )


def raid_due(world: World, thing: Target | None) -> int | None:
    """The tick of the next raid from a lair, or on a holding."""
    if not isinstance(thing, Building):
        return None
    if thing.tenure:
        return thing.tenure.raid_at if thing.tenure.raid_at < FOR_EVER else None
    return next_raid_at(world, thing)


def soonest_raid(world: World, thing: Target) -> int:
    """The first tick at which such a raid could come with its full warning."""
    ticks = world.rules.holdings.warning_seconds * TICKS_PER_SECOND
    return world.tick + 1 + (world.rules.combat.muster_ticks if thing.owner == MONSTERS else ticks)


def _buildings(world: World, crown: Crown) -> list[Building]:
    return [it for it in world.town(crown) if it.level and it.id != crown.castle]


def _monsters(world: World, crown: Crown) -> list[Unit]:
    seen = (it for it in world.monsters() if world.is_seen(crown, it))
    return [it for it in seen if not (it.master or it.stays or world.unit_type(it).boss)]


_SORTS: dict[Sort, Callable[[World, Crown], Sequence[Target]]] = {
    Sort.HERO: lambda world, crown: world.people(crown, Role.HERO),
    Sort.BUILDING: _buildings,
    Sort.TILL: lambda world, crown: [
        it for it in _buildings(world, crown) if world.building_type(it).till
    ],
    Sort.HOLDING: lambda world, crown: [
        it for it in _buildings(world, crown) if world.building_type(it).holding
    ],
    Sort.LAIR: lambda world, crown: crown.known_lairs(),
    Sort.MONSTER: _monsters,
}
_PICKS: dict[Pick, tuple[Callable[[World, Crown, Target], float], int]] = {
    Pick.RICHEST: (_gold, 1),
    Pick.POOREST: (_gold, -1),
    Pick.FARTHEST: (_distance, 1),
    Pick.NEAREST: (_distance, -1),
    Pick.HIGHEST: (_level, 1),
    Pick.LOWEST: (_level, -1),
}
