"""Holy places: the clerics' chapter house, the paladins' hall, the temple and the crypt."""

import numpy as np

from tools.artgen import emblems, gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.buildings.plot import spot
from tools.artgen.materials import (
    COBBLE,
    GOLD,
    INK,
    LINEN,
    MAGIC,
    PLANK,
    RED,
    ROYAL,
    TEAM,
    TRIM,
    Material,
    masonry,
    shingles,
)
from tools.artgen.model import ORIGIN, Model, Point

_MARBLE = Material("linen", masonry, tone=0.02)
_WHITEWASH = LINEN.toned(0.08)
_AQUA_ROOF = Material("water", shingles, tone=-0.02)
_SILVER_ROOF = Material("steel", shingles, tone=-0.27, gloss=0.2)
_TOMB_STONE = Material("fur", masonry, tone=0.06)
_TOMB_TRIM = Material("fur", tone=0.12)
_SPIRIT_LIGHT = MAGIC.toned(0.04)


def _column(model: Model, foot: Point, height: float, stone: Material = _WHITEWASH) -> None:
    model.lathe(foot, [(0.16, 0), (0.11, 0.14), (0.095, height - 0.14), (0.16, height)], stone)


def _steps(model: Model, size: Point, stone: Material, *, count: int) -> None:
    """A platform whose top is that size."""
    width, depth, height = size
    for step in range(count):
        tread = (width + step * 0.26, depth + step * 0.26, height * (1 - step / count))
        model.box(ORIGIN, tread, stone.toned(-0.04 * step))


def cleric_guild(model: Model) -> None:
    with spot(model, east=1.3, south=0.05):
        _belfry(model)
    with spot(model, east=-0.3, south=0.15, yaw=-12):
        model.lathe(ORIGIN, [(1.28, 0), (1.24, 0.22), (1.15, 0.22)], COBBLE)
        model.lathe(ORIGIN, [(1.15, 0), (1.15, 1.4)], _WHITEWASH)
        model.lathe((0, 0, 1.35), [(1.38, 0), (0.95, 0.35), (0.5, 0.85)], _AQUA_ROOF)
        model.lathe((0, 0, 2.15), [(0.48, 0), (0.48, 0.5)], _WHITEWASH)
        model.lathe((0, 0, 2.62), [(0.66, 0), (0.28, 0.32), (0, 0.85)], _AQUA_ROOF)
        parts.flag(model, (0, 0, 3.35))
        for yaw in range(-90, 135, 45):
            with model.at(yaw=yaw):
                parts.arch(model, (0, -1.14, 0.45), (0.24, 0.6), frame=GOLD)
                parts.arch(model, (0, -0.46, 2.22), (0.13, 0.25), frame=TRIM)
            with model.at(yaw=yaw + 22):
                model.box((0, -1.22, 0), (0.2, 0.34, 1.15), _MARBLE, taper=0.65)
        with model.at((0, -1.15, 0)):
            model.box(ORIGIN, (0.95, 0.7, 1.05), _WHITEWASH)
            parts.gable_roof(model, (0.9, 0.7, 1.05), 0.6, _AQUA_ROOF, _WHITEWASH, verge=TRIM)
            parts.door(model, (0, -0.3, 0), frame=GOLD)
        with model.at((0, -1.72, 1.68), pitch=-14):
            parts.plaque(model, ORIGIN, 0.54, Material("water", tone=-0.55))
            with model.at((0, -0.12, 0), scale=(0.86, 0.4, 0.88)):
                emblems.chalice(model)
    for east, south, bloom in ((0.65, 1.2, "linen"), (1.1, 1.1, "pink"), (-1.65, 1.1, "gold")):
        with spot(model, east=east, south=south):
            clutter.bush(model, bloom)


