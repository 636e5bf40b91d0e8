"""What the watchers in a tower tell."""

from game.content.realm.catalogue import Role
from game.rules.realm.entities import Item, Lord
from game.rules.realm.events import Tiding
from game.rules.realm.land.sight import sighting_of
from game.rules.realm.state import Realm


def hear_message(realm: Realm, listener: Lord) -> None:
    if not (knowledge := realm.knowledge.get(listener.commander)):
        return
    lord, side = realm.dice.pick([*realm.lords.values()]), realm.side_of(listener)
    if not lord.alive or realm.side_of(lord) == side:
        if item := _lacked_by(realm, lord):
            at = knowledge.items[item.id] = realm.lords[item.bearer].at if item.bearer else item.at
            realm.tell_of(listener, Tiding.ITEM_LIES, item.id, at=at)
            return
        lord = realm.roles[Role.QUEEN]
    if lord.alive:
        knowledge.lords[lord.id] = sighting_of(realm, lord)
        knowledge.acquainted = sorted({*knowledge.acquainted, lord.id})
    realm.tell_of(listener, Tiding.LORD_IS, lord.id, amount=int(lord.alive), at=lord.at)


def _lacked_by(realm: Realm, lord: Lord) -> Item | None:
    """The first of a lord's own items that he does not carry, artefacts before weapons."""
    own = (item for item in realm.items.values() if item.owner == lord.id)
    return next((item for item in own if item.bearer != lord.id), None)
