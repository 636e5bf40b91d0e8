"""What lies outside the walls: the farm, the mill, the diggings, the camp and the watchtower."""

import numpy as np

from tools.artgen import gear, wares
from tools.artgen.buildings import clutter, parts
from tools.artgen.land.village import haystack
from tools.artgen.materials import (
    BEAM,
    COBBLE,
    GOLD,
    INK,
    IRON,
    LINEN,
    PLANK,
    PLASTER,
    RED,
    ROYAL,
    STEEL,
    STONE,
    TEAM,
    THATCH,
    TRIM,
    WOOD,
    Material,
    masonry,
    planks,
)
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.realm import camps, goods
from tools.artgen.realm.castle.fittings import (
    CRAG,
    NEW_TIMBER,
    TURN,
    crane,
    facing,
    gabled_hall,
    long_hall,
    person,
    roofing,
    shed,
    sign,
)
from tools.artgen.realm.winter import SWEPT
from tools.artgen.symbols import stroke

_SOIL = Material("dirt", tone=-0.34, gloss=SWEPT)
_CORN = Material("thatch", tone=0.14, gloss=SWEPT)
_GREENS = Material("leaf", tone=0.1, gloss=SWEPT)
_GREEN_ROOF = roofing("leaf", 0)
_CUT_FACE = Material("linen", masonry, tone=-0.3)
_LEDGE = Material("linen", tone=-0.12, gloss=SWEPT)


def farm(model: Model, stage: int) -> None:
    gabled_hall(model, (-0.2, 0.75, 0), (1.2, 1.2, 0.7 + stage * 0.09), THATCH, PLASTER)
    fields = ((0.1, -0.95, _CORN), (-1.4, -0.95, _GREENS), (1.6, -0.95, _CORN))
    for x, y, crop in fields[:stage]:
        _field(model, (x, y, 0), crop)
    if stage > 1:
        with model.at((0.85, 0.15, 0), scale=0.75):
            haystack(model)
    if stage > 2:
        with model.at((-1.75, 0.6, 0), scale=0.75 if stage == 3 else 1.05):
            _windmill(model)
    if stage == 4:
        long_hall(model, (1.1, 1.1, 0), (1.6, 1.1, 0.95), THATCH, Material("red", planks, -0.05))
        with model.at((1.7, 0.2, 0), scale=0.65):
            haystack(model)


def _field(model: Model, centre: Point, crop: Material) -> None:
    with model.at(centre):
        model.box(ORIGIN, (1.38, 1.35, 0.05), _SOIL)
        for y in np.linspace(-0.5, 0.5, 4):
            for x in np.linspace(-0.56, 0.56, 9 if crop is _CORN else 5):
                shade = crop.toned(model.random.normal(0, 0.04))
                size = (0.07, 0.07, model.random.uniform(0.17, 0.23)) if crop is _CORN else 0.11
                model.ball((x, y, 0.14), size, shade)


def _windmill(model: Model) -> None:
    model.lathe(ORIGIN, [(0.62, 0), (0.42, 1.8)], STONE)
    model.lathe((0, 0, 1.75), [(0.56, 0), (0.36, 0.4), (0, 0.7)], THATCH)
    parts.door(model, (0, -0.52, 0), width=0.32)
    with facing(model, (0.2, -0.7, 1.85), 1):
        model.ball((0, -0.05, 0), 0.11, BEAM)
        for roll in range(35, 360, 90):
            with model.at(roll=roll):
                model.tube([ORIGIN, (0, 0, 1.15)], 0.04, WOOD)
                model.plate((0.15, 0, 0.28), [(0.14, 0), (0.17, 0.85)], LINEN.toned(0.08))


def lumber_mill(model: Model, stage: int) -> None:
    height = (0.9, 0.95, 1.25, 1.6)[stage - 1]
    if stage == 1:
        shed(model, (-0.3, 0.5, 0), (1.3, 1, height), _GREEN_ROOF)
    else:
        gabled_hall(model, (-0.65, 0.4, 0), (1.3, 1.4, height), _GREEN_ROOF, PLANK)
    if stage > 2:
        long_hall(model, (0.3, 0.75, 0), (2.3, 1.1, height - 0.2), _GREEN_ROOF, PLANK)
    if stage == 4:
        crane(model, (1.55, 0.2, 0), 2.4, -0.7)
    with model.at((0.55, -0.6, 0)):
        model.box(ORIGIN, (1.5, 0.5, 0.28), PLANK.toned(0.1))
        with model.at((0.6, -0.05, 0.42), yaw=90):
            goods.log(model, ORIGIN, 0.15, 0.8)
        radius = 0.42 + stage * 0.06
        with facing(model, (-0.15, -0.2, 0.2 + radius * 0.7), radius):
            _saw_blade(model)
    for x, y in ((-0.85, -1.1), (0.3, -1.45), (1.35, -1.3))[: max(stage - 1, 1)]:
        with model.at((x, y, 0), scale=0.9):
            goods.logs(model, 3 if stage > 1 and x < 0 else 2)