def _belfry(model: Model) -> None:
    model.box(ORIGIN, (0.8, 0.8, 1.75), _MARBLE, taper=0.88)
    model.box((0, 0, 1.72), (0.84, 0.84, 0.08), TRIM)
    parts.arch(model, (0, -0.39, 0.8), (0.18, 0.4), frame=GOLD)
    for x, y in ((-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)):
        model.box((x, y, 1.8), (0.12, 0.12, 0.85), _WHITEWASH)
    model.lathe((0, -0.1, 1.92), [(0.24, 0), (0.16, 0.12), (0.13, 0.34), (0, 0.42)], GOLD)
    parts.hip_roof(model, (0.5, 0.5, 2.7), rise=0.75, roof=_AQUA_ROOF, flare=1.8)
    model.ball((0, 0, 3.45), 0.08, GOLD)


def _winged_sword(model: Model, *, span: float, plumage: Material) -> None:
    with model.at((0, 0, -0.1 * span), scale=span / 2):
        emblems.wings(model, plumage)
    with model.at((0, -0.1, 0.24 * span), roll=180, scale=(span * 0.7, 0.6, span * 0.66)):
        gear.sword(model)


def paladin_guild(model: Model) -> None:
    with spot(model, east=-0.05, south=0.25):
        parts.rampart(model, ORIGIN, (2.3, 1.8, 1.35), _MARBLE)
        with model.at((0, 0.15, 0)):
            parts.walls(model, (1.5, 1.3, 2.1), _MARBLE)
            parts.hip_roof(model, (1.5, 1.3, 2.1), rise=1.05, roof=_SILVER_ROOF, flare=1.7)
            parts.flag(model, (0, 0, 3))
        for x, y in ((-1.2, -0.8), (1.2, -0.8), (1.2, 0.8)):
            with model.at((x, y, 0)):
                model.box(ORIGIN, (0.72, 0.72, 1.7), _MARBLE, taper=0.85)
                model.box((0, 0, 1.62), (0.74, 0.74, 0.12), GOLD)
                parts.hip_roof(model, (0.34, 0.34, 1.82), rise=0.75, roof=_SILVER_ROOF, flare=1.8)
                model.ball((0, 0, 2.58), 0.08, GOLD)
                parts.banner(model, (0, -0.35, 1.35))
        parts.arch(model, (0, -0.95, 0), (0.66, 0.95), fill=PLANK, frame=GOLD)
        model.box((0, -1.15, 0), (1, 0.45, 0.08), TRIM)
        model.box((0, -1.2, 0), (0.5, 0.6, 0.1), TEAM)
        with model.at((0.05, -1.25, 1.75), pitch=-16, yaw=12):
            parts.plaque(model, ORIGIN, 0.48, TEAM.toned(-0.18))
            with model.at((0, -0.16, 0)):
                _winged_sword(model, span=1.9, plumage=GOLD.toned(0.1))
    with spot(model, east=1.55, south=1.2, scale=0.85):
        clutter.weapon_rack(model)


def temple(model: Model) -> None:
    with spot(model, east=0.15, south=0.25, yaw=-16):
        _steps(model, (3.7, 2.5, 0.24), TRIM.toned(0.06), count=2)
        with model.at((0, 0.15, 0.24)):
            parts.walls(model, (3.1, 1.9, 1.45), _MARBLE, plinth=False)
            parts.hip_roof(model, (3.1, 1.9, 1.45), rise=0.45, roof=ROYAL, top=(1.9, 1), flare=1)
            with model.at((0, 0.1, 1.6)):
                _golden_dome(model, radius=1, drum=0.95)
        for x in (-1.7, 1.7):
            with model.at((x, -0.95, 0.24)):
                _golden_dome(model, radius=0.32, drum=2.15)
        with model.at((0, -1.4, 0)):
            _portico(model)
    for east, south in ((-1.55, 1.7), (0.95, 1.8)):
        with spot(model, east=east, south=south):
            clutter.brazier(model, metal=GOLD)
    with spot(model, east=1.95, south=1.6):
        clutter.bush(model, "gold")


