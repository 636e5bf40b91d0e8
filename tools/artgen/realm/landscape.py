"""The clips of the landscape view: land and sites, seen nearly side on."""

from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from tools.artgen.framing import Builder, draw, shrunk
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm import relief, wilds
from tools.artgen.realm.sites import SITES, Site
from tools.artgen.realm.winter import Winter, banked, grounded
from tools.artgen.render import Sprite, Style

PIXELS_PER_SQUARE = 512
_TILT = 8
_STYLE = Style(tilt=_TILT, wobble=0.03, brighten=0.03, painter=Winter())
_FINE = replace(_STYLE, painter=Winter(outline=0.3, lip=0.02))  # for twigs and stalks
_WILD_TILES_PER_SQUARE = 8


def _standing(
    build: Builder,
    tiles_per_square: float = _WILD_TILES_PER_SQUARE,
    *,
    seed: int = 0,
    style: Style = _STYLE,
    shade: float = 0.6,
) -> Sprite:
    sprite = draw(build, style, pixels_per_tile=PIXELS_PER_SQUARE / tiles_per_square, seed=seed)
    points = {
        name: [(east / tiles_per_square, south / tiles_per_square) for east, south in spots]
        for name, spots in sprite.points.items()
        if name == "pennant_team"
    }
    return replace(grounded(sprite, strength=shade, blur=4), points=points)


def _cutout(build: Builder) -> Image.Image:
    return draw(build, replace(_STYLE, painter=Winter(outline=0.6, ledges=0.7, lip=0))).image


def _rising(land: relief.Relief, plants: list[tuple[Image.Image, int]], count: int) -> Sprite:
    """High ground. Its tiny `plants`, each with its size in pixels, show how large it is."""
    sprite = relief.picture(land, tilt=_TILT, pixels_per_square=PIXELS_PER_SQUARE, plants=count)
    random = np.random.default_rng(count)
    for spot in sprite.points["plant"]:
        image, size = plants[random.integers(len(plants))]
        plant = shrunk(image, round(size * random.uniform(0.6, 1.15))).image
        x, y = np.add(sprite.anchor, np.multiply(spot, PIXELS_PER_SQUARE)).astype(int).tolist()
        sprite.image.alpha_composite(plant, (x - plant.width // 2, y - plant.height + 2))
    return replace(sprite, points={})


def land_clips() -> dict[str, list[Sprite]]:
    fir = _cutout(partial(wilds.fir, foot=ORIGIN, height=2, tiers=4, laden=0.42))
    scrub = [(fir, 40), (fir, 30), (_cutout(wilds.heather), 26), (_cutout(wilds.boulder), 24)]
    mist_size = (PIXELS_PER_SQUARE * 3 // 2, round(PIXELS_PER_SQUARE * 0.35))
    return {
        "mountains": [
            _rising(relief.massif(variant), [(fir, 28)], 90)
            for variant in range(len(relief.MASSIFS))
        ],
        "hills": [_rising(relief.down(variant), scrub, 34) for variant in range(len(relief.DOWNS))],
        "forest": [_standing(wilds.forest, seed=seed) for seed in range(4)],
        "wastes": [_standing(wilds.wastes, seed=seed) for seed in range(3)],
        "plains": [_standing(build, 9, style=_FINE, shade=0.3) for build in wilds.PLAINS],
        "mist": [wilds.mist(variant, mist_size) for variant in range(2)],
    }


def _site(site: Site) -> Sprite:
    def build(model: Model) -> None:
        site.build(model)
        for east, height in site.firs:
            wilds.fir(model, (east, 1, 0), height, tiers=5)
        banked(model, *site.footprint, height=0.2 + site.footprint[0] * 0.05)

    return _standing(build, site.tiles_per_square)


def site_clips() -> dict[str, list[Sprite]]:
    return {name: [_site(site)] for name, site in SITES.items()}
