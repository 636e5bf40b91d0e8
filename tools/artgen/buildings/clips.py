"""Turns a building's models into its clips."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PIL import Image

from tools.artgen.buildings import sites
from tools.artgen.buildings.motion import Motion
from tools.artgen.buildings.plot import Footprint, on_yard
from tools.artgen.framing import ICON_SIZE, PORTRAIT_SIZE, Builder, centred, draw, fitted, shrunk
from tools.artgen.model import Model
from tools.artgen.render import SCENERY, SUNLIT, Sprite, Style

FOOTPRINTS = ((2, 2), (3, 3), (4, 3), (6, 4), (6, 5))
LEVELS = (1, 2, 3)
_BRIGHT = replace(SCENERY, brighten=0.17)
_BADGE = Style(tilt=0, brighten=0.1, outline=2.5)
_BADGE_SIZE = 58


def building_clips(
    *levels: Sequence[Builder],
    footprint: Footprint,
    ground: str = "dirt",
    paved: bool = False,
    style: Style = SUNLIT,
    motion: Motion | None = None,
    sitter: int = 0,
) -> dict[str, list[Sprite]]:
    """Each level is a list of variants. The first of `levels[sitter]` sits for the pictures."""
    coated = replace(style, coats=("snow", "glow", "damage"))
    clips = {
        f"level_{level}": [
            on_yard(draw(build, coated), footprint, ramp=ground, paved=paved) for build in variants
        ]
        for level, variants in enumerate(levels, start=1)
    }
    if motion:
        clips["moving"] = motion.loop(style)
    model = levels[sitter][0]
    return clips | picture_clips(motion.added_to(model) if motion else model, style)


def picture_clips(build: Builder, style: Style) -> dict[str, list[Sprite]]:
    portrait = fitted(build, style, PORTRAIT_SIZE)
    return {"portrait": [portrait], "icon": [shrunk(portrait.image, ICON_SIZE)]}


def guild_clips(
    build: Builder, badge: Builder, motion: Motion | None = None
) -> dict[str, list[Sprite]]:
    """Guilds are hard to tell apart on a small button, so their icon wears a large badge."""
    clips = building_clips([build], footprint=(4, 3), motion=motion)
    icon = Image.new("RGBA", (ICON_SIZE, ICON_SIZE))
    hall = shrunk(fitted(build, _BRIGHT, ICON_SIZE * 2).image, ICON_SIZE - 6).image
    icon.alpha_composite(hall)
    roundel = fitted(badge, _BADGE, _BADGE_SIZE).image
    icon.alpha_composite(roundel, (ICON_SIZE - roundel.width, ICON_SIZE - roundel.height))
    return clips | {"icon": [centred(icon)]}


def levelled_clips(
    build: Callable[[Model, int], None], *, footprint: Footprint
) -> dict[str, list[Sprite]]:
    """The clips of a building that grows, on a paved yard."""

    def at_level(level: int) -> list[Builder]:
        return [lambda model: build(model, level)]

    return building_clips(*map(at_level, LEVELS), footprint=footprint, paved=True)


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
