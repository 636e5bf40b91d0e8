"""The column on the left: the minimap, the build menu, and one of three lists."""

from functools import partial

from PIL import Image

from game.render.camera import Camera
from game.text import _, mark
from game.ui.bounty_list import bounty_list
from game.ui.build_menu import build_menu
from game.ui.desk import Desk
from game.ui.goals_panel import goals_panel
from game.ui.kit import theme
from game.ui.kit.controls import tab
from game.ui.kit.layout import Column, Frame, Row, Scroll
from game.ui.kit.widgets import Gap, Widget
from game.ui.minimap import minimap
from game.ui.works_panel import works_panel

WIDTH = 244
_PAD = 10
_LISTS = {
    "goals": (mark("Goals"), goals_panel),
    "works": (mark("Works"), works_panel),
    "bounties": (mark("Bounties"), bounty_list),
}


def sidebar(desk: Desk, height: float, camera: Camera, chart: Image.Image) -> Widget:
    inner = WIDTH - 2 - 2 * _PAD
    small_map = minimap(desk, camera, chart, inner, min(inner, max(height - 520, 0) * 0.6 + 76))
    counts = {"works": len(desk.kingdom.jobs), "bounties": len(desk.survey.flags)}
    tabs = [
        tab(
            name,
            _(label),
            partial(setattr, desk, "side_list", name),
            name == desk.side_list,
            counts.get(name, 0),
        )
        for name, (label, _panel) in _LISTS.items()
    ]
    lists = Column([build_menu(desk), Gap(), Row(tabs, gap=2), _LISTS[desk.side_list][1](desk)], 5)
    side = Column([small_map, Scroll("sidebar", lists, grow=True)])
    panel = Frame(side, theme.BAR, (_PAD, _PAD), width=WIDTH - 2, solid=True)
    return Row([panel, Gap(width=2, skin=theme.flat(theme.RIM))], gap=0)
