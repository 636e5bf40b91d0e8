"""The steward's use of flags and heralds, and of bounties for some guilds only."""

import math
from collections.abc import Iterable

from game.content.definitions.units import ON_ENEMIES, BountyKind
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point
from game.content.rulers import Use
from game.rulers.steward import casting
from game.rulers.steward.bosses import is_waiting_out
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.bounties import CancelBounty, OfferBountyTo, PostRally
from game.rules.kingdom.commands.heralds import HireHerald
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RemoveKeepAway
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.survey import Flag

_BAND = 2
_BATTERED = 0.6  # the share of its health that a band has left
_RESTED = 0.9
_RETREAT_TICKS = 4 * TICKS_PER_MINUTE  # between two retreats from one enemy
_HOME_GROUND = 20.0  # tiles from what must stand
_RALLY_TICKS = TICKS_PER_MINUTE // 3  # before an attack sets out
_SAFE = 1.5  # the odds at home at which no one need be called back
_MOST_PRICES = 3


def call_retreats(council: Council) -> Wishes:
    """Pay a battered band to leave a fight that it is losing, and lift the flag once it is well."""
    if is_waiting_out(council):
        return
    for planted in council.survey.keep_aways.values():
        heeding = [it for it in council.heroes if it.seen.id in planted.heeded_by]
        if council.is_pressed() or (heeding and _health(heeding) >= _RESTED):
            yield RemoveKeepAway(planted.id)
    now, rules = council.survey.tick, council.content.rules.keep_away
    for flag in () if council.is_pressed() else _attacks(council):
        key = f"fell back from {flag.target}"
        if now < council.memory.get(key, -_RETREAT_TICKS) + _RETREAT_TICKS:
            continue
        if _is_losing(council, flag.at) and not _is_at_home(council, flag.at):
            terms = council.view.quote_keep_away(PlantKeepAway(rules.usual, flag.at))
            if (gold := min(terms.enough, council.gold.spendable)) >= rules.usual:
                council.memory[key] = now
                yield PlantKeepAway(gold, flag.at)


def rally_against_raids(council: Council) -> Wishes:
    """Gather scattered heroes where a strong raid will arrive, and let them go when it has."""
    raiders = [it for it in council.monsters if it.seen.raiding]
    coming = [it for it in council.onset if it.ticks_left <= _RALLY_TICKS]
    is_coming = coming and not any(_has_arrived(council, it) for it in raiders)
    if rallies := council.flags(BountyKind.RALLY):
        for rally in () if is_coming else rallies:
            if not _near(raiders, rally.at, rally.radius):
                yield CancelBounty(rally.id)
        return
    at_home = [it for it in council.heroes if _is_at_home(council, it.seen.at)]
    if not is_coming or math.fsum(it.might for it in coming) * _SAFE <= _might(at_home):
        return
    rules = council.content.rules.bounties
    foremost = max(coming, key=lambda it: it.might).origin or council.home
    spot = towards(council.home, foremost, rules.rally_radius)
    away = {it.seen.id for it in council.heroes} - {it.seen.id for it in at_home}
    usual = rules.usual_price(BountyKind.RALLY)
    offers = [PostRally(it * usual, spot=spot) for it in range(1, _MOST_PRICES + 1)]
    drawn = {
        it: len(away.intersection(council.view.quote(it).willing))
        for it in offers
        if it.gold <= council.gold.spendable and not council.view.objection(it)
    }
    if drawn and drawn[best := max(drawn, key=drawn.__getitem__)] >= _BAND:
        yield best


def send_heralds(council: Council) -> Wishes:
    """Send one with an expedition that goes beyond spell range, if there is gold for spells."""
    reserve = council.content.rules.heralds.price + casting.purse(council)
    for flag in _attacks(council) if council.uses(Use.SPELLS) else ():
        is_a_boss = flag.kind is BountyKind.SLAY and council.content.units[flag.subject].boss
        if is_a_boss or council.gold.spendable >= reserve:
            is_a_band = flag.muster and len(flag.takers) >= _BAND
            if is_a_band and not council.view.is_in_range(flag.at):
                yield HireHerald(flag.id)


def leave_scouting_to_scouts(council: Council) -> Wishes:
    """While there is an attack or a rally, keep the other classes from going off to explore."""
    if not (_attacks(council) or council.flags(BountyKind.RALLY)):
        return
    scouts = {
        it.seen.type.variant_of or it.seen.kind
        for it in council.heroes
        if it.seen.type.hero.character.likes_bounties.get(BountyKind.EXPLORE, 0) > 0
    }
    for flag in council.flags(BountyKind.EXPLORE) if scouts else ():
        if not flag.classes:
            yield OfferBountyTo(flag.id, tuple(sorted(scouts)))


def _attacks(council: Council) -> list[Flag]:
    return [flag for kind in ON_ENEMIES for flag in council.flags(kind)]


def _is_losing(council: Council, spot: Point) -> bool:
    radius = council.content.rules.keep_away.radius
    band = _near(council.heroes, spot, radius)
    if sum(it.step is Step.FIGHTING for it in band) < _BAND or _health(band) > _BATTERED:
        return False
    odds = _might(_near(council.monsters, spot, radius)) / max(_might(band), 1)
    return odds > council.temperament.retreat_odds


def _has_arrived(council: Council, raider: UnitReport) -> bool:
    reach = council.content.rules.judgement.intrusion
    return any(it.seen.footprint.gap(raider.seen.at) <= reach for it in council.town)


def _is_at_home(council: Council, spot: Point) -> bool:
    return any(it.footprint.gap(spot) <= _HOME_GROUND for it in council.must_stand())


def _near(side: list[UnitReport], spot: Point, radius: float) -> list[UnitReport]:
    return [it for it in side if math.dist(it.seen.at, spot) <= radius]


def _might(side: Iterable[UnitReport]) -> float:
    return math.fsum(it.might for it in side)


def _health(band: list[UnitReport]) -> float:
    return sum(it.seen.hp for it in band) / sum(it.seen.max_hp for it in band)


def towards(start: Point, end: Point, tiles: float) -> Point:
    share = tiles / max(math.dist(start, end), tiles)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
