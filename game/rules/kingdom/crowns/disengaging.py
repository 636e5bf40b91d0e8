"""Stops what units are doing to things that have changed sides."""

from collections.abc import Container, Iterable

from game.rules.kingdom.entities import Building, Task, Unit
from game.rules.kingdom.movement.routes import drop_route, forget_routes_across
from game.rules.kingdom.world import World


def break_off(world: World, units: Iterable[Unit], targets: Container[int]) -> None:
    """End these units' errands to the targets and their attacks on them."""
    for unit in units:
        aim = unit.hero and unit.hero.aim
        if unit.task.target in targets or (aim and aim.target in targets):
            stand_down(world, unit)
        if unit.struck in targets:
            unit.struck = 0


def stand_down(world: World, unit: Unit) -> None:
    """Have a unit drop whatever it is doing, and think again."""
    unit.task, unit.struck = Task(), 0
    if hero := unit.hero:
        hero.aim, hero.passed_over, hero.dropped, hero.busy_until = None, [], {}, 0
    drop_route(world, unit)


def clear_gateways(world: World, gates: Iterable[Building]) -> None:
    """Move those who stand in gates that have shut on them, and drop the routes through them."""
    for gate in gates:
        forget_routes_across(world, gate.footprint)
        for unit in world.units.values():
            if not unit.inside and gate.footprint.holds(at := world.position(unit)):
                world.bodies.position[unit.slot] = world.grid_of(unit).nearest_open(at)
    world.bodies.note_moves()
