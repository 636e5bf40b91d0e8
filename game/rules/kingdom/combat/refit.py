"""Keeping units and buildings in step with their figures, when what modifies those changes."""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from game.content.definitions.effects import Trigger, When
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.combat.stats import derived, stats_of
from game.rules.kingdom.entities import Building, Owner, Target, Unit
from game.rules.kingdom.world import World

AURA_TICKS = TICKS_PER_SECOND
PERIODIC = When.EVERY, When.AURA, When.CALM


def period_of(trigger: Trigger) -> int:
    return trigger.ticks if trigger.when is When.EVERY else AURA_TICKS


def fit_body(world: World, unit: Unit) -> None:
    """Copy into a unit's columns those of its figures that are worked on in bulk."""
    bodies, figures = world.bodies, derived(world, unit)
    periodic = (it for when in PERIODIC for it in figures.triggers.get(when, ()))
    bodies.pulse[unit.slot] = math.gcd(*(period_of(it.trigger) for it in periodic))
    bodies.sight[unit.slot] = figures.sight
    bodies.on_course[unit.slot] = False  # its pace may have changed


@contextmanager
def refitting(world: World, things: Sequence[Target]) -> Iterator[None]:
    """Wraps a change to these things' modifiers. Each gains any rise in its greatest health."""
    before = [stats_of(world, it).max_hp for it in things]
    yield
    for thing, old in zip(things, before, strict=True):
        new, hp = (
            stats_of(world, thing).max_hp,
            world.hp(thing) if isinstance(thing, Unit) else thing.hp,
        )
        if hp and new != old:
            hp = min(hp + max(new - old, 0), new)
        if isinstance(thing, Unit):
            world.bodies.hp[thing.slot] = hp
            fit_body(world, thing)
        else:
            thing.hp = hp


def things_of(world: World, owner: Owner) -> list[Target]:
    things: list[Target] = [*world.units.values(), *world.buildings.values()]
    return [it for it in things if it.owner == owner]


def boons_changing(world: World, building: Building) -> AbstractContextManager[None]:
    """Wraps the coming, finishing or going of a building, which may modify its owner's things."""
    kind = world.building_type(building)
    has_boons = kind.modifiers or kind.marvels_at(len(kind.levels))
    others = things_of(world, building.owner) if has_boons else []
    return refitting(world, [it for it in others if it is not building])
