"""Cuts walls into pieces that join on neighbouring tiles.

Every arm of every piece is cut from one picture of a long wall, so its stones, light and outline
run on into the next tile. Towers and gates are drawn alone and laid between the arms.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntFlag
from functools import cache, reduce

import numpy as np
from PIL import Image, ImageChops

from tools.artgen.buildings import walls
from tools.artgen.buildings.clips import picture_clips
from tools.artgen.framing import Builder, draw
from tools.artgen.model import PIXELS_PER_TILE, Model
from tools.artgen.render import SHADOW_COLOUR, SUNLIT, Sprite

_STYLE = replace(SUNLIT, wobble=0, coats=("snow", "damage"))  # a bent wall would miss the next
_BROADER = 1.3  # a wall that runs north shows no face, and would look thin beside one that does
_SIZE, _ANCHOR = (256, 256), (96, 176)
_LAP = 0.01  # tiles by which pieces overlap, besides their outline, so no zoom shows a crack
_SHADOW_FADE = 0.3  # tiles over which one piece's shadow gives way to the next


class Side(IntFlag):
    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8


_EAST_WEST, _NORTH_SOUTH = Side.EAST | Side.WEST, Side.NORTH | Side.SOUTH


@dataclass(frozen=True)
class _Layer:
    """Part of a piece, on the canvas that they all share."""

    image: Image.Image
    darkness: Image.Image
    coats: dict[str, Image.Image]


def _layer(build: Builder) -> _Layer:
    sprite = draw(build, _STYLE)
    left, top = np.subtract(sprite.anchor, _ANCHOR).tolist()
    canvas = left, top, left + _SIZE[0], top + _SIZE[1]
    assert sprite.shadow
    coats = {name: coat.crop(canvas) for name, coat in sprite.coats.items()}
    return _Layer(sprite.image.crop(canvas), sprite.shadow.getchannel("A").crop(canvas), coats)


def _within(image: Image.Image, alpha: Image.Image) -> Image.Image:
    cut = image.copy()
    cut.putalpha(ImageChops.darker(image.getchannel("A"), alpha))
    return cut


@cache
def _curtain(line: Side, start: float, end: float) -> _Layer:
    """A wall between two places, in tiles east or south of the centre."""
    yaw, period = (0, 1.0) if line == _EAST_WEST else (-90, walls.TILE_DEPTH)

    def build(model: Model) -> None:
        with model.at(yaw=yaw, scale=(1, _BROADER if yaw else 1, 1)):
            walls.curtain(model, start * period, end * period, period=period)

    return _layer(build)


def _stretch(line: Side, start: float, end: float) -> _Layer:
    """The part of an endless wall between two places."""
    endless, part = _curtain(line, -2.5, 2.5), _curtain(line, start - _LAP, end + _LAP)
    outline = part.image.getchannel("A")
    coats = {name: _within(coat, outline) for name, coat in endless.coats.items()}

    rows, columns = np.indices(_SIZE[::-1]) + 0.5
    along = (columns - _ANCHOR[0] if line == _EAST_WEST else rows - _ANCHOR[1]) / PIXELS_PER_TILE
    share = np.clip(np.minimum(along - start, end - along) / _SHADOW_FADE + 0.5, 0, 1)
    # Shares that add up to 1 darken the ground just as the whole shadow would.
    darkness = 1 - (1 - np.asarray(endless.darkness) / 255) ** share
    shadow = Image.fromarray(np.round(darkness * 255).astype(np.uint8))
    return _Layer(_within(endless.image, outline), shadow, coats)


def _over(below: _Layer, above: _Layer) -> _Layer:
    showing = ImageChops.invert(above.image.getchannel("A"))
    return _Layer(
        Image.alpha_composite(below.image, above.image),
        ImageChops.lighter(below.darkness, above.darkness),
        {
            name: Image.alpha_composite(_within(coat, showing), above.coats[name])
            for name, coat in below.coats.items()
        },
    )


def _stacked(layers: Iterable[_Layer]) -> Sprite:
    whole = reduce(_over, layers)
    shadow = Image.new("RGBA", _SIZE, SHADOW_COLOUR)
    shadow.putalpha(whole.darkness)
    return Sprite(whole.image, _ANCHOR, shadow, coats=whole.coats)


def _joined(centre: _Layer, joins: Side, *, south_face: float) -> Sprite:
    """A tower or gate with its arms. Only the southern one stands in front of it."""
    layers = [
        (Side.NORTH, _stretch(_NORTH_SOUTH, -0.5, -south_face + 0.1)),
        (Side.WEST, _stretch(_EAST_WEST, -0.5, -0.4)),
        (Side.EAST, _stretch(_EAST_WEST, 0.4, 0.5)),
        (Side(0), centre),
        (Side.SOUTH, _stretch(_NORTH_SOUTH, south_face, 0.5)),
    ]
    return _stacked(layer for needs, layer in layers if needs in joins)


def wall_clips() -> dict[str, list[Sprite]]:
    tower = _layer(walls.tower)

    def piece(joins: Side) -> Sprite:
        if joins in (_EAST_WEST, _NORTH_SOUTH):
            return _stacked([_stretch(joins, -0.5, 0.5)])
        return _joined(tower, joins, south_face=walls.TOWER_RADIUS / walls.TILE_DEPTH)

    clips = {f"joins_{joins}": [piece(Side(joins))] for joins in range(16)}
    return clips | {"level_1": clips["joins_0"]} | picture_clips(walls.wall_specimen, _STYLE)


def gate_clips() -> dict[str, list[Sprite]]:
    facing_south, facing_east = _layer(walls.gate_facing_south), _layer(walls.gate_facing_east)
    return {
        f"joins_{_EAST_WEST:d}": [_joined(facing_south, _EAST_WEST, south_face=0.5)],
        f"joins_{_NORTH_SOUTH:d}": [_joined(facing_east, _NORTH_SOUTH, south_face=0.5)],
        "level_1": [draw(walls.lone_gate, _STYLE)],
    } | picture_clips(walls.gate_specimen, _STYLE)
