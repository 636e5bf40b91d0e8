"""How a hero picks its aim from everything that it could do, and holds to it."""

import math
from bisect import insort
from dataclasses import replace
from functools import cache

from game.content.definitions.units import Pursuit
from game.rules.kingdom.ai.decisions.appraisal import Appraisal, most_points
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Bounty, Unit
from game.rules.kingdom.entities.hero import DeedKind, Hero, Option, Reason
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.bounties import bounty_pursued, is_invited
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.heroes.keep_away import UNBARRED, note_stances
from game.rules.kingdom.heroes.search import drop_lead
from game.rules.kingdom.world import World

_PASSED_OVER_KEPT = 3
_PASTIMES = frozenset(name for name, rule in PURSUITS.items() if rule.pastime)
_STANDING_WORK = frozenset(name for name, rule in PURSUITS.items() if rule.standing_work)


def ranked_options(outlook: Outlook, without: str = "") -> list[Option]:
    """A hero's options, the best first. There is always at least a stroll."""
    callings = _callings(outlook)
    wanted = 2  # the runner-up is needed for the hero's panel
    weighed: list[tuple[float, int, Option]] = []
    for pursuit in _open_to(callings):
        outlook.to_beat = -weighed[wanted - 1][0] if len(weighed) >= wanted else -math.inf
        if pursuit in _PASTIMES and not outlook.could_matter(pursuit):
            continue
        for option in PURSUITS[pursuit].options(outlook):
            if _is_open(outlook, option) and not (without and option.key == without):
                insort(weighed, (-option.score, len(weighed), option))
                if len(weighed) > _PASSED_OVER_KEPT:  # a lesser one would not even be shown
                    outlook.to_beat = max(outlook.to_beat, -weighed[_PASSED_OVER_KEPT][0])
        if pursuit is Pursuit.FLEE and len(weighed) == wanted:
            break
    outlook.to_beat = -math.inf
    ranked = [option for _, _, option in weighed]
    if outlook.forces.keep_aways and _stays_in_the_ring(outlook, ranked):
        ranked = [option for option in ranked if option.pursuit is not Pursuit.WITHDRAW]
    first = next((option for option in ranked if option.at_once), None)
    if first and ranked[0].pursuit is not Pursuit.FLEE:
        # Add enough points to rank it above the rest, and above any bounty.
        lead = max(ranked[0].score - first.score, 0) + outlook.rules.at_hand
        ranked.remove(first)
        why = Reason.TOO_NEAR if first.pursuit is Pursuit.WITHDRAW else Reason.RIGHT_HERE
        ranked.insert(0, replace(first, reasons={**first.reasons, why: lead}))
    return ranked


def _stays_in_the_ring(outlook: Outlook, ranked: list[Option]) -> bool:
    """Whether it wants something in a flag's ring more than anything outside, or must cross it."""
    best = next((it for it in ranked if it.pursuit is not Pursuit.WITHDRAW), None)
    if best and best.pursuit in (Pursuit.SLEEP, Pursuit.LEAVE):
        has_withdrawn = any(
            outlook.unit.id in it.withdrawn for it in outlook.flags_over(outlook.here)
        )
        is_at_it = outlook.is_set_on(Pursuit.WITHDRAW)
        return bool(outlook.flags_over(best.spot) or (has_withdrawn and not is_at_it))
    return bool(best and best.defies_a_flag)


@cache
def _open_to(callings: tuple[Pursuit, ...]) -> list[Pursuit]:
    pursuits = (name for name, rule in PURSUITS.items() if not rule.calling or name in callings)
    return sorted(pursuits, key=_PASTIMES.__contains__)


def _callings(outlook: Outlook) -> tuple[Pursuit, ...]:
    return outlook.world.unit_type(outlook.unit).hero.callings + outlook.character.callings


def liking_for_pastimes(outlook: Outlook) -> float:
    """The base score of the hero's favourite routine work, ignoring danger and distance."""
    callings = _callings(outlook)
    return max(outlook.taste_for(it) for it in _open_to(callings) if it in _STANDING_WORK)


