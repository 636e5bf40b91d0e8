"""Friendship, fellowship and goodwill, and the pleas that lead to them."""

from game.content.realm.tuning import MINUTES_PER_DAY
from game.rules.realm.hosts.alliances import drop_strangers
from game.rules.realm.hosts.marches import dismiss_the_unwelcome
from game.rules.realm.hosts.model import Post
from game.rules.realm.hosts.plans import is_welcome
from game.rules.realm.houses.model import Asking, House, Plea, State
from game.rules.realm.letters import Topic
from game.rules.realm.state import Realm

_DAYS_OF_AN_OFFER = 3


def found_house(realm: Realm, number: int, founder: int) -> House:
    rules = realm.content.bonds
    realm.states[number] = State(rules.wages, rules.dues)
    return realm.houses.setdefault(number, House(number, founder, founder, number))


def earn_goodwill(realm: Realm, house: int, of: int, amount: int) -> None:
    if of and of != house:
        goodwill = realm.houses[of].goodwill
        goodwill[house] = goodwill.get(house, 0) + amount


def befriend(realm: Realm, house: int, other: int) -> None:
    for one, two in ((house, other), (other, house)):
        realm.houses[one].friends = sorted({*realm.houses[one].friends, two})
        realm.write(one, Topic.FRIENDS, two)


def unfriend(realm: Realm, house: int, other: int) -> None:
    for one, two in ((house, other), (other, house)):
        realm.houses[one].friends.remove(two)
        realm.write(one, Topic.UNFRIENDED, two)
    dismiss_the_unwelcome(realm)


def fall_out(realm: Realm, house: int, other: int) -> None:
    """Ends the friendship of two houses whose lords have fought, at a cost in goodwill."""
    if other in realm.houses[house].friends:
        for one, two in ((house, other), (other, house)):
            earn_goodwill(realm, one, two, -realm.content.bonds.for_an_attack)
        unfriend(realm, house, other)


def change_fellowship(realm: Realm, house: int, side: int) -> None:
    """Moves a house to another fellowship, with the houses of the lords that it commands."""
    old = realm.houses[house].fellowship
    followers = {it.house for it in realm.living() if it.commander == house}
    for number in sorted({house} | followers):
        realm.houses[number].fellowship = side
    for member in realm.members(old):
        realm.write(member, Topic.FELLOW_LEFT, house)
    for member in realm.members(side) if side != house else ():
        realm.write(member, Topic.FELLOW_JOINED, house)
    dismiss_the_unwelcome(realm)


def are_enemies(realm: Realm, house: int, other: int) -> bool:
    """Whether exactly one of the two houses is on the Queen's side."""
    sides = [realm.houses[it].fellowship for it in (house, other)]
    return sides.count(realm.queens_side) == 1


def plead(
    realm: Realm,
    asking: Asking,
    sender: int,
    to: int,
    post: Post | None = None,
    alliance: int = 0,
    needed_at: int = 0,
) -> None:
    number = realm.new_id()
    realm.pleas[number] = Plea(number, asking, sender, to, realm.minute, post, alliance, needed_at)


def has_pleaded(realm: Realm, asking: Asking, sender: int, to: int, post: Post | None) -> bool:
    pleas = ((it.asking, it.sender, it.to, it.post) for it in realm.pleas.values())
    return (asking, sender, to, post) in pleas


def review_bonds(realm: Realm) -> None:
    """Drops friendships, guests, allies and pleas made invalid by a change of side or owner."""
    for house in realm.houses.values():
        for friend in [it for it in house.friends if are_enemies(realm, house.id, it)]:
            unfriend(realm, house.id, friend)
    dismiss_the_unwelcome(realm)
    drop_strangers(realm)
    realm.pleas = {number: it for number, it in realm.pleas.items() if _stands(realm, it)}


def _stands(realm: Realm, plea: Plea) -> bool:
    if plea.asking is Asking.ALLIANCE:
        alliance = realm.alliances.get(plea.alliance)
        return alliance is not None and plea.to in alliance.invited
    if plea.post:
        is_its_own = realm.strongholds[plea.post.stronghold].house == plea.sender
        is_in_time = realm.minute < (plea.needed_at or plea.minute + MINUTES_PER_DAY)
        return is_its_own and is_in_time and is_welcome(realm, plea.to, plea.post)
    return realm.minute < plea.minute + _DAYS_OF_AN_OFFER * MINUTES_PER_DAY
