"""Finding the best host that a house can send somewhere."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.realm.castles import Good
from game.rules.realm.books import Purse, total
from game.rules.realm.gate import check
from game.rules.realm.hosts import plans
from game.rules.realm.hosts.commands import SendHost
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.hosts.scans import scan
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm

_NEAREST = 4
_BY_WEIGHT = Why.NO_TROOPS, Why.THREATENED, Why.NO_ROAD, Why.TOO_SLOW, Why.NO_FOOD, Why.NEEDS_CAMP
"""Refusals, from furthest from success to nearest. The nearest that occurred is reported."""


def best_host(
    realm: Realm, house: int, wish: SendHost, *, most: int = 0, by: int = 0
) -> SendHost | Why:
    """The largest host that fits `wish` and arrives by minute `by`.

    The origin and troops of `wish` are ignored.
    """
    at, threatened = realm.square_of(wish.target), {it.target for it in scan(realm, house)}
    castles = sorted(realm.castles_of(house), key=lambda it: it.at.steps_to(at))
    hosts, reasons = [], [Why.NO_TROOPS]
    for origin in [Post(it.id) for it in castles if Post(it.id) != wish.target][:_NEAREST]:
        if origin in threatened:
            reasons.append(Why.THREATENED)
            continue
        for troops in _musters(realm, origin, wish.errand, most):
            host = _provisioned(realm, house, replace(wish, origin=origin, troops=troops))
            if why := _bar_to(realm, house, host, by):
                reasons.append(why)
            else:
                hosts.append(host)
    if hosts:
        return max(hosts, key=lambda it: total(it.troops))
    return max(reasons, key=lambda it: _BY_WEIGHT.index(it) if it in _BY_WEIGHT else len(Why))


def _musters(realm: Realm, origin: Post, errand: MarchPurpose, most: int) -> Iterator[Purse]:
    """Candidate armies: all kinds, then all but the slowest, and so on. Only attacks take rams."""
    content, troops = realm.content, realm.troops_at(origin)
    kinds = [
        it for it in troops if errand is MarchPurpose.ATTACK or not content.troops[it].breaches
    ]
    kinds.sort(key=lambda it: content.troops[it].minutes_a_square)
    spare = (
        total(troops) * (100 - content.councils.keeps_home * (errand is MarchPurpose.HOLD)) // 100
    )
    while kinds:
        muster = cut_to(
            {it: troops[it] for it in kinds}, min(spare, most or spare, content.hosts.largest)
        )
        if total(muster) >= content.councils.fewest:
            yield muster
        kinds.pop()


def cut_to(troops: Purse, men: int) -> Purse:
    whole = max(total(troops), men, 1)
    return {kind: count * men // whole for kind, count in troops.items()}


def fed(realm: Realm, house: int, host: SendHost) -> int:
    """How many of a host's men its home castle can feed on the march."""
    way = host.itinerary(realm, house)
    food = realm.strongholds[host.origin.stronghold].castle.stock.get(Good.FOOD, 0)
    men = total(host.troops)
    return men * food // way.food if way and way.food > food else men


def could_come(realm: Realm, house: int, post: Post, by: int) -> bool:
    """Whether a castle of the house has enough troops that could reach `post` by minute `by`."""
    left, fewest = by - realm.minute - realm.content.hosts.muster, realm.content.councils.fewest
    marches = (
        plans.march_minutes(realm, house, Post(it.id), post, {kind: men})
        for it in realm.castles_of(house)
        for kind, men in it.castle.troops.items()
        if men >= fewest
    )
    return any(it and it <= left for it in marches)


def _provisioned(realm: Realm, house: int, host: SendHost) -> SendHost:
    """The host, cut down to the men that can be fed and that the target's War camp can lodge."""
    rules = realm.content.hosts
    camp = rules.camp_free_food + rules.camp_food * 2 ** plans.camp_of(realm, host.target)
    lodged = camp / max(plans.food_for(realm, host.troops, 0, host.hours), 1)
    men = min(fed(realm, house, host), int(total(host.troops) * lodged))
    return replace(host, troops=cut_to(host.troops, max(men, realm.content.councils.fewest + 2)))


def _bar_to(realm: Realm, house: int, host: SendHost, by: int) -> Why | None:
    way = host.itinerary(realm, house)
    is_late = way and by and way.arrives_at > by
    return check(realm, house, host) or (Why.TOO_SLOW if is_late else None)