def think(outlook: Outlook) -> None:
    world, unit, hero, now = outlook.world, outlook.unit, outlook.hero, outlook.world.tick
    hero.shuns = {key: until for key, until in hero.shuns.items() if until > now}
    hero.dropped = {key: until for key, until in hero.dropped.items() if until > now}
    ranked, claims = ranked_options(outlook), outlook.forces.claims
    if hero.aim:
        claims[hero.aim.pursuit].pop(unit.id, None)
    claims[ranked[0].pursuit][unit.id] = ranked[0].target
    adopt(world, unit, hero, ranked)
    if not unit.inside and not ranked[0].at_once:
        for bounty in outlook.crown.bounties.values():
            if unit.id not in bounty.pledged and is_invited(world, bounty, unit):
                turn_down(outlook, bounty, ranked[0])


def adopt(world: World, unit: Unit, hero: Hero, ranked: list[Option]) -> None:
    crown = world.crown_of(unit)
    best, *rest = ranked
    if hero.aim is None or hero.aim.key != best.key:
        hero.busy_until, hero.set_out_at = 0, world.tick
        if hero.aim:
            _leave(world, unit, hero, hero.aim, ranked)
        if best.pursuit is Pursuit.FLEE:
            hero.recovering = True
            remember(world, unit, DeedKind.FLED, best.subject)
            if searched := bounty_pursued(crown, hero):  # or it would return to the same danger
                drop_lead(searched)
        bounty = crown.bounties[best.target] if best.pursuit is Pursuit.BOUNTY else None
        if bounty and unit.id not in bounty.pledged:
            bounty.pledged.append(unit.id)
            emit_about(world, unit, EventKind.BOUNTY_TAKEN, bounty.kind, bounty.pot.gold)
    note_stances(world, unit, ranked)
    hero.aim, hero.passed_over, hero.thinks_at = best, rest[:_PASSED_OVER_KEPT], 0


def turn_down(outlook: Outlook, bounty: Bounty, best: Option) -> None:
    """Show a refusal once for each price, unless it prefers another bounty or this is taken."""
    unit = outlook.unit
    if unit.inside or unit.id in bounty.refused_by or best.pursuit is Pursuit.BOUNTY:
        return
    bounty.refused_by.append(unit.id)
    if most_points(outlook, bounty) > best.score:
        unshared = Appraisal(outlook, bounty).option(bounty.pot.gold)
        if outlook.dares(unshared) and unshared.score > best.score:
            return
    emit_about(outlook.world, unit, EventKind.BOUNTY_REFUSED, bounty.kind, bounty.pot.gold)


def _is_open(outlook: Outlook, option: Option) -> bool:
    if option.pursuit is Pursuit.STROLL:
        return True
    is_for_bed = option.pursuit is Pursuit.SLEEP and outlook.is_spent
    if is_for_bed or option.pursuit is Pursuit.WITHDRAW:  # it may think again about those
        return option.key not in outlook.hero.shuns
    return outlook.dares(option) and not outlook.shuns(option.pursuit, option.target)


def _leave(world: World, unit: Unit, hero: Hero, old: Option, ranked: list[Option]) -> None:
    rules, new = world.rules.judgement, ranked[0]
    if new.pursuit is Pursuit.FLEE:
        if old.pursuit not in (Pursuit.SLEEP, Pursuit.WITHDRAW):
            hero.shuns[old.key] = world.tick + rules.shun_ticks
        return
    if new.pursuit is Pursuit.WITHDRAW and old.pursuit not in UNBARRED:
        flag = world.crown_of(unit).keep_aways[new.target]
        if unit.id in flag.withdrawn and not flag.covers(old.spot):
            # It is back in the ring, so its way must lead through it.
            hero.shuns[old.key] = min(flag.until, world.tick + rules.shun_ticks)
    if new.pursuit is not old.pursuit and all(option.key != old.key for option in ranked):
        hero.dropped.clear()  # the old aim has come to an end by itself
    if old.pursuit is not Pursuit.FLEE:
        hero.dropped[old.key] = world.tick + rules.second_thoughts_ticks
