"""Finds a level's files, and turns the map and the YAML beside it into a Level."""

import os
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from unicodedata import normalize

import numpy as np

from game.content.catalogue import Content
from game.content.content_checks import unknown
from game.content.fields import definition
from game.content.geometry import Rect
from game.content.level import (
    FindKind,
    Level,
    Mission,
    PlacedBuilding,
    PlacedChest,
    PlacedFind,
    PlacedUnit,
)
from game.content.level_checks import layout_problems, mission_problems
from game.content.scenery import Scenery, read_scenery
from game.content.units import Role
from game.content.yaml_file import mistake, read_yaml, validate
from game.errors import InputError
from game.resources import MAPS
from game.tiled import read_map
from game.tiled.model import MapObject, TiledMap

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
_PLACE, _CHEST = "place", "chest"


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
    if not os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise InputError(name, f"no such file, and no built-in level ({', '.join(paths)})")
    return Path(name)


def _level_id(map_path: Path) -> str:
    """A copy of a built-in level is another level, and earns none of its marks."""
    twin = next((it for it in built_in_levels() if it.id == map_path.stem), None)
    is_a_copy = twin and twin.path.resolve() != map_path.resolve()
    return f"{map_path.stem} (copy)" if is_a_copy else map_path.stem


def read_mission(map_path: Path) -> Mission:
    file = read_yaml(map_path.with_suffix(".yaml"))
    return validate(Mission, file.data, [file])


def load_scenario(map_path: Path, content: Content) -> Scenario:
    tiled = read_map(map_path)
    legend = tuple(content.terrain)
    buildings, units, chests, finds, places = [], [], [], [], {}
    for thing in tiled.objects:
        kind, name = thing.kind.strip(), normalize("NFC", thing.name.strip())
        kind = kind if kind in content.buildings or kind in content.units else kind.lower()
        if kind in content.buildings and content.buildings[kind].wall:
            buildings += [PlacedBuilding(kind=kind, footprint=at, name=name) for at in _run(thing)]
        elif kind in content.buildings:
            footprint = Rect.around(thing.centre, content.buildings[kind].size)
            storey = _number(tiled, thing, "level", 1, len(content.buildings[kind].levels))
            placed = PlacedBuilding(kind=kind, footprint=footprint, level=storey, name=name)
            buildings.append(placed)
        elif kind in content.units_with(Role.MONSTER, Role.HERO):
            units.append(PlacedUnit(kind=kind, at=thing.centre, name=name))
        elif kind == _CHEST:
            chests.append(PlacedChest(at=thing.centre, gold=_number(tiled, thing, "gold", 100)))
        elif kind in list(FindKind):
            finds.append(_find(tiled, thing, FindKind(kind), content))
        elif kind == _PLACE:
            places[name] = thing.centre
        elif kind:
            fighters = content.units_with(Role.MONSTER, Role.HERO)
            known = {**content.buildings, **fighters, **dict.fromkeys([_PLACE, _CHEST, *FindKind])}
            raise InputError(map_path, f"object {thing.id}: the class {unknown(kind, known)}")
    level = Level(
        id=_level_id(map_path),
        mission=read_mission(map_path),
        legend=legend,
        rows=_terrain_rows(tiled, legend),
        buildings=tuple(buildings),
        units=tuple(units),
        chests=tuple(chests),
        finds=tuple(finds),
        places=places,
    )
    _check(map_path, level, content)
    return Scenario(content, level, read_scenery(tiled))


def _check(map_path: Path, level: Level, content: Content) -> None:
    for problem in layout_problems(level, content):
        raise InputError(map_path, problem)
    for keys, cause in mission_problems(level, content):
        raise mistake([read_yaml(map_path.with_suffix(".yaml"))], keys, cause)


def _find(tiled: TiledMap, thing: MapObject, kind: FindKind, content: Content) -> PlacedFind:
    guards = str(thing.properties.get("guards", "")).replace(",", " ").split()
    monsters = content.units_with(Role.MONSTER)
    for name in guards:
        if name not in monsters:
            raise InputError(
                tiled.path, f"object {thing.id}: in `guards`, {unknown(name, monsters)}"
            )
    return PlacedFind(kind=kind, at=thing.centre, guards=tuple(guards))


def _run(thing: MapObject) -> list[Rect]:
    """Each tile that an object covers, so that a long rectangle makes a long wall."""
    across, down = (max(round(side), 1) for side in thing.size)
    turned = round(thing.rotation / 90) % 2
    left, top, width, height = Rect.around(
        thing.centre, (down, across) if turned else (across, down)
    )
    return [Rect(x, y, 1, 1) for y in range(top, top + height) for x in range(left, left + width)]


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
