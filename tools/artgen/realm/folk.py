"""The five principals and the six peoples of the realm, on the two-legged rig."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import gear
from tools.artgen.figures import arms
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.figures.champions import DWARF
from tools.artgen.figures.curves import curve, horn, sweep
from tools.artgen.figures.heroes import WARRIOR, plumed_helm
from tools.artgen.figures.robes import Robe
from tools.artgen.materials import (
    BEAM,
    GOLD,
    HIDE,
    IRON,
    LINEN,
    MAGIC,
    RED,
    SKIN,
    STEEL,
    TEAM,
    WOOD,
    Array,
    Material,
    cell_noise,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.realm.wilds import shard

VIOLET = Material("violet")
GREEN = Material("leaf", tone=0.02)
PALE_STEEL = Material("steel", tone=0.04, gloss=0.6)
_WHITE = LINEN.toned(0.14)
_FROST = Material("spirit", tone=0.02, gloss=0.4)
_BLOND = Material("thatch", tone=0.1)
_BROWN = Material("wood", tone=-0.06)
_AUBURN = Material("russet", tone=0.04)
_BLACK = Material("night", tone=0.05)
_GREY = Material("fur", tone=0.12)
_PELT = Material("vermin", tone=0.02)
_SCHOLAR = Material("plum", tone=-0.04)
_STAFF_FOOT = (0, 0, -0.68)


def strands(across: Array, up: Array) -> tuple[Array, Array]:
    return cell_noise(across * 48, up * 2) * 0.13, across * 0


def locks(model: Model, hair: Material, *, length: float = 0) -> None:
    """A parted fringe, and locks that hang `length` below the cheeks."""
    hair = replace(hair, pattern=strands)
    model.ball((0, 0.06, 0.035), (0.28, 0.25, 0.25), hair)
    for side in (-1, 1):
        fringe = [
            (side * 0.01, -0.17, 0.19),
            (side * 0.16, -0.14, 0.15),
            (side * 0.25, -0.05, -0.02),
        ]
        sweep(model, fringe, [0.045, 0.065, 0.035], hair.toned(0.04), across=(0, 1, 0))
        for x, y in ((0.26, -0.02), (0.24, 0.1), (0.11, 0.2)) if length else ():
            lock = [
                (side * x * 0.85, y, 0.05),
                (side * (x + 0.02), y, -0.15),
                (side * x, y - 0.04, -0.15 - length * 0.6),
                (side * (x + 0.04), y - 0.08, -0.15 - length),
            ]
            sweep(model, lock, [0.06, 0.075, 0.07, 0.01], hair.toned(-y * 0.3))


def beard(model: Model, hair: Material, length: float) -> None:
    hair = replace(hair, pattern=strands)
    for across in (-0.17, -0.09, 0, 0.09, 0.17):
        root = np.array(on_face(across, -0.185 + abs(across) * 0.4))
        drop = length * (1 - abs(across) * 2.6)
        tip = np.add(root * (0.5, 1, 1), (0, -0.1, -drop))
        strand = [np.add(root, (0, 0.03, 0)), np.add(root, (0, -0.04, -drop / 2)), tip]
        sweep(model, strand, [0.055, 0.075, 0.008], hair.toned(-abs(across) * 0.3))
    for side in (-1, 1):
        whisker = [
            on_face(side * 0.02, -0.1),
            (side * 0.09, -0.225, -0.11),
            (side * 0.15, -0.21, -0.17),
        ]
        horn(model, whisker, 0.032, hair.toned(0.06))


def fur_collar(model: Model, fur: Material) -> None:
    for angle in np.linspace(0, 2 * np.pi, 14, endpoint=False):
        x, y = np.cos(angle), np.sin(angle)
        model.ball(
            (x * 0.21, y * 0.17, 0.35 + min(y, 0) * 0.05),
            0.075,
            fur.toned(model.random.normal(0, 0.03)),
        )


def _ears(model: Model, skin: Material) -> None:
    for side in (-1, 1):
        model.tube(
            [(side * 0.24, -0.06, -0.02), (side * 0.42, -0.02, 0.13)], 0.055, skin, tip=0.008
        )


def _horns(model: Model, material: Material, *, spread: float, rise: float) -> None:
    for side in (-1, 1):
        bend = [
            (side * 0.22, 0.02, 0.17),
            (side * spread, 0, 0.24),
            (side * (spread - 0.05), -0.03, rise),
        ]
        horn(model, bend, 0.07, material)


def _cap(model: Model, metal: Material, band: Material, *, point: float = 0.22) -> None:
    with model.at((0, 0.015, 0.125), pitch=-8):
        model.lathe(
            ORIGIN, [(0.29, 0), (0.275, 0.08), (0.22, 0.15), (0.12, 0.2), (0, point)], metal
        )
        model.lathe(ORIGIN, [(0.305, -0.01), (0.298, 0.05)], band)


def _prince_head(model: Model) -> None:
    locks(model, _BROWN, length=0.08)
    beard(model, _BROWN, 0.14)
    with model.at((0, 0.02, 0.15), pitch=-6, scale=(0.92, 0.92, 0.78)):
        gear.crown(model)


def _royal_mantle(model: Model) -> None:
    fur_collar(model, _WHITE)
    model.ball((0, -0.215, 0.19), (0.06, 0.025, 0.06), GOLD)


def circlet(model: Model) -> None:
    """The Heir's crown: a silver band with one blue stone."""
    model.lathe(ORIGIN, [(0.265, 0), (0.275, 0.03), (0.265, 0.06)], PALE_STEEL)
    for yaw in range(0, 360, 45):
        with model.at(yaw=yaw):
            model.plate((0, -0.265, 0.05), [(0.07, 0), (0, 0.09 if yaw else 0.19)], PALE_STEEL)
    model.ball((0, -0.28, 0.06), (0.045, 0.03, 0.055), TEAM.toned(0.12))


