"""What a Tavern offers: delivery orders, and a mission in the kingdom game."""

from collections import Counter
from dataclasses import dataclass

from game.content.realm.castles import MATERIALS, Building, Good
from game.content.realm.catalogue import PAIRS, Trait
from game.content.realm.level import Square
from game.rules.dice import whim
from game.rules.realm.books import Purse
from game.rules.realm.castles.market import LOT
from game.rules.realm.castles.model import Champion
from game.rules.realm.castles.yields import room
from game.rules.realm.entities import Lord, Stronghold
from game.rules.realm.state import Realm

_SURROUNDINGS, _ONE_SQUARE_IN = 2, 5
_SEEDS = 10**7
_USUAL_RECKLESSNESS, _MOST_RECKLESSNESS, _RECKLESSNESS_A_LEVEL = 150, 200, 5


@dataclass(frozen=True)
class Delivery:
    good: Good
    amount: int
    gold: int


@dataclass(frozen=True)
class TavernMission:
    """The parameters of a mission's kingdom level, and the reward for winning it."""

    seed: int
    terrain: str
    enemies: str
    goal: str
    town: tuple[str, ...]
    """Kingdom buildings that stand there from the start."""
    gold: int
    """Extra gold for the level's starting treasury."""
    pay: Purse
    pay_gold: int


def deliveries(realm: Realm, stronghold: Stronghold) -> list[Delivery]:
    """Today's delivery orders, including those already filled."""
    rules, level = realm.content.tavern, stronghold.castle.levels[Building.TAVERN]
    orders = []
    for number in range(bool(level) + level // rules.levels_an_order):
        kind, size = (whim(realm.seed, stronghold.id, realm.day, number, it) for it in (0, 1))
        good = MATERIALS[int(kind * len(MATERIALS))]
        most = room(realm, stronghold, good) * rules.order_share / 100
        amount = max(int(round(most * (0.4 + 0.6 * size), -1)), 10)
        worth = amount * realm.content.market.prices.goods[good] * rules.order_pay // (100 * LOT)
        orders.append(Delivery(good, amount, worth))
    return orders


def clear_orders(realm: Realm) -> None:
    for stronghold in realm.strongholds.values():
        stronghold.castle.delivered = []


def has_a_mission(realm: Realm, stronghold: Stronghold) -> bool:
    castle = stronghold.castle
    is_open = castle.levels[Building.TAVERN] and not realm.is_secluded(stronghold.house)
    return bool(is_open) and realm.day >= castle.next_mission_day


def tavern_mission(realm: Realm, stronghold: Stronghold) -> TavernMission:
    """The castle's next tavern mission, whether or not it is available yet."""
    rules, castle = realm.content.tavern, stronghold.castle
    level = castle.levels[Building.TAVERN]
    town = (
        kind.in_missions
        for building, kind in realm.content.buildings.items()
        if kind.in_missions and castle.levels[building] >= rules.town_from
    )
    reached = max((it for it in rules.enemies if it <= level), default=min(rules.enemies))
    return TavernMission(
        seed=int(whim(realm.seed, stronghold.id, castle.missions) * _SEEDS),
        terrain=_terrain(realm, stronghold.at),
        enemies=rules.enemies[reached],
        goal=rules.goals[castle.missions % len(rules.goals)],
        town=tuple(town),
        gold=castle.level * rules.gold_a_level,
        pay={good: it * level for good, it in rules.pay.goods.items()},
        pay_gold=rules.pay_gold * level,
    )


def _terrain(realm: Realm, at: Square) -> str:
    """The mission's terrain: the table's first entry, unless another is common near `at`."""
    terrains, span = realm.content.tavern.terrains, range(-_SURROUNDINGS, _SURROUNDINGS + 1)
    usual = next(iter(terrains.values()))
    around = [realm.level.place_at(Square(at.x + x, at.y + y)) for y in span for x in span]
    others = Counter(kind for it in around if (kind := terrains.get(it, usual)) != usual)
    enough = (it for it, count in others.most_common() if count * _ONE_SQUARE_IN >= len(around))
    return next(enough, usual)


def lord_from(realm: Realm, stronghold: Stronghold, champion: Champion) -> Lord:
    content, house = realm.content, realm.houses[stronghold.house]
    given = {content.tavern.traits.get(it) for it in champion.traits} | {Trait.GOOD, Trait.STRONG}
    reckless = _USUAL_RECKLESSNESS + _RECKLESSNESS_A_LEVEL * champion.level
    return Lord(
        max(realm.lords) + 1,
        at=stronghold.at,
        home=stronghold.at,
        people=stronghold.people,
        role=None,
        traits=tuple(next(it for it in pair if it in given) for pair in PAIRS if given & {*pair}),
        recklessness=min(reckless, _MOST_RECKLESSNESS),
        house=house.id,
        liege=house.head,
        foe=0,
        men=min(content.tavern.followers * champion.level, content.garrisons.largest_army),
        riders=False,
        mounted=bool(content.gaits[content.peoples[stronghold.people].gait].mounted),
        energy=content.vigour.start,
        morale=content.vigour.start,
        quarters=0 if realm.is_night else content.day.quarters,
        commander=house.id,
        champion=champion,
    )
