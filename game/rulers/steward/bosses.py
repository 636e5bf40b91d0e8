"""The steward's answers to what a boss does. It reads the statuses and totems in sight."""

import math

from game.content.definitions.units import BountyKind
from game.content.geometry import Point
from game.content.levels.mission import GoalKind
from game.rulers.steward import intelligence
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RemoveKeepAway
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.survey import SeenUnit

_ENGAGED = 18.0  # tiles from a boss within which a hero is in its fight
_BAND = 5
_TOTEM_PRICES = 4
_WAR_CHEST = 1500
_FLAG = "flag for a rampage"


def is_fighting_a_boss(council: Council) -> bool:
    return any(_has_heroes_near(council, it.at) for it in council.survey.bosses)


def is_rampaging(boss: SeenUnit) -> bool:
    return any(it.type.is_a_rampage for it in boss.statuses)


def keep_a_war_chest(council: Council) -> Wishes:
    """Save for flags and spells while heroes are after a boss."""
    hunts = (it for it in council.flags(BountyKind.SLAY) if council.content.units[it.subject].boss)
    raids = (it for it in council.survey.bosses if it.raiding)
    is_hunting = any(it.takers for it in hunts) or any(raids)
    if is_hunting and council.gold.spendable < _WAR_CHEST:
        yield None


def save_for_the_hunt(council: Council) -> Wishes:
    """With only a boss left to slay, have its bounty ready for when it is next seen."""
    goals = council.enemy_goals()
    is_last = goals and all(it.goal.kind is GoalKind.SLAY for it in goals)
    if is_last and intelligence.has_met_a_boss(council) and council.gold.spendable < _WAR_CHEST:
        yield None


def mark_engaged_bosses(council: Council) -> Wishes:
    """Put a price on a boss that a band has run into, or they would not see the fight through."""
    marked = {flag.target for flag in council.flags(BountyKind.SLAY)}
    usual = council.content.rules.bounties.usual_price(BountyKind.SLAY)
    for boss in (it for it in council.survey.bosses if it.id not in marked and not it.raiding):
        near = (it for it in council.heroes if math.dist(it.seen.at, boss.at) <= _ENGAGED)
        if sum(it.step is Step.FIGHTING for it in near) >= _BAND:
            yield PostBounty(max(min(_WAR_CHEST, council.gold.spendable) // 2, usual), boss.id)


def mark_totems(council: Council) -> Wishes:
    marked = {flag.target for flag in council.flags(BountyKind.SLAY)}
    usual = council.content.rules.bounties.usual_price(BountyKind.SLAY)
    for totem in council.survey.totems:
        if totem.id not in marked and _has_heroes_near(council, totem.at):
            yield PostBounty(
                max(min(usual * _TOTEM_PRICES, council.gold.spendable), usual), totem.id
            )


def break_spells(council: Council) -> Wishes:
    """Cast the cheapest harmful spell at whatever has a status that one would end."""
    spells = council.content.spells
    harmful = [it for it in council.view.offered_spells() if spells[it].effect.does_damage]
    for boss in council.survey.bosses:
        if any("spell" in it.type.ends_on for it in boss.statuses):
            for name in sorted(harmful, key=lambda it: spells[it].price):
                yield Cast(name, boss.at)


def wait_out_rampages(council: Council) -> Wishes:
    """Pay the heroes to leave a boss that hurts all near it, until that is over."""
    planted, rules = council.survey.keep_aways.values(), council.content.rules.keep_away
    raging = [it for it in council.survey.bosses if is_rampaging(it)]
    for boss in raging:
        ends = max(it.until for it in boss.statuses if it.type.is_a_rampage)
        council.memory[_FLAG] = ends
        is_flagged = any(math.dist(it.at, boss.at) <= rules.radius for it in planted)
        if not is_flagged and _has_heroes_near(council, boss.at):
            enough = council.view.quote_keep_away(PlantKeepAway(rules.usual, boss.at)).enough
            yield PlantKeepAway(max(min(enough, council.gold.spendable), rules.least), boss.at)
    if _FLAG in council.memory and not is_waiting_out(council):
        yield from (RemoveKeepAway(it.id) for it in planted)
        del council.memory[_FLAG]


def is_waiting_out(council: Council) -> bool:
    return council.survey.tick < council.memory.get(_FLAG, 0)


def _has_heroes_near(council: Council, spot: Point) -> bool:
    return any(math.dist(it.seen.at, spot) <= _ENGAGED for it in council.heroes if not it.inside)