def _heir_head(model: Model) -> None:
    locks(model, _BLOND)
    with model.at((0, 0.02, 0.17), pitch=-6):
        circlet(model)


def _wreath(model: Model, leaves: Material) -> None:
    for yaw in range(-120, 121, 24):
        with model.at(yaw=yaw), model.at((0, -0.235, 0.18), roll=55 * np.sign(yaw)):
            model.ball(ORIGIN, (0.035, 0.025, 0.075), leaves)
    model.ball((0, -0.26, 0.17), 0.035, GOLD)


def _seer_head(model: Model) -> None:
    locks(model, _AUBURN, length=0.42)
    model.ball((0, 0.11, 0.04), (0.35, 0.28, 0.33), GREEN.toned(-0.08))
    for side in (-1, 1):
        hem = [(0, -0.15, 0.33), (side * 0.24, -0.1, 0.22), (side * 0.35, -0.03, -0.04)]
        model.tube(curve([*hem, (side * 0.3, 0, -0.3)], np.linspace(0, 1, 9)).T, 0.042, GREEN)
    _wreath(model, GOLD)
    model.ball((0, -0.25, 0.12), (0.028, 0.02, 0.04), Material("venom", glow=True))


def _leaf_mantle(model: Model) -> None:
    model.lathe((0, 0, 0.24), [(0.28, 0), (0.22, 0.1), (0.09, 0.19)], GREEN.toned(-0.12), frill=0.3)
    model.ball((0, -0.22, 0.32), 0.04, GOLD)


def _living_staff(model: Model) -> None:
    model.tube([_STAFF_FOOT, (0.02, 0, 0.1), (0, 0, 0.62)], 0.025, WOOD.toned(0.1))
    model.ball((0, 0, 0.78), 0.085, Material("venom", tone=0.08, glow=True))
    for side in (-1, 1):
        horn(model, [(0, 0, 0.6), (side * 0.14, 0, 0.76), (side * 0.05, 0, 0.98)], 0.032, WOOD)


def _sage_head(model: Model) -> None:
    locks(model, _WHITE, length=0.16)
    beard(model, _WHITE, 0.5)
    with model.at((0, 0.03, 0.16), pitch=-8):
        model.lathe(ORIGIN, [(0.27, 0), (0.29, 0.14), (0.2, 0.24), (0, 0.27)], _SCHOLAR)
        model.lathe(ORIGIN, [(0.28, -0.01), (0.285, 0.05)], GOLD)
    for side in (-1, 1):
        lens = [
            (side * 0.1 + 0.075 * np.cos(a), -0.25, 0.07 * np.sin(a))
            for a in np.linspace(0, 2 * np.pi, 13)
        ]
        model.tube(lens, 0.009, GOLD)


def _lantern_staff(model: Model) -> None:
    model.tube([_STAFF_FOOT, (0, 0, 0.8), (-0.08, 0, 0.93), (-0.2, 0, 0.88)], 0.028, WOOD)
    model.ball((-0.2, 0, 0.7), (0.07, 0.07, 0.1), Material("fire", tone=0.08, glow=True))
    model.lathe((-0.2, 0, 0.76), [(0.09, 0), (0, 0.11)], IRON)


