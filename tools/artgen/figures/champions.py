"""The heroes in heavy armour: the paladin and the dwarf."""

import numpy as np

from tools.artgen.figures.body import Anatomy, Face, Figure, Limb, on_face
from tools.artgen.figures.curves import horn, sweep
from tools.artgen.materials import BEAM, BONE, GOLD, HIDE, LINEN, STEEL, TEAM, WOOD, Array, Material
from tools.artgen.model import ORIGIN, Model

_SILVER = Material("steel", tone=-0.01, gloss=0.8)
_WHITE = LINEN.toned(0.18)
_GINGER = Material("autumn", tone=-0.1)
_BRONZE = Material("thatch", tone=-0.06, gloss=0.4)
_FEATHER = [(0.03, 0), (0.07, 0.4), (0.065, 0.65), (0.04, 0.85), (0, 1)]


def _links(across: Array, up: Array) -> tuple[Array, Array]:
    return np.sin(across * 80) * np.sin(up * 80) * 0.13, across * 0


_MAIL = Material("steel", _links, tone=-0.08)


class _FullPlate(Anatomy):
    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        super().leg(model, figure, joints)
        model.ball(joints[1] + (0, -0.04, 0), 0.066, GOLD)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        super().arm(model, figure, joints)
        model.ball(joints[1], 0.08, GOLD)


def _winged_helm(model: Model) -> None:
    model.ball((0, 0.06, 0.03), (0.29, 0.265, 0.28), _SILVER)
    for side in (-1, 1):
        rim = [(0, -0.245, 0.1), (side * 0.16, -0.17, 0.16), (side * 0.25, -0.09, 0)]
        model.tube([*rim, (side * 0.19, -0.14, -0.17)], 0.034, GOLD)
        model.ball((side * 0.28, 0.03, 0.08), 0.065, GOLD)
        with model.at((side * 0.27, 0.04, 0.08), yaw=side * 42):
            for lean, length in ((24, 0.6), (43, 0.52), (62, 0.42), (82, 0.3)):
                with model.at(roll=side * lean, scale=(1, 0.6, length)):
                    model.lathe(ORIGIN, _FEATHER, _WHITE)
    comb = [
        (0, 0.06 + 0.27 * np.sin(a), 0.03 + 0.29 * np.cos(a)) for a in np.linspace(-1.1, 1.7, 8)
    ]
    model.tube(comb, 0.036, GOLD)
    model.ball((0, -0.22, 0.18), (0.05, 0.04, 0.06), TEAM.toned(0.15))


def _tabard(model: Model) -> None:
    with model.at((0, -0.205, 0.02), pitch=-12):
        skirt = np.array([(0, -0.33), (0.13, -0.25), (0.11, 0)])
        model.plate(ORIGIN, skirt, GOLD, bulge=0.02)
        model.plate((0, -0.012, 0), skirt * (0.76, 0.88), _WHITE, bulge=0.02)
    model.tube([(0, -0.195, 0.14), (0, -0.19, 0.32)], 0.026, TEAM)
    model.tube([(-0.07, -0.19, 0.25), (0.07, -0.19, 0.25)], 0.026, TEAM)
    for side in (-1, 1):
        with model.at((side * 0.225, 0, 0.31), roll=side * 24):
            model.lathe(ORIGIN, [(0.14, 0), (0.125, 0.07), (0.07, 0.12), (0, 0.135)], _SILVER)
            model.lathe(ORIGIN, [(0, -0.02), (0.15, -0.02), (0.145, 0.025)], GOLD)


def _great_hammer(model: Model) -> None:
    model.tube([(0, 0, -0.22), (0, 0, 0.6)], 0.036, TEAM.toned(-0.08))
    model.ball((0, 0, -0.24), 0.055, GOLD)
    with model.at((0, 0, 0.64), yaw=-22):
        model.lathe(ORIGIN, [(0.06, 0.1), (0, 0.26)], GOLD)
        for pitch in (-90, 90):
            with model.at(pitch=pitch):
                model.box(ORIGIN, (0.2, 0.2, 0.17), GOLD.toned(0.06), taper=1.15)
                model.box((0, 0, 0.17), (0.28, 0.28, 0.09), _SILVER, taper=0.88)
        model.ball(ORIGIN, (0.135, 0.06, 0.06), TEAM.toned(0.15))


