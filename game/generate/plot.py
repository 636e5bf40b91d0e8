"""The map that is being generated."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from game.content.geometry import Rect, Tile
from game.content.levels.scenery import GROUND_KINDS
from game.generate.grids import FULL, Field, Mask, gaps_to, speckle, swell
from game.resources import MAPS
from game.rules.dice import Dice
from game.tiled import model
from game.tiled.tilesets import Tilesets

TILESETS = MAPS / "tilesets"
GRASS, MEADOW, MOSS, BLIGHT, SWAMP, ROAD, PAVING, WATER = range(len(GROUND_KINDS))
BARE = -1


class NoRoomError(Exception):
    """Raised when the land cannot hold all that the level needs, so another must be tried."""


@cache
def scenery_tiles() -> dict[str, model.Tile]:
    """The tiles of the scenery tileset, by class."""
    tilesets = Tilesets()
    tilesets.add({"firstgid": 1, "source": "scenery.tsx"}, TILESETS / "any.tmx")
    return {tile.kind: tile for tile in tilesets.tiles.values() if tile.kind}


@dataclass(frozen=True)
class Thing:
    """An object of the map."""

    kind: str
    area: Rect
    name: str = ""
    solid: bool = False
    gold: int = 0
    hp: int = 0
    """In place of its kind's health, if it is not 0."""
    garrison: int = 0
    """In place of a lair's capacity, if it is not 0."""
    sallies: tuple[int, ...] = ()
    chest: int = 0
    guards: tuple[str, ...] = ()
    known: bool = False

    @property
    def approach(self) -> Tile:
        return self.area.door_tile if self.solid else (self.area.x, self.area.y)


@dataclass
class Plot:
    """A map being generated.

    Its grids have a cell per tile corner; a tile uses its north-west one.
    """

    size: int
    dice: Dice
    home: Tile
    """The corner in the middle of the castle's south wall."""
    things: list[Thing] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.side = self.size + 1
        self.ground: Field = np.full((self.side, self.side), GRASS, np.int64)
        self.props: Field = np.full_like(self.ground, BARE)
        self.from_home = gaps_to(self.home, self.side)
        self._fray = swell(self.dice, self.side, 4) * 25 // FULL

    def around(self, at: Tile, radius: int) -> Mask:
        """A disc with a frayed edge, which is never inside `radius`."""
        return gaps_to(at, self.side) <= 10 * radius + self._fray

    def block(self, *areas: Rect) -> Mask:
        mask = np.zeros(self.ground.shape, bool)
        for area in areas:
            mask[area.cells] = True
        return mask

    def inland(self, margin: int) -> Mask:
        return self.block(Rect(0, 0, self.size, self.size).grown(-margin))

    def built(self, margin: int = 0) -> Mask:
        return self.block(*(it.area.grown(margin) for it in self.things if it.solid))

    def chance(self, per_thousand: int) -> Mask:
        return speckle(self.dice, self.side) < per_thousand

    def tiles_of(self, *grounds: int, corners: int = 2) -> Mask:
        """The tiles with at least `corners` corners of these kinds. The rules' threshold is two."""
        has = np.pad(np.isin(self.ground, grounds), (0, 1), "edge").astype(int)
        return np.asarray(has[:-1, :-1] + has[:-1, 1:] + has[1:, :-1] + has[1:, 1:] >= corners)

    def props_of(self, terrain: str) -> Mask:
        tiles = scenery_tiles().values()
        return np.isin(self.props, [t.id for t in tiles if t.properties.get("terrain") == terrain])

    def vacant(self) -> Mask:
        """Dry tiles with no prop, road or object."""
        taken = self.block(*(it.area.grown(1) for it in self.things))
        taken |= self.props != BARE
        return ~taken & ~self.tiles_of(WATER, ROAD, PAVING, corners=1)

    def put(self, where: Mask, names: Sequence[str], by: Field | None = None) -> None:
        """Set props, mixed at random or in the bands of some noise."""
        ids = np.array([scenery_tiles()[name].id for name in names])
        by = speckle(self.dice, self.side) if by is None else by
        self.props[where] = ids[by[where] * len(ids) // FULL]

    def stamp(self, at: Tile, name: str) -> None:
        self.props[at[1], at[0]] = scenery_tiles()[name].id

    def clear(self, where: Mask) -> None:
        self.props[where] = BARE
        self.ground[where & (self.ground == SWAMP)] = GRASS

    def walkable(self) -> Mask:
        wet = self.tiles_of(WATER) & ~self.props_of("bridge")
        return self.inland(0) & ~wet & ~self.props_of("rock") & ~self.built()
