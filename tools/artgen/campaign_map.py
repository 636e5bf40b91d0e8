"""Paints the map of a campaign, and the parchment for one that has no picture."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from scipy import ndimage
from scipy.stats import qmc

from game.content.campaigns.campaign import Campaign
from game.content.campaigns.files import PARCHMENT_SIZE
from game.content.campaigns.paths import points_along
from game.content.yaml_file import read_yaml, validate
from game.render.sprites.sheet_registry import shipped_sheet
from game.resources import ASSETS
from tools.artgen.land.grain import Field, noise, shade

Spot = tuple[float, float]
WIDTH, HEIGHT = SIZE = 1600, 1250
Oval = tuple[Spot, Spot]
"""A centre and two radii."""


@dataclass(frozen=True)
class Country:
    """What lies where, in pixels. The roads are those of the campaign."""

    rivers: list[tuple[float, list[Spot]]]
    """Each with its width."""
    woods: list[tuple[str, Spot, Spot]]
    """Each a tree and an oval."""
    ranges: list[Oval]
    hamlets: list[Spot]
    bridge: Spot
    marsh: Oval
    waste: Oval
    crags: Oval
    ring_of_crags: Oval
    snow_line: float


_GOLDMARCH = Country(
    rivers=[
        (
            13,
            [(330, 170), (420, 330), (390, 500), (520, 680), (590, 860), (540, 1040), (640, 1300)],
        ),
        (6, [(1080, 190), (1120, 300), (1090, 430), (1190, 540), (1330, 580), (1500, 640)]),
        (5, [(-20, 760), (130, 700), (280, 730), (400, 640), (470, 620)]),
    ],
    woods=[
        ("pine", (170, 480), (230, 170)),
        ("pine", (560, 450), (130, 130)),
        ("pine", (1250, 400), (130, 90)),
        ("oak", (790, 700), (160, 90)),
        ("oak", (860, 1060), (200, 100)),
        ("birch", (330, 770), (90, 36)),
        ("autumn", (1130, 980), (90, 60)),
        ("apple", (330, 980), (50, 36)),
    ],
    ranges=[((130, 170), (260, 130)), ((620, 120), (260, 90)), ((1110, 170), (230, 120))],
    hamlets=[(290, 860), (440, 1020), (1290, 905), (1000, 590), (720, 950)],
    bridge=(592, 892),
    marsh=((170, 1080), (260, 170)),
    waste=((790, 360), (260, 170)),
    crags=((1240, 680), (130, 50)),
    ring_of_crags=((790, 345), (165, 112)),
    snow_line=250,
)


def bake(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    paint(_GOLDMARCH, ASSETS / "campaigns/goldmarch.yaml").save(
        folder / "goldmarch.jpg", quality=88, optimize=True
    )
    _parchment().save(folder / "parchment.jpg", quality=82, optimize=True)


def _noise(seed: int, blur: float | tuple[float, float], size: tuple[int, int] = SIZE) -> Field:
    return noise(seed, blur, size[0])[: size[1]]


def _step(field: Field, edge: float, width: float) -> Field:
    return np.clip((field - edge) / width + 0.5, 0, 1)


def _over(under: Field, colour: ArrayLike, cover: Field) -> Field:
    return np.asarray(under + (np.asarray(colour) - under) * cover[..., None])


def _blob(centre: Spot, radii: Spot) -> Field:
    """1 at the centre, and 0 on the ellipse."""
    y, x = np.ogrid[:HEIGHT, :WIDTH]
    return np.asarray(1 - np.hypot((x - centre[0]) / radii[0], (y - centre[1]) / radii[1]))


def _distance_to(way: list[Spot]) -> Field:
    """From each pixel to a curve through these points."""
    line = Image.new("1", SIZE, 1)
    ImageDraw.Draw(line).line(points_along(way, 3), 0)
    return np.asarray(ndimage.distance_transform_edt(np.asarray(line)))


def paint(country: Country, campaign: Path) -> Image.Image:
    file = read_yaml(campaign)
    stages = validate(Campaign, file.data, [file])
    roads = [
        [stages.missions[start].at, *stage.via, stage.at]
        for name, stage in stages.missions.items()
        for start in stages.paths_to(name)
    ]
    road = np.min([*map(_distance_to, roads)], axis=0)
    y, x = np.ogrid[:HEIGHT, :WIDTH]
    ragged = _noise(1, 45) * 22 + _noise(2, 12) * 7 + _noise(3, 3) * 1.2
    sea = (
        np.maximum(x - 1440 + (y - 500).clip(0) ** 2 / 2100, y - 1225 + (x - 450).clip(0) / 14)
        + ragged
    )
    streams = [width * (0.5 + y / HEIGHT) - _distance_to(way) for width, way in country.rivers]
    marsh = _step(_blob(*country.marsh) + ragged / 250, 0.1, 0.25)
    pools = (_noise(4, (7, 15)) - 1 - (1 - marsh) * 4) * 7
    depth = np.max([sea, pools, *(it + ragged / 14 for it in streams)], axis=0)
    snow = _step(country.snow_line - y + ragged * 1.6, 0, 70)
    picture = Image.fromarray(_ground(country, depth, road, marsh, snow).clip(0, 255).astype("u1"))
    places = [*(it.at for it in stages.missions.values()), *(it.at for it in stages.marks)]
    clear = np.max([_blob((at[0], at[1] - 15), (105, 95)) for at in places], axis=0)
    is_free = (depth < -7) & (road > 22) & (clear < 0)
    things = _things(country, is_free, marsh, snow)
    for spot, image in sorted(things, key=lambda it: it[0][1]):
        _stand(picture, image, spot)
    return _framed(picture)


def _ground(country: Country, depth: Field, road: Field, marsh: Field, snow: Field) -> Field:
    hills = _noise(5, (26, 40))
    lit = ndimage.shift(hills, (-3, -3), order=0, mode="nearest") - hills
    light = 0.56 + lit * 0.42 + _noise(6, 110) * 0.05 + _noise(7, (1.2, 2.4)) * 0.014
    ground = _over(shade("grass", light), shade("swamp", light), marsh * 0.85)
    waste = _step(_blob(*country.waste) + hills * 0.08, 0.25, 0.5)
    ground = _over(ground, shade("blight", light + 0.1), waste * 0.85)
    ground = _over(ground, shade("dirt", light + 0.05), _step(-road + _noise(8, 3), -7, 4) * 0.9)
    ground = _over(ground, np.array([206, 220, 240]) + lit[..., None] * 150, snow)
    ground = _over(
        ground, shade("dirt", 0.8 + _noise(8, 3) * 0.03), _step(depth, -5, 3) * (1 - marsh)
    )
    deep = (
        0.7 - np.sqrt(depth.clip(0, 170) / 170) * 0.47 + _noise(9, (1.3, 8)).clip(1.6) * 0.2 - 0.32
    )
    surf = np.exp(-(((depth - 1.5) / 1.6) ** 2)) + np.exp(-(((depth - 30) / 1.8) ** 2)) * 0.35
    water = _over(shade("water", deep + surf * 0.3), shade("pool", deep), marsh)
    ground = _over(ground, shade("dirt", 0.15), _step(depth, -1, 2) * 0.7)
    return _over(ground, water, _step(depth, 0.5, 1.5))


@cache
def _sprite(subject: str, clip: str, variant: int, width: int) -> Image.Image:
    sheet = shipped_sheet(subject)
    frames = sheet.index.clips[clip]
    image = sheet.cut(frames[variant % len(frames)].box)
    return ImageOps.scale(image, width / image.width, Image.Resampling.LANCZOS)


def _things(
    country: Country, is_free: Field, marsh: Field, snow: Field
) -> list[tuple[Spot, Image.Image]]:
    random, ragged = np.random.default_rng(3), _noise(10, 22) * 0.2
    things: list[tuple[Spot, Image.Image]] = []

    def scatter(where: Field, gap: float, subject: str, clip: str, widths: tuple[int, int]) -> None:
        spots = qmc.PoissonDisk(2, radius=gap / WIDTH, ncandidates=6, seed=random).fill_space()
        for x, y in (spots * WIDTH).astype(int).tolist():
            if y < HEIGHT and is_free[y, x] and random.random() < where[y, x]:
                is_snowy = snow[y, x] > 0.4 and f"{clip}_snow" in shipped_sheet(subject).index.clips
                variant, width = random.integers((0, widths[0]), (6, widths[1])).tolist()
                things.append(
                    ((x, y), _sprite(subject, clip + "_snow" * bool(is_snowy), variant, width))
                )

    peaks = np.max([_blob(*it) for it in country.ranges], axis=0) + ragged
    scatter(_step(peaks, 0.1, 0.1), 58, "realm_land", "mountains", (170, 270))
    scatter(_step(-abs(peaks + 0.3), -0.25, 0.3) * 0.7, 26, "land_trees", "pine", (26, 36))
    ring = _step(-abs(_blob(*country.ring_of_crags)), -0.16, 0.1)
    scatter(ring, 24, "land_rocks", "crag", (38, 58))
    scatter(_step(_blob(*country.crags), 0.1, 0.3), 34, "land_rocks", "crag", (32, 50))
    for tree in dict.fromkeys(it[0] for it in country.woods):
        woods = np.max([_blob(*it[1:]) for it in country.woods if it[0] == tree], axis=0) + ragged
        scatter(_step(woods, 0.1, 0.35), 19, "land_trees", tree, (28, 42))
    scatter(
        _step(ragged, 0.3, 0.2) * (1 - marsh) * (1 - snow) * 0.7, 26, "land_trees", "oak", (24, 36)
    )
    scatter(marsh * 0.3, 44, "land_trees", "willow_autumn_marsh", (34, 48))
    scatter(marsh * 0.5, 34, "land_decor", "reeds", (14, 22))
    scatter(_step(-ragged, 0.2, 0.2) * (1 - snow) * 0.4, 44, "land_rocks", "boulders", (14, 26))
    for number, (x, y) in enumerate(country.hamlets):
        things.append(((x, y), _sprite("house", "level_1", number, 44)))
        things.append(((x + 34, y + 16), _sprite("house", "level_1", number + 1, 38)))
        for place in range(6):
            spot = x - 62 + place % 3 * 14, y + 12 + place // 3 * 10
            things.append((spot, _sprite("land_decor", "wheat", place, 18)))
    for place in range(-4, 5):
        spot = country.bridge[0] + place * 6, country.bridge[1] + 14 - 3 * np.cos(place / 3)
        things.append((spot, _sprite("land_bridge", "wooden_plank_east_west", place, 7)))
    return things


def _stand(picture: Image.Image, image: Image.Image, spot: Spot) -> None:
    left, foot = round(spot[0] - image.width / 2), round(spot[1])
    flat = image.getchannel("A").resize((image.width, image.height // 3 + 1))
    shadow = ImageOps.expand(flat, 6).filter(ImageFilter.BoxBlur(2)).point(lambda it: it // 3)
    picture.paste((16, 28, 52), (left + image.width // 6 - 6, foot - flat.height - 5), shadow)
    picture.paste(image, (left, foot - image.height), image)


def _from_the_edge(size: tuple[int, int]) -> Field:
    y, x = np.ogrid[: size[1], : size[0]]
    return np.asarray(
        np.minimum(np.minimum(x, size[0] - 1 - x), np.minimum(y, size[1] - 1 - y)), float
    )


def _framed(picture: Image.Image) -> Image.Image:
    """The land thins out into parchment, as if the painter had got no farther."""
    margin = _from_the_edge(SIZE) + _noise(11, 26) * 8 + _noise(12, 4) * 2.5
    pixels = _over(np.asarray(picture, float), _paper(SIZE), _step(-margin, -34, 16))
    return _ruled(pixels, compass=(1440, 1090))


def _paper(size: tuple[int, int]) -> Field:
    stains = (
        _noise(13, 70, size) * 0.028 + _noise(14, 12, size) * 0.012 + _noise(15, 1, size) * 0.008
    )
    worn = np.exp(-(_from_the_edge(size) + _noise(16, 14, size) * 8).clip(0) / 55) * 0.24
    return shade("dirt", 0.92 + stains - worn)


def _parchment() -> Image.Image:
    width, height = size = PARCHMENT_SIZE
    y, x = np.ogrid[:height, :width]
    relief = _noise(17, 95, size) + _noise(18, 20, size) * 0.1
    contours = _step(-abs(relief * 1.6 % 1 - 0.5), -0.012, 0.02) * 0.16
    folds = np.exp(-abs(x % (width / 3) - 1) / 5) + np.exp(-abs(y - height / 2) / 5)
    pixels = _over(_paper(size), shade("dirt", 0.25), contours + folds * 0.09)
    return _ruled(pixels, compass=(width - 150, height - 150))


def _ruled(pixels: Field, compass: Spot) -> Image.Image:
    """Adds a ruled border and a compass rose. They are drawn large, and scaled down."""
    picture = Image.fromarray(pixels.clip(0, 255).astype("u1"))
    ink, pale = (74, 46, 38, 235), (246, 226, 170, 235)
    layer = Image.new("RGBA", (picture.width * 2, picture.height * 2), (*ink[:3], 0))
    draw, centre = ImageDraw.Draw(layer), complex(*compass) * 2
    for inset, width in (18, 6), (32, 2):
        draw.rectangle((inset, inset, layer.width - inset, layer.height - inset), None, ink, width)
    for radius in (96, 108):
        draw.circle((centre.real, centre.imag), radius, None, ink, 3)
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        way = np.exp(1j * np.pi * eighth / 4)
        for side, colour in (1, ink), (-1, pale):
            tip, shoulder = way * (100 if eighth % 2 else 160), way * 22 * (1 + 1j * side)
            corners = [(it.real, it.imag) for it in (centre, centre + tip, centre + shoulder)]
            draw.polygon(corners, colour, ink, 2)
    layer = layer.reduce(2)
    picture.paste(layer, mask=layer)
    return picture
