"""When a unit's mind is asked. In between, its body walks on or stands as it was left.

It is asked at its next turn, or sooner if it arrives, if the one it stands by moves off, or if an
enemy comes within its `alert`. Whoever else changes what it should do calls `wake`.
"""

import numpy as np

from game.physics.portable import lengths
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.world import World


def due_now(world: World) -> list[Unit]:
    """In order of id. Each stops, until its mind says otherwise."""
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


def crowds(world: World) -> int:
    """It is 1 in all but a great war."""
    return 1 + len(world.units) // world.rules.attention.crowd


def slack(world: World) -> int:
    """How many times rarer a turn is for the size of the crowd."""
    return min(crowds(world), world.rules.attention.most_slack)


def is_time_for_bearings(world: World) -> bool:
    """A crowd looks about and plans routes on even ticks, and its heroes think on odd ones.

    Each is cheaper done for many at once, and none need be done five times a second.
    """
    return world.tick % 2 == 0 or crowds(world) == 1


def thinking_tick(world: World, earliest: int) -> int:
    return earliest if crowds(world) == 1 else earliest | 1


def leave_until_next_turn(world: World, unit: Unit, alert: float, period: int) -> None:
    """Turns are spread over the ticks by id. An enemy that is this near already is no news."""
    bodies, slot, now = world.bodies, unit.slot, world.tick
    turn = now + period - (now + unit.id) % period
    bodies.wakes_at[slot] = thinking_tick(world, turn) if unit.hero else turn
    bodies.alert[slot] = alert if bodies.clearance.item(slot) >= alert else 0


def wake(world: World, unit: Unit, at: int = 0) -> None:
    """By that tick, or by default at once."""
    if at < world.bodies.wakes_at.item(unit.slot):
        world.bodies.wakes_at[unit.slot] = at


def wake_soon(world: World, unit: Unit) -> None:
    """For either side of a close chase."""
    wake(world, unit, world.tick + world.rules.attention.flight_ticks * slack(world))


def keep_an_eye_on(world: World, unit: Unit, other: Unit, distance: float) -> None:
    """Until it is this near, if walking; until it is no longer, if standing."""
    world.bodies.quarry[unit.slot] = other.slot + 1
    world.bodies.within[unit.slot] = distance


def is_time_to_look(world: World, unit: Unit, period: int) -> bool:
    """For what it need do only now and then, and less often in a crowd."""
    return times_passed(world, unit, period * slack(world)) > 0


def times_passed(world: World, unit: Unit, period: int) -> int:
    """How often something that it does every `period` has come round since it was last asked."""
    return (world.tick + unit.id) // period - (unit.asked_at + unit.id) // period
