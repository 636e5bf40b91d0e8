"""Rendering: splat a model's points with a depth test, light them, and ink the outline."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from tools.artgen.coats import Skin, paint_coats
from tools.artgen.materials import RAMP_NUMBERS, Array, Material, cell_noise, paint, shingles, straw
from tools.artgen.model import OVERSAMPLING, PIXELS_PER_TILE, Model

SUN = np.array([-0.70, -0.36, 0.62], np.float32)
SHADOW_COLOUR = (0x10, 0x1C, 0x34)
_MARGIN = 24  # rendered pixels left for the outline and the shadow's blur
_SNOWFALL = np.array([-0.1, -0.42, 0.9], np.float32)
_BOUGHS = ("pine", "spruce")  # patterned like thatch
_SKY = np.array(
    [
        (math.cos(index * 2.4) * math.cos(up), math.sin(index * 2.4) * math.cos(up), math.sin(up))
        for index, up in enumerate(np.arcsin(np.linspace(0.12, 0.95, 14)))
    ],
    np.float32,
)

Painter = Callable[[Skin, Array, Array], Image.Image]
"""Makes the picture from what shows of a model, and each pixel's ramp number and place on it."""


@dataclass(frozen=True)
class Style:
    """How a model is shown."""

    tilt: float = 36  # degrees that the camera stands above the ground
    wobble: float = 0  # tiles by which straight lines bend
    brighten: float = 0
    outline: float = 1.8  # stored pixels
    shadow: bool = True
    coats: tuple[str, ...] = ()  # see coats.py
    painter: Painter | None = None  # takes the place of plain ramps and the outline


SCENERY = Style(wobble=0.035)
SUNLIT = Style(wobble=0.035, brighten=0.05)  # the town stands out from the land
FIGURE = Style(tilt=24, brighten=0.06, outline=2.45)


@dataclass(frozen=True)
class Sprite:
    """An RGBA image, its shadow and its coats, which share their size and their anchor."""

    image: Image.Image
    anchor: tuple[int, int]
    shadow: Image.Image | None = None
    points: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    coats: dict[str, Image.Image] = field(default_factory=dict)


class _Camera:
    """An orthographic view from the south, on a canvas that fits a cloud and its shadow."""

    def __init__(self, cloud: Array, tilt: float, pixels_per_tile: float) -> None:
        self.sin, self.cos = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
        self.eye = np.array([0, -self.cos, self.sin], np.float32)
        self.scale = pixels_per_tile * OVERSAMPLING
        sparse = cloud[:, ::7]
        extent = np.concatenate([self.project(sparse), self.cast(sparse)], axis=1) * self.scale
        self.left, self.top = (self._padded(-low) for low in extent.min(axis=1))
        right, bottom = (self._padded(high) for high in extent.max(axis=1))
        self.shape = (self.top + bottom, self.left + right)

    @staticmethod
    def _padded(pixels: float) -> int:
        return int(pixels) // OVERSAMPLING * OVERSAMPLING + _MARGIN

    def project(self, points: Array) -> Array:
        """Tiles right of and below the anchor."""
        x, y, z = points
        return np.array([x, -(y * self.sin + z * self.cos)])

    def cast(self, points: Array) -> Array:
        """Where the points' shadows fall: to the right, in full view."""
        x, y, z = points
        return np.array([x + z * 0.5, z * 0.06 - y * self.sin])

    def pixels(self, projected: Array) -> Array:
        """Indices into the flattened canvas."""
        column = (projected[0] * self.scale + self.left).astype(np.int32)
        row = (projected[1] * self.scale + self.top).astype(np.int32)
        return np.asarray(row * self.shape[1] + column)


class _Blur:
    """Blurs values that exist only where the mask is set."""

    def __init__(self, mask: Array, radius: float) -> None:
        self.mask, self.radius = mask, radius
        self.cover = ndimage.gaussian_filter(mask.astype("f"), radius)[mask]

    def __call__(self, values: Array) -> Array:
        canvas = np.zeros(self.mask.shape, np.float32)
        canvas[self.mask] = values
        return np.asarray(ndimage.gaussian_filter(canvas, self.radius)[self.mask] / self.cover)


