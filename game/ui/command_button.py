"""The button that gives a command, in a kingdom or a realm."""

from collections.abc import Callable
from dataclasses import replace

from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, coins
from game.ui.kit.layout import Place, Row
from game.ui.kit.widgets import Text, Widget

Face = Callable[[bool], Widget | str]
"""Makes what a button shows, given whether the button can be pressed."""


def command_button(
    name: str,
    face: Face | str,
    action: Action,
    refusal: str,
    tip: Tip,
    *,
    key: str = "",
    main: bool = False,
    lit: bool = False,
) -> Widget:
    """A button for a command. With a `refusal` it is disabled, and its tip warns in those words."""
    return button(
        name,
        face if isinstance(face, str) else face(not refusal),
        None if refusal else action,
        tip=replace(tip, warning=refusal) if refusal else tip,
        key=key,
        main=main,
        lit=lit,
    )


def button_label(words: str, *, usable: bool) -> Text:
    """A button's words on one line, faint if it cannot be pressed."""
    return Text(words, theme.STRONG if usable else theme.STRONG.tinted(theme.FAINT), wrap=False)


def priced(words: str, price: int) -> Face:
    """A face of words and any price in gold, which is red if the button cannot be pressed."""

    def face(usable: bool) -> Widget:
        figure = theme.SUM if usable else theme.SUM.tinted(theme.BAD)
        cost = coins(price, figure) if price else None
        return Place(Row([button_label(words, usable=usable), cost], gap=8))

    return face
