"""Answers dialogue."""

from collections.abc import Iterator

from game.content.rulers import RulerType, Use
from game.rules.dice import whim
from game.rules.kingdom.commands import Refusal
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.rules.kingdom.view import CrownView

_LINES_A_TICK = 20  # each answer is an order, which the recording keeps


def answer_lines(view: CrownView, ruler: RulerType) -> Iterator[GiveAnswer]:
    """Gives the default or, with `choices`, picks by the seed and the time among what it can pay.

    So a playtest tries every branch of a story, and gets past a question that is asked again.
    """
    for _ in range(_LINES_A_TICK):
        if not (report := view.report_line()):
            return
        answers = [GiveAnswer(report.id, it) for it in report.answers]
        possible = [it for it in answers if not isinstance(view.check(it), Refusal)]
        if possible and Use.CHOICES in ruler.uses:
            yield possible[int(whim(view.seed, report.id, view.tick) * len(possible))]
        else:
            yield GiveAnswer(report.id, report.line.default)
        if view.report_line() == report:  # the caller has not applied it
            return
