"""What a march would take: its time, its food, its slot, and the War camp that it needs."""

import math

from game.content.realm.castles import Building
from game.content.realm.level import Square
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import Amounts
from game.rules.realm.hosts.model import Host, MarchPurpose, Post, Stage
from game.rules.realm.state import Realm


def slots(realm: Realm, house: int) -> int:
    return realm.content.hosts.slots + sum(it.slots for it in realm.learnt(house))


def known_square(realm: Realm, house: int, post: Post) -> Square:
    """Where the house believes a post to be. An outpost may have been razed since it was seen."""
    knowledge = realm.knowledge.get(house)
    known = knowledge.strongholds.get(post.stronghold) if knowledge and post.outpost else None
    return (known and known.outpost) or realm.square_of(post)


def march_minutes(realm: Realm, house: int, start: Post, end: Post, troops: Amounts) -> int | None:
    """The minutes of a one-way march at the slowest troops' pace, or None with no surface route."""
    squares = realm.highways.overland(realm.square_of(start), known_square(realm, house, end))
    if squares == math.inf:
        return None
    kinds = realm.content.troops
    pace = max((kinds[kind].minutes_a_square for kind, men in troops.items() if men), default=0)
    speed = 100 + sum(it.pace for it in realm.learnt(house))
    return max(math.ceil(round(squares * pace * 100 / speed, 6)), 1)


def consumption(realm: Realm, troops: Amounts) -> int:
    return sum(realm.content.troops[kind].consumption * men for kind, men in troops.items())


def food_for(realm: Realm, troops: Amounts, march: int, hours: int) -> int:
    """The food that troops need for the march out and back, and for their hours of holding."""
    minutes = 2 * march + hours * MINUTES_PER_HOUR
    eaten = consumption(realm, troops) * realm.content.hosts.food_an_hour * minutes
    return -(-eaten // (100 * MINUTES_PER_HOUR))


def camp_needed(realm: Realm, troops: Amounts, hours: int) -> int:
    """The War camp level that these troops need. Integer arithmetic keeps the thresholds exact."""
    rules, level = realm.content.hosts, 0
    hundredths = consumption(realm, troops) * rules.food_an_hour * hours
    while hundredths > 100 * (rules.camp_free_food + rules.camp_food * 2**level):
        level += 1
    return level


def camp_of(realm: Realm, post: Post) -> int:
    return realm.strongholds[post.stronghold].castle.levels[Building.WAR_CAMP]


def guests(realm: Realm, post: Post) -> list[Host]:
    """The welcome hosts that are holding a post or are on their way to hold it."""
    sent = (
        it for it in realm.hosts.values() if it.errand is MarchPurpose.HOLD and it.target == post
    )
    welcome = (it for it in sent if is_welcome(realm, it.house, post))
    return [it for it in welcome if it.stage is not Stage.RETURNING]


def is_welcome(realm: Realm, house: int, post: Post) -> bool:
    holder = realm.strongholds[post.stronghold].house
    is_open = holder and realm.exists(post) and not realm.is_secluded(holder)
    return bool(is_open) and realm.are_close(house, holder)
