"""Builds arched bridges of any size, plank by plank, from the tiles painted as deck."""

import numpy as np
from numpy.typing import NDArray

from game.content.levels.scenery import Habit
from game.render.gl.shaders import Records, rectangles
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import join, new_sprites

_PLANKS_PER_TILE = 4
_RISE_PER_TILE = 0.1
_MOST_RISE = 0.52  # Units walk at ground level, so any more would lift the deck from under them.
_TRIM = 0.55  # Tiles off the north side, which the arch rises to cover.
_LEAN = 0.16  # The slant of the planks, so that a bridge is not seen square on.


def build_bridges(
    atlas: Atlas, subject: str, style: str, deck: NDArray[np.bool_], habit: Habit
) -> tuple[Records, Records]:
    """The bridges' sprites: the flat ones and the standing ones."""
    direction = habit.removeprefix("span_")
    flat, standing = [new_sprites(0)], [new_sprites(0)]
    for box in rectangles(deck if direction == "east_west" else deck.T).tolist():
        bridge = _Bridge(atlas, subject, style, direction, box)
        flat += [bridge.shade(), bridge.planks()]
        standing += [bridge.rails(), bridge.posts()]
    return join(*flat), join(*standing)


class _Bridge:
    """One bridge's geometry, measured `along` the way that people cross, and `across` it."""

    def __init__(
        self, atlas: Atlas, subject: str, style: str, direction: str, box: list[int]
    ) -> None:
        self._atlas, self._subject, self._style = atlas, subject, style
        self._direction = direction
        self._east_west = direction == "east_west"
        self._start, near, end, far = box
        self._length = end - self._start
        self._rise = min(self._length * _RISE_PER_TILE, _MOST_RISE)
        trim = min(_TRIM, far - near - 1)
        first, last = (near + trim, far) if self._east_west else (near + trim / 2, far - trim / 2)
        self._lanes = np.linspace(first + 0.5, last - 0.5, far - near)
        self._sides = np.array([first, last], float)
        self._lean = _LEAN * self._east_west

    def shade(self) -> Records:
        sprites = self._lay("shade", self._steps(1), self._lanes)
        sprites["position"] += (0.1, 0.2) if self._east_west else (0.3, 0)
        sprites["lift"] *= -0.6
        return sprites

    def planks(self) -> Records:
        along = self._steps(_PLANKS_PER_TILE)
        sprites = self._lay(f"plank_{self._direction}", along, self._lanes)
        # The half that climbs towards the sun is the brighter.
        light = 0.87 + 0.13 * np.cos((along - self._start) / self._length * 4 - 1)
        sprites["tint"][:, :3] = np.repeat(light, len(self._lanes))[:, None] * 255
        # The planks at each end are trodden into the road.
        from_end = self._length / 2 - abs(along - self._start - self._length / 2)
        sprites["tint"][:, 3] = (
            np.repeat(np.minimum(0.1 + from_end * 1.7, 1), len(self._lanes)) * 255
        )
        sprites["rotation"] = np.arctan(self._lean)
        if not self._east_west:
            sprites["scale"] = 1.08  # The arch pulls the planks apart on its near slope.
        return sprites

    def rails(self) -> Records:
        along = self._steps(1)
        sprites = self._lay(f"rail_{self._direction}", along, self._sides)
        before, after = (np.repeat(self._height(along + half), 2) for half in (-0.5, 0.5))
        sprites["lift"] = (before + after) / 2
        if self._east_west:
            sprites["rotation"] = np.arctan(before - after)
            sprites["sort_bias"][::2] = -_TRIM  # The far rail stays behind all who cross.
        return sprites

    def posts(self) -> Records:
        sprites = self._lay("post", self._start + np.arange(self._length + 1.0), self._sides)
        sprites["sort_bias"] = 0.01 if self._east_west else 0.51  # In front of the rails.
        if self._east_west:
            sprites["sort_bias"][::2] -= _TRIM
        return sprites

    def _steps(self, per_tile: int) -> NDArray[np.float64]:
        return self._start + (np.arange(self._length * per_tile) + 0.5) / per_tile

    def _height(self, along: NDArray[np.float64]) -> NDArray[np.float64]:
        share = (along - self._start) / self._length
        return 4 * share * (1 - share) * self._rise

    def _lay(self, piece: str, along: NDArray[np.float64], across: NDArray[np.float64]) -> Records:
        frames = self._atlas.clip(self._subject, f"{self._style}_{piece}")
        places = np.column_stack([np.repeat(along, len(across)), np.tile(across, len(along))])
        variants = np.random.default_rng(self._start).integers(len(frames), size=len(along))
        sprites = new_sprites(len(places))
        sprites["position"] = places if self._east_west else places[:, ::-1]
        sprites["frame"] = frames.start + np.repeat(variants, len(across))
        sprites["lift"] = self._height(places[:, 0])
        sprites["position"][:, 0] -= (places[:, 1] - self._sides.mean()) * self._lean
        return sprites
