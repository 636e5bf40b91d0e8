"""What the steward puts by for a goal's instalments, and when it pays them."""

from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.goals.kinds import GOALS
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.debts import PayInstalment

_PAYING_TICKS = 20 * TICKS_PER_SECOND
_COUNTED_ON = 0.6  # the share of what is earned that is likely to be carried home in time


def pay_instalments(council: Council) -> Wishes:
    """Pay at the last moment, since gold earns until then, or at once if that wins the game."""
    debts = [it for it in council.goals if it.instalment]
    owed = sum(it.goal.sum_of_first(it.needed) - it.goal.sum_of_first(it.done) for it in debts)
    ends_it = council.gold.spendable >= owed and not any(
        it not in debts and not it.goal.optional and not GOALS[it.goal.kind].must_hold
        for it in council.goals
    )
    for instalment in filter(None, (it.instalment for it in debts)):
        if ends_it or instalment.due_at - council.survey.tick <= _PAYING_TICKS:
            yield PayInstalment(instalment.goal)


def reserve(council: Council) -> float:
    """The gold that must stay in the treasury, if the next instalments are to be met."""
    due, most = 0, 0.0
    instalments = filter(None, (it.instalment for it in council.goals))
    for instalment in sorted(instalments, key=lambda it: it.due_at):
        minutes = (instalment.due_at - council.survey.tick) / TICKS_PER_MINUTE
        if council.besiegers and minutes > 1:
            break
        due += instalment.gold
        to_come = council.income() * max(minutes - 1, 0) * _COUNTED_ON + council.gold.carried
        most = max(most, due - to_come)
    return most
