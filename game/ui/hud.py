"""Where each panel goes on the mission's screen."""

from PIL import Image

from game.render.camera import Camera
from game.rules.kingdom.queries.offers import quote
from game.text import _
from game.ui.build_menu import build_menu
from game.ui.desk import Desk
from game.ui.details import details_panel
from game.ui.details.bounty import offer_in_view
from game.ui.goals_panel import goals_panel
from game.ui.hero_strip import hero_strip
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.layers_panel import layers_panel
from game.ui.minimap import minimap
from game.ui.notices import notices_panel
from game.ui.top_bar import HEIGHT, top_bar
from game.ui.works_panel import works_panel

_SIDEBAR = 244
_PAD = 10


def map_area(screen: Area) -> Area:
    return Area(_SIDEBAR, HEIGHT, screen.width - _SIDEBAR, screen.height - HEIGHT)


def hud(desk: Desk, screen: Area, camera: Camera, chart: Image.Image, open_menu: Action) -> Widget:
    inner = _SIDEBAR - 2 - 2 * _PAD
    lists = Column([build_menu(desk), goals_panel(desk), works_panel(desk)], gap=8)
    small_map = minimap(desk, camera, chart, inner, min(inner, screen.height * 0.25))
    side = Column([small_map, Scroll("sidebar", lists, grow=True)])
    sidebar = Frame(side, theme.BAR, (_PAD, _PAD), width=_SIDEBAR - 2, solid=True)
    rim = Gap(width=2, skin=theme.flat(theme.RIM))
    body = Row(
        [sidebar, rim, Frame(_over_the_map(desk), pad=(_PAD, _PAD), grow=True)], 0, grow=True
    )
    return Column([top_bar(desk, _SIDEBAR - 6, open_menu), body], gap=0)


def _over_the_map(desk: Desk) -> Widget:
    offer, details = offer_in_view(desk), details_panel(desk)
    willing = quote(desk.kingdom, offer).willing if offer else ()
    news = Column([_paused(desk), notices_panel(desk.notices, desk.go_to)], grow=True)
    layers = Place(layers_panel(desk), down=0) if desk.layers_shown else None
    left = Column([Row([layers, news], grow=True), Place(hero_strip(desk, willing), 0)], grow=True)
    return Row([left, Place(details, down=0) if details else None])


def _paused(desk: Desk) -> Widget | None:
    if not desk.pace.paused or desk.game.is_over:
        return None
    return Place(Frame(Text(_("Paused"), theme.TITLE.tinted(theme.GOLD)), theme.SLIP, (16, 4)))
