"""Brings what each player's house knows up to date with what its lords and strongholds see."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.content.realm.castles import Building
from game.content.realm.level import Square
from game.physics.portable import hypot
from game.rules.realm.entities import Lord, Stronghold
from game.rules.realm.hosts.companies import head_count
from game.rules.realm.hosts.model import Post
from game.rules.realm.knowledge import Knowledge, KnownStronghold, Sighting
from game.rules.realm.land.mist import mist_grid
from game.rules.realm.state import Realm

_BESIDE = 1.5


def look_about(realm: Realm) -> None:
    for house, knowledge in realm.knowledge.items():
        side = realm.houses[house].fellowship
        far, near, close = _in_sight(realm, house)
        knowledge.seen[far], knowledge.watched[near] = realm.turn, realm.turn
        _note_lords(realm, knowledge, side, near)
        friends = realm.houses[house].friends
        for number, it in realm.strongholds.items():
            known = knowledge.strongholds.get(number)
            is_close = side == realm.side_of(it) or it.house in friends
            was_close = known and (side == known.side or known.house in friends)
            if near[it.at.cell] or is_close or was_close:
                note_stronghold(realm, knowledge, it)
        for item in realm.items.values():
            if not item.bearer and close[item.at.cell]:
                knowledge.items[item.id] = item.at
            elif (at := knowledge.items.get(item.id)) and close[at.cell]:
                del knowledge.items[item.id]


def note_stronghold(realm: Realm, knowledge: Knowledge, stronghold: Stronghold) -> None:
    knowledge.strongholds[stronghold.id] = _survey(realm, stronghold)


def intelligence(realm: Realm, house: int, stronghold: int) -> KnownStronghold | None:
    """What a house knows of a stronghold: a player's last sighting. Computer houses have no fog."""
    if knowledge := realm.knowledge.get(house):
        return knowledge.strongholds.get(stronghold)
    return _survey(realm, it) if (it := realm.strongholds.get(stronghold)) else None


def _survey(realm: Realm, it: Stronghold) -> KnownStronghold:
    side, outpost = realm.side_of(it), it.castle.outpost
    return KnownStronghold(
        *(it.id, it.at, realm.turn, it.house, side, it.people, it.garrison, realm.cover_of(it)),
        troops=head_count(realm, Post(it.id)),
        armies=tuple(lord.men for lord in realm.lords_at(it.at) if realm.side_of(lord) == side),
        outpost=outpost.at if outpost else None,
        outpost_troops=head_count(realm, Post(it.id, outpost=True)) if outpost else (),
    )


def sighting_of(realm: Realm, lord: Lord) -> Sighting:
    return _sighting(realm, lord, _armed(realm))


def _armed(realm: Realm) -> set[int]:
    return {it.bearer for it in realm.items.values() if not it.artefact}


def _sighting(realm: Realm, lord: Lord, armed: set[int]) -> Sighting:
    army = lord.men, lord.riders, lord.mounted, lord.id in armed
    is_a_head = realm.houses[lord.house].head == lord.id
    return Sighting(realm.turn, lord.at, realm.side_of(lord), *army, lord.liege, is_a_head)


def _note_lords(realm: Realm, knowledge: Knowledge, side: int, near: NDArray[np.bool_]) -> None:
    """Updates the sightings of lords. Those of the house's own fellowship are always known."""
    armed = _armed(realm)
    for lord in realm.lords.values():
        last = knowledge.lords.get(lord.id)
        if lord.alive and (near[lord.at.cell] or realm.side_of(lord) == side):
            knowledge.lords[lord.id] = _sighting(realm, lord, armed)
        elif last and (near[last.at.cell] or last.side == side):
            del knowledge.lords[lord.id]


def _in_sight(realm: Realm, house: int) -> NDArray[np.bool_]:
    """Three grids: where the land is seen, where armies are, and where items are."""
    sight, misty, side = realm.content.sight, mist_grid(realm), realm.houses[house].fellowship
    grids = far, near, close, beside = np.zeros((4, *misty.shape), bool)
    for at in {lord.at for lord in realm.living() if lord.commander == house}:
        most = sight.in_tunnels if at.below else sight.in_mist if misty[at.cell] else sight.land
        for grid, reach in zip(
            grids, (sight.land, sight.armies, sight.items, _BESIDE), strict=True
        ):
            _stamp(grid, at, min(reach, most))
        far[at.across.cell] |= realm.level.place_at(at.across) != "" and _has_a_mouth(realm, at)
    for stronghold in realm.strongholds.values():
        if realm.side_of(stronghold) == side:
            tower = stronghold.castle.levels[Building.WATCHTOWER] * (stronghold.house == house)
            _stamp(near, stronghold.at, sight.from_strongholds + tower)
    far |= near
    # A tunnel entrance is visible from as far away as its mouth on the surface.
    mouths = np.array([realm.content.places[it].mouth for it in realm.level.legend])
    far[1] |= far[0] & mouths[realm.level.grid[0]]
    return np.array([far, near & ~misty | beside, close & ~misty | beside])


def _has_a_mouth(realm: Realm, at: Square) -> bool:
    return realm.place_at(at._replace(below=0)).mouth


def _stamp(grid: NDArray[np.bool_], at: Square, radius: float) -> None:
    disc, reach = _disc(radius), int(radius)
    left, top = max(at.x - reach, 0), max(at.y - reach, 0)
    window = grid[at.below, top : at.y + reach + 1, left : at.x + reach + 1]
    window |= disc[top - at.y + reach :, left - at.x + reach :][: len(window), : window.shape[1]]


@cache
def _disc(radius: float) -> NDArray[np.bool_]:
    offsets = np.arange(-int(radius), int(radius) + 1)
    return np.asarray(hypot(offsets, offsets[:, None]) <= radius)
