"""Artefacts and weapons: picking them up, and their powers."""

from game.content.realm.catalogue import Power, Role
from game.content.realm.tuning import MOST
from game.rules.realm.entities import Item, Lord
from game.rules.realm.events import Tiding
from game.rules.realm.state import Realm


def pick_up(realm: Realm, lord: Lord) -> None:
    """Gives a lord the items on his square. An AI lord takes only his own."""
    for item in realm.items.values():
        if item.at == lord.at and not item.bearer and (lord.commander or item.owner == lord.id):
            item.bearer = lord.id
            realm.tell_of(lord, Tiding.ITEM_FOUND, item.id)


def power_of(realm: Realm, item: Item) -> Power:
    return realm.content.artefacts[item.artefact].power if item.artefact else Power.RESTORE


def use(realm: Realm, lord: Lord, item: Item) -> None:
    item.used = True
    fellows = (it for it in realm.living() if realm.side_of(it) == realm.side_of(lord))
    forces = [it for it in fellows if it.commander or it.role is not Role.HEIR]
    match power_of(realm, item):
        case Power.RESTORE:
            lord.energy = MOST
        case Power.RESTORE_ALL:
            for each in forces:
                each.energy = MOST
        case Power.SUMMON:
            for each in forces:
                each.fighting &= each.at == lord.at
                each.at = lord.at
        case Power.SEEK:
            lord.at, lord.fighting = realm.roles[Role.HEIR].at, False
    realm.tell_of(lord, Tiding.ITEM_USED, item.id)
    pick_up(realm, lord)
