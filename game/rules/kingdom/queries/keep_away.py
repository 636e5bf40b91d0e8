"""Predicts who would heed a keep-away flag, and for how much the others would."""

from bisect import bisect_left
from dataclasses import dataclass

from game.rules.kingdom.ai.decisions.flag_evaluation import FlagEvaluation
from game.rules.kingdom.commands.keep_away import PlantKeepAway, RaiseKeepAway
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import KeepAway, Outcome
from game.rules.kingdom.entities.hero import Option
from game.rules.kingdom.heroes.keep_away import Stance, stance_on
from game.rules.kingdom.queries.offers import PRICES, UNPOSTED
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class Defiance:
    hero: int
    rather: Option
    """What it wants in the ring."""
    price: int | None
    """The least sum for which it would heed the flag. None if no sum would do."""


@dataclass(frozen=True)
class FlagQuote:
    gold: int
    heeding: tuple[int, ...] = ()
    defiant: tuple[Defiance, ...] = ()
    """The rest of the heroes have no business in the ring."""

    @property
    def enough(self) -> int:
        """The least sum for which all would heed it who can be brought to."""
        return max([self.gold, *(it.price for it in self.defiant if it.price)])


def quote_keep_away(world: World, crown: Crown, offer: PlantKeepAway | RaiseKeepAway) -> FlagQuote:
    """How the heroes would answer this flag now. A raise of 0 reports on it as it stands."""
    if isinstance(offer, RaiseKeepAway):
        flag = crown.keep_aways[offer.flag]
    else:
        flag = offer.draft(world, crown, UNPOSTED)
    gold = flag.pot.gold + offer.gold
    if crown.outcome is not Outcome.RUNNING:
        return FlagQuote(gold)
    evaluation, heeding, defiant = FlagEvaluation(world, crown, flag), [], []
    for hero in evaluation.outlooks:
        ranked = evaluation.ranking(hero, gold)
        stance = stance_on(flag, ranked)
        if stance is Stance.DEFIES:
            defiant.append(Defiance(hero, ranked[0], _price(evaluation, flag, hero, gold)))
        elif stance is Stance.HEEDS or hero in flag.heeded_by:
            heeding.append(hero)
    return FlagQuote(gold, tuple(heeding), tuple(defiant))


def _price(evaluation: FlagEvaluation, flag: KeepAway, hero: int, gold: int) -> int | None:
    def would_do(sum_: int) -> bool:
        return stance_on(flag, evaluation.ranking(hero, sum_)) is not Stance.DEFIES

    sums = [each for each in PRICES if each > gold]
    least = bisect_left(sums, True, key=would_do)
    return sums[least] if least < len(sums) else None
