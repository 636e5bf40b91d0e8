"""Whom a house counts as its enemies and its allies."""

from game.content.realm.catalogue import Role
from game.rules.realm.state import Realm


def is_against_the_queen(realm: Realm, house: int) -> bool:
    """Whether the house is a player's or the Prince's, or is close to one of those."""
    leaders = {*realm.knowledge, realm.roles[Role.PRINCE].house}
    return any(realm.are_close(house, it) for it in leaders)


def is_at_war(realm: Realm, house: int) -> bool:
    is_hers = realm.houses[house].fellowship == realm.queens_side
    return is_hers or is_against_the_queen(realm, house)


def is_prey(realm: Realm, house: int, holder: int) -> bool:
    """Whether `house` would attack a castle of `holder`.

    Unowned castles always qualify; a neutral house goes by feuds and grudges.
    """
    if not holder:
        return True
    if realm.are_close(house, holder) or realm.is_secluded(holder):
        return False
    it, theirs = realm.houses[house], realm.houses[holder]
    if it.fellowship == realm.queens_side:
        return is_against_the_queen(realm, holder)
    if is_against_the_queen(realm, house):
        return theirs.fellowship == realm.queens_side
    foe = realm.lords.get(realm.lords[it.founder].foe)
    return it.goodwill.get(holder, 0) < 0 or bool(foe and foe.house == holder)


def allies(realm: Realm, house: int) -> list[int]:
    """The house's fellows, then its friends.

    Friends come last since their host closes an alliance.
    """
    it = realm.houses[house]
    fellows = [each for each in realm.members(it.fellowship) if each != house]
    return fellows + [each for each in it.friends if each not in fellows]
