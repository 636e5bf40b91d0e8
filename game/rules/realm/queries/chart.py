"""The land as a house knows it."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np
from numpy.typing import NDArray

from game.content.realm.catalogue import CODES
from game.content.realm.level import Square
from game.rules.realm.knowledge import KnownStronghold, Sighting
from game.rules.realm.land.mist import mist_grid
from game.rules.realm.land.squares import code_grid
from game.rules.realm.state import Realm

ROCK, UNSEEN = -1, -2


class Standing(StrEnum):
    OWN = auto()
    ALLIED = auto()
    FREE = auto()
    ENEMY = auto()


@dataclass(frozen=True)
class SeenLord:
    id: int
    seen: Sighting
    standing: Standing
    is_in_sight: bool
    """Whether the lord is visible now. If not, `seen` is where he last was."""


@dataclass(frozen=True)
class SeenStronghold:
    seen: KnownStronghold
    standing: Standing


@dataclass(frozen=True, eq=False)
class Chart:
    """The map as one house knows it. Its grids are indexed by `Square.cell`."""

    side: int
    places: NDArray[np.int8]
    """Each square's index in the level's legend, or `ROCK` or `UNSEEN`."""
    in_sight: NDArray[np.bool_]
    misty: NDArray[np.bool_]
    encounters: NDArray[np.int16]
    """The index of the encounter seen on each square today, or −1."""
    lords: dict[int, SeenLord]
    strongholds: dict[Square, SeenStronghold]
    items: dict[int, Square]

    def lords_at(self, at: Square) -> list[SeenLord]:
        return [it for it in self.lords.values() if it.seen.at == at and it.is_in_sight]


def standing_of(realm: Realm, house: int, side: int) -> Standing:
    if side == realm.houses[house].fellowship:
        return Standing.ALLIED
    return Standing.ENEMY if side == realm.queens_side else Standing.FREE


def chart(realm: Realm, house: int) -> Chart:
    knowledge, grid = realm.knowledge[house], realm.level.grid
    in_sight, lords = knowledge.seen == realm.turn, {}
    for number, it in sorted(knowledge.lords.items()):
        is_own = realm.lords[number].commander == house
        standing = Standing.OWN if is_own else standing_of(realm, house, it.side)
        is_watched = knowledge.watched[it.at.cell] == realm.turn == it.turn
        is_there = is_watched or standing in (Standing.OWN, Standing.ALLIED)
        lords[number] = SeenLord(number, it, standing, bool(is_there))
    strongholds = {
        it.at: SeenStronghold(
            it, Standing.OWN if it.house == house else standing_of(realm, house, it.side)
        )
        for _, it in sorted(knowledge.strongholds.items())
    }
    is_shown = realm.stocked & (knowledge.watched == realm.turn)
    return Chart(
        realm.houses[house].fellowship,
        np.where(knowledge.seen > 0, grid, np.int8(UNSEEN)),
        in_sight,
        mist_grid(realm) & in_sight,
        np.where(is_shown, _visible_encounters(realm)[grid, code_grid(*grid.shape[1:])], -1),
        lords,
        strongholds,
        dict(sorted(knowledge.items.items())),
    )


def _visible_encounters(realm: Realm) -> NDArray[np.int16]:
    """A table of the visible encounter for each place and code. The last row is for rock."""
    content, names = realm.content, [*realm.content.encounters]
    table = np.full((len(realm.level.legend) + 1, CODES), -1, np.int16)
    for row, place in enumerate(realm.level.legend):
        for code, name in enumerate(content.places[place].holds):
            table[row, code] = names.index(name) if content.encounters[name].art else -1
    return table
