"""The part of the goals panel that shows the next instalment, with the button that pays it."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.debts import PayInstalment
from game.rules.kingdom.crowns.debts import Instalment
from game.text import _
from game.text.figures import clock, number
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget


def instalment_lines(ui: UiState, instalment: Instalment) -> Widget:
    left, command = instalment.due_at - ui.survey.tick, PayInstalment(instalment.goal)
    is_near = left <= ui.content.rules.debts.warning_seconds * TICKS_PER_SECOND
    is_safe = instalment.is_taken and ui.view.report_gold().spendable >= instalment.gold
    style = theme.Type(13, theme.BAD if is_near and not is_safe else theme.GOLD, bold=is_near)
    due = _("{gold} gold due in {time}").format(gold=number(instalment.gold), time=clock(left))
    about = _("It is not taken by itself. Pay it in time, or the goal fails.")
    if instalment.is_taken:
        about = _(
            "When it falls due it is taken from the treasury. If that is short, the goal fails."
        )
    label = _("Pay early") if instalment.is_taken else _("Pay it")
    button = order_button(ui, f"pay {instalment.goal}", label, command, tip=Tip(label, about))
    return Column([Text(due, style), button], gap=2)