def render(model: Model, style: Style = SCENERY) -> Sprite:
    """Draw a model. Its origin becomes the anchor, and whatever is underground is cut away."""
    data = np.concatenate([part for part, _ in model.parts], axis=1)
    cloud = data[:3]
    if style.wobble:
        cloud += style.wobble * _bend(cloud)
    camera = _Camera(cloud, style.tilt, model.pixels_per_tile)
    mask, seen = _nearest_points(cloud, camera)

    part_ends = np.cumsum([part.shape[1] for part, _ in model.parts])
    finishes = np.array(
        [(RAMP_NUMBERS[each.ramp], each.tone, each.gloss, each.glow) for _, each in model.parts]
    )
    part = np.searchsorted(part_ends, seen, side="right")
    ramp, tone, gloss, glow = finishes[part].T
    position, normal = cloud[:, seen], data[3:6, seen]
    normal *= np.sign(camera.eye @ normal)
    halfway = (SUN + camera.eye) / np.linalg.norm(SUN + camera.eye)

    light = _daylight(cloud, position, normal, mask, camera) + style.brighten + data[6, seen]
    light += np.maximum(halfway @ normal, 0) ** 24 * gloss + style.wobble * _wear(position)
    coats: dict[str, Image.Image] = {}
    marks = dict(model.marks)
    if style.coats or style.painter:
        eaves, ridge = np.array([_roof_span(*each) for each in model.parts])[part].T
        skin = Skin(
            mask,
            model.pixels_per_tile,
            position,
            normal,
            light,
            relief=data[6, seen],
            open_above=_exposed(cloud[:, ::5], position + normal * 0.06, _SNOWFALL, 30),
            roof=np.where(ridge > eaves, (position[2] - eaves) / (ridge - eaves + 1e-6), -1),
            glows=glow > 0,
            shines=gloss > 0.28,
        )
        coats, holes = paint_coats(skin, style.coats)
        marks |= {"fire": list(holes)} if len(holes) else {}
    light = np.where(glow, 0.4 + 0.42 * (camera.eye @ normal) ** 2, light) + tone
    if style.painter:
        image = style.painter(skin, ramp.astype(int), light)
    else:
        image = _ink(paint(ramp.astype(int), light), mask, style.outline)
    return Sprite(
        image=image,
        anchor=(camera.left // OVERSAMPLING, camera.top // OVERSAMPLING),
        shadow=_shadow(cloud, camera) if style.shadow else None,
        points={
            name: [(float(x), float(y)) for x, y in camera.project(np.array(places).T).T]
            for name, places in marks.items()
        },
        coats=coats,
    )


def _roof_span(points: Array, material: Material) -> tuple[float, float]:
    """The heights of a roof's eaves and ridge. Anything else has no span."""
    is_roof = material.pattern in (shingles, straw) and material.ramp not in _BOUGHS
    return (points[2].min(), points[2].max()) if is_roof else (0, 0)


def _bend(points: Array) -> Array:
    x, y, z = points
    sag = np.sin(x * 2.3 + y) * np.minimum(z, 1)
    return np.array([np.sin(z * 2.1 + y * 1.3), np.sin(z * 1.7 + x), sag])


def _wear(points: Array) -> Array:
    x, y, z = points
    stains = np.sin(x * 3 + z * 2) * np.sin(y * 3 - z * 3)
    return np.asarray(stains + cell_noise(x * 11 + y * 5, z * 13))


def _nearest_points(cloud: Array, camera: _Camera) -> tuple[Array, Array]:
    """The mask of covered pixels, and for each of them the index of the point it shows."""
    pixel = camera.pixels(camera.project(cloud))
    nearness = np.where(cloud[2] < -0.02, -99, camera.eye @ cloud)
    nearest = np.full(math.prod(camera.shape), -90, np.float32)
    np.maximum.at(nearest, pixel, nearness)
    winners = np.flatnonzero(nearness == nearest[pixel])
    shown = np.full(nearest.shape, -1)
    shown[pixel[winners]] = winners
    return (shown >= 0).reshape(camera.shape), shown[shown >= 0]


def _exposed(cloud: Array, points: Array, toward: Array, cells_per_tile: float) -> Array:
    """1 where the points see the direction `toward`, 0 where the cloud is in the way."""
    side = np.array([toward[1], -toward[0], 0]) / math.hypot(toward[0], toward[1])
    view = np.array([side * cells_per_tile, np.cross(toward, side) * cells_per_tile, toward], "f")
    blockers, queries = view @ cloud, view @ points
    low = np.minimum(blockers[:2].min(axis=1), queries[:2].min(axis=1))[:, None]
    blocker_cells, query_cells = ((each[:2] - low).astype(np.int32) for each in (blockers, queries))
    rows, columns = np.maximum(blocker_cells.max(axis=1), query_cells.max(axis=1)) + 1
    highest = np.full(rows * columns, -99, np.float32)
    np.maximum.at(highest, blocker_cells[0] * columns + blocker_cells[1], blockers[2])
    ceiling = highest[query_cells[0] * columns + query_cells[1]]
    return np.asarray(queries[2] > ceiling - 1.6 / cells_per_tile, np.float32)


def _daylight(cloud: Array, position: Array, normal: Array, mask: Array, camera: _Camera) -> Array:
    """Sky and sun, each with its shadows, then light edges and dark creases."""
    zoom = max(1, camera.scale / (PIXELS_PER_TILE * OVERSAMPLING))
    sparse = np.ascontiguousarray(cloud[:, :: int(17 * zoom**2) | 1])
    weights = np.maximum(_SKY @ normal, 0) + 0.02
    lifted = position + normal * 0.05
    open_sky = np.array([_exposed(sparse, lifted, toward, cells_per_tile=22) for toward in _SKY])
    sky = _Blur(mask, 2 * zoom)((open_sky * weights).sum(0) / weights.sum(0))
    in_sun = _exposed(cloud[:, ::2], position + normal * 0.03, SUN, cells_per_tile=64 * zoom)
    sun = np.clip(SUN @ normal * 1.35 + 0.04, 0, 1) * _Blur(mask, 1.3 * zoom)(in_sun)
    nearness = camera.eye @ position
    edges = np.clip((nearness - _Blur(mask, 2.4 * zoom**0.5)(nearness)) * 4.5, -0.3, 0.11)
    return np.asarray(0.11 + 0.27 * sky + 0.44 * sun + edges)


def _ink(colours: Array, mask: Array, outline: float) -> Image.Image:
    """Lay the colours down, and outline them in their own darkened colour."""
    canvas = np.zeros((*mask.shape, 3), np.float32)
    canvas[mask] = colours
    gap, (rows, columns) = ndimage.distance_transform_edt(~mask, return_indices=True)
    nearest = canvas[rows, columns]
    edge = nearest * 0.2 + (0.06, 0.04, 0.08) if outline else nearest
    canvas = np.where(mask[..., None], canvas, edge)
    alpha = np.clip(max(outline * OVERSAMPLING, 1) - gap, 0, 1)
    colour, cover = (
        Image.fromarray((layer * 255).astype(np.uint8)).reduce(OVERSAMPLING)
        for layer in (canvas, alpha)
    )
    image = colour.filter(ImageFilter.UnsharpMask(radius=1, percent=35, threshold=0))
    image.putalpha(cover)
    return image


def _shadow(cloud: Array, camera: _Camera) -> Image.Image:
    """The cast shadow, and a softer one wherever the model touches the ground."""
    above_ground = cloud[:, ::3][:, cloud[2, ::3] > -0.02]
    cast, contact = np.zeros((2, *camera.shape), np.float32)
    cast.flat[camera.pixels(camera.cast(above_ground))] = 1
    contact.flat[camera.pixels(camera.project(above_ground[:, above_ground[2] < 0.1]))] = 1
    cast = ndimage.gaussian_filter(ndimage.maximum_filter(cast, 3), 3)
    contact = ndimage.gaussian_filter(ndimage.maximum_filter(contact, 11), 6)
    darkness = 1 - (1 - cast * 0.47) * (1 - contact * 0.35)
    alpha = Image.fromarray((darkness * 255).astype(np.uint8)).reduce(OVERSAMPLING)
    shadow = Image.new("RGBA", alpha.size, SHADOW_COLOUR)
    shadow.putalpha(alpha)
    return shadow
