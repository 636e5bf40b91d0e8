"""The column on the left: the minimap, the build menu, and one of three lists."""

from functools import partial

from PIL import Image

from game.render.camera import Camera
from game.text import _, mark
from game.ui.kingdom.bounty_list import bounty_list
from game.ui.kingdom.build_menu import build_menu
from game.ui.kingdom.goals_panel import goals_panel
from game.ui.kingdom.minimap import minimap
from game.ui.kingdom.state import UiState
from game.ui.kingdom.works_panel import works_panel
from game.ui.kit import theme
from game.ui.kit.controls import tab
from game.ui.kit.layout import Column, Frame, Row, Scroll
from game.ui.kit.widgets import Gap, Widget

WIDTH = 244
_PAD = 10
_LISTS = {
    "goals": (mark("Goals"), goals_panel),
    "works": (mark("Works"), works_panel),
    "bounties": (mark("Bounties"), bounty_list),
}


def sidebar(ui: UiState, height: float, camera: Camera, chart: Image.Image) -> Widget:
    inner = WIDTH - 2 - 2 * _PAD
    small_map = minimap(ui, camera, chart, inner, min(inner, max(height - 520, 0) * 0.6 + 76))
    counts = {"works": len(ui.recall(ui.view.report_jobs)), "bounties": len(ui.survey.flags)}
    tabs = [
        tab(
            name,
            _(label),
            partial(setattr, ui, "side_list", name),
            name == ui.side_list,
            counts.get(name, 0),
        )
        for name, (label, _panel) in _LISTS.items()
    ]
    lists = Column([build_menu(ui), Gap(), Row(tabs, gap=2), _LISTS[ui.side_list][1](ui)], 5)
    side = Column([small_map, Scroll("sidebar", lists, grow=True)])
    panel = Frame(side, theme.BAR, (_PAD, _PAD), width=WIDTH - 2, solid=True)
    return Row([panel, Gap(width=2, skin=theme.flat(theme.RIM))], gap=0)