def _queen_head(model: Model) -> None:
    locks(model, Material("steel", tone=0.16), length=0.5)
    model.lathe((0, 0.02, 0.15), [(0.26, 0), (0.25, 0.05)], VIOLET)
    for yaw in range(-90, 91, 30):
        with model.at(yaw=yaw), model.at((0, -0.21, 0.17), pitch=14):
            shard(model, 0.055, 0.42 - abs(yaw) * 0.0022, _FROST)
    model.ball((0, -0.26, 0.18), (0.04, 0.03, 0.055), MAGIC)
    for side in (-1, 1):
        lid = [
            (side * 0.045, -0.25, 0.012),
            (side * 0.11, -0.245, 0.036),
            (side * 0.185, -0.19, 0.05),
        ]
        model.tube(lid, 0.019, _BLACK, tip=0.01)


def _ice_ruff(model: Model) -> None:
    model.lathe((0, 0, 0.26), [(0.27, 0), (0.22, 0.09), (0.09, 0.17)], VIOLET, frill=0.25)
    for roll in (-68, -48, -28, 28, 48, 68):
        with model.at((0, 0.2, 0.3), roll=roll):
            model.plate(ORIGIN, [(0.04, 0), (0.1, 0.36), (0, 0.6)], VIOLET.toned(0.06))
    with model.at((0, -0.2, 0.05), pitch=-13):
        model.plate(ORIGIN, [(0.15, -0.52), (0.04, 0)], VIOLET, bulge=0.04)


def _ice_sceptre(model: Model) -> None:
    model.tube([_STAFF_FOOT, (0, 0, 0.7)], 0.024, PALE_STEEL)
    for roll, length in ((0, 0.42), (-40, 0.22), (40, 0.22)):
        with model.at((0, 0, 0.66), roll=roll):
            shard(model, 0.06, length, _FROST)


def spear(model: Model, pennon: Material | None = None) -> None:
    model.tube([(0, 0, -0.62), (0, 0, 1.05)], 0.022, WOOD)
    gear.blade(model, [(0.02, 1.02), (0.06, 1.12), (0, 1.36)])
    if pennon:
        model.patch(
            lambda u, v: (u * 0.4, np.sin(u * 7) * 0.04, 0.9 + (v - 0.5) * 0.2 * (1 - u)), pennon
        )


def _fey_head(model: Model, variant: int) -> None:
    locks(model, (_WHITE, _BLACK, _BLOND)[variant], length=(0.28, 0.34, 0.2)[variant])
    _ears(model, SKIN)
    _wreath(model, (GREEN, GOLD, _AUBURN)[variant])
    for side in (-1, 1) if variant == 0 else ():
        horn(
            model,
            [(side * 0.14, 0, 0.2), (side * 0.28, 0, 0.34), (side * 0.27, 0, 0.52)],
            0.035,
            WOOD,
        )
        horn(
            model,
            [(side * 0.26, 0, 0.32), (side * 0.36, 0, 0.35), (side * 0.43, 0, 0.44)],
            0.028,
            WOOD,
        )


def _barbarian_head(model: Model, variant: int) -> None:
    hair = (_AUBURN, _BLACK, _BLOND)[variant]
    locks(model, hair, length=0.25)
    if variant != 2:
        beard(model, hair, 0.3 - variant * 0.14)
    if variant == 0:
        model.ball((0, 0.04, 0.16), (0.3, 0.29, 0.18), _GREY.toned(-0.12))
        model.tube([(0, -0.15, 0.23), (0, -0.33, 0.2)], 0.09, _GREY, tip=0.05)
        model.ball((0, -0.38, 0.21), 0.035, _BLACK)
        for side in (-1, 1):
            model.tube([(side * 0.17, 0, 0.27), (side * 0.24, 0, 0.46)], 0.08, _GREY, tip=0.01)
    elif variant == 1:
        _cap(model, IRON, _PELT, point=0.32)
    else:
        _cap(model, HIDE, _GREY)


def _ice_guard_head(model: Model, variant: int) -> None:
    model.ball((0, 0.06, 0.02), (0.29, 0.26, 0.28), PALE_STEEL)
    _cap(model, PALE_STEEL, VIOLET, point=0.3)
    model.tube([(0, -0.27, 0.14), (0, -0.28, -0.06)], 0.03, PALE_STEEL, tip=0.018)
    _horns(model, _FROST, spread=(0.42, 0.48, 0.34)[variant], rise=(0.56, 0.4, 0.6)[variant])
    if variant == 0:
        model.ball((0, -0.04, -0.15), (0.25, 0.235, 0.1), PALE_STEEL.toned(-0.1))
    elif variant == 1:
        beard(model, _WHITE, 0.26)
    else:
        locks(model, _FROST, length=0.3)