def _saw_blade(model: Model) -> None:
    with model.at(pitch=90):
        model.lathe(ORIGIN, [(0.82, 0), (0, 0.02)], STEEL.toned(-0.12))
        model.lathe(ORIGIN, [(0.56, 0.03), (0.48, 0.03)], STEEL.toned(0.15))
        model.lathe(ORIGIN, [(0.2, 0.05), (0, 0.08)], INK)
    for roll in range(0, 360, 30):
        with model.at(roll=roll), model.at((0, 0, 0.7), roll=32):
            model.plate(ORIGIN, [(0.2, 0), (0, 0.42)], STEEL.toned(0.05))


def quarry(model: Model, stage: int) -> None:
    """A pale face of rock, cut back in ever more steps."""
    half, steps = 0.5 + stage * 0.22, (2, 2, 3, 4)[stage - 1]
    for side in (-1, 1):
        size = 0.45 + stage * 0.1
        model.crag((side * (half + 0.3), 0.6, 0.1), (size * 0.8, size, size * 1.5), CRAG)
        model.crag(
            (side * half * 0.5, 0.85 + steps * 0.42, 0.2), (half, 0.6, 0.7 + steps * 0.45), CRAG
        )
    for step in range(steps):
        # Each step is cut further back on one side than on the other.
        notch = half * (0.3 if step % 2 else -0.25)
        for left, right, back in ((-half, notch, step % 2), (notch, half, 1 - step % 2)):
            x, y, height = (left + right) / 2, step * 0.42 + back * 0.22, (step + 1) * 0.44
            model.box((x, y, 0), (right - left, 0.66, height), _CUT_FACE)
            model.box((x, y, height), (right - left, 0.68, 0.02), _LEDGE)
    with sign(
        model, (0, steps * 0.42 - 0.4, steps * 0.44 + 0.5), 0.48, Material("teal", tone=-0.2)
    ):
        _mallet_and_block(model)
    for x, y in ((0.55, -0.95), (-0.6, -1.15), (1.6, -0.85), (-1.6, -1.2))[:stage]:
        with model.at((x, y, 0)):
            goods.blocks(model, depth=1)
    person(model, (-half * 0.6, -0.1, 0.46), RED.toned(0.08))
    if stage > 1:
        crane(model, (half + 0.2, -0.3, 0), 1.2 + stage * 0.35, 0.65)
    if stage == 4:
        crane(model, (-half - 0.1, -0.3, 0), 2.1, -0.45)


def _mallet_and_block(model: Model) -> None:
    with model.at((-0.15, 0, -0.85), yaw=-25, pitch=14):
        model.box(ORIGIN, (1, 0.7, 0.7), goods.ASHLAR.toned(0.1))
    with model.at((0.25, -0.3, 0.35), roll=-65):
        model.tube([(0, 0, -0.75), (0, 0, 0.4)], 0.11, NEW_TIMBER)
        model.box((0, 0, 0.1), (0.85, 0.4, 0.48), NEW_TIMBER)


def mine(model: Model, stage: int) -> None:
    size = 0.8 + stage * 0.2
    model.crag((-0.2, 0.9, 0.1), (size, 1, size * 1.3), CRAG.toned(-0.08))
    model.crag((-size * 0.85, 0.4, 0), size * 0.55, CRAG.toned(-0.05))
    with model.at((-0.2, -0.1, 0), scale=0.75 + stage * 0.09):
        model.box((0, 0.2, 0), (0.9, 0.7, 0.95), INK.toned(-0.3))
        for x in (-0.5, 0.5):
            model.box((x, -0.15, 0), (0.18, 0.2, 1), WOOD.toned(0.15))
        model.box((0, 0.1, 0.95), (1.35, 0.8, 0.18), WOOD.toned(0.15))
        with sign(model, (0, -0.5, 1.55), 0.52, Material("russet", tone=-0.25)):
            _crossed_picks(model)
    for x in (-0.38, -0.02):
        model.tube([(x, -0.2, 0.03), (x, -1.7, 0.03)], 0.03, IRON)
    if stage > 1:
        model.box((-0.2, -1.15, 0.1), (0.42, 0.55, 0.3), IRON, taper=1.25)
        with model.at((-0.2, -1.15, 0.33), scale=0.75):
            goods.ore(model, 2)
    for x, y in ((0.7, -0.85), (-1.1, -0.9), (1.55, -0.95))[: max(stage - 1, 1)]:
        with model.at((x, y, 0)):
            goods.ore(model, 2 if stage == 1 else 3)
    if stage > 2:
        _headframe(model, (1.25, 0.35, 0), stage * 0.5)
    if stage == 4:
        gabled_hall(model, (-1.6, -0.25, 0), (0.85, 0.9, 0.75), roofing("russet"), PLANK)


