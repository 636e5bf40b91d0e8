"""Turns the tiles painted with props into sprites, scattered so that they hide the grid."""

import zlib
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.levels.scenery import Habit, PropGroup, Scenery
from game.render.gl.shaders import Box, Records
from game.render.land.bridges import build_bridges
from game.render.land.climates import CLIMATES
from game.render.sprites.atlas import Atlas
from game.render.sprites.overlays import overlaid
from game.render.sprites.rows import StillSprites, join, new_sprites


@dataclass(frozen=True)
class _Placement:
    jitter: float = 0  # Tiles each way.
    scale: tuple[float, float] = (1, 1)
    shade: float = 0  # How much darker one may be than the next.
    tall: bool = False  # Whether it can hide a unit, who then shows as a silhouette.


_PLACEMENTS: dict[Habit, _Placement] = {
    "tree": _Placement(jitter=0.4, scale=(0.85, 1.25), shade=0.17, tall=True),
    "boulder": _Placement(jitter=0.17, scale=(0.8, 1.35), shade=0.12, tall=True),
    "plant": _Placement(jitter=0.33, scale=(0.95, 1.5), shade=0.1),
    "fixture": _Placement(),
}

_AROUND = np.ones((3, 3), bool)
# The fewest touching fixtures that make a field. Fewer are ornaments, which may stay by a wall.
_LEAST_FIELD = 4


class Props:
    def __init__(self, scenery: Scenery, atlas: Atlas, width: int, height: int) -> None:
        self.woods = np.zeros((height, width), bool)
        self.tall, self._plants, self._fixtures = np.zeros((3, height, width), bool)
        self.chart = np.zeros((height, width, 4), np.float32)  # Colour and cover, for the minimap.
        self._atlas, self._theme = atlas, scenery.theme
        decks, rails, scattered = [new_sprites(0)], [new_sprites(0)], [new_sprites(0)]
        for group in scenery.props:
            x, y = scenery.places(group)
            inside = (x < width) & (y >= 0) & (y < height)
            if group.prop.habit in _PLACEMENTS:
                scattered.append(self._scatter(group, x[inside], y[inside]))
            else:
                deck, rail = self._bridge(group, x[inside], y[inside])
                decks.append(deck)
                rails.append(rail)
        snowy = CLIMATES[scenery.theme].snowy
        self._decks = StillSprites(atlas, join(*decks))
        self._rails = StillSprites(atlas, overlaid(atlas, join(*rails), snowy=snowy))
        self._scattered = StillSprites(atlas, overlaid(atlas, join(*scattered), snowy=snowy))
        self._fields, _ = scipy.ndimage.label(
            scipy.ndimage.binary_fill_holes(self._fixtures), _AROUND
        )
        self._fields[np.bincount(self._fields.ravel())[self._fields] < _LEAST_FIELD] = 0

    def in_the_way(self, built: NDArray[np.bool_], worn: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """The decor to clear: plants and whole fields that are beside walls or on paths."""
        near = scipy.ndimage.binary_dilation(built, _AROUND) | worn
        fields = np.isin(self._fields, self._fields[near]) & (self._fields > 0)
        return np.asarray((fields | near & self._plants) & ~self.tall)

    def flat(self, box: Box) -> Records:
        return self._decks.touching(box)

    def standing(self, box: Box, cleared: NDArray[np.bool_]) -> Records:
        """The standing props in a box, with overlays, except on cleared tiles.

        Bridges always stay.
        """
        scattered = self._scattered.touching(box)
        x, y = scattered["position"].astype(int).T
        return join(self._rails.touching(box), scattered.compress(~cleared[y, x]))

    def _bridge(
        self, group: PropGroup, x: NDArray[np.int64], y: NDArray[np.int64]
    ) -> tuple[Records, Records]:
        subject, _, clip = group.prop.art.partition("/")
        deck = np.zeros_like(self.woods)
        deck[y, x] = True
        flat, standing = build_bridges(self._atlas, subject, clip, deck, group.prop.habit)
        if len(flat):
            self.chart[y, x] = *self._atlas.mean_colour(flat["frame"][-1]), 1
        return flat, standing

    def _scatter(self, group: PropGroup, x: NDArray[np.int64], y: NDArray[np.int64]) -> Records:
        subject, _, clip = group.prop.art.partition("/")
        habit = group.prop.habit
        themed = f"{clip}_{self._theme}"
        frames = self._atlas.clip(subject, themed if self._atlas.has(subject, themed) else clip)
        placement = _PLACEMENTS[habit]
        salt = zlib.crc32(group.prop.art.encode())
        east, south, size, variant, shade = (_dice(x, y, salt + roll) for roll in range(5))
        sprites = new_sprites(len(x))
        sprites["position"][:, 0] = x + 0.5 + (east * 2 - 1) * placement.jitter
        sprites["position"][:, 1] = y + 0.5 + (south * 2 - 1) * placement.jitter
        sprites["frame"] = frames.start + (variant * len(frames)).astype(int)
        sprites["scale"] = np.interp(size, (0, 1), placement.scale)
        # Shade takes most from red and least from blue, as the sky's light would.
        sprites["tint"][:, :3] = 255 * (1 - shade[:, None] * placement.shade * (1.3, 0.9, 0.5))
        sprites["roof"] = placement.tall
        self.woods[y, x] |= habit == "tree"
        self._plants[y, x] |= habit == "plant"
        self._fixtures[y, x] |= habit == "fixture"
        self.tall[y, x] |= placement.tall
        if placement.tall:
            self.chart[y, x, :3] = self._atlas.mean_colour(frames.start) * (
                1.1 - shade[:, None] / 4
            )
            self.chart[y, x, 3] = 0.85
        return sprites


def _dice(x: NDArray[np.int64], y: NDArray[np.int64], salt: int) -> NDArray[np.float64]:
    """A number from 0 to 1 that depends only on the tile, so editing a map moves nothing else."""
    bits = (x * 0x9E3779B1 + y * 0x85EBCA77 + salt * 0x27D4EB2F).astype(np.uint32)
    for multiplier in (0x7FEB352D, 0x846CA68B):
        bits = (bits ^ bits >> 16) * np.uint32(multiplier)
    return np.asarray((bits ^ bits >> 16) / 2**32)
