"""Strength in a fight. By Lanchester's square law, a group's is the sum of its members'."""

import math
from dataclasses import replace
from statistics import fmean

from game.content.definitions.units import UnitType
from game.content.geometry import Point
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.statuses import shielding
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, NEUTRAL, Building, Unit
from game.rules.kingdom.world import World


def might(world: World, unit: Unit) -> float:
    figures = stats.derived(world, unit)
    hp = world.hp(unit) + shielding(world, unit) + figures.cures
    return math.sqrt(hp * figures.attack) * figures.prowess


def might_when_rested(world: World, unit: Unit) -> float:
    """With its followers, once it has slept off its wounds."""
    derived, hp = stats.derived(world, unit), world.hp(unit)
    gain = math.sqrt((derived.max_hp + derived.cures) / max(hp + derived.cures, 1)) - 1
    return might_with_followers(world, unit) + might(world, unit) * gain


def might_with_followers(world: World, unit: Unit) -> float:
    total = might(world, unit)
    for each in unit.followers:
        total += might(world, world.units[each])
    return total


def size_up(world: World, unit: Unit) -> None:
    """A monster's followers are seen, and counted, for themselves."""
    judge = might_with_followers if unit.hero else might
    world.bodies.might[unit.slot] = judge(world, unit)


def might_of_kind(world: World, kind: UnitType) -> float:
    attack = kind.weapon.attack if kind.weapon else 0
    return math.sqrt(kind.hp * attack) * stats.prowess(
        world, kind.defence, kind.skills, kind.triggers
    )


def might_of_walls(world: World, building: Building) -> float:
    return math.sqrt(building.hp * stats.building_stats(world, building).attack)


def might_of_town(world: World, crown: Crown, spot: Point, seen: float) -> float:
    """What a crown expects to face at a spot, where enemies of might `seen` are in sight.

    Enemy crowns add the armed buildings that it knows to cover the spot, and would send
    the heroes of their guilds nearby. Their research and their heroes' levels are not known.
    """
    foes = [it for it in world.enemies_of(crown.id) if it != MONSTERS]
    theirs = (it for it in crown.known_buildings.values() if it.owner in foes) if foes else ()
    rules, towers, heroes = world.rules.judgement, [], []
    for building in (it for it in theirs if it.level):
        kind, gap = world.building_type(building), building.footprint.gap(spot)
        if kind.weapon and gap <= kind.weapon.reach + rules.guard_radius:
            towers.append(might_of_walls(world, replace(building, owner=NEUTRAL)))
        if kind.guild and gap <= world.rules.threats.home_distance:
            each = might_of_kind(world, world.content.units[kind.guild.hero])
            heroes.append(each * kind.places_at(building.level))
    return math.fsum(towers) + max(seen, math.fsum(heroes))


def might_of_guards(world: World, building: Building, share: float = 1.0) -> float:
    """A lair's full brood and one sally: what its kind is known for, whatever is really there.

    A `share` of that is never less than one of them, since no one meets half a dragon.
    """
    lair = world.building_type(building).lair
    if not lair:
        return 0.0
    if building.kind not in world.index.garrisons:
        brood = [might_of_kind(world, world.content.units[kind]) for kind in lair.brood]
        world.index.garrisons[building.kind] = fmean(brood) * lair.peril_percent / 100
    guards = lair.capacity + max(lair.sallies, default=0)
    return world.index.garrisons[building.kind] * max(guards * share, min(guards, 1))
