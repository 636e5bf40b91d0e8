"""Loot, finds, graves, flags and flames, on one sheet with the missiles and effects."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from tools.artgen import feats, finds, gear, relics, symbols, tactics
from tools.artgen.buildings import clutter, parts
from tools.artgen.effects import effect_clips
from tools.artgen.framing import Builder, draw
from tools.artgen.materials import GOLD, HIDE, LINEN, RED, ROCK, TEAM, WOOD, Material
from tools.artgen.missiles import missile_clips
from tools.artgen.model import ORIGIN, Model
from tools.artgen.render import FIGURE, Sprite, Style

_LOOP = np.arange(8) * np.pi / 4
_FLAG_WIDTH, _FLAG_HEIGHT = 1, 0.72


def _chest(model: Model) -> None:
    with model.at(yaw=-20, scale=1.1):
        gear.chest(model)


def _pouch(model: Model) -> None:
    with model.at(scale=0.8):
        gear.sack(model)


def _grave(model: Model) -> None:
    with model.at(yaw=-14):
        model.ball((0, -0.3, 0), (0.24, 0.36, 0.1), HIDE.toned(-0.06))
        with model.at(roll=4):
            clutter.headstone(model)
        for x, y, bloom in ((-0.1, -0.34, "linen"), (0.08, -0.42, "gold"), (0.06, -0.26, "red")):
            model.ball((x, y, 0.12), 0.05, Material(bloom, tone=0.15))


def _flag(model: Model, cloth: Material, emblem: Builder, phase: float) -> None:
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


def _guard_emblem(model: Model) -> None:
    with model.at((0, 0, -0.03), scale=0.31):
        feats.guard(model)


def _chalice_emblem(model: Model) -> None:
    with model.at((0, 0, -0.02), scale=0.28):
        relics.chalice(model)


def _hand_emblem(model: Model) -> None:
    with model.at((-0.03, 0, -0.04), scale=0.29):
        tactics.keep_away(model)


def _arrows_emblem(model: Model) -> None:
    with model.at((-0.03, 0, -0.04), scale=0.29):
        tactics.gathering_arrows(model)


def _mound(model: Model, phase: float) -> None:
    """Earth that heaves over a burrower, with clods rolling down it."""
    earth = Material("hide", tone=-0.06)
    height = 0.3 + 0.035 * np.sin(phase)
    slope = np.array([(0.52, 0), (0.4, 0.3), (0.24, 0.82), (0.1, 1), (0, 0.96)]) * (1, height)
    model.lathe(ORIGIN, slope, earth, frill=0.12)
    for index in range(13):
        fallen = (phase / (2 * np.pi) + index * 0.38) % 1
        size = 0.03 + 0.08 * np.sin(np.pi * fallen)
        z = height * (1 - fallen**2) + 0.1 * np.sin(np.pi * fallen)
        with model.at(yaw=index * 83):
            model.crag((0.06 + 0.5 * fallen, 0, z), size, earth.toned(0.04 + index % 3 * 0.05))


def _waving(cloth: Material, emblem: Builder) -> list[Sprite]:
    flag = partial(_flag, cloth=cloth, emblem=emblem)
    return [draw(partial(flag, phase=phase), FIGURE) for phase in _LOOP]


def _flames() -> list[Sprite]:
    style = Style(tilt=FIGURE.tilt, outline=0, shadow=False)
    return [draw(partial(clutter.flame, phase=phase), style, pixels_per_tile=88) for phase in _LOOP]


def _pennants(cloth: Material) -> list[Sprite]:
    style = Style(brighten=0.05, outline=1.5, shadow=False)
    return [draw(partial(parts.pennant, cloth=cloth, phase=phase), style) for phase in _LOOP]


def _coin(model: Model, yaw: float) -> None:
    with model.at((0, 0, 0.15), yaw=yaw), model.at(pitch=90, scale=0.15):
        face = [(0, 0.1), (0.7, 0.1), (0.78, 0.2), (1, 0.2)]
        model.lathe(ORIGIN, [*((r, -z) for r, z in face), *face[::-1]], GOLD.toned(0.16))


def _spinning_coin() -> list[Sprite]:
    style = Style(tilt=10, outline=1.2, shadow=False)
    return [draw(partial(_coin, yaw=yaw), style) for yaw in range(-75, 105, 30)]


def prop_clips() -> dict[str, list[Sprite]]:
    return {
        "chest": [draw(_chest, FIGURE)],
        "wagon": [draw(finds.wagon, FIGURE)],
        "cache": [draw(finds.cache, FIGURE)],
        "pouch": [draw(_pouch, FIGURE)],
        "grave": [draw(_grave, FIGURE)],
        "bounty_slay": _waving(RED.toned(-0.04), _swords_emblem),
        "bounty_destroy": _waving(Material("violet", tone=-0.16), _flame_emblem),
        "bounty_explore": _waving(Material("magic", tone=-0.2), _compass_emblem),
        "bounty_guard": _waving(LINEN.toned(0.1), _guard_emblem),
        "bounty_fetch": _waving(Material("plum", tone=-0.1), _chalice_emblem),
        "flag_keep_away": _waving(Material("night", tone=-0.1), _hand_emblem),
        "flag_rally": _waving(TEAM.toned(-0.18), _arrows_emblem),
        "mound": [draw(partial(_mound, phase=phase), FIGURE) for phase in _LOOP],
        "flame": _flames(),
        "pennant_team": _pennants(TEAM),
        "pennant_plain": _pennants(LINEN.toned(0.25)),
        "pennant_red": _pennants(RED.toned(-0.25)),
        "coin": _spinning_coin(),
        **missile_clips(),
        **effect_clips(),
    }
