"""The choice of a charter, and the charters that the crown holds."""

from functools import partial

from game.rules.kingdom.commands.charters import TakeCharter
from game.rules.kingdom.queries.charters import ChartersReport
from game.text import _
from game.text.figures import number
from game.text.kingdom.charters import charter_figures
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, heading, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.widgets import Gap, Text, Widget

_WIDEST = 860


def charter_call(ui: UiState) -> Widget | None:
    """A button that stays over the map until the crown has chosen."""
    if ui.charters_shown or not ui.recall(ui.view.report_charters).on_offer or ui.game.is_over:
        return None
    face = Row([icon("charter", 26), Place(Text(_("A charter awaits your seal"), theme.STRONG))])
    tip = Tip(_("Charters"), _("Choose one of three. The game waits while you read."))
    return Place(
        button("choose a charter", face, partial(_show, ui, True), tip=tip, main=True), 0, 0
    )


def charters_button(ui: UiState) -> Widget | None:
    if not (held := ui.recall(ui.view.report_charters).held):
        return None
    names = ", ".join(_(ui.content.charters[it].name) for it in held)
    show = partial(_show, ui, not ui.charters_shown)
    tip = Tip(_("Charters"), names)
    return Place(
        button("charters", icon("charter"), show, tip=tip, lit=ui.charters_shown, pad=(7, 5))
    )


def charters_panel(ui: UiState, width: float) -> Widget:
    report = ui.recall(ui.view.report_charters)
    cards = [
        _card(ui, it, is_offered=bool(report.on_offer)) for it in report.on_offer or report.held
    ]
    title = _("Choose a charter") if report.on_offer else _("Your charters")
    close = _("Later") if report.on_offer else _("Close")
    footer = [
        Place(Text(_note(ui, report), theme.SMALL), 0, grow=True),
        Place(button("close charters", close, partial(_show, ui, False), key="Esc")),
    ]
    body = [
        Text(title, theme.TITLE.tinted(theme.GOLD), align=0.5),
        Scroll("charters", Row(cards, gap=10)),
        Row(footer, gap=12),
    ]
    width = min(width, _WIDEST * max(len(cards), 2) / 3)
    return Frame(Column(body, gap=10), theme.CARD, (14, 12), width=width, solid=True)


def _card(ui: UiState, name: str, *, is_offered: bool) -> Widget:
    charter, upkeep = ui.content.charters[name], ui.view.charter_upkeep(name)
    costs = _("As things stand, {gold} gold a minute.").format(gold=number(upkeep))
    terms = [
        Place(icon(charter.art, 48)),
        Text(_(charter.name), theme.HEADING, align=0.5),
        Text(_(charter.gain), theme.BODY.tinted(theme.GOOD)),
        heading(_("The price")),
        Text(_(charter.price), theme.BODY.tinted(theme.BAD)),
        Text(costs, theme.SMALL) if upkeep and charter.upkeep and charter.upkeep.per else None,
    ]
    tip = Tip(_(charter.name), figures=charter_figures(ui.content, charter))
    seal = partial(_seal, ui, name)
    lines = [
        Touch(Column(terms, gap=6), f"charter {name}", tip=tip if tip.figures else None),
        Gap(grow=True),
        order_button(ui, f"seal {name}", _("Seal it"), TakeCharter(name), main=True, action=seal)
        if is_offered
        else None,
    ]
    return Frame(Column(lines, gap=6), theme.RECESS, (12, 10), grow=True)


def _note(ui: UiState, report: ChartersReport) -> str:
    notes = []
    if report.on_offer:
        notes.append(_("It holds for the rest of the game."))
    if report.on_offer and report.held:
        names = ", ".join(_(ui.content.charters[it].name) for it in report.held)
        notes.append(_("You hold: {charters}.").format(charters=names))
    if report.owed:
        notes.append(_("Upkeep owing: {gold} gold.").format(gold=number(report.owed)))
    if report.next_at:
        notes.append(_("A castle of level {level} brings another.").format(level=report.next_at))
    return " ".join(notes)


def _seal(ui: UiState, name: str) -> None:
    ui.do(TakeCharter(name))
    ui.charters_shown = False


def _show(ui: UiState, shown: bool) -> None:
    ui.charters_shown = shown
