"""Predicts who would take a bounty and at what price, by the evaluation that heroes use."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cache

from game.content.definitions.units import BountyKind, Pursuit
from game.content.geometry import Point
from game.rules.kingdom.ai.decisions.bounty_evaluation import BountyEvaluation, Candidate
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty, can_be_marked
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.hero import Option, Reason
from game.rules.kingdom.heroes.bounties import bounty_on
from game.rules.kingdom.heroes.expeditions import band_might, enemy_might
from game.rules.kingdom.queries.expeditions import chance_of_success
from game.rules.kingdom.queries.turnout import Chance, Forecast, Turnout
from game.rules.kingdom.world import World

UNPOSTED = -1
_DECADE = (10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90)
# Each is at most a quarter more than the last, so a price is never far above what is needed.
PRICES = (1, 2, 3, 4, 5, 6, 7, 8, *(each * scale for scale in (1, 10, 100) for each in _DECADE))


class Objection(StrEnum):
    NO_WAY = auto()
    FLEEING = auto()
    RECOVERING = auto()
    GAVE_UP = auto()
    TOO_DANGEROUS = auto()
    TOO_FAR = auto()
    TAKEN = auto()
    NOT_ITS_TRADE = auto()
    BUSY = auto()
    TOO_LITTLE = auto()
    NOT_INVITED = auto()
    WARNED_OFF = auto()


@dataclass(frozen=True)
class Answer:
    hero: int
    objection: Objection | None
    """Why the hero refuses, or None if it would go."""
    price: int | None
    """The least bounty for which the hero would go. None if no sum would do, or if it has gone."""
    rather: Option | None = None
    may_join: bool = False
    """The hero refuses now, but is expected to join once it is free and others have gathered."""


@dataclass(frozen=True)
class Quote:
    kind: BountyKind
    subject: str
    at: Point
    gold: int
    answers: tuple[Answer, ...]
    turnout: Turnout = field(default_factory=Turnout)
    enough_for_a_band: int | None = None
    """The least sum that would draw a strong enough band at once or, failing that, in time."""
    chance: float | None = None
    """For a lair that has no bounty yet: that the willing would raze it, from 0 to 1."""

    @property
    def too_few(self) -> bool:
        """Whether some heroes would go, but would be too weak even with the expected latecomers."""
        return bool(self.willing) and self.turnout.chance is Chance.TOO_FEW

    @property
    def willing(self) -> tuple[int, ...]:
        return tuple(sorted(answer.hero for answer in self.answers if not answer.objection))

    @property
    def enough(self) -> int | None:
        """The least sum that would draw a hero who is not yet pursuing the bounty."""
        return min((answer.price for answer in self.answers if answer.price), default=None)


def fitting_bounty(
    world: World, crown: Crown, target: int, spot: Point
) -> PostBounty | RaiseBounty:
    """The command that posts the default bounty on a target or spot, or raises its present one."""
    rules = world.rules.bounties
    if bounty := crown.bounties.get(target) or (target and bounty_on(crown, target)):
        return RaiseBounty(bounty.id, rules.step)
    target = target if can_be_marked(world, crown, target) else 0
    for flag in crown.bounties.values() if not target else ():
        if flag.kind is BountyKind.EXPLORE and math.dist(flag.spot, spot) <= rules.arrival:
            return RaiseBounty(flag.id, rules.step)
    kind = PostBounty(0, target, spot).draft(world, crown, UNPOSTED).kind
    return PostBounty(rules.usual_price(kind), target, spot)


def quote(world: World, crown: Crown, offer: PostBounty | RaiseBounty) -> Quote:
    """How the heroes would answer this offer now.

    A raise of 0 reports on the bounty as it stands.
    """
    if isinstance(offer, RaiseBounty):
        bounty = crown.bounties[offer.bounty]
    else:
        bounty = offer.draft(world, crown, UNPOSTED)
    gold, cried = bounty.pot.gold + offer.gold, offer.gold > 0
    terms = Quote(bounty.kind, bounty.subject, bounty.spot, gold, ())
    if crown.outcome is not Outcome.RUNNING:
        return terms
    evaluation = BountyEvaluation(world, crown, bounty)
    going = cache(lambda sum_: [it for it, (_, goes) in evaluation.answers(sum_).items() if goes])
    prices, forecast = _prices(evaluation, going), Forecast(evaluation)
    turnout = forecast.turnout(gold, evaluation.takers + (going(gold) if cried else []))
    answers = [Answer(hero, None, None) for hero in evaluation.takers]
    for hero, (option, goes) in evaluation.answers(gold).items():
        listener, may_join = evaluation.listeners[hero], hero in turnout.latecomers
        objection = None if goes and cried else _objection(listener, option, gold, cried=cried)
        answers.append(Answer(hero, objection, prices.get(hero), listener.others[0], may_join))
    answers += [Answer(hero, Objection.NOT_INVITED, None) for hero in evaluation.uninvited]
    band = _price_of_a_band(forecast, gold, prices, lambda sum_: evaluation.takers + going(sum_))
    terms = replace(terms, answers=tuple(answers), turnout=turnout, enough_for_a_band=band)
    if bounty.kind is BountyKind.DESTROY and bounty.id == UNPOSTED and terms.willing:
        ours = band_might(world, crown, bounty, [world.units[it] for it in terms.willing])
        chance = chance_of_success(world, ours, enemy_might(world, crown, bounty))
        return replace(terms, chance=chance)
    return terms


def _price_of_a_band(
    forecast: Forecast, gold: int, prices: dict[int, int], band_at: Callable[[int], list[int]]
) -> int | None:
    for price in sorted({each for each in prices.values() if each > gold}):
        if forecast.is_enough(band_at(price)):
            return price

    def would_do(sum_: int) -> bool:
        return forecast.turnout(sum_, band_at(sum_)).chance is not Chance.TOO_FEW

    sums = [each for each in PRICES if each > gold]
    least = bisect_left(sums, True, key=would_do)
    return sums[least] if least < len(sums) else None


def _prices(evaluation: BountyEvaluation, going: Callable[[int], list[int]]) -> dict[int, int]:
    """The least sum for which each hero would go.

    Each hero's answer depends on those before it, so the sums are tried in turn.
    """
    held, everyone = evaluation.bounty.pot.gold, [*evaluation.takers, *evaluation.listeners]
    hopeful = [
        hero
        for hero, listener in evaluation.listeners.items()
        if listener.is_tempted(listener.appraisal.option(PRICES[-1], (), everyone))
    ]
    prices: dict[int, int] = {}
    for gold in (each for each in PRICES if each > held):
        if len(prices) == len(hopeful):
            break
        prices = dict.fromkeys(going(gold), gold) | prices
    for hero in prices:  # a rival may have deterred it at one sum, but not at a smaller one
        while (less := prices[hero] * 4 // 5) > held and hero in going(less):
            prices[hero] = less
    return prices


def _objection(listener: Candidate, option: Option, gold: int, *, cried: bool) -> Objection:
    """Why a hero refuses: what prevents it from going, or else what costs the most points."""
    outlook, rather = listener.outlook, listener.rival_to(option)
    if listener.appraisal.is_cut_off:
        return Objection.NO_WAY
    if rather.pursuit is Pursuit.FLEE:
        return Objection.FLEEING
    if not outlook.dares(option):
        return Objection.RECOVERING
    if not cried and outlook.hero.shuns.get(option.key, 0) > outlook.world.tick:
        return Objection.GAVE_UP
    if listener.is_tempted(option):  # it would go, but has not yet reconsidered its aim
        return Objection.BUSY
    usual, points = outlook.rules.base.get(Pursuit.BOUNTY, 0), option.reasons
    unshared = listener.appraisal.option(gold).reasons
    costs = {
        Objection.TOO_LITTLE: max(-unshared.get(Reason.REWARD, 0), outlook.rules.commitment),
        Objection.TOO_DANGEROUS: -points.get(Reason.DANGER, 0),
        Objection.TOO_FAR: -points.get(Reason.DISTANCE, 0),
        Objection.TAKEN: unshared.get(Reason.REWARD, 0) - points.get(Reason.REWARD, 0),
        Objection.NOT_ITS_TRADE: usual - points.get(Reason.CHARACTER, 0),
        Objection.BUSY: rather.score - usual,
        Objection.WARNED_OFF: -points.get(Reason.KEEP_AWAY, 0),
    }
    return max(costs, key=costs.__getitem__)