def _spiked_shoulders(model: Model) -> None:
    model.plate((0, -0.21, 0.22), [(0, -0.1), (0.06, 0), (0, 0.1)], MAGIC, bulge=0.02)
    for side in (-1, 1):
        model.ball((side * 0.22, 0, 0.34), (0.12, 0.13, 0.09), PALE_STEEL)
        model.tube([(side * 0.25, 0, 0.37), (side * 0.39, 0, 0.5)], 0.05, _FROST, tip=0.008)


def _giant_head(model: Model, variant: int) -> None:
    hair = (_GREY, _AUBURN, _BLACK)[variant]
    if variant != 1:
        locks(model, hair, length=0.2)
    beard(model, hair, (0.42, 0.3, 0.16)[variant])
    for side in (-1, 1):
        model.ball((side * 0.27, -0.04, -0.02), (0.045, 0.04, 0.07), _GIANT_SKIN)
        model.tube([on_face(side * 0.04, 0.06), on_face(side * 0.17, 0.1)], 0.03, hair)
    if variant == 2:
        model.tube([(0, 0.03, 0.25), (0, 0.06, 0.4)], 0.06, hair, tip=0.09)


def _pelts(model: Model) -> None:
    shaggy = replace(_PELT, pattern=strands)
    model.lathe((0, 0, -0.17), [(0.235, 0), (0.205, 0.21)], shaggy, frill=0.2)
    model.lathe((0, 0, 0.25), [(0.27, 0), (0.25, 0.11), (0.1, 0.19)], shaggy, frill=0.16)
    model.tube([(-0.13, -0.17, 0.28), (0, -0.2, 0.18), (0.15, -0.14, 0.08)], 0.024, BEAM)


def _dwarf_head(model: Model, variant: int) -> None:
    hair = (_GREY.toned(0.1), _BLACK)[variant - 1]
    locks(model, hair, length=0.12)
    beard(model, hair, 0.46)
    _cap(model, GOLD.toned(-0.1) if variant == 1 else IRON, STEEL, point=0.2 + variant * 0.05)
    model.ball((0, -0.28, 0.19), 0.055, RED if variant == 1 else Material("fire", glow=True))


def _guard_head(model: Model, variant: int) -> None:
    if variant == 0:
        plumed_helm(model)
        return
    model.ball((0, 0.07, 0), (0.285, 0.25, 0.27), STEEL.toned(-0.1))
    _cap(model, STEEL, GOLD if variant == 1 else TEAM, point=0.3)
    if variant == 1:
        beard(model, _BLACK, 0.15)
        horn(model, [(0, 0, 0.38), (0.06, 0.08, 0.52), (0.26, 0.2, 0.42)], 0.08, TEAM.toned(0.1))
    else:
        model.lathe((0, 0.015, 0.11), [(0.4, -0.01), (0.27, 0.05)], STEEL)


_GIANT_SKIN = Material("hide", tone=0.16)
_STERN = Face(frown=0.022, smile=0)
_FAIR = Face(frown=-0.008, smile=0.025, nose=0.028)
_SOLDIER = replace(WARRIOR, size=1, head_size=0.84, leg_length=1.25)

PRINCE = replace(
    _SOLDIER,
    sleeves=TEAM,
    belt=GOLD,
    face=Face(frown=0.01, smile=0.01, brows=_BROWN),
    headgear=_prince_head,
    outfit=_royal_mantle,
    hem=0.16,
)
HEIR = replace(
    PRINCE,
    coat=TEAM.toned(0.16),
    sleeves=_WHITE,
    legs=BEAM,
    face=replace(_FAIR, brows=_BLOND.toned(-0.3)),
    headgear=_heir_head,
    left_hand=None,
    size=0.9,
    girth=0.9,
    head_size=0.9,
    hem=0.08,
)
SEER = Figure(
    anatomy=Robe(trim=GOLD),
    coat=GREEN,
    sleeves=GREEN,
    legs=GREEN,
    belt=GOLD,
    cape=GREEN.toned(-0.15),
    face=replace(_FAIR, brows=_AUBURN.toned(-0.2)),
    headgear=_seer_head,
    outfit=_leaf_mantle,
    right_hand=_living_staff,
    girth=0.8,
    head_size=0.82,
    leg_length=1.3,
    hem=0,
)
SAGE = replace(
    SEER,
    coat=_SCHOLAR,
    sleeves=_SCHOLAR,
    cape=_SCHOLAR.toned(-0.1),
    face=Face(frown=-0.01, nose=0.052, brows=_WHITE),
    headgear=_sage_head,
    outfit=partial(fur_collar, fur=_PELT),
    right_hand=_lantern_staff,
    left_hand=gear.ledger,
    girth=0.95,
    leg_length=1.2,
)
QUEEN = replace(
    SEER,
    anatomy=Robe(trim=VIOLET),
    coat=_WHITE,
    sleeves=_WHITE,
    belt=VIOLET,
    boots=VIOLET,
    cape=VIOLET,
    skin=Material("linen", tone=0.04),
    face=Face(
        frown=0.032, smile=0.008, nose=0.026, brows=VIOLET.toned(-0.2), iris=MAGIC.toned(-0.2)
    ),
    headgear=_queen_head,
    outfit=_ice_ruff,
    right_hand=_ice_sceptre,
    leg_length=1.4,
)


