"""Turns the tiles painted with props into sprites, scattered so that they hide the grid."""

import zlib
from dataclasses import dataclass
from typing import get_args

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.levels.overlays import States
from game.content.levels.scenery import Habit, Prop, PropGroup, Scenery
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


@dataclass
class _Patch:
    """The tiles of one group of props, and which of them show."""

    group: PropGroup
    x: NDArray[np.int64]
    y: NDArray[np.int64]
    shown: NDArray[np.bool_]
    colours: NDArray[np.float64] | None = None  # On the minimap.


class Props:
    """Those of layers that events show and hide are off until `switch` says otherwise."""

    def __init__(self, scenery: Scenery, atlas: Atlas, width: int, height: int) -> None:
        self._atlas, self._theme, self._shape = atlas, scenery.theme, (height, width)
        self._states = np.zeros(self._shape, np.uint32)
        self._patches: list[_Patch] = []
        scattered: dict[tuple[int, ...], tuple[PropGroup, list[Records]]] = {}
        for group in scenery.props:
            x, y = scenery.places(group)
            inside = (x < width) & (y >= 0) & (y < height)
            patch = _Patch(group, x[inside], y[inside], np.full(inside.sum(), not group.needs))
            self._patches.append(patch)
            if group.prop.habit in _PLACEMENTS:
                scattered.setdefault(group.rule, (group, []))[1].append(self._scatter(patch))
        self._scattered = [(group, self._still(parts)) for group, parts in scattered.values()]
        """The sprites of all groups that come and go together, with one of those groups."""
        self._lay_out(set(get_args(Habit)))

    def switch(self, states: States) -> bool:
        """Show at each tile the props of the layers that are on there. True if any came or went."""
        self._states, habits = states, set[Habit]()
        for patch in (it for it in self._patches if any(it.group.rule)):
            shown = patch.group.shows(states[patch.y, patch.x])
            if (shown != patch.shown).any():
                patch.shown = shown
                habits.add(patch.group.prop.habit)
        if habits:
            self._lay_out(habits)
        return bool(habits)

    def _lay_out(self, changed: set[Habit]) -> None:
        self.woods, self.tall, self._plants, fixtures = np.zeros((4, *self._shape), bool)
        self.chart = np.zeros((*self._shape, 4), np.float32)  # Colour and cover, for the minimap.
        decks: dict[Prop, NDArray[np.bool_]] = {}
        for patch in self._patches:
            prop, cells = patch.group.prop, (patch.y[patch.shown], patch.x[patch.shown])
            if prop.habit not in _PLACEMENTS:
                decks.setdefault(prop, np.zeros(self._shape, bool))[cells] = True
            elif patch.colours is not None:
                self.tall[cells], self.chart[cells] = True, patch.colours[patch.shown]
            for habit, tiles in (
                ("tree", self.woods),
                ("plant", self._plants),
                ("fixture", fixtures),
            ):
                if prop.habit == habit:
                    tiles[cells] = True
        bridges = [self._bridge(*it) for it in decks.items()]
        self._decks = StillSprites(self._atlas, join(new_sprites(0), *(it for it, _ in bridges)))
        self._rails = self._still([new_sprites(0), *(it for _, it in bridges)])
        if "fixture" in changed:
            self._fields, _ = scipy.ndimage.label(
                scipy.ndimage.binary_fill_holes(fixtures), _AROUND
            )
            self._fields[np.bincount(self._fields.ravel())[self._fields] < _LEAST_FIELD] = 0

    def _still(self, parts: list[Records]) -> StillSprites:
        snowy = CLIMATES[self._theme].snowy
        return StillSprites(self._atlas, overlaid(self._atlas, join(*parts), snowy=snowy))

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
        parts = [self._rails.touching(box)]
        for group, still in self._scattered:
            sprites = still.touching(box)
            x, y = sprites["position"].astype(int).T
            parts.append(sprites.compress(~cleared[y, x] & group.shows(self._states[y, x])))
        return join(*parts)

    def _bridge(self, prop: Prop, deck: NDArray[np.bool_]) -> tuple[Records, Records]:
        subject, _, clip = prop.art.partition("/")
        flat, standing = build_bridges(self._atlas, subject, clip, deck, prop.habit)
        if len(flat):
            self.chart[deck] = *self._atlas.mean_colour(flat["frame"][-1]), 1
        return flat, standing

    def _scatter(self, patch: _Patch) -> Records:
        group, x, y = patch.group, patch.x, patch.y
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
        if placement.tall:
            colours = self._atlas.mean_colour(frames.start) * (1.1 - shade[:, None] / 4)
            patch.colours = np.column_stack([colours, np.full(len(x), 0.85)])
        return sprites


def _dice(x: NDArray[np.int64], y: NDArray[np.int64], salt: int) -> NDArray[np.float64]:
    """A number from 0 to 1 that depends only on the tile, so editing a map moves nothing else."""
    bits = (x * 0x9E3779B1 + y * 0x85EBCA77 + salt * 0x27D4EB2F).astype(np.uint32)
    for multiplier in (0x7FEB352D, 0x846CA68B):
        bits = (bits ^ bits >> 16) * np.uint32(multiplier)
    return np.asarray((bits ^ bits >> 16) / 2**32)
