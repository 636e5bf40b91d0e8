"""Widgets that the office's screens share."""

from collections.abc import Sequence
from functools import partial

from game.content.realm.castles import Good
from game.rules.realm.books import Amounts
from game.rules.realm.gate import Command
from game.rules.realm.refusals import Why
from game.text import _
from game.text.figures import number
from game.text.realm.castles import GOODS
from game.text.realm.refusals import refusal_words
from game.ui.command_button import command_button
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, icon, icon_button, slider
from game.ui.kit.layout import Children, Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.parts import emblem
from game.ui.realm.state import RealmUiState

SIDE_WIDTH = 316
_BOX = theme.Skin(theme.BAR.top, theme.BAR.bottom, theme.LINE)
_LIT_BOX = theme.Skin(theme.BAR.top, theme.BAR.bottom, theme.GOLD)


def good_icon(good: str, size: float = 18) -> Widget:
    return icon("coin", size) if good == Good.GOLD else emblem(good, size)


def price(amounts: Amounts, purse: Amounts | None = None) -> Widget:
    """A row of goods and amounts, with those that `purse` cannot cover in red."""

    def part(good: str) -> Widget:
        is_short = purse is not None and purse.get(good, 0) < amounts[good]
        style = theme.STRONG.tinted(theme.BAD if is_short else theme.INK)
        figure = Text(number(amounts[good]), style, wrap=False)
        return Touch(Row([good_icon(good), figure], gap=3), tip=Tip(_(GOODS[good])))

    return Wrapped([part(it) for it in amounts if amounts[it]], gap=10)


def panel(name: str, lines: Children, *, width: float = 0, foot: Children = ()) -> Widget:
    """A scrolling panel with a fixed `foot`. Without a width, it fills the spare space."""
    body = Column([Scroll(name, Column(lines, gap=7), grow=True), *foot], gap=6)
    return Frame(body, theme.SLIP, (12, 10), width=width, grow=not width)


def box(lines: Children, *, lit: bool = False) -> Widget:
    return Frame(Column(lines, gap=4), _LIT_BOX if lit else _BOX, (10, 7))


def aside(words: str) -> Widget:
    return Text(words, theme.ASIDE)


def order(
    ui: RealmUiState,
    name: str,
    words: str,
    command: Command,
    *,
    about: str = "",
    key: str = "",
    main: bool = False,
    grave: bool = False,
    vain: Why | None = None,
) -> Widget:
    """A button for a command, enabled when the command is allowed.

    A `grave` one must be pressed twice. `vain` is a reason why the command, though allowed, would
    be useless.
    """
    office, why = ui.office, ui.realm_game.check(command) or vain
    is_asking = office.confirming == name

    def press() -> None:
        office.confirming = name if grave and not is_asking else ""
        if not office.confirming:
            ui.do(command)

    face = _("Sure? Click again") if is_asking else words
    refusal, tip = refusal_words(why) if why else "", Tip(words, about)
    widget = command_button(name, face, press, refusal, tip, key=key, main=main, lit=is_asking)
    return Place(widget, across=0)


def cancel_button(ui: RealmUiState, name: str, command: Command, about: str = "") -> Widget:
    return icon_button(name, "cross", partial(ui.do, command), Tip(_("Cancel"), about))


def hindrance(ui: RealmUiState, command: Command) -> Widget | None:
    why = ui.realm_game.check(command)
    return Text(refusal_words(why), theme.BODY.tinted(theme.BAD)) if why else None


def picker(
    amounts: dict[str, int],
    name: str,
    most: int,
    usual: int,
    step: int = 1,
    *,
    least: int = 0,
    width: float = 150,
) -> tuple[Widget, int]:
    """A slider between two buttons, and the number that they have chosen."""

    def choose(value: float) -> None:
        amounts[name] = most if value >= most else max(round(value / step) * step, least)

    least = min(least, most)
    value = min(max(amounts.get(name, usual), least), most)
    less, more = (
        Place(
            button(
                f"{name} {word}",
                sign,
                partial(choose, value + change) if is_open else None,
                pad=(7, 0),
            )
        )
        for word, sign, change, is_open in (
            ("less", "−", -step, value > least),
            ("more", "+", step, value < most),
        )
    )
    track = slider(
        name,
        (value - least) / max(most - least, 1),
        lambda it: choose(least + it * (most - least)),
        width,
    )
    figure = Frame(Text(number(value), theme.SUM, 1, wrap=False), width=46)
    return Row([less, Place(track), more, figure], gap=4), value


def table_row(
    cells: Sequence[Widget | str], widths: Sequence[float], style: theme.Type = theme.BODY
) -> Widget:
    """A table row.

    A width of 0 fills the spare space; text after the first cell is right-aligned.
    """
    shown = (
        Text(it, style, float(place > 0), wrap=False) if isinstance(it, str) else it
        for place, it in enumerate(cells)
    )
    return Row(
        [Frame(it, width=width, grow=not width) for it, width in zip(shown, widths, strict=True)],
        gap=8,
    )