def _golden_dome(model: Model, *, radius: float, drum: float) -> None:
    model.lathe(ORIGIN, [(radius, 0), (radius * 0.94, drum), (radius * 1.12, drum)], _MARBLE)
    for yaw in np.arange(-80, 120, 32 / radius):
        with model.at(yaw=yaw):
            window = (0, -radius * 0.95, drum - 0.58)
            parts.arch(model, window, (0.17, 0.42), fill=MAGIC.toned(-0.35), frame=GOLD)
    swell = [(1.08 * np.cos(a), 0.2 + np.sin(a)) for a in np.linspace(-0.2, 1.3, 9)]
    with model.at((0, 0, drum), scale=radius):
        model.lathe(
            ORIGIN, [*swell, (0.1, 1.35), (0, 1.75)], Material("gold", tone=-0.08, gloss=0.4)
        )
        for yaw in range(0, 360, 36):
            with model.at(yaw=yaw):
                model.tube([(x, 0, z) for x, z in swell], 0.035, GOLD.toned(0.06))
        model.ball((0, 0, 1.5), 0.13, GOLD)


def _portico(model: Model) -> None:
    _steps(model, (1.9, 0.9, 0.27), TRIM, count=3)
    for step in range(3):
        model.box(ORIGIN, (0.55, 0.94 + step * 0.26, 0.29 - step * 0.09), RED)
    parts.arch(model, (0, 0.2, 0.27), (0.6, 0.95), frame=GOLD)
    for x in (-0.82, -0.42, 0.42, 0.82):
        _column(model, (x, -0.3, 0.27), 1.3)
    with model.at((0, 0.15, 1.55)):
        model.box(ORIGIN, (1.95, 1.2, 0.14), _WHITEWASH)
        parts.gable_roof(model, (1.8, 1.1, 0.2), 0.6, ROYAL, _WHITEWASH, verge=GOLD)
    with model.at((0, -0.68, 2.2), pitch=-20, yaw=8, scale=0.72):
        emblems.sun(model)


def crypt(model: Model) -> None:
    for east, south in ((-1.1, -0.2), (1.1, -0.45)):
        with spot(model, east=east, south=south), model.at(scale=(0.58, 0.58, 1)):
            clutter.fir(model)
    with spot(model, east=0.15, south=0.3, yaw=-18):
        _steps(model, (1.75, 1.85, 0.2), _TOMB_TRIM.toned(-0.08), count=2)
        model.box((0, 0.1, 0.2), (1.4, 1.45, 1.2), _TOMB_STONE)
        parts.arch(model, (0, -0.66, 0.2), (0.56, 0.9), fill=_SPIRIT_LIGHT, frame=_TOMB_TRIM)
        for x in (-0.1, 0.1):
            model.tube([(x, -0.72, 0.2), (x, -0.72, 1.05)], 0.018, INK)
        for x in (-0.62, 0.62):
            _column(model, (x, -0.74, 0.2), 1.2, _TOMB_TRIM)
        with model.at(yaw=90):
            for x in (-0.25, 0.4):
                parts.arch(
                    model, (x, -0.7, 0.6), (0.17, 0.45), fill=_SPIRIT_LIGHT, frame=_TOMB_TRIM
                )
        with model.at((0, 0.03, 1.4)):
            model.box(ORIGIN, (1.68, 1.7, 0.14), _TOMB_TRIM)
            for tier, side in enumerate((1.4, 1.05, 0.7)):
                model.box((0, 0, 0.14 + tier * 0.2), (side, side, 0.2), _TOMB_STONE, taper=0.92)
            with model.at((0, 0, 0.72), scale=(2, 2, 1.5)):
                urn = [(0.13, 0), (0.07, 0.06), (0.2, 0.2), (0.23, 0.3), (0, 0.28)]
                model.lathe(ORIGIN, urn, GOLD.toned(-0.04))
            with model.at((0, 0, 1.05), scale=2):
                clutter.flame(model, fire=_SPIRIT_LIGHT)
    for east, south in ((-1.1, 1.1), (1.1, 1.2)):
        with spot(model, east=east, south=south, scale=0.75):
            clutter.headstone(model)


def cleric_badge(model: Model) -> None:
    with parts.badge(model, Material("water", tone=-0.2)), model.at(scale=(0.95, 0.4, 0.9)):
        emblems.chalice(model)


def paladin_badge(model: Model) -> None:
    with parts.badge(model, TEAM.toned(-0.05)), model.at((0, -0.1, 0)):
        _winged_sword(model, span=1.3, plumage=_WHITEWASH.toned(0.15))
