"""The icons of the realm's castles: their goods, their troops and their dealings."""

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.framing import Builder
from tools.artgen.materials import (
    BONE,
    GOLD,
    INK,
    LINEN,
    RED,
    SKIN,
    STEEL,
    TEAM,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm import goods, horse
from tools.artgen.symbols import cushion, star, stroke

_SKY_BLUE = TEAM.toned(0.16)  # the crown's own blue is lost on a dark blue panel
_STEEL = STEEL.toned(0.12)
_GREEN = Material("leaf", tone=0.26)
_LEAF = [(0, 0), (0.16, 0.18), (0.15, 0.34), (0, 0.58)]
_TIMBER = WOOD.toned(0.2)


def _food(model: Model) -> None:
    """Red and green, so as not to be taken for ore or gold."""
    with model.at((0.3, 0.5, 0.12), roll=-52):
        model.ball(ORIGIN, (0.98, 0.4, 0.46), Material("thatch", tone=0.06))
        for x in (-0.1, 0.22, 0.54):
            model.tube([(x - 0.06, -0.34, -0.16), (x + 0.06, -0.32, 0.2)], 0.06, BONE)
    for x in (-0.46, -0.16):
        model.ball((x, -0.2, -0.3), (0.46, 0.45, 0.55), Material("red", tone=0.04, gloss=0.4))
    with model.at((-0.3, -0.3, 0.18), roll=-42):
        model.plate(ORIGIN, _LEAF, _GREEN, bulge=0.06)


def _people(model: Model) -> None:
    for x, y, z, cloth, hair in (
        (0.45, 0.6, 0.1, Material("leaf", tone=0.16), Material("thatch", tone=0.1)),
        (-0.3, 0, 0, Material("autumn", tone=0.05), WOOD),
    ):
        with model.at((x, y, z)):
            shoulders = [(0.6, -0.85), (0.58, -0.5), (0.42, -0.2), (0, -0.05)]
            model.lathe(ORIGIN, shoulders, cloth)
            model.ball((0, -0.08, 0.24), 0.38, SKIN.toned(0.1))
            model.ball((0, 0.04, 0.37), (0.42, 0.4, 0.36), hair)
            for side in (-1, 1):
                model.ball((side * 0.14, -0.43, 0.24), (0.045, 0.03, 0.06), INK)


def _spear(model: Model) -> None:
    model.tube([(0, 0, -1.15), (0, 0, 0.6)], 0.085, _TIMBER)
    model.plate((0, -0.1, 0), [(0.07, 0.48), (0.27, 0.75), (0, 1.4)], _STEEL, bulge=0.1)


def _spearmen(model: Model) -> None:
    for side in (-1, 1):
        with model.at((0, 0.2, 0), roll=side * 38):
            _spear(model)
    with model.at((0, -0.1, -0.22), scale=(2.1, 1.6, 1.8)):
        gear.shield(model, _SKY_BLUE)


def _riders(model: Model) -> None:
    with model.at(yaw=-72, scale=(1.3, 1.3, 1)):
        horse.neck(model, horse.Horse(horse.WHITE.coat.toned(0.08), RED, cloth=RED, trim=GOLD))


def ram(model: Model) -> None:
    """Side on, about two units long, with its wheels on the ground."""
    for x in (-0.6, 0.3):
        model.tube([(x, 0, 0.25), (x, 0, 1.3)], 0.075, _TIMBER)
        with model.at((x, -0.32, 0.28), scale=0.28):
            wares.cartwheel(model)
    cushion(
        model,
        [(-0.85, -0.2), (0.85, -0.2), (0.6, 0.2), (-0.6, 0.2)],
        RED,
        centre=(-0.15, -0.1, 1.4),
    )
    model.tube([(-0.95, -0.2, 0.8), (0.6, -0.2, 0.8)], 0.19, _TIMBER)
    model.tube([(0.66, -0.2, 0.82), (1, -0.2, 0.74)], 0.38, _STEEL, tip=0.25)
    turns = np.linspace(0.5, 7, 14)
    curl = [
        (0.56 + np.cos(a) * (0.3 - a / 34), -0.6, 0.9 + np.sin(a) * (0.3 - a / 34)) for a in turns
    ]
    model.tube(curl, 0.085, GOLD, tip=0.04)


def _castle(model: Model) -> None:
    model.box((0, 0.4, 0), (0.66, 0.5, 1.25), TRIM)
    model.lathe((0, 0.4, 1.22), [(0.52, 0), (0.2, 0.36), (0, 0.75)], _SKY_BLUE)
    model.box(ORIGIN, (1.3, 0.3, 0.78), TRIM.toned(-0.04))
    model.plate((0, -0.18, 0), [(0.24, 0), (0.24, 0.36), (0.15, 0.52), (0, 0.58)], INK)
    for side in (-1, 1):
        model.box((side * 0.72, -0.1, 0), (0.54, 0.5, 1.05), TRIM.toned(0.06))
        model.box((side * 0.72, -0.36, 0.55), (0.12, 0.02, 0.28), INK)
        for x in (-0.2, 0.2):
            model.box((side * 0.72 + x, -0.1, 1.03), (0.2, 0.52, 0.24), TRIM.toned(0.06))


def _letter(model: Model) -> None:
    cushion(model, [(-1, -0.68), (1, -0.68), (1, 0.68), (-1, 0.68)], BONE.toned(0.04))
    with model.at((0, -0.16, 0)):
        stroke(model, [(-0.9, 0.58), (0, -0.12), (0.9, 0.58)], 0.05, _TIMBER)
    model.ball((0, -0.22, -0.1), (0.32, 0.1, 0.32), RED.toned(0.05))


def _host(model: Model) -> None:
    with model.at(roll=12):
        model.tube([(-0.7, 0, -1.05), (-0.7, 0, 0.85)], 0.085, _TIMBER)
        model.ball((-0.7, 0, 0.95), 0.16, GOLD)
        tails = [(-0.6, -0.52), (1, -0.52), (0.55, 0), (1, 0.52), (-0.6, 0.52)]
        cushion(model, tails, _SKY_BLUE, centre=(0, 0, 0.25))
        with model.at((-0.02, -0.16, 0.24), scale=0.4):
            cushion(model, star(points=5, inner=0.48), GOLD.toned(0.15))


def _outpost(model: Model) -> None:
    cushion(model, [(-0.95, -0.5), (0.95, -0.5), (0, 0.95)], LINEN.toned(0.12), centre=(0, 0.3, 0))
    model.plate((0, 0.05, -0.5), [(0.32, 0), (0, 0.85)], INK)
    model.tube([(0, 0.3, 0.9), (0, 0.3, 1.35)], 0.05, _TIMBER)
    cushion(
        model, [(-0.2, -0.2), (0.45, 0), (-0.2, 0.2)], RED.toned(0.08), centre=(0.22, 0.3, 1.17)
    )
    for x in (-0.88, -0.56, 0.56, 0.88):
        model.lathe((x, -0.2, -0.65), [(0.16, 0), (0.16, 0.6), (0, 0.95)], _TIMBER)


def _anvil(model: Model) -> None:
    with model.at(pitch=10, scale=(1, 1, 1.25)):
        gear.anvil(model, _STEEL)
    with model.at((0.02, -0.1, 0.55), scale=0.17):
        cushion(model, star(points=4, inner=0.4), GOLD.toned(0.2))


def scales(model: Model) -> None:
    """Stouter than the common ones, and two units across."""
    model.lathe(ORIGIN, [(0.45, -0.9), (0.4, -0.78), (0.11, -0.65), (0.1, 0.7)], GOLD)
    model.ball((0, 0, 0.8), 0.17, GOLD)
    stroke(model, [(-0.68, 0.55), (0, 0.62), (0.68, 0.55)], 0.09, GOLD)
    for x in (-0.68, 0.68):
        stroke(model, [(x - 0.3, -0.15), (x, 0.55), (x + 0.3, -0.15)], 0.04, GOLD.toned(0.1))
        model.lathe((x, 0, -0.42), [(0, 0), (0.26, 0.07), (0.39, 0.28), (0, 0.26)], GOLD.toned(0.1))


def _laurel(model: Model) -> None:
    for side in (-1, 1):
        for angle in np.linspace(0.25, 2.3, 5):
            root = (side * np.sin(angle) * 0.72, angle * 0.03, -np.cos(angle) * 0.72)
            for splay in (-22, 30):
                with model.at(root, roll=side * (90 - np.degrees(angle) + splay)):
                    model.plate(ORIGIN, _LEAF, _GREEN, bulge=0.06)
    model.ball((0, -0.15, -0.74), 0.17, RED.toned(0.08))
    with model.at((0, 0, 0.05), scale=0.42):
        cushion(model, star(points=5, inner=0.48), GOLD.toned(0.12))


def _hands(model: Model) -> None:
    fair, tanned = SKIN.toned(0.16), SKIN.toned(-0.06)
    for side, cuff, skin in ((-1, _SKY_BLUE, fair), (1, RED.toned(0.05), tanned)):
        with model.at((side * 0.72, 0, 0.22), roll=side * 58):
            model.box(ORIGIN, (0.74, 0.5, 0.36), cuff)
        model.tube(
            [(side * 0.62, 0, 0.14), (side * 0.05, side * 0.08, -0.14)], 0.28, skin, tip=0.36
        )
    for finger in range(4):
        x, z = 0.3 - finger * 0.17, -0.05 - finger * 0.11
        model.tube([(x - 0.18, -0.42, z + 0.12), (x + 0.16, -0.36, z - 0.24)], 0.105, fair)
    model.tube([(0.4, -0.3, 0.28), (0, -0.46, 0.32), (-0.26, -0.5, 0.12)], 0.12, tanned)


ICONS: dict[str, Builder] = {
    "wood": goods.wood_sign,
    "stone": goods.stone_sign,
    "ore": goods.ore_sign,
    "food": _food,
    "people": _people,
    "spearmen": _spearmen,
    "riders": _riders,
    "sappers": ram,
    "castle": _castle,
    "letter": _letter,
    "host": _host,
    "outpost": _outpost,
    "anvil": _anvil,
    "scales": scales,
    "laurel": _laurel,
    "hands": _hands,
}
