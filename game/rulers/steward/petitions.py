"""Answers petitions by what each answer is worth to the kingdom as it stands."""

from game.content.fields import TICKS_PER_SECOND
from game.rulers.steward import debts
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.weighing import Scales
from game.rules.kingdom.commands.petitions import AnswerPetition

_LAST_CALL_TICKS = 12 * TICKS_PER_SECOND
_WORTH_SAVING_FOR = 60


def answer_petition(council: Council) -> Wishes:
    """Give the best answer, or once time is short the best that can be paid for."""
    if not (report := council.view.report_petition()):
        return
    worths = _worths(council)
    spare = max(council.gold.spendable - debts.reserve(council), 0)
    best = max((it for it in worths if council.view.price(it) <= spare), key=worths.__getitem__)
    can_wait = report.ticks_left > _LAST_CALL_TICKS
    if not (can_wait and max(worths.values()) - worths[best] > _WORTH_SAVING_FOR):
        yield best


def save_for_an_answer(council: Council) -> Wishes:
    """A petition that is still open at this point has a better answer than can be paid for."""
    if council.view.report_petition():
        wanted = max((worths := _worths(council)), key=worths.__getitem__)
        gold = council.gold
        if council.view.price(wanted) <= gold.spendable + gold.carried + gold.in_tills:
            yield None


def _worths(council: Council) -> dict[AnswerPetition, float]:
    report = council.view.report_petition()
    assert report
    scales = Scales(council, report)
    worths = {
        AnswerPetition(report.id, it): scales.of_answer(report.line.answers[it])
        for it in report.answers
    }
    return worths or {AnswerPetition(report.id): 0.0}
