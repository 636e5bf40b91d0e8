"""Turns a map's objects into the buildings, units and places of a level."""

from itertools import islice
from unicodedata import normalize

import numpy as np

from game import limits
from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import Role, UnitType
from game.content.geometry import Point, Rect, Tile
from game.content.levels.belongings import RELICS, Belongings, belongings_of
from game.content.levels.level import (
    FindKind,
    Level,
    PlacedBuilding,
    PlacedChest,
    PlacedFind,
    PlacedUnit,
)
from game.content.levels.properties import CLAIM, HOLDING, OWNER, PropertyReader
from game.content.levels.report import Report
from game.content.levels.shapes import box_round, wall_tiles
from game.content.levels.strangers import OBJECTS_TILESET, report_strangers
from game.content.levels.variants import Variants
from game.content.names import plain
from game.tiled.model import MapObject, TiledMap

PLACE, REGION, CHEST = "place", "region", "chest"
MARKERS: dict[str, dict[str, object]] = {
    PLACE: {},
    REGION: {},
    CHEST: {"gold": 100, **RELICS},
    FindKind.WAGON: {"guards": ""},
    FindKind.CACHE: {"guards": ""},
    FindKind.TREASURE: {},
}
"""The object classes that are neither buildings nor units, with their default properties."""
_NOTICEABLE = 0.05  # tiles


def placeable(content: Content) -> dict[str, UnitType | BuildingType]:
    return {**content.buildings, **content.units_with(Role.MONSTER, Role.HERO, Role.TRAVELLER)}


