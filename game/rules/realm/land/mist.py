"""The Queen's mist: banks that drift over the surface, and one that goes with her."""

import math

import numpy as np
from numpy.typing import NDArray

from game.content.realm.catalogue import Role
from game.content.realm.level import HEADINGS, Square
from game.rules.realm.state import Realm


def _banks(realm: Realm) -> list[tuple[Square, float]]:
    queen, banks = realm.roles[Role.QUEEN], [(it.at, it.radius) for it in realm.mists]
    return banks + [(queen.at, realm.content.wild.queens_mist)] * queen.alive


def is_misty(realm: Realm, at: Square) -> bool:
    near = (math.hypot(at.x - it.x, at.y - it.y) < radius for it, radius in _banks(realm))
    return not at.below and any(near)


def mist_grid(realm: Realm) -> NDArray[np.bool_]:
    misty = np.zeros(realm.stocked.shape, bool)
    y, x = np.indices(misty[0].shape, sparse=True)
    for at, radius in _banks(realm):
        misty[0] |= (x - at.x) ** 2 + (y - at.y) ** 2 < radius**2
    return misty


def drift(realm: Realm) -> None:
    """Moves each bank of mist one square. Banks veer at random and turn back at the map's edge."""
    for bank in realm.mists:
        bank.heading = (bank.heading + realm.dice.pick((-1, 0, 0, 1))) % len(HEADINGS)
        if realm.level.holds(ahead := bank.at.ahead(bank.heading)):
            bank.at = ahead
        else:
            bank.heading = (bank.heading + len(HEADINGS) // 2) % len(HEADINGS)
