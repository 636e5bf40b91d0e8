"""The colours of what is drawn over the world. Needs no OpenGL."""

from functools import cache
from typing import TypeAlias

from game.content.definitions.units import Role
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, NEUTRAL, Owner

Rgb: TypeAlias = tuple[int, int, int]
Rgba: TypeAlias = tuple[int, int, int, int]  # Each from 0 to 255, not premultiplied.

WHITE = 255, 255, 255
CREAM = 246, 234, 208
GOLD = 255, 216, 78
INK = 18, 19, 31
PANEL = 35, 36, 56
GREEN = 150, 255, 140
AMBER = 255, 184, 48
RED = 255, 84, 68
BLUE = 84, 164, 255
ICE = 170, 228, 255
STEEL = 190, 198, 214
PINK = 255, 170, 210
VIOLET = 200, 150, 255

_CROWNS = BLUE, (214, 96, 255), (255, 150, 40), (245, 245, 245)  # none may be lost on grass
_UNDYED = 156, 152, 146
_OWN_BLOW = 130, 200, 255
_ROLES = {
    Role.MONSTER: RED,
    Role.COLLECTOR: GOLD,
    Role.CARAVAN: GOLD,
    Role.WORKER: CREAM,
    Role.VILLAGER: CREAM,
    Role.FOLLOWER: ICE,
    Role.HERALD: VIOLET,
    Role.TRAVELLER: PINK,
}


def crown_colour(owner: Owner) -> Rgb:
    return _UNDYED if owner == NEUTRAL else _CROWNS[owner - FIRST_CROWN]


def team_colour(role: Role, owner: Owner, viewer: Owner) -> Rgb:
    """A unit's colour: its crown's for a hero and for all of a rival's, or else its role's."""
    return (
        crown_colour(owner)
        if role is Role.HERO or owner not in (viewer, MONSTERS)
        else _ROLES[role]
    )


def side_colour(*, is_own: bool) -> Rgb:
    """The colour of a blow or a missile: the viewer's own, or another's."""
    return _OWN_BLOW if is_own else RED


def faded(colour: Rgb, opacity: float = 1.0) -> Rgba:
    return *colour, 255 if opacity >= 1 else max(int(255 * opacity), 0)


OPAQUE = faded(WHITE)
CLEAR = faded(INK, 0)


def health_colour(share: float, *, hostile: bool) -> Rgb:
    """An enemy's bar is always red, so that a glance tells the sides of a fight apart."""
    if hostile or share <= 0.25:
        return RED
    return GREEN if share > 0.5 else AMBER


@cache
def from_hex(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue
