"""Turns a map's objects into the buildings, units and places of a level."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any
from unicodedata import normalize

import numpy as np
from pydantic import ValidationError

from game import limits
from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.overrides import Keys, Numbers, varied
from game.content.definitions.units import Role, UnitType
from game.content.geometry import Point, Rect, Tile
from game.content.levels.level import FindKind, PlacedBuilding, PlacedChest, PlacedFind, PlacedUnit
from game.content.levels.report import Report
from game.content.levels.shapes import box_round, wall_tiles
from game.content.names import plain, unknown
from game.tiled.model import MapObject, Properties, TiledMap

PLACE, REGION, CHEST = "place", "region", "chest"
OWNER = {"owner": 1}
"""The property that assigns a building or a hero to a crown, with its default value."""
MARKERS: dict[str, dict[str, object]] = {
    PLACE: {},
    REGION: {},
    CHEST: {"gold": 100},
    FindKind.WAGON: {"guards": ""},
    FindKind.CACHE: {"guards": ""},
    FindKind.TREASURE: {},
}
"""The object classes that are neither buildings nor units, with their default properties."""
_NOTES = ("note", "comment")
_NOTICEABLE = 0.05  # tiles
_MOST_VARIANTS = 500


def placeable(content: Content) -> dict[str, UnitType | BuildingType]:
    return {**content.buildings, **content.units_with(Role.MONSTER, Role.HERO)}


class Placing:
    def __init__(self, tiled: TiledMap, content: Content, report: Report) -> None:
        self._tiled, self._base, self._report = tiled, content, report
        self._kinds = placeable(content)
        self._classes = {plain(name): name for name in (*MARKERS, *self._kinds)}
        self._numbers: dict[str, Numbers] = {}
        self._variants: dict[tuple[object, ...], str] = {}
        self.content = replace(
            content, units=dict(content.units), buildings=dict(content.buildings)
        )
        """The content, plus a new kind for each object that overrides its kind's numbers."""
        self.buildings: list[tuple[PlacedBuilding, MapObject]] = []
        self.units: list[tuple[PlacedUnit, MapObject]] = []
        self.chests: list[tuple[PlacedChest, MapObject]] = []
        self.finds: list[tuple[PlacedFind, MapObject]] = []
        self.places: dict[str, tuple[Point, MapObject]] = {}
        self.regions: dict[str, Rect] = {}
        self.misnamed: list[str] = []
        """The names of objects whose class is unknown."""
        self._walls: dict[Tile, int] = {}
        self._pieces_left = limits.OBJECTS
        self._note_stamped_kinds()
        for thing in tiled.objects:
            if not report.is_full:
                self._place(thing)

    def is_placed(self, thing: MapObject) -> bool:
        """Whether an object takes part in the game. Any other tile object is scenery."""
        return plain(thing.kind) in self._classes

    def _place(self, thing: MapObject) -> None:
        kind, name = self._classes.get(plain(thing.kind)), normalize("NFC", thing.name.strip())
        definition = self._kinds.get(kind or "")
        if kind is None:
            self._note_a_stranger(thing, name)
        elif isinstance(definition, BuildingType):
            self._place_building(thing, kind, definition, name)
        elif definition:
            variant, owner = self._variant(thing, kind), self._owner(thing, kind)
            unit = PlacedUnit(kind=variant, at=thing.centre, name=name, owner=owner)
            self.units.append((unit, thing))
        else:
            self._place_marker(thing, kind, name)

    def _note_a_stranger(self, thing: MapObject, name: str) -> None:
        tile = self._tiled.tiles.get(thing.gid)
        if thing.kind.strip() and not (tile and tile.kind == thing.kind):
            words = f"the class {unknown(thing.kind, self._classes.values())}"
            if "did you mean" not in words:
                words = (
                    words.partition(";")[0] + "; clear it, or use one of the project's templates"
                )
            self._report.problem(words, thing)
            self.misnamed.append(name)
        elif plain(name) in self._classes and not tile:
            words = (
                f"it is ignored, since it has no class; set its Class (or Type) to `{plain(name)}`"
            )
            self._report.warn(words, thing)

    def _place_building(self, thing: MapObject, kind: str, it: BuildingType, name: str) -> None:
        if it.wall:
            self._place_wall(thing, kind, name)
            return
        area, level = Rect.around(thing.centre, it.size), 1
        east, south = (to - at for at, to in zip(thing.centre, area.centre, strict=True))
        if max(abs(east), abs(south)) > _NOTICEABLE:
            words = f"the {kind} is shifted by {east:+.2f}, {south:+.2f} tiles to fit the grid"
            corner = "put its footprint's corner on tile {}, {}".format(
                *self._report.tile_at(area[:2])
            )
            self._report.warn(f"{words}; {corner}", thing)
        owner = self._owner(thing, kind)
        if it.lair:
            kind = self._variant(thing, kind)
        else:
            level = self._whole(
                thing, self._properties(thing, {"level": 1} | OWNER), "level", len(it.levels)
            )
        self.buildings.append(
            (PlacedBuilding(kind=kind, footprint=area, level=level, name=name, owner=owner), thing)
        )

    def _place_marker(self, thing: MapObject, kind: str, name: str) -> None:
        given = self._properties(thing, MARKERS[kind])
        if kind == CHEST:
            self.chests.append(
                (PlacedChest(at=thing.centre, gold=self._whole(thing, given, "gold")), thing)
            )
        elif kind in list(FindKind):
            guards = tuple(self._guards(thing, given.get("guards", "")))
            self.finds.append(
                (PlacedFind(kind=FindKind(kind), at=thing.centre, guards=guards), thing)
            )
        elif not name:
            self._report.problem(f"the {kind} has no name; give it one for the YAML to use", thing)
        elif name in self.places or name in self.regions:
            self._report.problem(f"another place or region is named `{name}`; rename one", thing)
        elif kind == PLACE:
            self.places[name] = thing.centre, thing
        else:
            self.regions[name] = box_round(thing)
            if not self.regions[name].overlaps(Rect(0, 0, self._tiled.width, self._tiled.height)):
                self._report.problem("the region is off the map; move it on", thing)

    def _place_wall(self, thing: MapObject, kind: str, name: str) -> None:
        """Place a wall's pieces.

        Walls that meet share a piece, and a gate replaces a wall's piece.
        """
        self._properties(thing, OWNER)
        owner = self._owner(thing, kind)
        tiles = list(islice(wall_tiles(thing, self._tiled), self._pieces_left + 1))
        self._pieces_left = max(self._pieces_left - len(tiles), -1)
        if tiles and self._pieces_left < 0:
            words = f"with this the walls have more than {limits.OBJECTS:,} pieces; make it smaller"
            self._report.problem(words, thing)
            return
        for tile in tiles:
            piece = (
                PlacedBuilding(kind=kind, footprint=Rect(*tile, 1, 1), name=name, owner=owner),
                thing,
            )
            place = self._walls.setdefault(tile, len(self.buildings))
            if place == len(self.buildings):
                self.buildings.append(piece)
            elif self._base.buildings[kind].is_gate:
                self.buildings[place] = piece

    def _note_stamped_kinds(self) -> None:
        for layer in self._tiled.tile_layers:
            gids, places = np.unique(layer.cells, return_index=True)
            for gid, place in zip(gids.tolist(), places.tolist(), strict=True):
                if gid and (tile := self._tiled.tiles[gid]).tileset == "objects" and tile.kind:
                    words = f"the {tile.kind} is on a tile layer, where it is only a picture"
                    y, x = divmod(place, self._tiled.width)
                    self._report.problem(
                        f"{words}; put it on an object layer", None, layer.name, (x, y)
                    )

    def _guards(self, thing: MapObject, value: object) -> Iterator[str]:
        monsters = {plain(name): name for name in self._base.units_with(Role.MONSTER)}
        items = value if isinstance(value, tuple) else str(value).replace("\n", ",").split(",")
        for item in map(plain, items[: limits.OBJECTS]):
            if item in monsters:
                yield monsters[item]
            elif item:
                self._report.problem(f"in `guards`, {unknown(item, monsters.values())}", thing)

    def _properties(self, thing: MapObject, known: Mapping[str, Any]) -> dict[str, Any]:
        """The `known` defaults, overridden by the object's properties.

        Any other property is reported as a problem, unless the object's tile has it too.
        """
        tile, found = self._tiled.tiles.get(thing.gid), dict(known)
        inherited = dict(_flattened(tile.properties)) if tile else {}
        for name, value in _flattened(thing.properties):
            if name in known:
                found[name] = value
            elif name not in inherited and not name.startswith(("_", *_NOTES)):
                words = unknown(name, known) if known else f"`{name}` has no use here; remove it"
                self._report.problem(f"the property {words}", thing)
        return found

    def _owner(self, thing: MapObject, kind: str) -> int:
        given = dict(_flattened(thing.properties))
        if "owner" in given and self._base.is_hostile(kind):
            self._report.problem("a monster or a lair belongs to no crown; remove `owner`", thing)
            return 1
        return self._whole(thing, {**OWNER, **given}, "owner", limits.CROWNS)

    def _whole(
        self, thing: MapObject, given: Mapping[str, Any], name: str, most: int = limits.NUMBER
    ) -> int:
        value = str(given[name]).strip().removesuffix(".0")
        if value.isdecimal() and len(value) < 12 and 1 <= int(value) <= most:
            return int(value)
        words = f"`{name}` cannot be {value[:40] or 'empty'}; give a whole number from 1 to {most}"
        self._report.problem(words, thing)
        return 1

    def _variant(self, thing: MapObject, kind: str) -> str:
        if not thing.properties:
            return kind
        if kind not in self._numbers:
            self._numbers[kind] = Numbers(self._kinds[kind])
        numbers = self._numbers[kind]
        given = self._properties(
            thing, dict.fromkeys([*numbers.short_names, *numbers.by_name, *OWNER])
        )
        del given["owner"]
        typed = {
            numbers.by_name[name]: _as_number(it) for name, it in given.items() if it is not None
        }
        changes = {
            keys: it for keys, it in typed.items() if it != numbers.usual[keys] or it is True
        }
        key = kind, *sorted(map(repr, changes.items()))
        if changes and key not in self._variants:
            self._variants[key] = self._add_variant(thing, kind, changes)
        return self._variants.get(key, kind)

    def _add_variant(self, thing: MapObject, kind: str, changes: Mapping[Keys, object]) -> str:
        name, usual = f"{kind}#{len(self._variants) + 1}", self._kinds[kind]
        if len(self._variants) >= _MOST_VARIANTS:
            self._report.problem(
                f"more than {_MOST_VARIANTS} objects differ in their numbers", thing
            )
            return kind
        try:
            if isinstance(usual, UnitType):
                self.content.units[name] = varied(usual, kind, changes)
            else:
                self.content.buildings[name] = varied(usual, kind, changes)
        except ValidationError as error:
            for fault in error.errors():
                path, cause = ".".join(map(str, fault["loc"])), fault["msg"]
                words = f"`{path}` cannot be {str(fault['input'])[:40]}"
                self._report.problem(f"{words}; {cause.removeprefix('Value error, ')}", thing)
            return kind
        return name


def _flattened(properties: Properties, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Yield the properties, with the members of a class value under dotted names."""
    for name, value in properties.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{plain(name)}.")
        else:
            yield prefix + plain(name), value


def _as_number(value: object) -> object:
    """Convert a number typed into a string property. Other values are returned for validation."""
    try:
        number = float(value) if isinstance(value, str | float) else None
    except ValueError:
        return value
    return value if number is None else int(number) if number.is_integer() else number
