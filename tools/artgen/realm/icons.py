"""The realm's icons, in the manner of the rest."""

from functools import partial

import numpy as np

from tools.artgen import emblems, gear, wares
from tools.artgen.buildings import parts
from tools.artgen.figures.curves import web
from tools.artgen.framing import Builder
from tools.artgen.icons import ICONS as COMMON_ICONS
from tools.artgen.icons import icon
from tools.artgen.materials import (
    FIRE,
    GOLD,
    HIDE,
    INK,
    LINEN,
    MAGIC,
    RED,
    STONE,
    TEAM,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm import castle_icons, folk, horse
from tools.artgen.render import Sprite
from tools.artgen.symbols import circle, cushion, heart, star, stroke

_PARCHMENT = Material("plaster", tone=0.1)
_WHITE = LINEN.toned(0.2)


def _sun_crown(model: Model) -> None:
    with model.at((0, 0.4, 0.36), scale=0.36):
        emblems.sun(model)
    gear.crown(model)


def _heirs_crown(model: Model) -> None:
    with model.at(pitch=14, scale=(1, 1, 1.5)):
        folk.circlet(model)


def _spell(model: Model) -> None:
    model.ball(ORIGIN, 0.52, Material("venom", glow=True))
    swirl = [
        (np.cos(a) * (0.62 + a * 0.045), np.sin(a) * (0.62 + a * 0.045))
        for a in np.linspace(0, 7.5, 30)
    ]
    model.tube([(x, -0.2, z) for x, z in swirl], 0.03, GOLD.toned(0.12), tip=0.1)
    with model.at((0, -0.6, 0.05), scale=0.42):
        cushion(model, star(points=4, inner=0.3), _WHITE.toned(0.2))


def _runes(model: Model) -> None:
    slab = [(-0.75, -0.95), (0.75, -0.95), (0.8, 0.55), (0.45, 0.95), (-0.45, 0.98), (-0.8, 0.6)]
    cushion(model, slab, Material("slate", tone=0.05))
    with model.at((0, -0.3, 0)):
        for line in (
            [(-0.45, -0.5), (-0.45, 0.6), (-0.1, 0.3), (-0.45, 0.05), (-0.1, -0.5)],
            [(0.35, -0.5), (0.35, 0.6)],
            [(0.12, 0.5), (0.35, 0.15), (0.58, 0.5)],
        ):
            stroke(model, line, 0.075, MAGIC)


def _horse(model: Model) -> None:
    with model.at(yaw=-72):
        horse.neck(
            model, horse.Horse(Material("hide", tone=0.12), horse.WHITE.coat, cloth=RED, trim=RED)
        )


def _boots(model: Model) -> None:
    for x, y, z, tone in ((0.3, 0.5, 0.1, 0), (-0.35, 0, -0.1, 0.14)):
        with model.at((x, y, z)):
            model.tube([(0, 0, 0.45), (0, 0, -0.45)], 0.28, HIDE.toned(tone), tip=0.25)
            model.tube([(0, 0, -0.5), (0.55, 0, -0.53)], 0.25, HIDE.toned(tone), tip=0.22)
            model.lathe((0, 0, 0.3), [(0.3, 0), (0.4, 0.4), (0, 0.4)], WOOD.toned(tone - 0.06))
            model.lathe((0, 0, -0.3), [(0.28, 0), (0.28, 0.12)], GOLD)
            model.box((0.25, 0, -0.78), (1.1, 0.54, 0.13), WOOD.toned(-0.15))
            model.box((-0.1, 0, -0.9), (0.38, 0.54, 0.13), WOOD.toned(-0.15))


def _moon(model: Model) -> None:
    angles = np.linspace(0, np.pi, 9)
    outer, ridge, inner = (
        [(-np.sin(a) * reach, -np.sin(a) * depth, np.cos(a)) for a in angles]
        for reach, depth in ((1.05, 0), (0.78, 0.16), (0.46, 0))
    )
    with model.at(roll=-25):
        for edge in (outer, inner):
            web(model, edge, ridge, Material("drift", tone=0.3))
    with model.at((0.3, 0, 0.15), scale=0.36):
        cushion(model, star(points=4, inner=0.36), GOLD.toned(0.2))


def _mist(model: Model) -> None:
    for z, start, end in ((0.55, -0.6, 0.7), (0, -0.95, 0.6), (-0.55, -0.55, 0.95)):
        wisp = [(x, z + np.sin(x * 4.5) * 0.11) for x in np.linspace(start, end, 16)]
        stroke(model, wisp, 0.16, Material("drift", tone=0.16))


def _tunnel(model: Model) -> None:
    parts.arch(model, (0, 0, -0.8), (1.3, 1.5), fill=INK.toned(-0.2), frame=INK)
    for roll in range(-90, 91, 30):
        with model.at((0, -0.1, 0.05), roll=roll):
            model.box((0, 0, 0.58), (0.28, 0.3, 0.36), TRIM, taper=1.5)
    for side in (-1, 1):
        model.box((side * 0.76, -0.1, -0.8), (0.38, 0.3, 0.62), TRIM)
    for step in range(3):
        model.box(
            (0, -0.3, -0.8 + step * 0.2),
            (1 - step * 0.25, 0.05, 0.12),
            TRIM.toned(-0.1 - step * 0.14),
        )


def _speech(model: Model) -> None:
    cushion(model, np.multiply(circle(1), (1, 0.72)), _WHITE)
    cushion(model, [(-0.3, -0.5), (0.35, 0.2), (-0.15, 0.3)], _WHITE, centre=(-0.45, -0.05, -0.65))
    for x in (-0.45, 0, 0.45):
        model.ball((x, -0.2, 0.03), 0.14, TEAM.toned(-0.1))


def _tower(model: Model) -> None:
    parts.turret(model, ORIGIN, radius=0.48, height=1.45, roof=None, wall=STONE.toned(0.06))


def _map(model: Model) -> None:
    for fold, x in enumerate((-0.62, 0, 0.62)):
        slant = 0.08 * (-1) ** fold
        leaf = [
            (-0.32, -0.72 - slant),
            (0.32, -0.72 + slant),
            (0.32, 0.72 + slant),
            (-0.32, 0.72 - slant),
        ]
        cushion(model, leaf, _PARCHMENT.toned(slant - 0.04), centre=(x, 0, 0))
    with model.at((0, -0.15, 0)):
        stroke(model, [(-0.7, -0.4), (-0.4, 0.1), (0, -0.25), (0.25, 0.05)], 0.06, WOOD)
        for side in (-1, 1):
            stroke(model, [(0.33, 0.33 - side * 0.19), (0.71, 0.33 + side * 0.19)], 0.08, RED)


def _eye(model: Model) -> None:
    lid = [(x, 0.58 * (1 - x * x)) for x in np.linspace(1, -1, 13)]
    cushion(model, [*lid, *np.negative(lid[1:-1])], _WHITE)
    stroke(model, lid, 0.08, GOLD)
    model.ball((0, -0.14, 0), (0.44, 0.1, 0.44), Material("magic", tone=-0.25))
    model.ball((0, -0.24, 0), (0.22, 0.06, 0.22), INK.toned(-0.2))


def _energy(model: Model) -> None:
    half = [(0.34, 1), (-0.62, -0.18), (-0.1, -0.18)]
    cushion(model, [*half, *np.negative(half)], GOLD.toned(0.12))


def _hourglass(model: Model) -> None:
    glass = Material("spirit", tone=0.1, gloss=0.5)
    sand = FIRE.toned(-0.05)
    for flip in (-1, 1):
        with model.at(scale=(1, 1, flip)):
            model.lathe(ORIGIN, [(0.07, 0), (0.36, 0.32), (0.46, 0.55), (0.4, 0.8)], glass)
            model.lathe(
                (0, 0, 0.78), [(0, 0), (0.66, 0), (0.66, 0.17), (0, 0.17)], WOOD.toned(0.15)
            )
        model.tube([(flip * 0.57, 0, -0.8), (flip * 0.57, 0, 0.8)], 0.05, GOLD)
    model.lathe(ORIGIN, [(0.42, -0.78), (0.48, -0.55), (0.44, -0.45)], sand)
    model.lathe(ORIGIN, [(0.09, 0), (0.38, 0.32)], sand)


ICONS: dict[str, Builder] = {
    "sun_crown": _sun_crown,
    "heirs_crown": _heirs_crown,
    "spell": _spell,
    "runes": _runes,
    "sword": COMMON_ICONS["weapon"],
    "horse": _horse,
    "boots": _boots,
    "sun": emblems.sun,
    "moon": _moon,
    "mist": _mist,
    "tunnel": _tunnel,
    "banner": COMMON_ICONS["expedition"],
    "speech": _speech,
    "tower": _tower,
    "map": _map,
    "eye": _eye,
    "energy": _energy,
    "morale": heart,
    "hourglass": _hourglass,
    "book": partial(wares.open_book, cover=TEAM),
    **castle_icons.ICONS,
}


def icon_clips() -> dict[str, list[Sprite]]:
    return {name: [icon(build)] for name, build in ICONS.items()}
