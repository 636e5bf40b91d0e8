"""Turns troops into fighters, and applies their losses afterwards."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import Amounts, Flow, Purse, total
from game.rules.realm.combat.battle import Fighter
from game.rules.realm.hosts.model import Host, Post, Stage
from game.rules.realm.state import Realm

_LEAST_CONSTANT = 10
# Beyond this, companies grow instead: a battle's cost is quadratic in their number.
_MOST_COMPANIES = 20


@dataclass
class Company:
    fighter: Fighter
    troops: Purse
    """The troops from which the company's losses are taken."""
    host: Host | None = None


def troops_constant(realm: Realm, house: int, people: str, troops: Amounts) -> float:
    """The mean strength constant of these troops, plus their house's research bonus."""
    content, race = realm.content, realm.content.peoples[people]
    kinds = ((content.troops[kind], men) for kind, men in troops.items())
    summed = sum((race.constant(riders=it.mounted) + it.strength) * men for it, men in kinds)
    learnt = sum(it.strength for it in realm.learnt(house))
    return max(summed / max(total(troops), 1) + learnt, _LEAST_CONSTANT)


def attacker(realm: Realm, house: int, people: str, troops: Amounts, march: int) -> Fighter:
    rested = realm.content.hosts.energy
    energy = max(rested - march // MINUTES_PER_HOUR, rested // 2)
    constant, side = troops_constant(realm, house, people, troops), realm.houses[house].fellowship
    return Fighter(0, side, people, total(troops), constant, energy, house=house, is_a_host=True)


def marching_company(realm: Realm, host: Host, side: int) -> Company:
    fighter = attacker(realm, host.house, host.people, host.troops, host.march)
    fighter.side = side
    return Company(fighter, host.troops, host)


def defending_companies(realm: Realm, post: Post) -> Iterator[Company]:
    """A post's defenders: its troops, in companies no larger than a host, and its guests."""
    stronghold, rules = realm.strongholds[post.stronghold], realm.content.hosts
    side, troops = realm.side_of(stronghold), realm.troops_at(post)
    cover = 0 if post.outpost else realm.cover_of(stronghold)
    for men in _divided(realm, troops):
        constant = troops_constant(realm, stronghold.house, stronghold.people, troops)
        fighter = Fighter(0, side, stronghold.people, men, constant, rules.energy, cover=cover)
        fighter.house = stronghold.house
        yield Company(fighter, troops)
    for host in _holding(realm, post):
        company = marching_company(realm, host, side)
        company.fighter.energy, company.fighter.cover = rules.energy, cover
        yield company


def head_count(realm: Realm, post: Post) -> tuple[int, ...]:
    """The number of men in each of a post's defending companies."""
    return *_divided(realm, realm.troops_at(post)), *(it.men for it in _holding(realm, post))


def _divided(realm: Realm, troops: Amounts) -> list[int]:
    men = total(troops)
    most = max(realm.content.hosts.largest, math.ceil(men / _MOST_COMPANIES))
    return [min(men - first, most) for first in range(0, men, most)]


def _holding(realm: Realm, post: Post) -> list[Host]:
    return [it for it in realm.hosts.values() if it.target == post and it.stage is Stage.HOLDING]


def breach(realm: Realm, armies: list[Purse]) -> float:
    """The share of the walls' cover that these attackers take away."""
    rules, kinds = realm.content.hosts, realm.content.troops
    men = sum(men for it in armies for kind, men in it.items() if kinds[kind].breaches)
    return min(men / rules.breachers, 1) * rules.breach / 100


def bury(realm: Realm, company: Company) -> None:
    """Removes a company's losses from its troops, in proportion to the size of each kind."""
    left, men, fallen = company.fighter.lost, total(company.troops), {}
    for kind, count in company.troops.items():
        fallen[kind] = left * count // men if men else 0
        left, men = left - fallen[kind], men - count
    realm.spend(company.troops, fallen, Flow.WAR)
