"""Pictures for the interface: a model rendered to fit a square, anchored at its centre."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from tools.artgen.model import PIXELS_PER_TILE, Model
from tools.artgen.render import Sprite, Style, render

PORTRAIT_SIZE = 320
ICON_SIZE = 96

Builder = Callable[[Model], None]


def draw(
    build: Builder, style: Style, *, pixels_per_tile: float = PIXELS_PER_TILE, seed: int = 0
) -> Sprite:
    """Build a model and render it."""
    model = Model(seed, pixels_per_tile)
    model.on_the_map = bool(style.coats)
    build(model)
    return render(model, style)


def centred(image: Image.Image) -> Sprite:
    return Sprite(image, anchor=(image.width // 2, image.height // 2))


def shrunk(image: Image.Image, size: int) -> Sprite:
    """The image, trimmed and scaled so that its longer side is `size`."""
    trimmed = image.crop(image.getbbox())
    width, height = (round(side * size / max(trimmed.size)) for side in trimmed.size)
    return centred(trimmed.resize((width, height), Image.Resampling.LANCZOS))


def fitted(build: Builder, style: Style, size: int) -> Sprite:
    """The whole model, rendered at whatever scale makes its longer side `size`."""
    style = replace(style, shadow=False, coats=())
    trial_scale = PIXELS_PER_TILE / 2
    trial = draw(build, replace(style, outline=0), pixels_per_tile=trial_scale).image
    span = max(trial.crop(trial.getbbox()).size) / trial_scale
    return shrunk(draw(build, style, pixels_per_tile=size / span).image, size)


def close_up(build: Builder, style: Style, *, mark: str, span: float) -> Sprite:
    """An icon of the `span` tiles around one of the model's marks."""
    scale = ICON_SIZE / span
    sprite = draw(build, replace(style, shadow=False), pixels_per_tile=scale)
    east, south = sprite.points[mark][0]
    left = round(sprite.anchor[0] + east * scale - ICON_SIZE / 2)
    top = round(sprite.anchor[1] + south * scale - ICON_SIZE / 2)
    return centred(sprite.image.crop((left, top, left + ICON_SIZE, top + ICON_SIZE)))
