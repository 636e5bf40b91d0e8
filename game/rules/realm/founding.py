"""A realm at its first dawn."""

import numpy as np

from game.content.realm.level import HEADINGS, RealmLevel, Square
from game.content.realm.lore import Lore, PlaceKind, Role
from game.rules.dice import Dice
from game.rules.realm.entities import House, Item, Lord, MistBank, Stronghold
from game.rules.realm.knowledge import Knowledge
from game.rules.realm.sight import look_about, sighting_of
from game.rules.realm.squares import restock
from game.rules.realm.state import Realm


def found_realm(lore: Lore, level: RealmLevel, seed: int, difficulty: str) -> Realm:
    dice, lords = Dice(seed), _lords(lore, level)
    prince, queen = (
        next(it for it in lords.values() if it.role is role) for role in (Role.PRINCE, Role.QUEEN)
    )
    for lord in lords.values():
        lord.commander = prince.house * (lord.house == prince.house)
        if lord.house == queen.house:
            lord.men = lord.men * lore.difficulties[difficulty].queens_men // 100
    realm = Realm(
        lore,
        level,
        seed,
        difficulty,
        dice,
        lore.day.dawn,
        lords,
        {it.house: House(it.house, it.house, it.house) for it in lords.values()},
        _strongholds(lore, level, lords),
        _items(lore, level, lords, dice),
        [MistBank(at, radius, dice.roll(len(HEADINGS))) for at, radius in level.mists],
        np.zeros(level.grid.shape, bool),
        {prince.house: _first_knowledge(level)},
        queen.house,
    )
    restock(realm)
    if heir := realm.roles.get(Role.HEIR):
        realm.knowledge[prince.house].lords[heir.id] = sighting_of(realm, heir)
    look_about(realm)
    return realm


def _lords(lore: Lore, level: RealmLevel) -> dict[int, Lord]:
    """A house has the id of its first head: the lord at the top of a chain of lieges."""

    def head_of(number: int) -> int:
        while liege := level.lords[number - 1].liege:
            number = liege
        return number

    return {
        number: Lord(
            number,
            at=it.at,
            home=it.at,
            people=it.people,
            role=it.role,
            traits=it.traits,
            recklessness=it.recklessness,
            house=head_of(number),
            liege=it.liege,
            foe=it.foe,
            men=it.men,
            riders=it.riders,
            mounted=it.mounted,
            energy=lore.vigour.start,
            morale=lore.vigour.start,
            quarters=lore.day.quarters,
        )
        for number, it in enumerate(level.lords, 1)
    }


def _squares_of(level: RealmLevel, places: list[str]) -> list[Square]:
    chosen = np.isin(level.grid[0], [level.legend.index(name) for name in places])
    return [Square(x, y) for y, x in np.argwhere(chosen).tolist()]


def _strongholds(lore: Lore, level: RealmLevel, lords: dict[int, Lord]) -> dict[int, Stronghold]:
    """One with no lord on it belongs to no house, and is manned by the nearest lord's people."""
    strongholds = {}
    walled = [name for name, place in lore.places.items() if place.stronghold]
    for number, at in enumerate(_squares_of(level, walled), 1):
        lord = min(lords.values(), key=lambda it: at.steps_to(it.at))
        house = lord.house if lord.at == at else 0
        strongholds[number] = Stronghold(at, house, lord.people, lore.garrisons.start)
    return strongholds


def _items(lore: Lore, level: RealmLevel, lords: dict[int, Lord], dice: Dice) -> dict[int, Item]:
    """Each weapon lies at a site near its lord or, failing that, in the open."""
    by_role = {lord.role: lord.id for lord in lords.values()}
    placed = [
        (it, by_role.get(lore.artefacts[it].owner, 0), at) for it, at in level.artefacts.items()
    ]
    unwalled = {name: it.kind for name, it in lore.places.items() if not it.stronghold}
    sites, wilds = (
        _squares_of(level, [name for name, its in unwalled.items() if its is kind])
        for kind in (PlaceKind.SITE, PlaceKind.WILD)
    )
    for lord in lords.values():
        near = (
            [at for at in squares if 0 < at.steps_to(lord.at) <= lore.wild.weapon_reach]
            for squares in (sites, wilds)
        )
        placed.append(("", lord.id, dice.pick(next(filter(None, near), [lord.at]))))
    return {number: Item(number, *each) for number, each in enumerate(placed, 1)}


def _first_knowledge(level: RealmLevel) -> Knowledge:
    knowledge = Knowledge(*np.zeros((2, *level.grid.shape), np.int32))
    for area in level.charted:
        knowledge.seen[0][area.cells] = 1
    return knowledge
