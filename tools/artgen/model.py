"""Modelling. Every shape is a surface, sampled into a cloud of points dense enough to draw.

Units are tiles: x runs east, y north, z up. A model stands on the origin and faces south (-y).
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np

from tools.artgen.materials import Array, Material

PIXELS_PER_TILE = 64
OVERSAMPLING = 2  # rendered pixels to a stored pixel, each way
_SAMPLES_PER_PIXEL = 1.45  # any fewer, and a surface turned 45° shows holes
_QUARTER_CIRCLE = np.linspace(0, np.pi / 2, 5)
_SPHERE = [(math.sin(angle), -math.cos(angle)) for angle in np.linspace(0, np.pi, 17)]

Point = Sequence[float] | Array
Points = Sequence[Point] | Array
Surface = Callable[[Array, Array], Sequence[Any] | Array]
"""Gives (x, y, z) at (u, v). Seen from outside, u runs right and v up, both from 0 to 1."""

ORIGIN = (0.0, 0.0, 0.0)


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """Yaw turns the front to the east, pitch tips the top south, roll tips it east; in degrees."""
    sin_y, sin_p, sin_r = (math.sin(math.radians(angle)) for angle in (yaw, pitch, roll))
    cos_y, cos_p, cos_r = (math.cos(math.radians(angle)) for angle in (yaw, pitch, roll))
    about_z = np.array([[cos_y, -sin_y, 0], [sin_y, cos_y, 0], [0, 0, 1]])
    about_x = np.array([[1, 0, 0], [0, cos_p, -sin_p], [0, sin_p, cos_p]])
    about_y = np.array([[cos_r, 0, sin_r], [0, 1, 0], [-sin_r, 0, cos_r]])
    return np.asarray(about_z @ about_x @ about_y)


def _normals(grid: Array) -> Array:
    ux, uy, uz = np.gradient(grid, axis=2)
    vx, vy, vz = np.gradient(grid, axis=1)
    normal = np.array([uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx])
    return np.asarray(normal / (np.sqrt((normal * normal).sum(0)) + 1e-12))


class Model:
    """A growing cloud of points. Each part has seven rows: position, normal and tone."""

    def __init__(self, seed: int = 0, pixels_per_tile: float = PIXELS_PER_TILE) -> None:
        self.random = np.random.default_rng(seed)
        self.pixels_per_tile = pixels_per_tile
        self.on_the_map = False  # where the game draws the parts that move
        self.parts: list[tuple[Array, Material]] = []
        self.marks: dict[str, list[Array]] = {}
        self._axes: Array = np.eye(3)
        self._origin: Array = np.zeros(3)

    @contextmanager
    def at(
        self,
        place: Point = ORIGIN,
        *,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        scale: float | Point = 1,
    ) -> Iterator[None]:
        """Build inside a moved, turned and scaled frame. Nested frames make joints."""
        outer = self._axes, self._origin
        self._origin = self._origin + self._axes @ place
        self._axes = self._axes @ rotation(yaw, pitch, roll) * scale
        yield
        self._axes, self._origin = outer

    def mark(self, name: str, place: Point) -> None:
        """Name a spot, such as a chimney's mouth, for the game to find on the sprite."""
        self.marks.setdefault(name, []).append(self._origin + self._axes @ place)

    def patch(self, surface: Surface, material: Material) -> None:
        """Add any surface. The other shapes are all made of these."""
        coarse = self._sample(surface, columns=17, rows=17)[2]
        width, height = (
            math.sqrt((np.diff(coarse, axis=axis) ** 2).sum(0).max()) * 16 for axis in (2, 1)
        )
        density = self.pixels_per_tile * OVERSAMPLING * _SAMPLES_PER_PIXEL
        u, v, grid = self._sample(surface, int(width * density) + 3, int(height * density) + 3)
        normal, tone = _normals(grid), np.zeros_like(u)
        if material.pattern:
            tone, relief = material.pattern(u * width + int(self.random.integers(9)), v * height)
            grid = grid + normal * relief.astype("f")
            normal = normal * 0.45 + _normals(grid) * 0.55
        self._add(grid, normal, tone[None], material)

    def box(self, foot: Point, size: Point, material: Material, *, taper: float = 1) -> None:
        """A box standing on `foot`, with its top `taper` times as wide as its base."""
        width, depth, height = size

        def side(length: float, setback: float) -> Surface:
            def surface(u: Array, v: Array) -> Sequence[Any]:
                narrowing = 1 + (taper - 1) * v
                return (u - 0.5) * length * narrowing, -setback * narrowing, v * height

            return surface

        for yaw in (0, 90, 180, 270):
            with self.at(foot, yaw=yaw):
                face = side(depth, width / 2) if yaw % 180 else side(width, depth / 2)
                self.patch(face, material)
        with self.at(foot, scale=(width * taper, depth * taper, 1)):
            self.patch(lambda u, v: (u - 0.5, v - 0.5, height), material)

    def lathe(self, foot: Point, profile: Points, material: Material, *, frill: float = 0) -> None:
        """Spin (radius, height) pairs, listed from the bottom. `frill` pleats the result."""
        x, y, z = foot
        radii, heights = np.array(profile, float).T
        lengths = np.concatenate([[0], np.hypot(np.diff(radii), np.diff(heights)).cumsum()])

        def surface(u: Array, v: Array) -> Sequence[Any]:
            angle = u[:1] * 2 * np.pi + np.pi / 2  # the seam is at the back
            along = v[:, :1] * lengths[-1]
            radius, height = np.interp(along, lengths, radii), np.interp(along, lengths, heights)
            if frill:
                pleat = frill * radius * (abs(np.sin(angle * 5.5 + z * 9)) - 0.6)
                radius, height = radius - pleat, height + pleat
            return x + radius * np.cos(angle), y + radius * np.sin(angle), z + height

        self.patch(surface, material)

    def ball(self, centre: Point, radius: float | Point, material: Material) -> None:
        """A sphere, or with three radii an egg."""
        with self.at(centre, scale=radius):
            self.lathe(ORIGIN, _SPHERE, material)

    def tube(
        self, path: Points, radius: float, material: Material, *, tip: float | None = None
    ) -> None:
        """Capsules along a path, narrowing from `radius` to `tip`: limbs, beams, horns, poles."""
        radii = np.linspace(radius, radius if tip is None else tip, len(path))
        rise, fall = np.sin(_QUARTER_CIRCLE), np.cos(_QUARTER_CIRCLE)
        for (start, end), (near, far) in zip(pairwise(path), pairwise(radii), strict=True):
            east, north, up = np.subtract(end, start)
            heading = math.degrees(math.atan2(north, east))
            slant = math.degrees(math.atan2(math.hypot(east, north), up))
            near_cap = np.array([near * rise, -near * fall]).T
            far_cap = np.array([far * fall, math.hypot(east, north, up) + far * rise]).T
            with self.at(start, yaw=heading, roll=slant):
                self.lathe(ORIGIN, np.concatenate([near_cap, far_cap]), material)

    def plate(
        self, foot: Point, outline: Points, material: Material, *, bulge: float = 0.01
    ) -> None:
        """An upright shape from (half width, height) pairs: doors, shields, blades, banners."""
        x, y, z = foot
        half_widths, heights = np.array(outline, float).T

        def surface(u: Array, v: Array) -> Sequence[Any]:
            across, height = 2 * u - 1, heights[0] + v * (heights[-1] - heights[0])
            half_width = np.interp(height, heights, half_widths)
            return x + across * half_width, y - bulge * (1 - abs(across)), z + height

        self.patch(surface, material)

    def crag(self, centre: Point, radius: float | Point, material: Material) -> None:
        """A boulder: a ball chiselled by random planes."""
        cuts = self.random.normal(size=(26, 3))
        cuts /= np.linalg.norm(cuts, axis=1)[:, None] * self.random.uniform(0.68, 0.9, (26, 1))

        def surface(u: Array, v: Array) -> Array:
            around, up = u * 6.29, v * 2.2 - 0.63
            ray = np.array([np.cos(around) * np.cos(up), np.sin(around) * np.cos(up), np.sin(up)])
            return np.asarray(ray / np.maximum(np.tensordot(cuts.astype("f"), ray, 1).max(0), 0.95))

        with self.at(centre, scale=radius):
            self.patch(surface, material)

    def foliage(self, centre: Point, radius: float, material: Material) -> None:
        """A clump of leaves. They borrow the clump's normal, so it shades as one round mass."""
        self.ball(centre, radius * 0.87, Material(material.ramp, tone=material.tone - 0.06))
        outward = self.random.normal(size=(3, int(560 * radius**2) + 8, 1))
        outward /= np.linalg.norm(outward, axis=0)
        facing = outward + self.random.normal(0, 0.3, outward.shape)
        lengthwise = np.cross(facing, self.random.normal(size=outward.shape), axis=0)
        lengthwise /= np.linalg.norm(lengthwise, axis=0)
        crosswise = np.cross(outward, lengthwise, axis=0)
        # Each leaf is an oval, filled evenly by a golden-angle spiral.
        step = np.arange(int(1300 * (self.pixels_per_tile / PIXELS_PER_TILE) ** 2))
        oval = lengthwise * np.cos(step * 2.4) * 0.11 + crosswise * np.sin(step * 2.4) * 0.07
        local = outward * radius + np.sqrt(step / len(step)) * oval + np.reshape(centre, (3, 1, 1))
        position = np.tensordot(self._axes, local, 1) + self._origin[:, None, None]
        turn = self._axes / np.cbrt(np.linalg.det(self._axes))
        normal = np.broadcast_to(np.tensordot(turn, outward, 1), position.shape)
        tone = self.random.normal(0.03, 0.04, (1, *outward.shape[1:])) + step * 0
        self._add(position, normal, tone, material)

    def _sample(self, surface: Surface, columns: int, rows: int) -> tuple[Array, Array, Array]:
        row, column = np.indices((rows, columns), np.float32)
        u, v = column / (columns - 1), row / (rows - 1)
        local = np.empty((3, rows, columns), np.float32)
        local[0], local[1], local[2] = surface(u, v)
        placed = self._axes.astype("f") @ local.reshape(3, -1) + self._origin.astype("f")[:, None]
        return u, v, placed.reshape(local.shape)

    def _add(self, position: Array, normal: Array, tone: Array, material: Material) -> None:
        rows = np.concatenate([position, normal, tone], dtype="f")
        self.parts.append((rows.reshape(7, -1), material))
