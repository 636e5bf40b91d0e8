"""The bounties that the steward wants posted, raised and withdrawn."""

import math
from collections.abc import Iterator

from game.content.fields import TICKS_PER_MINUTE
from game.content.level import GoalKind
from game.content.units import BountyKind
from game.rulers.steward.council import Council
from game.rules.kingdom.commands import Command
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.queries.land import darkest_places
from game.rules.kingdom.queries.offers import fitting_bounty, quote
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.survey import Flag
from game.rules.kingdom.stats import might_of_kind, might_of_walls

_SUPERIORITY = 1.6
_MOST_USUAL_PRICES = 4
_PATIENCE_TICKS = 3 * TICKS_PER_MINUTE
_RAISE_TICKS = TICKS_PER_MINUTE // 3
_SCOUT_FLAGS = 2


def withdraw_stale_bounties(council: Council) -> Iterator[Command]:
    for flag in council.survey.flags.values():
        stale = council.survey.tick - flag.posted_at > _PATIENCE_TICKS and not flag.takers
        if stale and flag.kind is not BountyKind.DESTROY:
            yield CancelBounty(flag.id)


def meet_threats(council: Council) -> Iterator[Command]:
    """Call the heroes home, by a price on a raider's head, when the castle is giving way."""
    castle = council.castle.seen if council.castle else None
    if castle and castle.hp < castle.max_hp * 0.8 and not _flags(council, BountyKind.SLAY):
        raiders = (unit for unit in council.survey.units.values() if unit.raiding)
        if raider := min(raiders, key=lambda unit: castle.footprint.gap(unit.at), default=None):
            yield from _tempt(council, raider.id)


def attack(council: Council) -> Iterator[Command]:
    """Go for the weakest enemy that matters, once the heroes together are well above it."""
    goals = council.open_goals(GoalKind.DESTROY, GoalKind.SLAY)
    lairs = [seen.id for seen in council.survey.buildings.values() if seen.type.lair]
    targets = [target for goal in goals for target in goal.known_targets] or lairs
    if not targets:
        return
    posted = [flag.target for flag in council.survey.flags.values() if flag.target in targets]
    target = min(posted or targets, key=lambda each: _might(council, each))
    if sum(hero.might for hero in council.heroes) >= _might(council, target) * _SUPERIORITY:
        yield from _tempt(council, target)


def scout(council: Council) -> Iterator[Command]:
    goals = council.open_goals(GoalKind.DESTROY, GoalKind.SLAY)
    if not council.heroes or not goals or any(goal.known_targets for goal in goals):
        return
    flags = _flags(council, BountyKind.EXPLORE)
    if len(flags) >= _SCOUT_FLAGS:
        return
    for spot in darkest_places(council.kingdom, council.home, count=6):
        tried = f"scouted {spot[0]:.0f} {spot[1]:.0f}"
        offer = fitting_bounty(council.kingdom, 0, spot)
        enough = quote(council.kingdom, offer).enough
        apart = all(math.dist(flag.at, spot) > 12 for flag in flags)
        if enough and apart and tried not in council.memory:
            if council.gold.spendable >= enough:
                council.memory[tried] = council.survey.tick
            yield PostBounty(enough, spot=spot)


def _flags(council: Council, kind: BountyKind) -> list[Flag]:
    return [flag for flag in council.survey.flags.values() if flag.kind is kind]


def _tempt(council: Council, target: int) -> Iterator[Command]:
    """Post the usual price, and raise it now and then while too few heroes are going."""
    offer = fitting_bounty(council.kingdom, target, council.home)
    if not isinstance(offer, RaiseBounty):
        yield offer
        return
    flag = council.survey.flags[offer.bounty]
    usual = council.content.rules.bounties.usual[flag.kind]
    going = sum(hero.might for hero in council.heroes if hero.seen.id in flag.takers)
    due = (council.survey.tick - flag.posted_at) % _RAISE_TICKS == 0
    if due and going < _might(council, target) and flag.gold < usual * _MOST_USUAL_PRICES:
        yield RaiseBounty(flag.id, 2 * offer.gold)


def _might(council: Council, target: int) -> float:
    kingdom = council.kingdom
    if monster := report_unit(kingdom, target):
        return monster.might
    seen = council.survey.buildings[target]
    lair = seen.type.lair
    assert lair
    guard = max(might_of_kind(kingdom, council.content.units[kind]) for kind in lair.brood)
    return guard * lair.capacity + might_of_walls(seen.type, seen.hp)
