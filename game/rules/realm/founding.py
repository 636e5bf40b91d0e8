"""Builds a realm's initial state."""

import numpy as np

from game.content.realm.castles import PRODUCERS, Good
from game.content.realm.catalogue import PlaceKind, RealmContent, Role
from game.content.realm.level import HEADINGS, RealmLevel, Square
from game.rules.dice import Dice
from game.rules.realm.books import Flow, Purse
from game.rules.realm.castles.model import Castle
from game.rules.realm.castles.yields import room
from game.rules.realm.entities import Item, Lord, MistBank, Stronghold
from game.rules.realm.houses.bonds import found_house
from game.rules.realm.knowledge import Knowledge
from game.rules.realm.land.sight import look_about, note_stronghold, sighting_of
from game.rules.realm.land.squares import restock
from game.rules.realm.state import Realm


def found_realm(
    content: RealmContent, level: RealmLevel, seed: int, difficulty: str, players: int = 1
) -> Realm:
    dice, lords, seats = Dice(seed), _lords(content, level), level.seats[:players]
    queen = next(it for it in lords.values() if it.role is Role.QUEEN)
    realm = Realm(
        content,
        level,
        seed,
        difficulty,
        dice,
        content.day.dawn,
        lords,
        {},
        _strongholds(content, level, lords),
        _items(content, level, lords, dice),
        [MistBank(at, radius, dice.roll(len(HEADINGS))) for at, radius in level.mists],
        np.zeros(level.grid.shape, bool),
        {house: _first_knowledge(level) for house in seats},
        queen.house,
        state_buildings=[{} for _ in level.regions],
    )
    _found_houses(realm)
    for lord in lords.values():
        lord.commander = lord.house * (lord.house in seats)
        if realm.side_of(lord) == realm.queens_side:
            lord.men = lord.men * realm.hardship.queens_men // 100
    _fill_castles(realm)
    restock(realm)
    for knowledge in realm.knowledge.values():
        _tell_what_all_know(realm, knowledge)
    look_about(realm)
    return realm


def _found_houses(realm: Realm) -> None:
    for number in sorted({it.house for it in realm.lords.values()}):
        house = found_house(realm, number, number)
        realm.gain(house.purse, {Good.GOLD: realm.content.castles.first_gold}, Flow.FOUNDING)
    for house in realm.houses.values():
        head = realm.level.lords[house.id - 1]
        house.fellowship = head.fellow or house.id
        for one, other in ((house.id, head.friend), (head.friend, house.id)) if head.friend else ():
            realm.houses[one].friends = sorted({*realm.houses[one].friends, other})


def _fill_castles(realm: Realm) -> None:
    for it in realm.strongholds.values():
        it.garrison = realm.walls_of(it).great_garrison or it.garrison
        stock: Purse = {good: room(realm, it, good) for good in PRODUCERS}
        realm.gain(it.castle.stock, stock, Flow.FOUNDING)
        realm.gain(it.castle.troops, realm.level.tale.troops if it.house else {}, Flow.FOUNDING)


def _tell_what_all_know(realm: Realm, knowledge: Knowledge) -> None:
    """Reveals the Heir and the great fortresses and, in a war, who holds the charted land."""
    if heir := realm.roles.get(Role.HEIR):
        knowledge.lords[heir.id] = sighting_of(realm, heir)
    for it in realm.strongholds.values():
        is_charted = realm.level.tale.war_days and knowledge.seen[it.at.cell]
        if is_charted or realm.walls_of(it).great_garrison:
            knowledge.seen[it.at.cell] = 1
            note_stronghold(realm, knowledge, it)


def _lords(content: RealmContent, level: RealmLevel) -> dict[int, Lord]:
    """Creates the lords. A house takes the id of the lord at the top of its chain of lieges."""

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
            energy=content.vigour.start,
            morale=content.vigour.start,
            quarters=content.day.quarters,
        )
        for number, it in enumerate(level.lords, 1)
    }


def _squares_of(level: RealmLevel, places: list[str]) -> list[Square]:
    chosen = np.isin(level.grid[0], [level.legend.index(name) for name in places])
    return [Square(x, y) for y, x in np.argwhere(chosen).tolist()]


def _strongholds(
    content: RealmContent, level: RealmLevel, lords: dict[int, Lord]
) -> dict[int, Stronghold]:
    """Creates the strongholds.

    One with no lord on it has no house, and the nearest lord's people.
    """
    strongholds = {}
    walled = [name for name, place in content.places.items() if place.stronghold]
    for number, at in enumerate(_squares_of(level, walled), 1):
        lord = min(lords.values(), key=lambda it: at.steps_to(it.at))
        house = lord.house if lord.at == at else 0
        levels = {name: it.first for name, it in content.buildings.items()} | level.tale.buildings
        strongholds[number] = Stronghold(
            number, at, house, lord.people, content.garrisons.start, Castle(levels)
        )
    return strongholds


def _items(
    content: RealmContent, level: RealmLevel, lords: dict[int, Lord], dice: Dice
) -> dict[int, Item]:
    """Creates the items. Each weapon lies at a site near its lord or, failing that, in the open."""
    by_role = {lord.role: lord.id for lord in lords.values()}
    placed = [
        (it, by_role.get(content.artefacts[it].owner, 0), at) for it, at in level.artefacts.items()
    ]
    unwalled = {name: it.kind for name, it in content.places.items() if not it.stronghold}
    sites, wilds = (
        _squares_of(level, [name for name, its in unwalled.items() if its is kind])
        for kind in (PlaceKind.SITE, PlaceKind.WILD)
    )
    for lord in lords.values():
        near = (
            [at for at in squares if 0 < at.steps_to(lord.at) <= content.wild.weapon_reach]
            for squares in (sites, wilds)
        )
        placed.append(("", lord.id, dice.pick(next(filter(None, near), [lord.at]))))
    return {number: Item(number, *each) for number, each in enumerate(placed, 1)}


def _first_knowledge(level: RealmLevel) -> Knowledge:
    knowledge = Knowledge(*np.zeros((2, *level.grid.shape), np.int32))
    for area in level.charted:
        knowledge.seen[0][area.cells] = 1
    return knowledge
