"""When each unit's AI runs. In between, its body walks on or stands as it was left.

A unit is asked at its next turn, or sooner if it arrives, if the one it stands by moves off, or if
an enemy comes within its `alert`. Whatever else changes what it should do calls `wake`. How often
it is asked depends on its own situation alone, never on how many others there are.
"""

import numpy as np

from game.physics.portable import lengths
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.world import World


def due_now(world: World) -> list[Unit]:
    """The units to ask now, in order of id. Each stops until its AI says otherwise."""
    bodies, places = world.bodies, world.bodies.places
    following = bodies.quarry > 0
    bodies.goal = np.where(following, places[bodies.quarry - 1], bodies.goal)
    is_there = lengths(bodies.goal - places) <= bodies.within
    due = np.where(bodies.walking, is_there, following & ~is_there)
    due |= (bodies.wakes_at <= world.tick) | (bodies.clearance < bodies.alert)
    due &= bodies.unit > 0
    bodies.walking[due] = False
    bodies.quarry[due] = 0
    return [world.units[each] for each in sorted(bodies.unit[due].tolist())]


def leave_until_next_turn(world: World, unit: Unit, alert: float, period: int) -> None:
    """Set when a unit is next asked. An enemy that is within `alert` already will not rouse it."""
    bodies, slot = world.bodies, unit.slot
    bodies.wakes_at[slot] = next_turn(unit, world.tick + 1, period)
    bodies.alert[slot] = alert if bodies.clearance.item(slot) >= alert else 0


def next_turn(unit: Unit, earliest: int, period: int) -> int:
    """The tick of something that a unit does every `period`. Turns are spread out by id."""
    return earliest + -(earliest + unit.id) % period


def wake(world: World, unit: Unit, at: int = 0) -> None:
    """Have a unit asked by a tick, or by default at once."""
    if at < world.bodies.wakes_at.item(unit.slot):
        world.bodies.wakes_at[unit.slot] = at


def wake_soon(world: World, unit: Unit) -> None:
    """Have a unit asked as often as either side of a close chase needs."""
    wake(world, unit, world.tick + world.rules.attention.flight_ticks)


def keep_an_eye_on(world: World, unit: Unit, other: Unit, distance: float) -> None:
    """Wake a walker when it is this near to another, or one who stands when it no longer is."""
    world.bodies.quarry[unit.slot] = other.slot + 1
    world.bodies.within[unit.slot] = distance


def times_passed(world: World, unit: Unit, period: int) -> int:
    """How often something that it does every `period` has come round since it was last asked."""
    return (world.tick + unit.id) // period - (unit.asked_at + unit.id) // period
