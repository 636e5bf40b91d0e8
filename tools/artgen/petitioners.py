"""Those who come to the crown with a request: the sitters for more of the stock portraits."""

from dataclasses import replace
from typing import Any

import numpy as np

from tools.artgen import gear
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.figures.features import both_sides, lock, ruff
from tools.artgen.figures.fumes import puff
from tools.artgen.figures.tailoring import cord, hoop, lashes, striped
from tools.artgen.figures.townsfolk import cheeks
from tools.artgen.framing import Builder
from tools.artgen.materials import (
    BEAM,
    FIRE,
    GOLD,
    HAY,
    HIDE,
    INK,
    IRON,
    LINEN,
    PLANK,
    RED,
    SKIN,
    STEEL,
    TEAM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm.folk import beard, locks, strands

_WHITE = LINEN.toned(0.14)
_BLACK = Material("night", tone=0.05)
_GREY = Material("ash", tone=0.08)
_GINGER = Material("russet", tone=0.08)
_GREEN = Material("leaf", tone=-0.02)
_VIOLET = Material("violet", tone=-0.04)
_TEAL = Material("teal")
_POTION = Material("venom", glow=True)
_TANNED = SKIN.toned(-0.08)
_BROWN_SKIN = Material("hide", tone=0.03)


def _ears(model: Model, skin: Material) -> None:
    for _ in both_sides(model):
        model.ball((0.265, -0.03, -0.02), (0.045, 0.035, 0.065), skin)


def _farmer_head(model: Model) -> None:
    cheeks(model)
    _ears(model, _TANNED)
    locks(model, WOOD)
    for _ in both_sides(model):
        lock(model, (0.22, -0.1, -0.04), (0.17, -0.17, -0.22), 0.05, WOOD)
    cord(model, [(0.04, -0.2, -0.14), (0.17, -0.28, -0.13), (0.28, -0.28, -0.17)], 0.008, HAY)
    lock(model, (0.27, -0.28, -0.165), (0.39, -0.28, -0.24), 0.024, HAY.toned(0.12))
    with model.at((0, 0.03, 0.17), pitch=-16, roll=-6):
        felt = HIDE.toned(0.04)
        model.lathe(ORIGIN, [(0.38, -0.05), (0.24, 0.03)], felt, frill=0.1)
        model.lathe(ORIGIN, [(0.24, 0.02), (0.21, 0.15), (0.12, 0.22), (0, 0.21)], felt)
        model.lathe(ORIGIN, [(0.248, 0.03), (0.235, 0.08)], _GREEN)
        model.plate((0.08, -0.215, 0.09), [(0.04, 0), (0.04, 0.07)], RED.toned(-0.05))


def _braces(model: Model) -> None:
    for _ in both_sides(model):
        cord(model, [(0.11, -0.17, 0.04), (0.115, -0.17, 0.24), (0.14, -0.04, 0.38)], 0.024, _GREEN)
    model.lathe(ORIGIN, [(0.18, 0.33), (0.1, 0.43)], TEAM.toned(0.05))


def _sheaf(model: Model) -> None:
    for number, lean in enumerate((-23, -15, -7, 1, -19, -11, -3)):
        with model.at((0, -0.02 * (number > 3), 0), roll=lean):
            length = 0.26 if number > 3 else 0.36
            model.tube([(0, 0, -0.18), (0, 0, length)], 0.01, HAY)
            for grain in range(6):
                place = ((-1) ** grain * 0.014, 0, length + grain * 0.022)
                model.ball(place, (0.019, 0.016, 0.026), HAY.toned(0.12))


def _chief_head(model: Model) -> None:
    locks(model, _BLACK, length=0.08)
    beard(model, _BLACK, 0.1)
    model.ball(on_face(0.025, -0.148), (0.018, 0.03, 0.02), GOLD.toned(0.15))
    model.tube([on_face(-0.13, 0.06), on_face(-0.16, -0.08)], 0.009, RED)
    hoop(model, (-0.3, -0.09, -0.11), 0.045, 0.012, GOLD)
    with model.at((0, 0.02, 0.13), pitch=-10, roll=-5):
        model.lathe(ORIGIN, [(0.28, 0), (0.26, 0.08)], RED)
    with model.at((0, 0.03, 0.21), pitch=-14, roll=8):
        model.lathe(ORIGIN, [(0.42, 0.05), (0.25, 0), (0.2, 0.16), (0, 0.19)], BEAM)
        model.lathe(ORIGIN, [(0.255, 0.01), (0.235, 0.07)], GOLD.toned(-0.12))
        quill = [(0.14, -0.2, 0.06), (0.26, -0.14, 0.24), (0.42, -0.04, 0.26)]
        sweep(model, quill, [0.015, 0.055, 0.008], RED.toned(0.04), across=(0, 1, 0))


def _wolfskin_and_loot(model: Model) -> None:
    ruff(
        model,
        (0, 0, 0.39),
        (0.17, 0.14),
        _GREY.toned(-0.12),
        count=11,
        flare=0.14,
        drop=0.12,
        radius=0.06,
        arc=290,
    )
    cord(model, [(0.15, -0.14, 0.32), (0, -0.2, 0.19), (-0.15, -0.15, 0.06)], 0.028, BEAM)
    model.ball((0.03, -0.22, 0.21), (0.04, 0.02, 0.04), GOLD)


def _knife(model: Model) -> None:
    with model.at(roll=-16, scale=0.8):
        gear.dagger(model)


def _priest_head(model: Model) -> None:
    _ears(model, _BROWN_SKIN)
    for turn in np.linspace(-2.3, 2.3, 13):
        model.ball((0.245 * np.sin(turn), 0.22 * np.cos(turn), 0.085), 0.058, _GREY.toned(0.1))
    with model.at((0, 0.02, 0.17), pitch=-6):
        model.lathe(ORIGIN, [(0.19, 0), (0.14, 0.07), (0, 0.1)], _VIOLET)


def _alb_and_stole(model: Model) -> None:
    model.lathe(ORIGIN, [(0.2, 0.32), (0.19, 0.37), (0.1, 0.43)], _WHITE)
    for _ in both_sides(model):
        cord(model, [(0.1, -0.18, -0.04), (0.1, -0.18, 0.24), (0.16, -0.06, 0.38)], 0.042, _VIOLET)
        model.ball((0.1, -0.225, 0.16), (0.024, 0.012, 0.03), GOLD)


def _candle(model: Model) -> None:
    with model.at((-0.05, -0.03, 0.06)):
        model.lathe(ORIGIN, [(0.02, -0.04), (0.08, 0.01), (0, 0.012)], GOLD)
        model.tube([ORIGIN, (0, 0, 0.2)], 0.032, _WHITE)
        lock(model, (0, 0, 0.25), (0.01, 0, 0.38), 0.034, FIRE.toned(0.06))


def _widow_head(model: Model) -> None:
    locks(model, _GREY.toned(0.06))
    lashes(model)
    lock(model, on_face(0.125, -0.1), on_face(0.12, -0.05), 0.018, Material("spirit", tone=0.15))
    shawl = Material("night", tone=0.1)
    model.ball((0, 0.1, 0.05), (0.32, 0.27, 0.3), shawl)
    for _ in both_sides(model):
        hem = [(0, -0.14, 0.28), (0.22, -0.11, 0.2), (0.3, -0.08, -0.06), (0.03, -0.16, -0.29)]
        cord(model, hem, 0.042, shawl.toned(0.06))
        lock(model, (0.02, -0.18, -0.29), (0.12, -0.26, -0.42), 0.04, shawl.toned(0.06))


def _weeds_and_locket(model: Model) -> None:
    model.lathe(
        ORIGIN, [(0.29, 0.16), (0.25, 0.31), (0.1, 0.42)], Material("plum", tone=-0.2), frill=0.2
    )
    model.ball((0.01, -0.27, 0.15), (0.034, 0.016, 0.042), GOLD)


def _handkerchief(model: Model) -> None:
    for end in ((0.04, 0.2), (-0.1, 0.18), (-0.15, -0.14)):
        lock(model, (-0.02, -0.05, 0.03), (end[0], -0.08, end[1]), 0.05, _WHITE)


def _alchemist_head(model: Model) -> None:
    lashes(model)
    locks(model, _GINGER)
    for number, turn in enumerate(np.linspace(-1.9, 1.9, 11)):
        x, z = np.sin(turn), np.cos(turn)
        reach = 0.42 + number % 2 * 0.07
        lock(model, (x * 0.22, 0.06, z * 0.22), (x * reach, 0.08, z * reach + 0.03), 0.08, _GINGER)
    for x, z in ((0.15, -0.08), (0.18, -0.05), (-0.12, -0.12)):
        model.ball(on_face(x, z), (0.03, 0.012, 0.018), _GREY.toned(-0.24))
    model.lathe(ORIGIN, [(0.275, 0.14), (0.245, 0.2)], BEAM)
    for _ in both_sides(model):
        with model.at((0.095, -0.25, 0.19), pitch=-24, yaw=14):
            hoop(model, ORIGIN, 0.07, 0.02, GOLD.toned(-0.06))
            model.ball(ORIGIN, (0.065, 0.024, 0.065), _TEAL.toned(0.18))


def _phials(model: Model) -> None:
    model.lathe(ORIGIN, [(0.15, 0.33), (0.2, 0.43)], _VIOLET.toned(0.1))
    cord(model, [(0.16, -0.13, 0.33), (0, -0.19, 0.19), (-0.15, -0.15, 0.06)], 0.026, HIDE)
    for x, z, brew in ((0.11, 0.26, RED), (0.04, 0.2, TEAM), (-0.03, 0.14, GOLD)):
        model.tube([(x, -0.22, z - 0.04), (x, -0.22, z + 0.03)], 0.021, brew.toned(0.12))
        model.ball((x, -0.22, z + 0.055), 0.014, _WHITE)


def _flask(model: Model) -> None:
    with model.at((-0.06, -0.04, 0.06), roll=-8):
        model.ball((0, 0, 0.08), 0.092, _POTION)
        model.lathe(
            ORIGIN,
            [(0.07, 0.14), (0.028, 0.19), (0.028, 0.26), (0.042, 0.27)],
            Material("spirit", tone=0.2),
        )
        for x, z, radius in ((0, 0.33, 0.035), (-0.04, 0.41, 0.05), (-0.02, 0.52, 0.034)):
            puff(model, (x, 0, z), radius, _POTION.toned(0.08))


def _innkeeper_head(model: Model) -> None:
    hair = WOOD.toned(-0.04)
    locks(model, hair)
    cheeks(model)
    lashes(model)
    for _ in both_sides(model):
        model.ball((0.28, -0.02, -0.1), 0.075, replace(hair, pattern=strands))
    with model.at((0, 0.04, 0.19), pitch=-14):
        model.lathe(ORIGIN, [(0.32, -0.02), (0.24, 0.04)], _WHITE, frill=0.08)
        model.lathe(ORIGIN, [(0.255, 0.02), (0.25, 0.07)], RED)
        model.ball((0, 0.01, 0.13), (0.28, 0.26, 0.13), _WHITE)


def _bodice(model: Model) -> None:
    model.lathe(ORIGIN, [(0.215, 0.25), (0.18, 0.35), (0.08, 0.43)], _WHITE)
    laces = [((-1) ** step * 0.04, -0.205, 0.1 + step * 0.035) for step in range(5)]
    model.tube(laces, 0.008, HAY.toned(0.2))


def _tankard(model: Model) -> None:
    with model.at((-0.06, -0.06, 0.02)):
        model.lathe(ORIGIN, [(0, 0), (0.095, 0), (0.085, 0.22)], PLANK.toned(0.1))
        for height in (0.03, 0.16):
            model.lathe((0, 0, height), [(0.098, 0), (0.096, 0.025)], STEEL)
        puff(model, (0, -0.01, 0.24), 0.085, _WHITE)


def _minstrel_head(model: Model) -> None:
    hair = HAY.toned(0.06)
    locks(model, hair, length=0.06)
    for _ in both_sides(model):
        horn(
            model,
            [(0.015, -0.235, -0.1), (0.09, -0.23, -0.115), (0.16, -0.21, -0.05)],
            0.018,
            hair.toned(-0.2),
        )
    with model.at((0, 0.03, 0.19), pitch=-10, roll=14):
        beret = [(0.23, -0.02), (0.34, 0.06), (0.25, 0.15), (0.004, 0.17)]
        striped(model, beret, (_TEAL, GOLD.toned(0.05)), stripes=14)
        quill = [(-0.16, -0.22, 0.04), (-0.14, -0.2, 0.26), (0.12, -0.06, 0.36)]
        sweep(model, quill, [0.012, 0.055, 0.01], Material("pink", tone=0.06), across=(0, 1, 0))


def _dagged_collar(model: Model) -> None:
    ruff(
        model,
        (0, 0, 0.39),
        (0.13, 0.13),
        GOLD.toned(0.04),
        count=10,
        flare=0.14,
        drop=0.16,
        radius=0.05,
    )


def _shawm(model: Model) -> None:
    with model.at((-0.01, -0.05, 0), roll=-15):
        bore = [(0.02, -0.2), (0.028, 0.26), (0.045, 0.34), (0.085, 0.4), (0, 0.39)]
        model.lathe(ORIGIN, bore, WOOD.toned(0.2))
        model.lathe(ORIGIN, [(0.036, 0.27), (0.04, 0.3)], GOLD)
        for height in (0.11, 0.16, 0.21):
            model.ball((0, -0.026, height), 0.011, INK)


def _miner_head(model: Model) -> None:
    _ears(model, _TANNED)
    beard(model, _GREY.toned(-0.14), 0.08)
    for x, z in ((0.16, -0.05), (-0.17, -0.03), (0.02, 0.06)):
        model.ball(on_face(x, z), (0.032, 0.012, 0.02), _GREY.toned(-0.26))
    with model.at((0, 0.02, 0.14), pitch=-12):
        cap = [(0.33, -0.02), (0.26, 0.02), (0.23, 0.12), (0.12, 0.2), (0, 0.21)]
        model.lathe(ORIGIN, cap, HIDE.toned(-0.14))
        model.ball((0, -0.24, 0.12), (0.075, 0.02, 0.09), STEEL)
        model.tube([(0, -0.29, 0.03), (0, -0.29, 0.14)], 0.026, _WHITE)
        lock(model, (0, -0.29, 0.19), (0.01, -0.29, 0.31), 0.03, FIRE.toned(0.06))


def _coil_of_rope(model: Model) -> None:
    for shift in (0, 0.04):
        rope = [
            (0.2 - shift, -0.05, 0.39),
            (0.08 - shift, -0.19, 0.24),
            (-0.08 - shift, -0.19, 0.04),
        ]
        cord(model, rope, 0.02, HAY)


def _pick(model: Model) -> None:
    with model.at(roll=-12):
        model.tube([(0, 0, -0.3), (0, 0, 0.42)], 0.022, WOOD)
        for _ in both_sides(model):
            horn(
                model,
                [(0, -0.02, 0.4), (0.08, -0.02, 0.39), (0.16, -0.02, 0.32)],
                0.036,
                IRON.toned(0.14),
            )


def _urchin_head(model: Model) -> None:
    locks(model, _GINGER)
    _ears(model, SKIN)
    for _ in both_sides(model):
        for x, z in ((0.11, -0.075), (0.15, -0.065), (0.14, -0.1)):
            model.ball(on_face(x, z), 0.009, _GINGER)
    for across in (-0.14, -0.04, 0.08):
        lock(model, (across, -0.17, 0.19), (across * 1.3 + 0.02, -0.25, 0.1), 0.045, _GINGER)
    model.ball(on_face(0.012, -0.15), (0.018, 0.014, 0.016), _WHITE)
    with model.at((0, 0.03, 0.19), pitch=-10, roll=-12):
        wool = _GREEN.toned(-0.04)
        model.lathe(ORIGIN, [(0.26, -0.02), (0.28, 0.02), (0.25, 0.07)], wool.toned(-0.12))
        sock = [(0, 0, 0.02), (0.05, 0, 0.2), (0.26, 0, 0.24), (0.4, -0.02, 0.02)]
        sweep(model, sock, [0.24, 0.15, 0.075, 0.02], wool, across=(0, 1, 0))
        model.plate((-0.02, -0.21, 0.09), [(0.045, 0), (0.045, 0.07)], HAY)


def _patches(model: Model) -> None:
    ruff(
        model,
        (0, 0, 0.39),
        (0.12, 0.12),
        HIDE.toned(-0.1),
        count=9,
        flare=0.12,
        drop=0.12,
        radius=0.045,
    )
    with model.at((0.07, -0.2, 0.12), roll=12, yaw=16):
        model.plate(ORIGIN, [(0.045, 0), (0.045, 0.08)], _TEAL)


def _bowl(model: Model) -> None:
    with model.at((-0.02, -0.05, 0.06), pitch=24):
        model.lathe(ORIGIN, [(0, 0), (0.07, 0.01), (0.125, 0.08), (0.11, 0.08), (0, 0.03)], WOOD)
        model.ball((0, 0.02, 0.065), (0.04, 0.04, 0.014), GOLD.toned(0.1))


def _sitter(coat: Material, face: Face, *dress: Builder, **build: Any) -> Figure:
    """`dress` is the headgear, the outfit and the token in the hand."""
    headgear, outfit, token = dress
    return replace(Figure(coat, coat, coat, face, headgear, outfit, token, head_size=0.92), **build)


PETITIONERS = {
    "farmer": _sitter(
        LINEN,
        Face(-0.018, 0.012, 0.064, WOOD),
        _farmer_head,
        _braces,
        _sheaf,
        skin=_TANNED,
        girth=1.1,
    ),
    "bandit_chief": _sitter(
        RED.toned(-0.16),
        Face(0.034, 0.03, 0.05, _BLACK),
        _chief_head,
        _wolfskin_and_loot,
        _knife,
        girth=1.2,
        gloves=BEAM,
    ),
    "priest": _sitter(
        _WHITE,
        Face(-0.016, 0.03, 0.05, _GREY),
        _priest_head,
        _alb_and_stole,
        _candle,
        skin=_BROWN_SKIN,
        girth=1.2,
    ),
    "widow": _sitter(
        _BLACK,
        Face(-0.03, -0.018, 0.032, _GREY.toned(-0.2)),
        _widow_head,
        _weeds_and_locket,
        _handkerchief,
        girth=0.9,
    ),
    "alchemist": _sitter(
        _VIOLET,
        Face(-0.012, 0.04, 0.032, _GINGER.toned(-0.2)),
        _alchemist_head,
        _phials,
        _flask,
        girth=0.92,
        gloves=HIDE,
    ),
    "innkeeper": _sitter(
        _GREEN,
        Face(-0.006, 0.038, 0.038, WOOD),
        _innkeeper_head,
        _bodice,
        _tankard,
        sleeves=_WHITE,
        girth=1.25,
    ),
    "minstrel": _sitter(
        _TEAL,
        Face(-0.016, 0.032, 0.036, HAY.toned(-0.3)),
        _minstrel_head,
        _dagged_collar,
        _shawm,
        girth=0.92,
    ),
    "miner": _sitter(
        Material("slate", tone=0.04),
        Face(0.014, 0, 0.058, _BLACK),
        _miner_head,
        _coil_of_rope,
        _pick,
        skin=_TANNED,
        girth=1.2,
    ),
    "urchin": _sitter(
        HIDE.toned(0.08),
        Face(-0.024, 0.022, 0.026, WOOD),
        _urchin_head,
        _patches,
        _bowl,
        girth=0.78,
    ),
}
