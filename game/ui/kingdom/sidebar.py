"""The column on the left: the minimap beside a rail of tabs, the chosen list, and the tools."""

from collections.abc import Callable, Sized
from functools import partial
from typing import NamedTuple

from PIL import Image

from game.render.camera import Camera
from game.text import _, mark
from game.text.figures import clock
from game.ui.kingdom.bounty_list import bounty_list
from game.ui.kingdom.build_menu import build_menu
from game.ui.kingdom.goals_panel import goals_panel
from game.ui.kingdom.minimap import minimap
from game.ui.kingdom.state import Page, UiState
from game.ui.kingdom.threat_gauges import is_outmatched
from game.ui.kingdom.threat_list import threat_list
from game.ui.kingdom.works_panel import works_panel
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import arrow, button, icon, icon_button, rule
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Scroll, Unseen
from game.ui.kit.widgets import Gap, Text, Widget

WIDTH = 244
_PAD = 10
_TAB_WIDTH, _TAB_GAP, _TABS_IN_A_COLUMN = 34, 3, 4
_LEAST_MAP, _MAP_SHARE = 116, 0.21
_BADGE = theme.Type(11, theme.DARK, bold=True)


class SideList(NamedTuple):
    label: str
    icon: str
    panel: Callable[[UiState], Widget]
    items: Callable[[UiState], Sized] = lambda ui: ()
    """What the badge on its tab counts."""
    warning: Callable[[UiState], str] = lambda ui: ""
    """What needs the player now, if anything does. It turns the badge red."""


def _nearest_deadline(ui: UiState) -> str:
    ticks = [it.ticks_left or 0 for it in ui.recall(ui.view.report_goals) if it.is_running_out]
    return _("{time} left").format(time=clock(min(ticks))) if ticks else ""


def _outmatched(ui: UiState) -> str:
    return _("The town is outmatched.") if is_outmatched(ui) else ""


LISTS = {
    "goals": SideList(mark("Goals"), "crown", goals_panel, warning=_nearest_deadline),
    "threats": SideList(
        mark("Threats"),
        "wave",
        threat_list,
        lambda ui: ui.recall(ui.view.report_threats),
        _outmatched,
    ),
    "works": SideList(
        mark("Works"), "hammer", works_panel, lambda ui: ui.recall(ui.view.report_jobs)
    ),
    "bounties": SideList(
        mark("Bounties"), "slay", bounty_list, lambda ui: [*ui.survey.flags, *ui.survey.keep_aways]
    ),
}
"""Each gets a tab. The rail gains a column for every four."""


def sidebar(ui: UiState, height: float, camera: Camera, chart: Image.Image) -> Widget:
    tabs = [_tab(ui, name, it) for name, it in LISTS.items()]
    tabs += [Gap(grow=True)] * (-len(tabs) % _TABS_IN_A_COLUMN)
    rail = [
        Frame(Column(tabs[first : first + _TABS_IN_A_COLUMN], _TAB_GAP), width=_TAB_WIDTH)
        for first in range(0, len(tabs), _TABS_IN_A_COLUMN)
    ]
    width = WIDTH - 2 - 2 * _PAD - len(rail) * (_TAB_WIDTH + _TAB_GAP)
    small_map = minimap(ui, camera, chart, width, min(width, max(height * _MAP_SHARE, _LEAST_MAP)))
    tools = build_menu(ui)
    side = [
        Row([small_map, *rail], _TAB_GAP),
        _title(ui),
        Scroll(f"list {ui.side_list}", LISTS[ui.side_list].panel(ui), grow=True),
        Unseen(tools) if ui.tools_folded else Column([rule(), tools], gap=1),
    ]
    panel = Frame(Column(side, gap=4), theme.BAR, (_PAD, _PAD - 2), width=WIDTH - 2, solid=True)
    return Row([panel, Gap(width=2, skin=theme.flat(theme.RIM))], gap=0)


def _tab(ui: UiState, name: str, side_list: SideList) -> Widget:
    count, warning = len(side_list.items(ui)), side_list.warning(ui)
    skin = theme.flat(theme.BAD if warning else theme.GOLD, 6)
    words = str(count or "") + "!" * bool(warning)
    badge = Frame(Text(words, _BADGE, wrap=False), skin, (3, 0))
    face = Pile([icon(side_list.icon, 20), Place(badge, 1, 1) if words else None])
    choose, tip = partial(ui.open_list, name), Tip(_(side_list.label), warning)
    return button(name, face, choose, tip=tip, lit=name == ui.side_list, grow=True, pad=(1, 1))


def _title(ui: UiState) -> Widget:
    is_goals, folded = ui.side_list == "goals", ui.tools_folded
    words = ui.view.level.mission.name if is_goals else LISTS[ui.side_list].label
    story = partial(ui.turn_to, Page.CHRONICLE)
    fold = partial(setattr, ui, "tools_folded", not folded)
    about = _("Show the buildings and spells") if folded else _("Give the list the whole column")
    return Row(
        [
            Text(_(words), theme.HEADING, wrap=False, grow=True),
            icon_button("story", "lesson", story, Tip(_("The story so far…")))
            if is_goals
            else None,
            Place(
                button(
                    "fold tools", arrow(is_up=folded), fold, tip=Tip(about), lit=folded, pad=(5, 5)
                )
            ),
        ],
        gap=3,
    )
