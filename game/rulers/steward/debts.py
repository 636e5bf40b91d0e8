"""What the steward puts by for a goal's instalments, and when it pays them."""

from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.goals.kinds import GOALS
from game.content.rulers import Use
from game.rulers.steward.building import build
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.markets import invest
from game.rulers.steward.siting import likely_gain
from game.rulers.steward.town import pays_its_way
from game.rules.kingdom.commands.debts import PayInstalment
from game.rules.kingdom.commands.taxes import SetUrgent
from game.rules.kingdom.queries.crown import GoalReport

_PAYING_TICKS = 20 * TICKS_PER_SECOND
_FEW = 3  # so many heroes are hired before anything is put by
_COUNTED_ON = 0.8  # the share of what is earned that is likely to be carried home in time


def pay_instalments(council: Council) -> Wishes:
    """Pay at the last moment, since gold earns until then, or at once if that wins the game."""
    debts = [it for it in council.goals if it.instalment]
    owed = sum(map(_owed, debts))
    ends_it = council.gold.spendable >= owed and not any(
        it not in debts and not it.goal.optional and not GOALS[it.goal.kind].must_hold
        for it in council.goals
    )
    for instalment in filter(None, (it.instalment for it in debts)):
        if ends_it or instalment.due_at - council.survey.tick <= _PAYING_TICKS:
            yield PayInstalment(instalment.goal)


def call_in_tills(council: Council) -> Wishes:
    """Hurry the collectors to the fullest tills, if the treasury is short as a payment nears."""
    now, gold = council.survey.tick, council.gold.spendable
    instalments = filter(None, (it.instalment for it in council.goals))
    if any(it.gold > gold and it.due_at - now <= TICKS_PER_MINUTE for it in instalments):
        tills = sorted((it for it in council.town if it.till), key=lambda it: -it.till)
        yield from (SetUrgent(it.seen.id, True) for it in tills[:2] if not it.urgent)


def make_ends_meet(council: Council) -> Wishes:
    """While a debt outruns the income, build only what will pay for itself in time, or save."""
    debts = [
        (it, it.instalment) for it in council.goals if it.instalment and it.instalment.is_taken
    ]
    if not debts or council.besiegers or (council.needs_heroes() and len(council.heroes) < _FEW):
        return
    last = max(
        instalment.due_at + (it.needed - it.done - 1) * it.goal.every_seconds * TICKS_PER_SECOND
        for it, instalment in debts
    )
    minutes = (last - council.survey.tick) / TICKS_PER_MINUTE
    to_come = council.income() * minutes * _COUNTED_ON
    if sum(_owed(it) for it, _ in debts) <= council.gold.spendable + to_come:
        return
    for kind in council.on_offer(pays_its_way) if council.uses(Use.JUDGEMENT) else ():
        earnings = likely_gain(council, kind) * (minutes - 1)
        if council.view.price_of_next(kind) < earnings:
            yield from build(council, kind, council.home)
    yield from invest(council, minutes - 1) if council.uses(Use.JUDGEMENT) else ()
    if council.income():  # or saving would be waiting for ever
        yield None


def _owed(debt: GoalReport) -> int:
    return debt.goal.sum_of_first(debt.needed) - debt.goal.sum_of_first(debt.done)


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
