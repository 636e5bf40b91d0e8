"""Finds a level's files, and turns the map and the YAML beside it into a Level."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from unicodedata import normalize

import numpy as np

from game.content.fields import definition
from game.content.geometry import Point, Rect, tile_of
from game.content.level import GoalKind, Level, Mission, PlacedBuilding, PlacedChest, PlacedUnit
from game.content.mods import Content, unknown
from game.content.scenery import Scenery, read_scenery
from game.content.units import Role
from game.content.yaml_file import KeyPath, mistake, read_yaml, validate
from game.errors import InputError
from game.resources import MAPS
from game.tiled import read_map
from game.tiled.model import MapObject, TiledMap

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
_PLACE, _CHEST = "place", "chest"
_GOAL_NEEDS = {
    GoalKind.SLAY: "targets",
    GoalKind.KEEP: "targets",
    GoalKind.SURVIVE: "seconds",
    GoalKind.HOLD_GOLD: "gold",
    GoalKind.RAISE: "building",
}


@definition
class Listing:
    id: str
    kind: str

    @property
    def path(self) -> Path:
        return MAPS / f"{self.id}.tmx"


@dataclass(frozen=True)
class Scenario:
    """All that a game is started from, and all that its save needs beside the state."""

    content: Content
    level: Level
    scenery: Scenery


def built_in_levels() -> list[Listing]:
    file = read_yaml(MAPS / "levels.yaml")
    return validate(dict[str, list[Listing]], file.data, [file])["levels"]


def find_level(name: str) -> Path:
    """The map of a built-in level's id, or of a path."""
    paths = {listing.id: listing.path for listing in built_in_levels()}
    if name in paths:
        return paths[name]
    if not Path(name).is_file():
        raise InputError(name, f"no such file, and no built-in level ({', '.join(paths)})")
    return Path(name)


def read_mission(map_path: Path) -> Mission:
    file = read_yaml(map_path.with_suffix(".yaml"))
    return validate(Mission, file.data, [file])


def load_scenario(map_path: Path, content: Content) -> Scenario:
    tiled = read_map(map_path)
    legend = tuple(content.terrain)
    buildings, units, chests, places = [], [], [], {}
    for thing in tiled.objects:
        kind, name = thing.kind.strip().lower(), normalize("NFC", thing.name.strip())
        if kind in content.buildings:
            footprint = Rect.around(thing.centre, content.buildings[kind].size)
            storey = _number(tiled, thing, "level", 1, len(content.buildings[kind].levels))
            placed = PlacedBuilding(kind=kind, footprint=footprint, level=storey, name=name)
            buildings.append(placed)
        elif kind in content.units_with(Role.MONSTER, Role.HERO):
            units.append(PlacedUnit(kind=kind, at=thing.centre, name=name))
        elif kind == _CHEST:
            chests.append(PlacedChest(at=thing.centre, gold=_number(tiled, thing, "gold", 100)))
        elif kind == _PLACE:
            places[name] = thing.centre
        elif kind:
            fighters = content.units_with(Role.MONSTER, Role.HERO)
            known = {**content.buildings, **fighters, _PLACE: None, _CHEST: None}
            raise InputError(map_path, f"object {thing.id}: the class {unknown(kind, known)}")
    level = Level(
        id=map_path.stem,
        mission=read_mission(map_path),
        legend=legend,
        rows=_terrain_rows(tiled, legend),
        buildings=tuple(buildings),
        units=tuple(units),
        chests=tuple(chests),
        places=places,
    )
    for problem in _layout_problems(level, content):
        raise InputError(map_path, problem)
    for keys, cause in _mission_problems(level, content):
        raise mistake([read_yaml(map_path.with_suffix(".yaml"))], keys, cause)
    return Scenario(content, level, read_scenery(tiled))


def _number(tiled: TiledMap, thing: MapObject, name: str, default: int, most: int = 10**9) -> int:
    value = str(thing.properties.get(name, default)).strip().removesuffix(".0")
    if not (value.isdecimal() and 1 <= int(value) <= most):
        cause = f"object {thing.id}: `{name}` must be a whole number from 1 to {most}, not {value}"
        raise InputError(tiled.path, cause)
    return int(value)