def _horned_helm_and_beard(model: Model) -> None:
    model.ball((0, 0.07, -0.07), (0.285, 0.23, 0.22), _GINGER)
    model.ball((0, -0.12, -0.26), (0.27, 0.19, 0.17), _GINGER)
    for across, drop in ((-0.17, 0.5), (0, 0.62), (0.17, 0.5)):
        braid = [(across, -0.19, -0.24), (across * 1.1, -0.28, -0.4), (across, -0.31, -drop - 0.06)]
        sweep(model, braid, [0.11, 0.1, 0.015], _GINGER)
        model.ball((across * 1.05, -0.305, 0.03 - drop), (0.075, 0.07, 0.03), GOLD.toned(0.1))
    for side in (-1, 1):
        whisker = [(side * 0.03, -0.25, -0.12), (side * 0.16, -0.26, -0.16)]
        horn(model, [*whisker, (side * 0.3, -0.2, -0.1)], 0.06, _GINGER.toned(0.14))
        model.tube([on_face(side * 0.05, 0.06), on_face(side * 0.17, 0.09)], 0.03, _GINGER)
        tusk = [(side * 0.22, 0.02, 0.19), (side * 0.41, 0, 0.2), (side * 0.45, -0.04, 0.39)]
        horn(model, tusk, 0.075, BONE)
    with model.at((0, 0.015, 0.13), pitch=-10):
        model.lathe(ORIGIN, [(0.26, 0), (0.235, 0.1), (0.14, 0.18), (0, 0.21)], STEEL.toned(-0.08))
        model.lathe(ORIGIN, [(0.28, -0.01), (0.27, 0.06)], _BRONZE)
        for yaw in range(0, 360, 40):
            with model.at(yaw=yaw):
                model.ball((0, -0.275, 0.025), 0.022, STEEL.toned(0.2))


def _pauldrons_and_keg(model: Model) -> None:
    for side in (-1, 1):
        model.ball((side * 0.21, 0, 0.34), (0.09, 0.11, 0.1), TEAM.toned(-0.06))
    with model.at((0, 0.27, 0.16), roll=90, scale=(1, 0.75, 0.7)):
        staves = [(0, -0.2), (0.12, -0.2), (0.155, 0), (0.12, 0.2), (0, 0.2)]
        model.lathe(ORIGIN, staves, WOOD.toned(0.1))
        for along in (-0.11, 0.11):
            model.lathe((0, 0, along), [(0.148, -0.025), (0.148, 0.025)], STEEL)


def _pick(model: Model) -> None:
    model.tube([(0, 0, -0.16), (0, 0, 0.7)], 0.042, WOOD.toned(0.08))
    with model.at((0, 0, 0.62), yaw=-16):
        for end in (-1, 1):
            tine = [(0, 0, 0.02), (0, end * 0.23, 0), (0, end * 0.43, -0.15)]
            horn(model, tine, 0.088, STEEL.toned(0.08))
        model.box((0, 0, -0.09), (0.19, 0.15, 0.21), _BRONZE)


PALADIN = Figure(
    anatomy=_FullPlate(),
    coat=_WHITE,
    sleeves=_SILVER,
    legs=_SILVER,
    boots=_SILVER,
    gloves=_SILVER,
    belt=GOLD.toned(-0.1),
    cape=GOLD.toned(0.04),
    skin=Material("hide", tone=0.02),
    face=Face(frown=0.016, smile=0.014, nose=0.036),
    headgear=_winged_helm,
    outfit=_tabard,
    right_hand=_great_hammer,
    reach=0.8,
    light=Material("gold", tone=0.42, glow=True),
    size=1.02,
    girth=1.2,
    head_size=0.92,
    hat_room=0.24,
)
DWARF = Figure(
    coat=_MAIL,
    sleeves=_MAIL,
    legs=BEAM,
    boots=WOOD,
    gloves=HIDE,
    face=Face(frown=0.02, nose=0.07, brows=_GINGER),
    headgear=_horned_helm_and_beard,
    outfit=_pauldrons_and_keg,
    right_hand=_pick,
    reach=0.72,
    size=0.88,
    girth=1.6,
    head_size=1.06,
    hat_room=0.06,
    leg_length=0.55,
    hem=0.05,
)
