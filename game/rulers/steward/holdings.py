"""How the steward claims holdings, brings their gold home and keeps them."""

import math

from game.content.definitions.buildings import BuildingType
from game.content.definitions.modifiers import Stat
from game.content.definitions.units import BountyKind, Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.geometry import Point
from game.content.rulers import Use
from game.rulers.steward.building import is_beset
from game.rulers.steward.council import Council, Sort, Wishes
from game.rulers.steward.tactics import towards
from game.rulers.steward.war import attack_one_of
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.commands.construction import Build, Upgrade
from game.rules.kingdom.queries.earnings import HoldingReport

_HEROES_EACH = 2.5  # it holds no more than its heroes could answer for
_FIRST_FEW = 2
_QUICK_MINUTES, _SLOW_MINUTES = 5, 9
_UPKEEP = 250  # what a holding is reckoned to need in towers and offices
_PER_TILE = 4  # and for each tile from the castle
_BOON = 45  # what a boon is reckoned to be worth, in gold a minute
_WAIT_TICKS = TICKS_PER_MINUTE // 2
_MOURNING_TICKS = 2 * TICKS_PER_MINUTE
_CALL_TICKS = 35 * TICKS_PER_SECOND
_MOST_PRICES = 3
_MOST_TOWERS = 2
_BESIDE = 8.0
_LONG_WALK = 22.0
_OUT_OF_THE_FIGHT = 10.0  # tiles from a holding, where its raiders do not see an office
_OFFICE_MINUTES = 2


def claim_the_first(council: Council) -> Wishes:
    if len(_own(council)) < _FIRST_FEW and not _unserved(council):
        yield from _claim(council, _QUICK_MINUTES + 2)


def claim_more(council: Council) -> Wishes:
    if len(_unserved(council)) < _FIRST_FEW:
        yield from _claim(council, _SLOW_MINUTES)


def wants_to_find_more(council: Council) -> bool:
    """Having heard of one holding, it expects others."""
    known = council.holdings if council.uses(Use.HOLDINGS) else []
    is_all_taken = known and all(it.seen.owner == council.view.owner for it in known)
    return bool(is_all_taken and _has_hands_to_spare(council) and not council.is_grown())


def answer_raids(council: Council) -> Wishes:
    """Pay for a guard on a holding that a raid would otherwise take."""
    view, usual = council.view, council.content.rules.bounties.usual_price(BountyKind.GUARD)
    guarded = {it.target for it in council.flags(BountyKind.GUARD)}
    threats = view.report_threats() if council.uses(Use.BOUNTIES) and not council.besiegers else []
    for threat in (it for it in threats if it.ward and it.ward not in guarded):
        lack = threat.might - view.report_garrison(threat.ward).defences
        if lack <= 0 or not 0 < threat.ticks_left <= _CALL_TICKS:
            continue
        for gold in range(usual, min(usual * _MOST_PRICES, council.gold.spendable) + 1, usual):
            offer = PostBounty(gold, threat.ward)
            willing = () if view.objection(offer) else view.quote(offer).willing
            if math.fsum(it.might for it in council.heroes if it.seen.id in willing) >= lack:
                yield offer
                break


def open_offices(council: Council) -> Wishes:
    """Without one, a far till keeps the castle's collector from all the others."""
    for holding in _unserved(council) if council.minutes_left() > _OFFICE_MINUTES else ():
        at = towards(holding.seen.footprint.door, council.home, _OUT_OF_THE_FIGHT)
        yield from _build_beside(council, council.keeping(Role.COLLECTOR), at, _OUT_OF_THE_FIGHT)


def fortify(council: Council) -> Wishes:
    """Give a holding towers, once a raid has got to it."""
    if council.minutes_left() < _QUICK_MINUTES:
        return
    for holding in (it for it in _own(council) if it.income > _BOON):
        at = holding.seen.footprint.centre
        towers = [it for it in council.standing(_is_armed) if it.seen.footprint.gap(at) <= _BESIDE]
        is_tried = holding.seen.hurt_at > 0 and all(it.seen.level for it in towers)
        is_outmatched = holding.raid_strength > math.fsum(it.might for it in towers)
        if is_tried and is_outmatched and len(towers) < _MOST_TOWERS:
            yield from _build_beside(council, _is_armed, at)


