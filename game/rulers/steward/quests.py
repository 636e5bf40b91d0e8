"""What the steward does to bring a relic home, and to see a traveller to the journey's end."""

import math
from functools import partial

from game.content.definitions.buildings import BuildingType
from game.content.geometry import Point
from game.content.levels.mission import GoalKind
from game.rulers.steward.building import have
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.guilds import awaits_a_guild, have_guilds
from game.rulers.steward.war import attack_one_of
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.relics import Keeping

_GUARDING = 8.0  # an enemy this near a chest must be dealt with first
_ESCORT, _GUILDS_FOR_AN_ESCORT = 8, 2


def guilds_for_bearers(council: Council) -> Wishes:
    """Build a guild whose heroes can bear a relic that a goal asks for, if no hero can."""
    for report in (it for goal in council.goals for it in goal.relics):
        relic = council.content.relics[report.relic]
        has_one = any(relic.suits(it.seen.kind, it.seen.type) for it in council.heroes)
        if relic.classes and not has_one and report.keeping is not Keeping.HOME:
            yield from have(council, 1, partial(_hires_one_of, relic.classes))


def fetch_relics(council: Council) -> Wishes:
    for report in (it for goal in council.goals for it in goal.relics):
        if not (report.at and report.keeping is Keeping.IN_A_CHEST and council.heroes):
            continue
        if guards := _enemies_near(council, report.at):
            yield from attack_one_of(council, guards)
        else:
            yield from _draw_one_more(council, report.holder, wanted=1)


def guilds_for_guards(council: Council) -> Wishes:
    """A traveller will not wait for the town to grow, so heroes come first."""
    if council.open_goals(GoalKind.ESCORT):
        if awaits_a_guild(council):
            yield None
        yield from have_guilds(council, _GUILDS_FOR_AN_ESCORT)


def guard_travellers(council: Council) -> Wishes:
    """Unless the heroes are needed elsewhere, the guard is hired before the journey begins."""
    for it in (each for goal in council.goals for each in goal.travellers):
        is_waiting = it.step in (Step.IDLE, Step.STRANDED)
        if council.heroes and not (is_waiting and council.enemy_goals()):
            yield from _draw_one_more(council, it.id, min(len(council.heroes), _ESCORT))


def _hires_one_of(classes: tuple[str, ...], building: BuildingType) -> bool:
    return bool(building.guild and building.guild.hero in classes)


def _enemies_near(council: Council, at: Point) -> list[int]:
    lairs = [it for it, lair in council.lairs.items() if lair.seen.footprint.gap(at) <= _GUARDING]
    return lairs or [
        it.seen.id for it in council.monsters if math.dist(it.seen.at, at) <= _GUARDING
    ]


def _draw_one_more(council: Council, target: int, wanted: int) -> Wishes:
    """Post or raise the bounty on a target until so many heroes take it, at a bearable price."""
    offer = council.view.fitting_bounty(target, council.home)
    flag = council.survey.flags[offer.bounty] if isinstance(offer, RaiseBounty) else None
    if flag and len(flag.takers) >= wanted:
        return
    terms = council.view.quote(RaiseBounty(flag.id, 0) if flag else offer)
    usual = council.content.rules.bounties.usual_price(terms.kind)
    most = max(usual * council.temperament.generosity, council.gold.spendable // 2)
    if terms.enough is None or terms.enough > most:
        return
    if flag:
        yield RaiseBounty(flag.id, max(terms.enough - flag.gold, offer.gold))
    else:
        yield PostBounty(max(terms.enough, usual), target)
