"""Smooth fields of how much of each kind of ground there is, made from the painted corners."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.levels.scenery import GROUND_KINDS

Field = NDArray[np.float32]

SAMPLES = 4  # Samples along a tile's side.
SHORE = 0.4  # Where the water field meets land, as in shaders/ground.glsl.
_CLEAR_OF_SHORE = 0.045


class Smoother:
    """Blurs a grid of corners, or of tiles, onto the finer grid that the shaders sample."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    def __call__(self, grid: NDArray[Any], blur: float) -> Field:
        rows, columns = grid.shape
        down, across = _weights(self.height, rows, blur), _weights(self.width, columns, blur)
        return np.asarray(down @ grid.astype(np.float32) @ across.T)

    def noise(self, seed: int, blur: float) -> Field:
        """A field of smooth noise with a standard deviation of about 1, which never repeats."""
        grid = np.random.default_rng(seed).uniform(-1, 1, (self.height, self.width))
        return self(grid * blur * 6.1, blur)


def _weights(tiles: int, values: int, blur: float) -> Field:
    """How much each value along one side counts towards each sample."""
    places = np.arange(values) + (0.5 if values == tiles else 0)
    samples = (np.arange(tiles * SAMPLES) + 0.5) / SAMPLES
    distances = np.abs(samples[:, None] - places) / blur
    weights = np.exp(-0.5 * np.minimum(distances, 5) ** 2) * (distances < 5)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def _painted(corners: NDArray[np.uint8], *kinds: str) -> NDArray[np.bool_]:
    return np.isin(corners, [GROUND_KINDS.index(kind) for kind in kinds])


def grain_of(width: int, height: int) -> tuple[Field, Field]:
    """A map's own noise: that of its meadows, and that of its shores."""
    smooth = Smoother(width, height)
    return smooth.noise(1, 1.5) * 0.17 + smooth.noise(2, 5) * 0.1, smooth.noise(3, 0.7)


def soil_fields(corners: NDArray[np.uint8], woods: NDArray[np.bool_], patches: Field) -> Field:
    """Meadow, moss, blight and swamp, at [y, x, kind]."""
    height, width = woods.shape
    smooth = Smoother(width, height)
    # Extend soil under roads and water, so that they are not edged with plain grass.
    open_ground = smooth(~_painted(corners, "road", "paving", "water"), 0.8) + 0.01
    meadow, moss, blight = (
        smooth(_painted(corners, kind), 0.8) / open_ground for kind in ("meadow", "moss", "blight")
    )
    swamp = smooth(_painted(corners, "swamp"), 0.7) / open_ground
    return np.dstack(
        [meadow * 0.5 + patches + 0.3, np.maximum(moss, smooth(woods, 0.8) * 1.3), blight, swamp]
    )


def way_fields(corners: NDArray[np.uint8], noise: Field) -> Field:
    """Road, paving, water and the water's depth, at [y, x, kind]."""
    smooth = Smoother(corners.shape[1] - 1, corners.shape[0] - 1)
    water = _painted(corners, "water")
    return np.dstack(
        [
            smooth(_painted(corners, "road", "paving"), 0.62),
            smooth(_painted(corners, "paving"), 0.62),
            _shore(water, smooth, noise),
            smooth(water, 1.7),
        ]
    )


def _shore(water: NDArray[np.bool_], smooth: Smoother, noise: Field) -> Field:
    """The water field: blurred and distorted for curved shores, then fitted to blocked tiles."""
    field = smooth(water, 0.8)
    field += noise * 0.26 * field * (1 - field)
    count = water.astype(int)
    blocked = count[:-1, :-1] + count[:-1, 1:] + count[1:, :-1] + count[1:, 1:] >= 2
    for _ in range(3):
        by_tile = field.reshape(smooth.height, SAMPLES, smooth.width, SAMPLES)
        middle = slice(SAMPLES // 2 - 1, SAMPLES // 2 + 1)
        centres = by_tile[:, middle, :, middle].mean(axis=(1, 3))
        too_dry = np.maximum(SHORE + _CLEAR_OF_SHORE - centres, 0)
        too_wet = np.minimum(SHORE - _CLEAR_OF_SHORE - centres, 0)
        field += smooth(np.where(blocked, too_dry, too_wet), 0.45) * 1.3
    return field
