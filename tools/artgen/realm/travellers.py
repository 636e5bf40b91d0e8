"""The clips of whoever is met in the landscape: lords, armies and creatures."""

import math
from dataclasses import replace
from functools import partial

from tools.artgen.figures.body import HIP_HEIGHT, Figure, build_figure
from tools.artgen.figures.clips import turned
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.framing import Builder, draw
from tools.artgen.materials import LINEN, RED, TEAM, Material
from tools.artgen.model import Model
from tools.artgen.realm import creatures, folk, horse
from tools.artgen.realm.winter import grounded
from tools.artgen.render import Sprite, Style

PIXELS_PER_SQUARE = 1024
_PIXELS_PER_TILE = 100
_STYLE = Style(tilt=10, brighten=0.06, outline=2)
_STANDING = Pose(
    right=Hand((-0.4, -0.18, 0.17), pitch=5, roll=-8),
    left=Hand((0.32, -0.18, 0.11), yaw=26),
    flutter=0.4,
)
_RIDING = replace(
    _STANDING,
    right=Hand((-0.42, -0.05, 0.24), pitch=2, roll=-8),
    left=Hand((0.33, -0.1, 0.14), yaw=50),
    right_foot=(-0.33, -0.14, 0.04),
    left_foot=(0.33, -0.14, 0.04),
    twist=18,
    flutter=0.8,
)
_MOUNTS = {
    "prince": replace(horse.WHITE, cloth=TEAM),
    "heir": replace(horse.CHESTNUT, cloth=TEAM.toned(0.15), trim=LINEN),
    "seer": replace(horse.WHITE, mane=horse.CHESTNUT.mane, cloth=folk.GREEN.toned(-0.15)),
    "sage": replace(horse.GREY, cloth=Material("amber")),
    "queen": replace(horse.BLACK, cloth=folk.VIOLET, trim=folk.PALE_STEEL),
    "fey": replace(horse.DUN, cloth=folk.GREEN),
    "barbarian": replace(horse.BAY, cloth=Material("vermin"), trim=RED),
    "ice_guard": replace(horse.GREY, cloth=folk.VIOLET.toned(-0.1), trim=folk.PALE_STEEL),
    "guard": replace(horse.BAY, cloth=TEAM),
}
_UNIFORMED = ("guard", "ice_guard")
_PENNONS = {
    "fey": folk.GREEN,
    "barbarian": RED,
    "ice_guard": folk.VIOLET,
    "giant": Material("vermin"),
    "dwarf": Material("amber"),
    "guard": TEAM,
}


def _rider(model: Model, figure: Figure, mount: horse.Horse) -> None:
    with model.at(yaw=-50):
        with model.at(scale=0.95):
            horse.build_horse(model, mount)
        seat = horse.SADDLE_HEIGHT - (HIP_HEIGHT * figure.leg_length - 0.04) * figure.size * 0.92
        with model.at((0, 0.08, seat), yaw=14, scale=0.92):
            build_figure(model, figure, _RIDING)


def _army(model: Model, people: str) -> None:
    """Seven in two ranks, or six giants."""
    giants = people == "giant"
    count, spacing, size = (6, 0.6, 0.68) if giants else (7, 0.48, 0.84)
    for place in range(count):
        behind = place % 2 == 0
        weapon = partial(folk.spear, pennon=_PENNONS[people] if behind else None)
        soldier = replace(
            folk.PEOPLES[people](0 if people in _UNIFORMED else place % folk.VARIANTS),
            right_hand=weapon,
        )
        foot = ((place - (count - 1) / 2) * spacing, 0.55 if behind else -0.35, 0)
        with model.at(
            foot, yaw=model.random.normal(-16, 6), scale=size * model.random.uniform(0.96, 1.04)
        ):
            build_figure(model, soldier, _STANDING)


def _drawn(build: Builder) -> Sprite:
    return replace(
        grounded(draw(build, _STYLE, pixels_per_tile=_PIXELS_PER_TILE), strength=0.75, blur=1.5),
        points={},
    )


def _banner(frame: int) -> Sprite:
    """In pure greys, so that a tint gives it its only colour."""
    build = partial(creatures.standard, phase=frame * math.pi / 2, cloth=LINEN.toned(0.2))
    sprite = draw(build, replace(_STYLE, shadow=False), pixels_per_tile=_PIXELS_PER_TILE)
    return replace(sprite, image=sprite.image.convert("LA").convert("RGBA"))


def figure_clips() -> dict[str, list[Sprite]]:
    builders: dict[str, Builder] = {"item": creatures.sword_in_cairn}
    lords = folk.PRINCIPALS | {name: people(0) for name, people in folk.PEOPLES.items()}
    for look, figure in lords.items():
        builders[f"{look}_foot"] = turned(
            partial(build_figure, figure=figure, pose=_STANDING), yaw=-20
        )
        if look in _MOUNTS:
            builders[f"{look}_mounted"] = partial(_rider, figure=figure, mount=_MOUNTS[look])
    builders |= {f"army_{people}": partial(_army, people=people) for people in folk.PEOPLES}
    for name, members in creatures.GROUPS.items():
        builders[name] = partial(creatures.group, members=members)
    clips = {name: [_drawn(build)] for name, build in builders.items()}
    return clips | {"banner": [_banner(frame) for frame in range(4)]}
