"""The people who keep the town running."""

from dataclasses import replace

from tools.artgen import gear
from tools.artgen.figures.body import Face, Figure, on_face
from tools.artgen.materials import BEAM, GOLD, HAY, HIDE, LINEN, RED, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model

_ROSY = Material("pink", tone=0.02)


def cheeks(model: Model) -> None:
    for side in (-1, 1):
        with model.at(on_face(side * 0.16, -0.075), yaw=side * 40):
            model.ball(ORIGIN, (0.045, 0.014, 0.034), _ROSY)


def _bonnet(model: Model) -> None:
    cheeks(model)
    model.ball((0, 0.08, 0), (0.275, 0.21, 0.17), LINEN.toned(-0.05))
    with model.at((0, 0.04, 0.19), pitch=-14, roll=12):
        model.lathe(ORIGIN, [(0.23, -0.05), (0.24, 0.02)], GOLD)
        model.ball((0, 0, 0.07), (0.34, 0.3, 0.12), RED.toned(-0.08))
        feather = [(-0.2, -0.18, 0.07), (-0.29, -0.06, 0.27), (-0.22, 0.14, 0.38)]
        model.tube(feather, 0.035, LINEN.toned(0.1), tip=0.07)


def _chain_of_office(model: Model) -> None:
    model.lathe((0, 0, 0.33), [(0.21, 0), (0.2, 0.04), (0.1, 0.1)], LINEN, frill=0.2)
    model.tube([(-0.14, -0.14, 0.32), (0, -0.21, 0.21), (0.14, -0.14, 0.32)], 0.02, GOLD)
    model.ball((0, -0.21, 0.19), (0.055, 0.025, 0.06), GOLD)


def _sack_on_back(model: Model) -> None:
    _chain_of_office(model)
    with model.at((-0.26, 0.38, 0.12), yaw=-70, pitch=4, scale=(1.2, 1.2, 1.55)):
        gear.sack(model, HAY.toned(0.04))


def _cap_and_beard(model: Model) -> None:
    cap = Material("autumn", tone=0.1)
    model.ball((0, 0.07, -0.02), (0.27, 0.22, 0.2), WOOD)
    model.ball((0, -0.09, -0.19), (0.2, 0.15, 0.115), WOOD)
    with model.at((0, 0.02, 0.13), pitch=-14):
        model.lathe(ORIGIN, [(0.26, 0), (0.25, 0.08), (0.16, 0.16), (0, 0.19)], cap)
        model.ball((0, -0.2, 0.02), (0.19, 0.15, 0.028), cap)


def _leather_apron(model: Model) -> None:
    model.plate((0, -0.2, 0), [(0.16, -0.16), (0.15, 0.1), (0.1, 0.3)], HIDE, bulge=0.05)
    for side in (-1, 1):
        strap = [(side * 0.09, -0.19, 0.3), (side * 0.13, 0, 0.4), (side * 0.1, 0.2, 0.26)]
        model.tube([*strap, (0, 0.19, 0.1)], 0.024, HIDE)


def _straw_hat(model: Model) -> None:
    cheeks(model)
    model.ball((0, 0.07, -0.01), (0.275, 0.23, 0.23), WOOD)
    for side in (-1, 1):
        model.ball((side * 0.25, 0.03, -0.16), 0.085, WOOD)
    with model.at((0, 0.04, 0.15), pitch=-18):
        model.lathe(ORIGIN, [(0.39, -0.01), (0.21, 0.03), (0.17, 0.16), (0, 0.19)], HAY.toned(0.05))
        model.lathe(ORIGIN, [(0.22, 0.03), (0.2, 0.085)], TEAM)


def _linen_apron(model: Model) -> None:
    with model.at((0, -0.2, 0.04), pitch=-16):
        model.plate(ORIGIN, [(0.16, -0.26), (0.1, 0)], LINEN, bulge=0.04)


def _pilgrims_hat(model: Model) -> None:
    cheeks(model)
    model.ball((0, 0.07, -0.01), (0.275, 0.23, 0.23), LINEN.toned(-0.2))
    with model.at((0, 0.04, 0.15), pitch=-16):
        model.lathe(ORIGIN, [(0.42, -0.03), (0.22, 0.03), (0.16, 0.24), (0, 0.27)], HIDE)
        model.lathe(ORIGIN, [(0.23, 0.03), (0.2, 0.1)], TEAM)
        model.ball((0, -0.22, 0.1), (0.06, 0.025, 0.06), LINEN.toned(0.15))


def _pack_and_bedroll(model: Model) -> None:
    model.ball((0, 0.27, 0.16), (0.2, 0.14, 0.2), HIDE.toned(0.05))
    model.tube([(-0.25, 0.28, 0.4), (0.25, 0.28, 0.4)], 0.085, RED.toned(-0.05))
    for side in (-1, 1):
        model.tube(
            [(side * 0.12, -0.18, 0.05), (side * 0.13, -0.12, 0.34), (side * 0.12, 0.2, 0.34)],
            0.022,
            HIDE,
        )


COLLECTOR = Figure(
    coat=RED.toned(-0.04),
    sleeves=TEAM,
    legs=LINEN,
    boots=BEAM,
    face=Face(frown=-0.015, smile=0.035, nose=0.055, brows=LINEN.toned(-0.2)),
    headgear=_bonnet,
    outfit=_chain_of_office,
    left_hand=gear.ledger,
    size=0.86,
    girth=1.3,
)
LADEN_COLLECTOR = replace(COLLECTOR, outfit=_sack_on_back)
WORKER = Figure(
    coat=TEAM.toned(0.08),
    sleeves=LINEN,
    legs=Material("slate"),
    face=Face(frown=0.005, nose=0.055),
    headgear=_cap_and_beard,
    outfit=_leather_apron,
    right_hand=gear.mallet,
    size=0.86,
    girth=1.1,
)
VILLAGER = Figure(
    coat=Material("pink", tone=-0.1),
    sleeves=LINEN,
    legs=LINEN,
    face=Face(frown=-0.018, smile=0.035, nose=0.03),
    headgear=_straw_hat,
    outfit=_linen_apron,
    left_hand=gear.basket,
    size=0.82,
    girth=0.95,
    hem=0.24,
)
TRAVELLER = Figure(
    coat=Material("teal", tone=-0.04),
    sleeves=LINEN,
    legs=HIDE,
    face=Face(frown=-0.01, smile=0.025, nose=0.04),
    headgear=_pilgrims_hat,
    outfit=_pack_and_bedroll,
    size=0.92,
    hem=0.22,
)
