"""Loot, missiles, bounty flags and the small shapes that effects are made of."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PIL import Image

from tools.artgen import gear, symbols
from tools.artgen.buildings import clutter
from tools.artgen.framing import Builder, centred, draw
from tools.artgen.materials import GOLD, RED, ROCK, WOOD, Array, Material, paint
from tools.artgen.model import ORIGIN, Model
from tools.artgen.render import FIGURE, Sprite, Style

_LOOP = np.arange(8) * np.pi / 4
_FLAG_WIDTH, _FLAG_HEIGHT = 1, 0.72
_WHITE, _OUTLINE = np.ones(3), np.array([0.07, 0.07, 0.12])


def _chest(model: Model) -> None:
    with model.at(yaw=-20, scale=1.1):
        gear.chest(model)


def _pouch(model: Model) -> None:
    with model.at(scale=0.8):
        gear.sack(model)


def _arrow() -> Sprite:
    def flying_east(model: Model) -> None:
        with model.at((0, 0, 0.5), roll=90):
            gear.arrow(model)

    image = draw(flying_east, replace(FIGURE, shadow=False, outline=1.6)).image
    return centred(image.crop(image.getbbox()))


def _bounty_flag(model: Model, cloth: Material, emblem: Builder, phase: float) -> None:
    def flying(u: Any, v: Any) -> Sequence[Any]:
        wave = np.sin(u * 6 - phase) * u
        swallowtail = 1 - 0.2 * (1 - abs(2 * v - 1))
        return u * _FLAG_WIDTH * swallowtail, wave * 0.09, 1 + v * _FLAG_HEIGHT + wave * 0.05

    model.tube([ORIGIN, (0, 0, 1.8)], 0.04, WOOD.toned(0.12))
    model.lathe((0, 0, 1.78), [(0.03, 0), (0.09, 0.08), (0, 0.28)], GOLD)
    for x, y in ((-0.1, 0), (0.1, 0.02), (0, -0.1)):
        model.crag((x, y, 0.02), 0.12, ROCK)
    model.patch(flying, cloth)
    for edge in (0, 1):
        model.tube([flying(u, edge) for u in np.linspace(0, 1, 9)], 0.022, GOLD.toned(0.1))
    x, _, z = flying(0.5, 0.5)
    with model.at((x, -0.11, z + 0.04), scale=(1, 0.3, 1)):
        emblem(model)


def _swords_emblem(model: Model) -> None:
    with model.at((0, 0, -0.03), scale=0.7):
        gear.crossed_swords(model)


def _flame_emblem(model: Model) -> None:
    with model.at((0, 0, -0.27), scale=(1.2, 1, 0.9)):
        clutter.flame(model)


def _compass_emblem(model: Model) -> None:
    with model.at(scale=0.29):
        symbols.compass(model)


def _waving(cloth: Material, emblem: Builder) -> list[Sprite]:
    flag = partial(_bounty_flag, cloth=cloth, emblem=emblem)
    return [draw(partial(flag, phase=phase), FIGURE) for phase in _LOOP]


def _flames() -> list[Sprite]:
    style = Style(tilt=FIGURE.tilt, outline=0, shadow=False)
    return [draw(partial(clutter.flame, phase=phase), style, pixels_per_tile=88) for phase in _LOOP]


def _flat(width: int, height: int, shade: Callable[[Array, Array], tuple[Array, Array]]) -> Sprite:
    """A picture whose colour and alpha are functions of x and y, each from -1 to 1."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    colour, alpha = shade(x, y)
    pixels = np.dstack([np.broadcast_to(colour, (height, width, 3)), alpha])
    return centred(Image.fromarray((np.clip(pixels, 0, 1) * 255).astype(np.uint8)))


def _disc(x: Array, y: Array) -> tuple[Array, Array]:
    radius = np.hypot(x, y)
    return _WHITE, np.clip((1 - radius) * 20, 0, 1) * np.clip((radius - 0.74) * 20, 0.22, 1)


def _marker(x: Array, y: Array) -> tuple[Array, Array]:
    radius = np.hypot(x, y)
    inside = np.clip((0.75 - radius) * 16, 0, 1)[..., None]
    return _OUTLINE + (_WHITE - _OUTLINE) * inside, (1 - radius) * 16


def _puff(x: Array, y: Array) -> tuple[Array, Array]:
    billows = 1 + 0.07 * np.sin(np.arctan2(y, x) * 5 + 1)
    density = np.clip(1.5 - 1.65 * np.hypot(x, y) * billows, 0, 1)
    return _WHITE - np.clip(x + y, 0, 1)[..., None] * (0.12, 0.1, 0.05), density**2 * (
        3 - 2 * density
    )


def _spark(x: Array, y: Array) -> tuple[Array, Array]:
    brightness = 1 - abs(x) ** 0.6 - abs(y) ** 0.6
    halo = np.clip(1 - np.hypot(x, y) * 1.3, 0, 1) ** 2
    return paint("gold", 0.8 + brightness), np.maximum(brightness * 7, halo)


def prop_clips() -> dict[str, list[Sprite]]:
    return {
        "chest": [draw(_chest, FIGURE)],
        "pouch": [draw(_pouch, FIGURE)],
        "arrow": [_arrow()],
        "bounty_slay": _waving(RED.toned(-0.04), _swords_emblem),
        "bounty_destroy": _waving(Material("violet", tone=-0.16), _flame_emblem),
        "bounty_explore": _waving(Material("magic", tone=-0.2), _compass_emblem),
        "disc": [_flat(64, 38, _disc)],
        "marker": [_flat(32, 32, _marker)],
        "puff": [_flat(64, 64, _puff)],
        "flame": _flames(),
        "spark": [_flat(32, 32, _spark)],
    }
