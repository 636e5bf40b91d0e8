"""Who serves whom, and how that changes. Chains of lieges never form a cycle."""

from game.rules.realm.castles.holding import change_hands
from game.rules.realm.entities import Lord
from game.rules.realm.events import Tiding
from game.rules.realm.houses.bonds import found_house
from game.rules.realm.state import Realm


def swear(realm: Realm, lord: Lord, liege: Lord) -> None:
    house, old_side, side = realm.houses[lord.house], realm.side_of(lord), realm.side_of(liege)
    above = liege
    while above.liege not in (0, lord.id):
        above = realm.lords[above.liege]
    if above.liege:
        above.liege = lord.liege
    lord.liege, lord.commander, lord.aim_nights = liege.id, liege.commander, 0
    if house.head == lord.id:
        house.fellowship = side
    else:
        # Move him into the player's own house, so that no breakaway house takes him along.
        _move(realm, lord, liege.commander or liege.house)
    realm.tell_of(liege, Tiding.PERSUADED, lord.id)
    if old_side != side:
        realm.tell(old_side, Tiding.DESERTED, lord.at, lord.id)
        others = sum(it.house == house.id and it is not lord for it in realm.living())
        if others and house.head == lord.id:
            realm.tell_of(liege, Tiding.HOUSE_JOINED, lord.id, others)


def break_away(realm: Realm, lord: Lord) -> None:
    """Takes a lord out of his fellowship: with his house if he heads it, else into a new one."""
    lord.liege = 0
    if (house := realm.houses[lord.house]).head != lord.id:
        number = max(realm.houses) + 1
        house = found_house(realm, number, lord.id)
        _move(realm, lord, number)
    house.fellowship = house.id


def release_vassals(realm: Realm, dead: Lord) -> None:
    """Reassigns a dead lord's vassals.

    His first vassal in his house, or any lord of it, succeeds him as its head.
    """
    house, heir = realm.houses[dead.house], None
    vassals = [it for it in realm.lords.values() if it.liege == dead.id]
    if house.head == dead.id:
        kin = [it for it in realm.living() if it.house == house.id and not it.role]
        heir = next((it for it in kin if it.liege == dead.id), None)
        house.head = heir.id if heir else kin[0].id if kin else 0
    for vassal in vassals:
        vassal.liege = heir.id if heir and vassal is not heir else dead.liege


def _move(realm: Realm, lord: Lord, house: int) -> None:
    """Moves a lord to another house, with his home if his old house still holds it."""
    if (home := realm.stronghold_at(lord.home)) and home.house == lord.house != house:
        change_hands(realm, home, house, by_force=False)
    lord.house = house
