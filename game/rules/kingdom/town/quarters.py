"""What comes with a people: buildings that spring up round its quarter, and vermin."""

import math
from itertools import product

from game.content.definitions.buildings import Quarter, Vermin
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.levels.land import LANE
from game.rules.kingdom.commands.placement import objection_to_site
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import MONSTERS, Building
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit, entry_spot
from game.rules.kingdom.town.sites import add_building, foreign_buildings_on
from game.rules.kingdom.world import World

_SPREAD = 12  # tiles from its quarter within which a building springs up
_LOOK_TICKS = TICKS_PER_SECOND


def spread(world: World, crown: Crown) -> None:
    if world.tick % _LOOK_TICKS:
        return
    for building in world.town(crown).copy():
        kind = world.building_type(building)
        if kind.quarter and _is_due(world, building, kind.quarter.every_seconds):
            _spring_up(world, crown, building, kind.quarter)
        if kind.vermin and _is_due(world, building, kind.vermin.every_seconds):
            _breed(world, crown, building, kind.vermin)


def is_protected(world: World, crown: Crown, building: Building) -> bool:
    """Whether a quarter stands that brings this kind of building, and will not part with it."""
    quarters = (world.building_type(it).quarter for it in world.town(crown))
    return any(it and it.brings == building.kind for it in quarters)


def _is_due(world: World, building: Building, seconds: int) -> bool:
    age = (world.tick - building.opened_at) // _LOOK_TICKS
    return bool(building.level and age) and age % seconds == 0


def _count(world: World, crown: Crown, kind: str) -> int:
    return len(world.holdings_of(crown, kind))


def _spring_up(world: World, crown: Crown, home: Building, quarter: Quarter) -> None:
    most = quarter.most * _count(world, crown, home.kind)
    if not quarter.brings or _count(world, crown, quarter.brings) >= most:
        return
    if site := _site_near(world, crown, home, world.content.buildings[quarter.brings].size):
        new = add_building(world, crown.id, quarter.brings, site, level=1)
        emit_at(world, new, EventKind.SPRANG_UP)


def _site_near(world: World, crown: Crown, home: Building, size: tuple[int, int]) -> Rect | None:
    """The nearest place where the crown could build, off the roads."""
    x, y = home.footprint.door_tile
    shifts = product(range(-_SPREAD, _SPREAD + 1), repeat=2)
    sites = (Rect(x + east, y + south, *size) for east, south in shifts)
    pace = world.barred_grid.pace
    for site in sorted(sites, key=lambda it: math.dist(it.centre, home.footprint.door)):
        plot = site.grown(LANE)
        is_free = world.level.bounds.encloses(plot) and pace[plot.cells].all()
        if (
            is_free
            and pace[site.cells].max() <= 1
            and not foreign_buildings_on(world, crown, plot)
            and not objection_to_site(world, crown, site)
        ):
            return site
    return None


def _breed(world: World, crown: Crown, nest: Building, vermin: Vermin) -> None:
    """Let one out, to lurk by a till that holds gold."""
    living = sum(it.kind == vermin.unit and not it.home for it in world.monsters())
    nests = sum(it.kind == nest.kind for it in world.buildings.values())
    if living < vermin.most * nests and admits(world, vermin.unit):
        at = entry_spot(world, MONSTERS, nest.footprint.door, LANE)
        tills = [it for it in world.town(crown) if it.till.gold]
        add_unit(world, MONSTERS, vermin.unit, at).haunt = crown.dice.pick(tills or [nest]).id