def _crossed_picks(model: Model) -> None:
    for side in (-1, 1):
        with model.at((0, side * 0.05, 0), roll=side * 40):
            stroke(model, [(0, -0.85), (0, 0.75)], 0.09, NEW_TIMBER)
            for end in (-1, 1):
                head = [(0, 0, 0.78), (end * 0.3, 0, 0.73), (end * 0.56, 0, 0.55)]
                model.tube(head, 0.14, STEEL.toned(0.14), tip=0.04)


def _headframe(model: Model, foot: Point, height: float) -> None:
    with model.at(foot):
        parts.stilts(model, half_width=0.35, height=height, timber=WOOD.toned(0.12))
        with facing(model, (0, 0, height + 0.45), 0.45):
            wares.cartwheel(model)
        model.tube([(0.4, -0.1, height + 0.4), (0.4, -0.1, 0.3)], 0.02, BEAM)


_TENTS = (
    ((-1.45, 0, 0), 0.58, TEAM),
    ((1.5, 0.1, 0), 0.58, TEAM),
    ((-1.95, -1.35, 0), 0.48, RED),
    ((2.05, -1, 0), 0.48, RED),
)


def war_camp(model: Model, stage: int) -> None:
    radius = 0.55 + stage * 0.11
    camps.tent(model, (0, 0.55, 0), radius, RED)
    with model.at((0, 0.55, radius * 1.85), scale=1.4):
        parts.flag(model, ORIGIN, RED)
    with facing(model, (0.3 * radius, 0.55 - radius, radius * 1.2), radius * 1.1):
        gear.shield(model, RED)
    for foot, size, cloth in _TENTS[: (0, 1, 2, 4)[stage - 1]]:
        camps.tent(model, foot, size, cloth.toned(0.04))
    with model.at((0.1, -1.15, 0), scale=0.85):
        clutter.campfire(model)
    for x, y in ((-0.45, -1), (0.8, -0.9), (-0.6, -1.6), (1.1, -1.4))[:stage]:
        person(model, (x, y, 0), TEAM.toned(0.1), armed=True)
    if stage > 1:
        with model.at((-1.1, -0.85, 0)):
            clutter.weapon_rack(model)
    if stage > 2:
        camps.stakes(model, (-2.2, 0.9), (-0.8, 1.7), 0.7)
        camps.stakes(model, (-0.8, 1.7), (2, 1.6), 0.7)
    if stage == 4:
        with model.at((1.55, 1.45, 0), scale=0.8):
            camps.lookout(model, 1.5, roofing("red"))


def watchtower(model: Model, stage: int) -> None:
    for x, y, size in ((-0.75, 0.1, 0.42), (0.8, 0.2, 0.5), (0.55, -0.55, 0.26)):
        model.crag((x, y, 0.05), size, CRAG)
    if stage == 1:
        with model.at(scale=0.85):
            camps.lookout(model, 1.2)
    elif stage == 2:
        model.box(ORIGIN, (1.2, 1.2, 1.2), COBBLE, taper=0.88)
        parts.door(model, (0, -0.55, 0), width=0.38)
        with model.at((0, 0, 1.2), scale=0.88):
            camps.lookout(model, 0.6, ROYAL)
    else:
        _beacon(model, radius=0.58 + (stage - 3) * 0.06, height=3 + (stage - 3) * 0.55)
    if stage == 4:
        parts.turret(model, (0.75, -0.1, 0), radius=0.34, height=2, roof=ROYAL)
        gabled_hall(model, (-0.85, -0.2, 0), (0.85, 0.9, 0.8), ROYAL, STONE)


def _beacon(model: Model, *, radius: float, height: float) -> None:
    parts.turret(model, ORIGIN, radius=radius, height=height, roof=None)
    parts.door(model, (0, -radius * 1.05, 0), width=0.38, frame=TRIM)
    with model.at(yaw=-TURN), model.at((0, -radius, height * 0.48), scale=1.05):
        gear.shield(model)
    with model.at((0, 0, height - 0.3), scale=(1.7, 1.7, 1.3)):
        clutter.brazier(model, metal=GOLD)
