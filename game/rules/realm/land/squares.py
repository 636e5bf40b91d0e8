"""A square's code, its name, and what it holds."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.content.realm.catalogue import CODES, Naming, PlaceKind
from game.content.realm.level import Square
from game.rules.dice import whims
from game.rules.realm.state import Realm


def _key(at: Square) -> int:
    """A hash of a square's position, unique on a map of 64 × 96."""
    return 444 * (at.x + 64 * at.y) % 6151


def code_of(at: Square) -> int:
    return _key(at) % CODES


@lru_cache(maxsize=4)
def code_grid(height: int, width: int) -> NDArray[np.int8]:
    return np.array([[code_of(Square(x, y)) for x in range(width)] for y in range(height)], np.int8)


def name_of(naming: Naming, at: Square) -> tuple[str, str, str]:
    rest, code = divmod(_key(at), CODES)
    endings, openings, middles = naming.endings[code].names, naming.openings, naming.middles
    rest, ending = divmod(rest, len(endings))
    rest, opening = divmod(rest, len(openings.names))
    return openings.names[opening], middles.names[rest % len(middles.names)], endings[ending]


def usual_encounter(realm: Realm, at: Square) -> str:
    """What the square holds whenever it is stocked."""
    holds = realm.place_at(at).holds
    return holds[code_of(at)] if holds else ""


def encounter_at(realm: Realm, at: Square) -> str:
    return usual_encounter(realm, at) if realm.stocked[at.cell] else ""


def restock(realm: Realm) -> None:
    """Restocks the encounters of every site and a share of other squares, except under lords."""
    content, level = realm.content, realm.level
    places = [content.places[name] for name in level.legend]
    is_a_site = np.array([*(it.kind is PlaceKind.SITE for it in places), False])[level.grid]
    can_hold = np.array([*(bool(it.holds) for it in places), False])[level.grid]
    luck = whims(realm.dice.roll(2**62), level.grid.size).reshape(level.grid.shape)
    stocked = can_hold & (is_a_site | (luck * content.wild.stocked_one_in < 1))
    for lord in realm.living():
        stocked[lord.at.cell] = realm.stocked[lord.at.cell]
    realm.stocked = stocked
