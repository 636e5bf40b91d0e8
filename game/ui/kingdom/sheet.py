"""The frame of a large card that lies over the map, such as the spellbook."""

from game.text import _
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import card, icon_button
from game.ui.kit.layout import Children, Column, Row
from game.ui.kit.widgets import Text, Widget


def sheet(ui: UiState, title: str, note: str, body: Children, width: float) -> Widget:
    close = icon_button("close sheet", "cross", ui.show_sheet, Tip(_("Close")), "Esc")
    head = Row([Text(title, theme.TITLE), Text(note, theme.SMALL, grow=True), close], gap=14)
    return card(Column([head, *body], gap=8), width)
