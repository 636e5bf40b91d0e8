"""What follows when an event shows or hides layers of the map."""

import math
from collections.abc import Mapping

import numpy as np
import scipy

from game.content.geometry import Point, Rect, tile_of
from game.physics.crowd import Flags
from game.physics.grid import Grid, area_of
from game.rules.kingdom.combat.deaths import clear_the_fallen
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import MONSTERS, NEUTRAL, Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.movement.memory import show_chest
from game.rules.kingdom.movement.routes import drop_route, rethink_routes
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.town.population import scattered
from game.rules.kingdom.town.works import construction_of
from game.rules.kingdom.world import World

_LANDING_SPREAD = 0.8


def switch_layers(world: World, shown: Mapping[str, bool]) -> None:
    before = world.index.ground.natural_pace
    world.story.layers.update(shown)
    world.index.layers_switched()
    after = world.index.ground.natural_pace
    if area := area_of(before != after):
        _change_ground(world, area, closed=(before > 0) & (after == 0))
    for crown in world.crowns_in_play():
        look_around(world, crown)


def _change_ground(world: World, area: Rect, closed: Flags) -> None:
    """A crown's people keep their routes until the crown has seen the change."""
    world.roads &= ~closed
    world.index.pace_changed(area)
    rethink_routes(world, [NEUTRAL, MONSTERS], area)
    if closed.any():
        _fell_buildings(world, closed)
        _put_ashore(world, closed)
        clear_the_fallen(world)


def _fell_buildings(world: World, closed: Flags) -> None:
    """A building falls with the ground under it or before its door. Unfinished work is refunded."""
    for building in (it for it in world.buildings.values() if _is_on(world, it, closed)):
        crown = world.crowns.get(building.owner)
        if crown and (unfinished := construction_of(world, building)):
            receive(world, crown, unfinished.paid, Flow.REFUNDS)
            unfinished.paid = 0
        building.hp = 0


def _is_on(world: World, building: Building, tiles: Flags) -> bool:
    area, has_a_door = building.footprint, not world.building_type(building).wall
    return bool(tiles[area.cells].any() or (has_a_door and tiles[area.door_tile[::-1]]))


def _put_ashore(world: World, closed: Flags) -> None:
    shore, bodies = _Shore(world.barred_grid), world.bodies
    x, y = bodies.position.astype(int).T
    for each in sorted(bodies.unit[bodies.outdoors & ~bodies.flies & closed[y, x]].tolist()):
        unit = world.units[each]
        spot = scattered(world, unit.owner, _landing(world, unit, shore), _LANDING_SPREAD)
        bodies.position[unit.slot], bodies.stride[unit.slot] = spot, 0
        drop_route(world, unit)
    bodies.note_moves()
    for chest in (it for it in world.chests.values() if closed[tile_of(it.at)[::-1]]):
        chest.at = shore.nearest(chest.at)
        show_chest(world, chest)


def _landing(world: World, unit: Unit, shore: "_Shore") -> Point:
    """The nearest bank or, for a crown's people, their own if that is not much farther."""
    here, crown = world.position(unit), world.crowns.get(unit.owner)
    nearest = shore.nearest(here)
    if not (castle := crown and world.buildings.get(crown.castle)):
        return nearest
    own = shore.nearest(here, (world.index.grid(unit.owner), castle.footprint.door))
    detour = math.dist(here, own) - math.dist(here, nearest)
    return own if detour <= world.rules.script.home_bank else nearest


class _Shore:
    """The open tiles that lie beside blocked ones."""

    def __init__(self, grid: Grid) -> None:
        is_open = grid.pace > 0
        self._y, self._x = np.nonzero(is_open & scipy.ndimage.binary_dilation(~is_open))

    def nearest(self, at: Point, joined_to: tuple[Grid, Point] | None = None) -> Point:
        x, y = self._x + 0.5, self._y + 0.5
        squares = (x - at[0]) ** 2 + (y - at[1]) ** 2
        if joined_to:
            grid, home = joined_to
            squares[grid.regions[self._y, self._x] != grid.region_at(home)] = np.inf
        best = squares.argmin()
        return float(x[best]), float(y[best])
