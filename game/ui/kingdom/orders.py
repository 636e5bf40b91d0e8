"""Buttons that issue a command, and show its price or why it cannot be done."""

from functools import partial

from game.rules.kingdom.commands import Command, Refusal
from game.text.kingdom.refusals import refusal_words
from game.ui.command_button import command_button, priced
from game.ui.kingdom.state import UiState
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.widgets import Widget


def order_button(
    ui: UiState,
    name: str,
    label: str,
    command: Command,
    *,
    tip: Tip | None = None,
    key: str = "",
    main: bool = False,
    action: Action | None = None,
) -> Widget:
    """A command button with the command's price. `action` replaces simply issuing the command."""
    verdict = ui.view.check(command)
    refusal = refusal_words(verdict) if isinstance(verdict, Refusal) else ""
    face = priced(label, 0 if ui.view.objection(command) else ui.view.price(command))
    action = action or partial(ui.do, command)
    return command_button(name, face, action, refusal, tip or Tip(label), key=key, main=main)
