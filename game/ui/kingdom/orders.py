"""Buttons that issue a command, and show its price or why it cannot be done."""

from dataclasses import replace
from functools import partial

from game.rules.kingdom.commands import Command, Refusal
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, coins
from game.ui.kit.layout import Place, Row
from game.ui.kit.widgets import Text, Widget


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
    """`action` replaces simply issuing the command."""
    verdict, tip = ui.view.check(command), tip or Tip(label)
    price = 0 if ui.view.objection(command) else ui.view.price(command)
    words, figure = theme.STRONG, theme.SUM
    action = action or partial(ui.do, command)
    if isinstance(verdict, Refusal):
        action, tip = None, replace(tip, warning=refusal_words(verdict))
        words, figure = words.tinted(theme.FAINT), figure.tinted(theme.BAD)
    face = Row([Text(label, words, wrap=False), coins(price, figure) if price else None], gap=8)
    return button(name, Place(face), action, tip=tip, key=key, main=main)