def fey(variant: int = 0) -> Figure:
    return replace(
        _SOLDIER,
        coat=GREEN.toned(0.08),
        sleeves=HIDE.toned(0.1),
        legs=GREEN.toned(-0.15),
        cape=GREEN.toned(-0.12),
        face=_FAIR,
        headgear=partial(_fey_head, variant=variant),
        outfit=_leaf_mantle,
        right_hand=spear,
        left_hand=None,
        girth=0.85,
    )


def barbarian(variant: int = 0) -> Figure:
    return replace(
        _SOLDIER,
        coat=RED.toned(-0.1),
        sleeves=SKIN,
        legs=HIDE,
        boots=_PELT,
        cape=_PELT,
        face=_STERN,
        headgear=partial(_barbarian_head, variant=variant),
        outfit=partial(fur_collar, fur=_PELT),
        right_hand=arms.double_axe,
        left_hand=gear.buckler,
        girth=1.2,
    )


def ice_guard(variant: int = 0) -> Figure:
    return replace(
        _SOLDIER,
        coat=PALE_STEEL.toned(-0.1),
        sleeves=PALE_STEEL,
        legs=_BLACK,
        boots=PALE_STEEL,
        gloves=_BLACK,
        belt=VIOLET,
        cape=VIOLET.toned(-0.1),
        skin=Material("fur", tone=0.06),
        face=Face(frown=0.035, smile=-0.01, nose=0.03, brows=_BLACK, iris=MAGIC),
        headgear=partial(_ice_guard_head, variant=variant),
        outfit=_spiked_shoulders,
        right_hand=partial(spear, pennon=VIOLET),
        left_hand=_ice_shield,
    )


def _ice_shield(model: Model) -> None:
    kite = np.array([(0, -0.38), (0.22, 0.12), (0, 0.3)])
    model.plate((0, -0.09, 0), kite, PALE_STEEL, bulge=0.05)
    model.plate((0, -0.115, 0), kite * 0.72, VIOLET, bulge=0.05)


def giant(variant: int = 0) -> Figure:
    return replace(
        _SOLDIER,
        coat=HIDE.toned(-0.08),
        skin=_GIANT_SKIN,
        sleeves=_GIANT_SKIN,
        legs=_GIANT_SKIN,
        boots=_GREY.toned(-0.15),
        cape=None,
        face=Face(frown=0.02, smile=-0.01, nose=0.065),
        headgear=partial(_giant_head, variant=variant),
        outfit=_pelts,
        right_hand=arms.tree_trunk,
        left_hand=None,
        size=1.75,
        girth=1.35,
        head_size=0.7,
        leg_length=1.15,
        hem=0,
    )


def dwarf(variant: int = 0) -> Figure:
    head = partial(_dwarf_head, variant=variant) if variant else DWARF.headgear
    return replace(DWARF, headgear=head, right_hand=arms.double_axe, head_size=0.95, girth=1.45)


def guard(variant: int = 0) -> Figure:
    return replace(_SOLDIER, headgear=partial(_guard_head, variant=variant))


PRINCIPALS = {"prince": PRINCE, "heir": HEIR, "seer": SEER, "sage": SAGE, "queen": QUEEN}
PEOPLES: dict[str, Callable[[int], Figure]] = {
    "fey": fey,
    "barbarian": barbarian,
    "ice_guard": ice_guard,
    "giant": giant,
    "dwarf": dwarf,
    "guard": guard,
}
VARIANTS = 3