def _terrain_rows(tiled: TiledMap, legend: tuple[str, ...]) -> tuple[str, ...]:
    """The topmost tile with a `terrain` property decides; with none, the first terrain does."""
    letters = dict(zip(legend, ascii_lowercase, strict=False))
    grid = np.full((tiled.height, tiled.width), "a")
    for layer in tiled.tile_layers:
        for gid in np.unique(layer.cells[layer.cells > 0]).tolist():
            tile = tiled.tiles[gid]
            name = str(tile.properties.get("terrain", "")).strip().lower()
            if name in letters:
                grid[layer.cells == gid] = letters[name]
            elif name:
                cause = f"tile {tile.id} of {tile.tileset}: the terrain {unknown(name, letters)}"
                raise InputError(tiled.path, cause)
    return tuple("".join(row) for row in grid)


def _layout_problems(level: Level, content: Content) -> Iterator[str]:
    def is_open(point: Point) -> bool:
        if not level.bounds.holds(point):
            return False
        x, y = tile_of(point)
        terrain = level.legend[ascii_lowercase.index(level.rows[y][x])]
        built_on = any(building.footprint.holds(point) for building in level.buildings)
        return content.terrain[terrain].pace > 0 and not built_on

    seats = sum(content.buildings[building.kind].seat for building in level.buildings)
    if seats != 1:
        yield f"a level needs exactly one castle, and this has {seats}"
    for index, building in enumerate(level.buildings):
        where = f"the {building.kind} at tile {building.footprint.x}, {building.footprint.y}"
        if not level.bounds.encloses(building.footprint):
            yield f"{where} sticks out of the map"
        if any(building.footprint.overlaps(other.footprint) for other in level.buildings[:index]):
            yield f"{where} overlaps another building"
        if not is_open(building.footprint.door):
            yield f"{where} has its door, on its south side, blocked"
    spots = [(unit.kind, unit.at) for unit in level.units]
    spots += [(_CHEST, chest.at) for chest in level.chests]
    spots += [(f"place `{name}`", at) for name, at in level.places.items()]
    for name, at in spots:
        if not is_open(at):
            x, y = tile_of(at)
            yield f"the {name} at tile {x}, {y} is not on ground that can be walked on"


def _mission_problems(level: Level, content: Content) -> Iterator[tuple[KeyPath, str]]:
    def check(
        keys: KeyPath, names: tuple[str, ...], known: Mapping[str, object]
    ) -> Iterator[tuple[KeyPath, str]]:
        return ((keys, unknown(name, known)) for name in names if name not in known)

    mission = level.mission
    buildings = {placed.name: placed for placed in level.buildings if placed.name}
    units = {placed.name: placed for placed in level.units if placed.name}
    targets: dict[GoalKind, Mapping[str, object]] = {
        GoalKind.DESTROY: buildings,
        GoalKind.SLAY: units,
        GoalKind.KEEP: {**buildings, **units},
    }
    yield from check(("buildable",), mission.buildable, content.buildings)
    if all(goal.kind is GoalKind.KEEP for goal in mission.goals):
        yield ("goals",), "keeping things alive cannot win by itself; add a `survive` goal"
    for index, goal in enumerate(mission.goals):
        if (needed := _GOAL_NEEDS.get(goal.kind)) and not getattr(goal, needed):
            yield ("goals", index), f"a `{goal.kind}` goal needs `{needed}`"
        yield from check(("goals", index, "targets"), goal.targets, targets.get(goal.kind, {}))
        if goal.building:
            yield from check(("goals", index, "building"), (goal.building,), content.buildings)
            if goal.level > (top := len(content.buildings[goal.building].levels)):
                yield ("goals", index, "level"), f"its highest level is {top}"
        lairs = any(content.buildings[placed.kind].lair for placed in level.buildings)
        if goal.kind is GoalKind.DESTROY and not goal.targets and not lairs:
            yield ("goals", index), "the map has no lair to destroy"
    for index, wave in enumerate(mission.waves):
        yield from check(("waves", index, "place"), (wave.place,), level.places)
        monsters = content.units_with(Role.MONSTER)
        yield from check(("waves", index, "units"), tuple(wave.units), monsters)
