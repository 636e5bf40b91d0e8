"""A level as the rules see it, whatever files it came from."""

import math
from collections.abc import Sequence
from dataclasses import field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.content.catalogue import Content
from game.content.fields import Choice, Count, Positive, Several, definition
from game.content.geometry import Point, Rect, tile_of
from game.content.levels.mission import Mission
from game.content.levels.overlays import Layers, States
from game.content.owners import NEUTRAL
from game.content.rulers import RulerType

_BESIDE = 2  # tiles


@definition
class PlacedBuilding:
    kind: str
    footprint: Rect
    level: Positive = 1
    name: str = ""
    owner: Count = 1
    """The number of the crown that owns it, or 0 if it is neutral. Ignored for a lair."""
    claim: Count = 0
    """The price for which a crown can claim it while it is neutral. With 0, none can."""
    guards: tuple[str, ...] = ()
    """The monsters that stand over a holding."""
    known: bool = False
    """Every crown knows of this holding from the start."""
    relics: tuple[str, ...] = ()


@definition
class PlacedUnit:
    kind: str
    at: Point
    name: str = ""
    owner: Count = 1
    """The number of the crown that owns it, or 0 if it is neutral. Ignored for a monster."""
    level: Positive = 1
    items: dict[str, Positive] = field(default_factory=dict)
    """What a hero has, besides or instead of its kind's `gear`."""
    relics: tuple[str, ...] = ()


@definition
class PlacedChest:
    at: Point
    gold: Count
    name: str = ""
    relics: tuple[str, ...] = ()


class FindKind(Choice):
    WAGON = "wagon"
    CACHE = "cache"
    TREASURE = "treasure"


@definition
class PlacedFind:
    kind: FindKind
    at: Point
    guards: tuple[str, ...] = ()
    """The kinds of monster that guard the find.

    A treasure is guarded by the lair at its position.
    """


@definition
class Scatter:
    """Objects that fall at one seeded spot. Each is given by its place or name in the level."""

    anchor: Rect
    """The tiles of the object that the others move with. They must lie within one of `areas`."""
    areas: tuple[Rect, ...]
    buildings: tuple[int, ...] = ()
    units: tuple[int, ...] = ()
    chests: tuple[int, ...] = ()
    finds: tuple[int, ...] = ()
    places: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()

    @property
    def leeway(self) -> float:
        """How many times its areas could hold its anchor."""
        return sum(it.width * it.height for it in self.areas) / math.prod(self.anchor[2:])


@definition
class Level:
    id: str
    mission: Mission
    legend: Several[str]
    rows: Several[str]
    """The terrain of the fixed layers, a letter a tile: `a` is the first name in the legend."""
    layers: Layers = field(default_factory=Layers)
    buildings: tuple[PlacedBuilding, ...]
    units: tuple[PlacedUnit, ...] = ()
    chests: tuple[PlacedChest, ...] = ()
    finds: tuple[PlacedFind, ...] = ()
    places: dict[str, Point]
    regions: dict[str, Rect] = field(default_factory=dict)
    scatters: tuple[Scatter, ...] = ()
    """A running game's level has none, since its objects have been given their spots."""
    rulers: dict[int, RulerType] = field(default_factory=dict)
    """Of the crowns after the first, by owner. They are kept here so that a save needs no mod."""

    def area_of(self, name: str) -> Rect:
        """The area that the object of this name covers on the map."""
        buildings = {it.name: it.footprint for it in self.buildings}
        if area := self.regions.get(name) or buildings.get(name):
            return area
        loose: list[PlacedUnit | PlacedChest] = [*self.units, *self.chests]
        at = self.places.get(name) or next(it.at for it in loose if it.name == name)
        return Rect(*tile_of(at), 1, 1)

    def destination(self, name: str) -> Rect:
        """Where a traveller must be to have reached the region, place or building of this name."""
        area = self.area_of(name)
        if name in self.regions:
            return area
        return (area if name in self.places else Rect(*area.door_tile, 1, 1)).grown(_BESIDE)

    @property
    def things(self) -> list[PlacedBuilding | PlacedUnit]:
        return [*self.buildings, *self.units]

    @cached_property
    def claimable(self) -> list[PlacedBuilding | PlacedUnit]:
        """The neutral things that have a price, or that come with one of their name that has."""
        priced = [it for it in self.buildings if it.claim and it.owner == NEUTRAL]
        names = {it.name for it in priced if it.name}
        others = (it for it in self.things if it.owner == NEUTRAL and it.name in names)
        return [*priced, *(it for it in others if it not in priced)]

    def has_neutrals(self, content: Content) -> bool:
        """Whether anything is neutral, or may come to be. Monsters leave a free holding alone."""
        places = (it for it in self.buildings if not content.buildings[it.kind].holding)
        things: list[PlacedBuilding | PlacedUnit] = [*places, *self.units]
        grants = (it.step.give for it in self.mission.script.nodes)
        return NEUTRAL in {*(it.owner for it in things), *(it.to for it in grants if it)}

    @property
    def relics(self) -> list[str]:
        """Those that the map's objects hold."""
        in_chests = [relic for it in self.chests for relic in it.relics]
        return [*(relic for it in self.things for relic in it.relics), *in_chests]

    @property
    def all_relics(self) -> set[str]:
        """Those that the map's objects hold, and those that its events may spawn."""
        orders = filter(None, (it.step.spawn for it in self.mission.script.nodes))
        return {*self.relics, *(relic for it in orders for relic in it.relics)}

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, len(self.rows[0]), len(self.rows))

    def terrain(self, states: States | int | None = None) -> NDArray[np.uint8]:
        """Each tile's index in the legend with these layers on, or else as it is at the start."""
        states = self.layers.start if states is None else states
        return self.layers.over(terrain_grid(self.rows), states)

    def ever(self, holds: Sequence[bool]) -> NDArray[np.bool_]:
        """The tiles that may at some time have one of the terrains that are true in `holds`."""
        layers, script = self.layers, self.mission.script
        shown, hidden = (layers.bits(script.named_by(it)) for it in ("show_layer", "hide_layer"))
        return layers.ever(terrain_grid(self.rows), np.array(holds), shown, hidden)

    def owners(self, content: Content) -> list[int]:
        """The numbers of the level's crowns, in order."""
        return sorted({it.owner for it in self.buildings if content.buildings[it.kind].seat})

    def led_by(self, owner: int) -> "Level":
        """The same level with one crown's buildings first, so that its castle is the seat."""
        return replace(
            self, buildings=tuple(sorted(self.buildings, key=lambda it: it.owner != owner))
        )


def terrain_grid(rows: tuple[str, ...]) -> NDArray[np.uint8]:
    """Each tile's index in the legend, at [y, x]."""
    letters = np.frombuffer("".join(rows).encode(), np.uint8)
    return letters.reshape(len(rows), -1) - ord("a")
