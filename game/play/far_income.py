"""How much of a crown's income was brought from afar."""

from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.view import CrownView

_ITS_OWN_GOLD_BACK = Flow.REFUNDS, Flow.DEMOLITION


def far_income_share(view: CrownView) -> float:
    """The share of the treasury's income, refunds aside, that came from far tills."""
    income = view.report_books().income
    earned = sum(gold for flow, gold in income.items() if flow not in _ITS_OWN_GOLD_BACK)
    return round(view.tally.from_afar / max(earned, 1), 3)
