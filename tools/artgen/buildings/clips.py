"""Turns a building's models into its clips."""

from collections.abc import Callable, Sequence
from functools import partial

from tools.artgen.buildings import sites
from tools.artgen.buildings.plot import Footprint, on_yard
from tools.artgen.framing import ICON_SIZE, PORTRAIT_SIZE, Builder, draw, fitted, shrunk
from tools.artgen.model import Model
from tools.artgen.render import SCENERY, Sprite, Style

FOOTPRINTS = ((2, 2), (3, 3), (4, 3), (6, 4), (6, 5))
LEVELS = (1, 2, 3)


def building_clips(
    *levels: Sequence[Builder],
    footprint: Footprint,
    ground: str = "dirt",
    paved: bool = False,
    style: Style = SCENERY,
) -> dict[str, list[Sprite]]:
    """Each level is a list of variants. The first of them all sits for the pictures."""
    clips = {
        f"level_{level}": [
            on_yard(draw(build, style), footprint, ramp=ground, paved=paved) for build in variants
        ]
        for level, variants in enumerate(levels, start=1)
    }
    portrait = fitted(levels[0][0], style, PORTRAIT_SIZE)
    return clips | {"portrait": [portrait], "icon": [shrunk(portrait.image, ICON_SIZE)]}


def levelled_clips(
    build: Callable[[Model, int], None], *, footprint: Footprint, style: Style = SCENERY
) -> dict[str, list[Sprite]]:
    """The clips of a building that grows, on a paved yard."""

    def at_level(level: int) -> list[Builder]:
        return [lambda model: build(model, level)]

    return building_clips(*map(at_level, LEVELS), footprint=footprint, paved=True, style=style)


def scaffold_clips() -> dict[str, list[Sprite]]:
    return {
        _name(footprint): [
            _site(partial(sites.scaffold, footprint=footprint, stage=stage), footprint, "dirt")
            for stage in range(sites.STAGES)
        ]
        for footprint in FOOTPRINTS
    }


def ruin_clips() -> dict[str, list[Sprite]]:
    return {
        _name(footprint): [_site(partial(sites.ruin, footprint=footprint), footprint, "blight")]
        for footprint in FOOTPRINTS
    }


def _name(footprint: Footprint) -> str:
    return f"{footprint[0]}x{footprint[1]}"


def _site(build: Builder, footprint: Footprint, ground: str) -> Sprite:
    return on_yard(draw(build, SCENERY), footprint, ramp=ground)
