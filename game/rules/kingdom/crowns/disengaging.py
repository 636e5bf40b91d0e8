"""Stops what units are doing to things that have changed sides."""

from collections.abc import Container, Iterable, Mapping

from game.rules.kingdom.entities import Building, Target, Task, Unit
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


def drop_friendly_shots(world: World, targets: Mapping[int, Target]) -> None:
    """Whatever is in flight at these targets misses, unless an enemy of theirs shot it."""
    world.projectiles = [
        it
        for it in world.projectiles
        if it.target not in targets or world.hostility[it.blow.owner, targets[it.target].owner]
    ]


def clear_gateways(world: World, things: Iterable[Target]) -> None:
    """Move those who stand in any of these gates that has shut on them, and drop their routes."""
    buildings = (it for it in things if isinstance(it, Building))
    for gate in (it for it in buildings if world.building_type(it).is_gate):
        forget_routes_across(world, gate.footprint)
        for unit in world.units.values():
            if not unit.inside and gate.footprint.holds(at := world.position(unit)):
                world.bodies.position[unit.slot] = world.index.grid(unit.owner).nearest_open(at)
    world.bodies.note_moves()
