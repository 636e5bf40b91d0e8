"""Where each panel goes on the mission's screen."""

from PIL import Image

from game.render.camera import Camera
from game.rules.kingdom.queries.offers import quote
from game.text import _
from game.ui import sidebar, top_bar
from game.ui.desk import Desk
from game.ui.details import details_panel
from game.ui.details.bounty import offer_in_view
from game.ui.hero_strip import hero_strip
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.layers_panel import layers_panel
from game.ui.notices import notices_panel

_PAD = 8


def map_area(screen: Area) -> Area:
    left, top = sidebar.WIDTH, top_bar.HEIGHT
    return Area(left, top, screen.width - left, screen.height - top)


def hud(desk: Desk, screen: Area, camera: Camera, chart: Image.Image, open_menu: Action) -> Widget:
    area = map_area(screen)
    over_map = Frame(_over_the_map(desk, area.width - 2 * _PAD), pad=(_PAD, _PAD), grow=True)
    body = Row([sidebar.sidebar(desk, area.height, camera, chart), over_map], gap=0, grow=True)
    return Column([top_bar.top_bar(desk, screen.width, open_menu), body], gap=0)


def _over_the_map(desk: Desk, width: float) -> Widget:
    offer, details = offer_in_view(desk), details_panel(desk)
    willing = quote(desk.kingdom, offer).willing if offer else ()
    news = Column([_paused(desk), notices_panel(desk.notices, desk.go_to)], grow=True)
    layers = Place(layers_panel(desk), down=0) if desk.layers_shown else None
    panels = Row([layers, news, Place(details, down=0) if details else None], grow=True)
    return Column([panels, hero_strip(desk, willing, width)])


def _paused(desk: Desk) -> Widget | None:
    if not desk.pace.paused or desk.game.is_over:
        return None
    return Place(Frame(Text(_("Paused"), theme.TITLE.tinted(theme.GOLD)), theme.SLIP, (16, 4)))
