"""The Details panel: the kingdom's account book, the registers and the chronicle."""

from functools import partial

from game.text import _, mark
from game.ui.kingdom.details.accounts import accounts_of
from game.ui.kingdom.details.chronicle_page import chronicle_page
from game.ui.kingdom.details.policy import policy_section
from game.ui.kingdom.details.registers_page import registers_page
from game.ui.kingdom.details.whereabouts import gold_split, whereabouts
from game.ui.kingdom.state import Page, UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Tip
from game.ui.kit.controls import icon_button, tab
from game.ui.kit.layout import Column, Frame, Row, Scroll
from game.ui.kit.widgets import Gap, Widget

WIDTH = 452
_PAGES = {
    Page.KINGDOM: mark("Kingdom"),
    Page.REGISTERS: mark("Registers"),
    Page.CHRONICLE: mark("Chronicle"),
}


def details_panel(ui: UiState, screen: Area) -> Widget:
    page = ui.details.page
    tabs = [tab(it, _(name), partial(ui.turn_to, it), it is page) for it, name in _PAGES.items()]
    tabs.append(
        icon_button("close details", "cross", partial(ui.turn_to, None), Tip(_("Close")), "Esc")
    )
    if page is Page.KINGDOM:
        body: Widget = Scroll("kingdom", ui.recall(_kingdom_page, ui, screen), grow=True)
    else:
        body = registers_page(ui) if page is Page.REGISTERS else chronicle_page(ui)
    panel = Frame(Column([Row(tabs), body], 8), theme.BAR, (14, 10), width=WIDTH - 2, solid=True)
    return Row([panel, Gap(width=2, skin=theme.flat(theme.RIM))], gap=0)


def _kingdom_page(ui: UiState, screen: Area) -> Widget:
    """The Kingdom page. The caller caches it, and `screen` is only part of the cache's key."""
    town = ui.view.report_town()
    top = [gold_split(ui), policy_section(ui)]
    return Column([*top, *whereabouts(ui, town), *accounts_of(ui, town)], gap=12, lazy=True)
