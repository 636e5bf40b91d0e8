"""A picture of a generated map. It shows the land and the town, and gives no lair away."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.content.levels.scenery import Theme
from game.generate.plot import BARE, BLIGHT, GRASS, Plot, scenery_tiles

_SIDE = 768  # pixels, at the least
_GROUNDS = {  # in the order of GROUND_KINDS
    "meadow": (
        (112, 160, 66), (136, 174, 72), (92, 142, 64), (112, 160, 66),
        (84, 116, 84), (214, 176, 116), (190, 182, 168), (58, 138, 186),
    ),
    "autumn_marsh": (
        (150, 142, 66), (176, 156, 72), (124, 116, 60), (150, 142, 66),
        (88, 100, 76), (200, 164, 116), (190, 182, 168), (62, 118, 134),
    ),
    "snow": (
        (222, 230, 242), (236, 242, 250), (198, 210, 230), (222, 230, 242),
        (150, 170, 182), (170, 148, 132), (176, 174, 178), (70, 122, 164),
    ),
}  # fmt: skip
_OAKS = {"meadow": (52, 116, 54), "autumn_marsh": (186, 104, 44), "snow": (132, 160, 172)}
_SHORE = 204, 224, 214
_TREES = {"pine": (36, 98, 72), "autumn": (198, 118, 42)}
_ROCK, _BRIDGE = (152, 150, 152), (128, 82, 46)


def chart(plot: Plot, theme: Theme) -> Image.Image:
    scale = -(-_SIDE // plot.size)
    image = _ground(plot, scale, theme)
    pen, tiles = ImageDraw.Draw(image), {tile.id: tile for tile in scenery_tiles().values()}
    for y, x in np.argwhere(plot.props != BARE).tolist():
        tile = tiles[int(plot.props[y, x])]
        terrain, left, top = tile.properties.get("terrain"), x * scale, y * scale
        if terrain == "bridge":
            pen.rectangle((left, top, left + scale, top + scale), _BRIDGE)
        elif terrain == "forest":
            colour = _TREES.get(tile.kind, _OAKS[theme])
            left += (2 * (y % 2) - 1) * scale // 4
            for size, paint in ((1.4, _shaded(colour)), (1.05, colour)):
                pen.ellipse((left, top - scale / 4, left + scale * size, top + scale * size), paint)
        elif tile.kind in ("boulders", "crag"):
            foot, middle = top + scale * 1.2, left + scale * (0.3 + y % 2 * 0.4)
            peak = middle, top - scale * (0.7 if tile.kind == "crag" else 0.1)
            pen.polygon([(middle - scale, foot), peak, (middle, foot)], _ROCK)
            pen.polygon([(middle + scale, foot), peak, (middle, foot)], _shaded(_ROCK))
    return image


def _ground(plot: Plot, scale: int, theme: Theme) -> Image.Image:
    """The ground's picture. Each kind is enlarged separately and layered, for smooth outlines."""
    size, kinds = (plot.size * scale,) * 2, np.where(plot.ground == BLIGHT, GRASS, plot.ground)
    image, box = Image.new("RGB", size), (0.5, 0.5, plot.size + 0.5, plot.size + 0.5)
    for kind, colour in enumerate(_GROUNDS[theme]):
        small = Image.fromarray((kinds >= kind).astype(np.uint8) * 255)
        mask = small.resize(size, Image.Resampling.BILINEAR, box)
        mask = mask.filter(ImageFilter.BoxBlur(scale * 0.7))
        if colour is _GROUNDS[theme][-1]:
            image.paste(_SHORE, mask=mask.point(lambda value: 255 * (value > 60)))
        image.paste(colour, mask=mask.point(lambda value: 255 * (value > 100)))
    return image


def _shaded(colour: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(part * 7 // 10 for part in colour)
