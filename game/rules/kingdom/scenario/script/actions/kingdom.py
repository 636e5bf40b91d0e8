"""The actions that give a kingdom people, buildings, maps or edicts, or send enemies against it."""

from itertools import product

from game import limits
from game.content.definitions.effects import SUMMONED
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point, Rect, tile_of
from game.content.script.dealings import Where
from game.content.script.steps import Step
from game.rules.kingdom.combat.statuses import give_status
from game.rules.kingdom.commands.placement import objection_to_site
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns import edicts
from game.rules.kingdom.emit import emit, emit_at
from game.rules.kingdom.entities import Building, Invasion, Vision
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.entities.story import Run
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.pasts import Past, enlist
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.queries.land import darkest_places
from game.rules.kingdom.scenario.ambush import hiding_place, way_in
from game.rules.kingdom.scenario.script.subjects import real, scene_of
from game.rules.kingdom.scenario.waves import at_difficulty
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit, entry_spot
from game.rules.kingdom.town.sites import add_building
from game.rules.kingdom.world import World

_SPREAD = 1.5
_OFFSETS = range(-12, 13)
_SHIFTS = sorted(
    product(_OFFSETS, _OFFSETS),
    key=lambda it: it[0] ** 2 + it[1] ** 2,
)


def proclaim(world: World, crown: Crown, step: Step, run: Run) -> None:
    for name in step.proclaim:
        edicts.proclaim(world, crown, name)


def repeal(world: World, crown: Crown, step: Step, run: Run) -> None:
    for name in step.repeal:
        edicts.repeal(world, crown, name)


def muster(world: World, crown: Crown, step: Step, run: Run) -> None:
    order = step.muster
    assert order
    is_afield = order.at is Where.SUBJECT
    spot = scene_of(world, crown, run) if is_afield else world.castle_of(crown).footprint.door
    for kind in (kind for kind, count in order.units.items() for _ in range(count)):
        if not admits(world, kind):
            break
        at = entry_spot(world, crown.id, spot, _SPREAD)
        if world.content.units[kind].role is Role.HERO:
            level = min(order.level, world.rules.growth.top_level)
            enlist(world, crown.id, kind, at, Past(level=level))
            continue
        guard = add_unit(world, crown.id, kind, at)
        if order.seconds:
            until = world.tick + order.seconds * TICKS_PER_SECOND
            give_status(world, guard, HeldStatus(SUMMONED, 1, until, 0, crown.id))
    look_around(world, crown)


def raid(world: World, crown: Crown, step: Step, run: Run) -> None:
    order = step.raid
    assert order
    prey = real(world, crown, run.subject) if order.against is Where.SUBJECT else None
    is_besieged = isinstance(prey, Building)
    at = hiding_place(world, crown, scene_of(world, crown, run)) if is_besieged else None
    if len(crown.invasions) < limits.ANNOUNCED_WAVES and (at := at or way_in(world, crown)):
        due = world.tick + world.rules.combat.muster_ticks
        due = max([due, *(it.due + 1 for it in crown.invasions)])  # a band is named by its tick
        forces = at_difficulty(world, order.units)
        crown.invasions.append(Invasion("", at, due, forces, prey.id if prey else 0))
        emit(world, Event(EventKind.STRANGERS_COMING), crown.id)


def build(world: World, crown: Crown, step: Step, run: Run) -> None:
    order = step.build
    assert order
    for _ in range(order.count):
        if not (site := free_site(world, crown, order.kind, scene_of(world, crown, run))):
            break
        emit_at(world, add_building(world, crown.id, order.kind, site, 1), EventKind.BUILT)
    look_around(world, crown)


def free_site(world: World, crown: Crown, kind: str, near: Point) -> Rect | None:
    """The nearest ground, off the roads, on which the crown could build this itself."""
    area = Rect(*tile_of(near), *world.content.buildings[kind].size)
    for site in map(area.moved, _SHIFTS):
        is_clear = world.level.bounds.encloses(site.grown(1)) and (
            (world.barred_grid.pace[site.cells] == 1).all()
        )
        if is_clear and not objection_to_site(world, crown, site):
            return site
    return None


def chart(world: World, crown: Crown, step: Step, run: Run) -> None:
    for at in darkest_places(world, crown, scene_of(world, crown, run), 1):
        crown.visions.append(Vision(at, step.chart, world.tick + world.rules.script.reveal_ticks))
        look_around(world, crown)
        emit(world, Event(EventKind.CHARTED, at), crown.id)
