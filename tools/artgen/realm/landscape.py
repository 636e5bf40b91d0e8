"""The clips of the landscape view: land and sites, seen nearly side on."""

from dataclasses import replace

from tools.artgen.framing import Builder, draw
from tools.artgen.model import Model
from tools.artgen.realm import relief, wilds
from tools.artgen.realm.sites import SITES, Site
from tools.artgen.realm.winter import Winter, banked, grounded
from tools.artgen.render import Sprite, Style

PIXELS_PER_SQUARE = 512
_TILT = 8
_STYLE = Style(tilt=_TILT, wobble=0.03, brighten=0.03, painter=Winter())
_WILD_TILES_PER_SQUARE = 8


def _standing(
    build: Builder, tiles_per_square: float = _WILD_TILES_PER_SQUARE, *, seed: int = 0
) -> Sprite:
    sprite = draw(build, _STYLE, pixels_per_tile=PIXELS_PER_SQUARE / tiles_per_square, seed=seed)
    points = {
        name: [(east / tiles_per_square, south / tiles_per_square) for east, south in spots]
        for name, spots in sprite.points.items()
        if name == "pennant_team"
    }
    return replace(grounded(sprite, strength=0.55), points=points)


def _rising(land: relief.Relief) -> Sprite:
    return relief.picture(land, tilt=_TILT, pixels_per_square=PIXELS_PER_SQUARE)


def land_clips() -> dict[str, list[Sprite]]:
    mist_size = (PIXELS_PER_SQUARE * 3 // 2, round(PIXELS_PER_SQUARE * 0.35))
    return {
        "mountains": [_rising(relief.massif(variant)) for variant in range(len(relief.MASSIFS))],
        "hills": [_rising(relief.down(variant)) for variant in range(len(relief.DOWNS))],
        "forest": [_standing(wilds.forest, seed=seed) for seed in range(4)],
        "wastes": [_standing(wilds.wastes, seed=seed) for seed in range(3)],
        "plains": [_standing(build, 9) for build in wilds.PLAINS],
        "mist": [wilds.mist(variant, mist_size) for variant in range(2)],
    }


def _site(site: Site) -> Sprite:
    def build(model: Model) -> None:
        site.build(model)
        banked(model, *site.footprint, height=0.2 + site.footprint[0] * 0.05)

    return _standing(build, site.tiles_per_square)


def site_clips() -> dict[str, list[Sprite]]:
    return {name: [_site(site)] for name, site in SITES.items()}