def deepen(council: Council) -> Wishes:
    """Upgrade a holding that has a tower by it, if that pays for itself soon."""
    view, minutes = council.view, min(_SLOW_MINUTES, council.minutes_left())
    for seen in (it.seen for it in _own(council) if not view.objection(Upgrade(it.seen.id))):
        pays = view.forecast_upgrade(seen.id) * minutes >= view.price(Upgrade(seen.id))
        if pays and view.report_garrison(seen.id).defences:
            yield Upgrade(seen.id)
        elif pays:
            yield from _build_beside(council, _is_armed, seen.footprint.centre)


def _own(council: Council) -> list[HoldingReport]:
    return [it for it in council.holdings if it.seen.owner == council.view.owner]


def _unserved(council: Council) -> list[HoldingReport]:
    homes = [it.seen.footprint for it in council.standing(council.keeping(Role.COLLECTOR))]
    earners = (it for it in _own(council) if it.income > _BOON)
    return [
        it for it in earners if all(it.seen.footprint.distance(at) > _LONG_WALK for at in homes)
    ]


def _has_hands_to_spare(council: Council) -> bool:
    return len(council.heroes) >= _HEROES_EACH * (len(_own(council)) + 1)


def _claim(council: Council, minutes: float) -> Wishes:
    """Claim the one that pays best. If monsters turn out to be there, have them slain first."""
    now, memory = council.survey.tick, council.memory
    for holding in _own(council):
        memory[f"held {holding.seen.id}"] = now
    if council.besiegers or not _has_hands_to_spare(council):
        return
    free = [it for it in council.holdings if it.seen.claim_price]
    for holding in sorted(free, key=lambda it: _payback(council, it)):
        seen, key = holding.seen, f"beset {holding.seen.id}"
        is_worth_it = _payback(council, holding) <= min(minutes, council.minutes_left())
        is_hot = now - memory.get(f"held {seen.id}", -_MOURNING_TICKS) < _WAIT_TICKS
        if is_hot or not (is_worth_it and council.has_way_to(seen.footprint.door)):
            continue
        if enemies := council.view.enemies_at_claim(seen.id):
            memory[key] = now + _WAIT_TICKS
            lairs = [it for it in enemies if it in council.lairs]
            if council.uses(Use.BOUNTIES):
                yield from attack_one_of(council, lairs or enemies)
        elif now >= memory.get(key, 0):
            yield Claim(seen.id)


def _payback(council: Council, holding: HoldingReport) -> float:
    """About how many minutes it takes to earn what it costs."""
    kind = holding.seen.type
    lifts = any(it.figure is Stat.INCOME for it in kind.modifiers)
    gives = lifts or kind.households or (kind.holding and kind.holding.toll)
    casts = kind.magic and council.uses(Use.SPELLS)
    worth = holding.income + _BOON * bool(gives) + 2 * _BOON * bool(casts)
    return (holding.seen.claim_price + _UPKEEP + _PER_TILE * holding.distance) / max(worth, 1)


def _is_armed(building: BuildingType) -> bool:
    return building.weapon is not None and not building.seat


def _build_beside(council: Council, sort: Sort, at: Point, within: float = _BESIDE) -> Wishes:
    """Nothing is built until there is a known way there, and room close by."""
    view, now, key = council.view, council.survey.tick, f"no room by {at[0]:.0f} {at[1]:.0f} until"
    kind = next(filter(view.is_unlocked, council.on_offer(sort)), None)
    if not kind or now < council.memory.get(key, 0) or is_beset(council, at):
        return
    if council.gold.spendable < view.price_of_next(kind):
        yield None
    elif (corner := view.nearest_site(kind, at)) and math.dist(corner, at) <= within:
        yield Build(kind, corner)
    else:
        council.memory[key] = now + _WAIT_TICKS