class Placing:
    def __init__(self, tiled: TiledMap, content: Content, report: Report) -> None:
        self._tiled, self._base, self._report = tiled, content, report
        self._kinds = placeable(content)
        self._classes = {plain(name): name for name in (*MARKERS, *self._kinds)}
        self._properties = PropertyReader(tiled, content, report)
        self._variants = Variants(content, self._kinds, self._properties, report)
        self._belongings = Belongings(content, self._properties, report)
        self.content = self._variants.content
        """The content, plus a new kind for each object that overrides its kind's numbers."""
        self.buildings: list[tuple[PlacedBuilding, MapObject]] = []
        self.units: list[tuple[PlacedUnit, MapObject]] = []
        self.chests: list[tuple[PlacedChest, MapObject]] = []
        self.finds: list[tuple[PlacedFind, MapObject]] = []
        self.places: dict[str, tuple[Point, MapObject]] = {}
        self.areas: dict[str, list[tuple[Rect, MapObject]]] = {}
        """The regions of each name. Only `scatter` can use a name that several have."""
        self.sorts_by_name: dict[str, str] = {}
        """The class of each named object, or "" if it has none."""
        self.has_nameless_markers = False
        self._walls: dict[Tile, int] = {}
        self._pieces_left = limits.OBJECTS
        self._note_stamped_kinds()
        strangers = (it for it in tiled.objects if not self.is_placed(it))
        wrong = report_strangers(strangers, list(self._classes.values()), tiled, content, report)
        self.misnamed = {normalize("NFC", it.name.strip()) for it in wrong}
        """The names of objects whose class is unknown."""
        for thing in tiled.objects:
            if not report.is_full:
                self._place(thing)

    def is_placed(self, thing: MapObject) -> bool:
        """Whether an object takes part in the game. Any other tile object is scenery."""
        return plain(thing.kind) in self._classes

    @property
    def regions(self) -> dict[str, Rect]:
        return {name: areas[0][0] for name, areas in self.areas.items()}

    def follow(self, level: Level) -> None:
        """Take the objects' positions from a level that has moved some of them."""
        self.buildings[:] = zip(level.buildings, (it for _, it in self.buildings), strict=True)
        self.units[:] = zip(level.units, (it for _, it in self.units), strict=True)
        self.chests[:] = zip(level.chests, (it for _, it in self.chests), strict=True)
        self.finds[:] = zip(level.finds, (it for _, it in self.finds), strict=True)
        self.places = {name: (level.places[name], it) for name, (_, it) in self.places.items()}

    def on_the_land(self) -> list[MapObject]:
        """The objects that become something in the game, unlike places and regions."""
        return [thing for _, thing in (*self.buildings, *self.units, *self.chests, *self.finds)]

    def _place(self, thing: MapObject) -> None:
        kind, name = self._classes.get(plain(thing.kind)), normalize("NFC", thing.name.strip())
        definition = self._kinds.get(kind or "")
        if name and not self.sorts_by_name.get(name):
            self.sorts_by_name[name] = kind or ""
        if kind is None:
            return
        if isinstance(definition, BuildingType):
            self._place_building(thing, kind, definition, name)
        elif definition:
            variant = self._variants.kind_of(thing, kind, OWNER | belongings_of(definition.role))
            owner = self._properties.owner(thing, kind)
            has = self._belongings.of_unit(thing, kind)
            unit = PlacedUnit(kind=variant, at=thing.centre, name=name, owner=owner, **has)
            self.units.append((unit, thing))
        else:
            self._place_marker(thing, kind, name)

    def _place_building(self, thing: MapObject, kind: str, it: BuildingType, name: str) -> None:
        if it.wall:
            self._place_wall(thing, kind, name)
            return
        area, level, claim = Rect.around(thing.centre, it.size), 1, 0
        east, south = (to - at for at, to in zip(thing.centre, area.centre, strict=True))
        if max(abs(east), abs(south)) > _NOTICEABLE:
            words = f"the {kind} is shifted by {east:+.2f}, {south:+.2f} tiles to fit the grid"
            corner = "put its footprint's corner on tile {}, {}".format(
                *self._report.tile_at(area[:2])
            )
            self._report.warn(f"{words}; {corner}", thing)
        owner = self._properties.owner(thing, kind)
        relics = self._belongings.relics(thing) if it.lair else ()
        given: dict[str, object] = {}
        if it.lair:
            kind = self._variants.kind_of(thing, kind, OWNER | RELICS)
        else:
            known = {"level": 1, **OWNER, **CLAIM, **(HOLDING if it.holding else {})}
            given = self._properties.read(thing, known)
            claim = self._properties.claim(thing, given, owner)
            claim = claim or (it.holding.price if it.holding else 0)
            level = self._properties.whole(thing, given, "level", len(it.levels))
        monsters = self._base.units_with(Role.MONSTER) if it.holding else {}
        placed = PlacedBuilding(
            kind=kind,
            footprint=area,
            level=level,
            name=name,
            owner=owner,
            claim=claim,
            guards=tuple(self._properties.ids(thing, given, "guards", monsters)),
            known=self._properties.flag(thing, given, "known"),
            relics=relics,
        )
        self.buildings.append((placed, thing))

    def _place_marker(self, thing: MapObject, kind: str, name: str) -> None:
        given = self._properties.read(thing, MARKERS[kind])
        if kind == CHEST:
            gold = self._properties.whole(thing, given, "gold", least=0 if given["relics"] else 1)
            relics = self._belongings.relics(thing)
            chest = PlacedChest(at=thing.centre, gold=gold, name=name, relics=relics)
            self.chests.append((chest, thing))
        elif kind in list(FindKind):
            monsters = self._base.units_with(Role.MONSTER)
            guards = tuple(self._properties.ids(thing, given, "guards", monsters))
            self.finds.append(
                (PlacedFind(kind=FindKind(kind), at=thing.centre, guards=guards), thing)
            )
        elif not name:
            self.has_nameless_markers = True
            self._report.problem(f"the {kind} has no name; give it one for the YAML to use", thing)
        elif name in self.places or (kind == PLACE and name in self.areas):
            self._report.problem(f"another place or region is named `{name}`; rename one", thing)
        elif kind == PLACE:
            self.places[name] = thing.centre, thing
        else:
            self.areas.setdefault(name, []).append((area := box_round(thing), thing))
            if not area.overlaps(Rect(0, 0, self._tiled.width, self._tiled.height)):
                self._report.problem("the region is off the map; move it on", thing)

    def _place_wall(self, thing: MapObject, kind: str, name: str) -> None:
        """Place a wall's pieces.

        Walls that meet share a piece, and a gate replaces a wall's piece.
        """
        self._properties.read(thing, OWNER)
        owner = self._properties.owner(thing, kind)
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
                if (
                    gid
                    and (tile := self._tiled.tiles[gid]).tileset == OBJECTS_TILESET
                    and tile.kind
                ):
                    words = f"the {tile.kind} is on a tile layer, where it is only a picture"
                    y, x = divmod(place, self._tiled.width)
                    self._report.problem(
                        f"{words}; put it on an object layer", None, layer.name, (x, y)
                    )
