"""Moves a crowd of discs through pymunk, bit for bit the same after a save and a load.

A Space carries hidden state, so this one is made to hold none between ticks:
  1. A spatial hash, sized by the pool alone, keeps the order of contacts free of history.
  2. A fixed pool of bodies is added before any wall; unused ones are parked off the map.
  3. A tick ends with a step that drops cached contacts and spends bias velocities.
  4. Walls stand in the order they were built, however the Space came to be.
"""

from collections.abc import Iterable

import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch

from game.content.geometry import Rect

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Changing any of these changes every game's outcome.
_SUBSTEPS = 3
_HASH_CELL, _HASH_CELLS_PER_BODY = 2.0, 16  # each step sweeps the whole table
_SLOP, _BIAS = 0.02, 0.01


class Crowd:
    def __init__(self, size: int, walls: Iterable[Rect]) -> None:
        self._space = pymunk.Space()
        self._space.use_spatial_hash(_HASH_CELL, _HASH_CELLS_PER_BODY * size)
        self._space.collision_slop, self._space.collision_bias = _SLOP, _BIAS
        self._ground = self._space.static_body  # always the last row of a batch
        self._radii = np.full(size, 0.3)
        self._discs = [pymunk.Circle(pymunk.Body(1, float("inf")), r) for r in self._radii]
        for disc in self._discs:
            self._space.add(disc.body, disc)
        self._parking = -101.0 - 4 * np.column_stack(np.divmod(np.arange(size), 100))
        self._rows = np.zeros((size + 1, 4))  # pymunk's batch setter checks no bounds
        self._sent, self._received = batch.Buffer(), batch.Buffer()
        self._walls: dict[Rect, pymunk.Poly] = {}
        for wall in walls:
            self.add_wall(wall)

    def add_wall(self, wall: Rect) -> None:
        left, top, right, bottom = wall.x, wall.y, wall.x + wall.width, wall.y + wall.height
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        self._walls[wall] = pymunk.Poly(self._ground, corners)
        self._space.add(self._walls[wall])

    def remove_wall(self, wall: Rect) -> None:
        self._space.remove(self._walls.pop(wall))

    def move(self, position: Floats, velocity: Floats, radius: Floats, present: Flags) -> Floats:
        """Where each body ends up after one tick. Those not `present` stay where they are."""
        for slot in np.flatnonzero(present & (radius != self._radii)):
            self._radii[slot] = radius[slot]
            self._discs[slot].unsafe_set_radius(radius[slot])
        substep, live = 1 / _SUBSTEPS, present[:, None]
        # A step moves first and collides second, so start one substep back.
        self._rows[:-1, :2] = np.where(live, position - velocity * substep, self._parking)
        self._rows[:-1, 2:] = np.where(live, velocity, 0)
        self._sent.set_float_buf(self._rows)
        fields = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY
        batch.set_space_bodies(self._space, fields, self._sent)
        self.step()
        self._received.clear()
        batch.get_space_bodies(self._space, batch.BodyFields.POSITION, self._received)
        moved = np.frombuffer(self._received.float_buf()).reshape(-1, 2)[:-1]
        return np.where(live, moved, position)

    def step(self) -> None:
        for persistence in [1] * _SUBSTEPS + [0]:
            self._space.collision_persistence = persistence
            self._space.step(1 / _SUBSTEPS)


def walls_of(blocked: Flags) -> list[Rect]:
    """A small set of rectangles that cover the blocked tiles, and four more that fence the map."""
    height, width = blocked.shape
    walls = [
        Rect(-1, -1, width + 2, 1),
        Rect(-1, height, width + 2, 1),
        Rect(-1, 0, 1, height),
        Rect(width, 0, 1, height),
    ]
    growing: dict[tuple[int, int], int] = {}  # a run of columns, and the row where it began
    for y, row in enumerate(np.pad(blocked, ((0, 1), (1, 1)))):
        edges = np.flatnonzero(row[1:] != row[:-1]).tolist()
        runs = {run: growing.pop(run, y) for run in zip(edges[::2], edges[1::2], strict=True)}
        walls += [Rect(x, top, end - x, y - top) for (x, end), top in growing.items()]
        growing = runs
    return walls
