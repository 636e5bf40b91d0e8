"""The pieces from which the game builds an arched bridge of any size."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageFilter

from tools.artgen.land.grain import noise
from tools.artgen.land.village import TILE_DEPTH
from tools.artgen.materials import BEAM, WOOD, paint
from tools.artgen.model import PIXELS_PER_TILE, Model, Point
from tools.artgen.render import SHADOW_COLOUR, Sprite, Style, render

_STRAIGHT = Style(shadow=False, outline=1.4)
_PLANKS_PER_TILE = 4
_OVERLAP = 2  # Pixels each side, so that scaled planks leave no cracks.


def _plank(seed: int, *, upright: bool) -> Sprite:
    """A plank one tile long that joins copies of itself end to end."""
    breadth = PIXELS_PER_TILE // _PLANKS_PER_TILE
    light = 0.7 + (seed % 5 - 2) * 0.035 + noise(seed, (9, 0.7), PIXELS_PER_TILE) * 0.028
    light = light[:, : breadth + 2 * _OVERLAP]
    light[:, : _OVERLAP + 2] = 0.38
    light[:, _OVERLAP + 2 : _OVERLAP + 4] += 0.06
    light[:, -_OVERLAP - 2 :] -= 0.05
    light = np.pad(light, ((_OVERLAP, _OVERLAP), (0, 0)), mode="wrap")
    pixels = (paint("wood", light if upright else light.T) * 255).astype(np.uint8)
    image = Image.fromarray(pixels).convert("RGBA")
    return Sprite(image, anchor=(image.width // 2, image.height // 2))


def _shade() -> Sprite:
    """What one tile of deck throws on the water."""
    side = PIXELS_PER_TILE
    alpha = Image.new("L", (side * 2, side * 2))
    alpha.paste(120, (side // 2, side // 2, side * 3 // 2, side * 3 // 2))
    image = Image.new("RGBA", alpha.size, SHADOW_COLOUR)
    image.putalpha(alpha.filter(ImageFilter.GaussianBlur(3)))
    return Sprite(image, anchor=(side, side))


def _post() -> Sprite:
    model = Model()
    with model.at((0, 0, 0.45)):
        model.tube([(0, 0, -0.42), (0, 0, 0.5)], 0.07, WOOD)
        model.ball((0, 0, 0.56), 0.085, WOOD.toned(0.12))
    return _anchored_on_deck(model)


def _rail(end: Point) -> Sprite:
    """The beam under the deck's edge and the handrail above it, from -`end` to `end`."""
    model = Model()
    for height, radius, wood in ((0.42, 0.085, BEAM.toned(0.1)), (0.83, 0.05, WOOD.toned(0.04))):
        with model.at((0, 0, height)):
            model.tube([np.negative(end), end], radius, wood)
    return _anchored_on_deck(model)


def _anchored_on_deck(model: Model) -> Sprite:
    """Pieces are modelled 0.45 tiles up, because the renderer cuts away what is underground."""
    model.mark("deck", (0, 0, 0.45))
    sprite = render(model, _STRAIGHT)
    x, y = sprite.anchor
    rise = round(sprite.points["deck"][0][1] * PIXELS_PER_TILE)
    return replace(sprite, anchor=(x, y + rise), points={})


def bridge_clips() -> dict[str, list[Sprite]]:
    return {
        "wooden_plank_east_west": [_plank(seed, upright=True) for seed in range(5)],
        "wooden_plank_north_south": [_plank(seed, upright=False) for seed in range(5)],
        "wooden_rail_east_west": [_rail((0.48, 0, 0))],
        "wooden_rail_north_south": [_rail((0, TILE_DEPTH * 0.48, 0))],
        "wooden_post": [_post()],
        "wooden_shade": [_shade()],
    }


def deck_picture(direction: str) -> Sprite:
    """One tile of deck, as Tiled shows it."""
    side = PIXELS_PER_TILE
    image = Image.new("RGBA", (side, side))
    for index in range(_PLANKS_PER_TILE):
        corner = (index * side // _PLANKS_PER_TILE - _OVERLAP, -_OVERLAP)
        image.paste(_plank(index * 2, upright=True).image, corner)
    if direction == "north_south":
        image = image.transpose(Image.Transpose.TRANSPOSE)
    return Sprite(image, anchor=(side // 2, side // 2))
