"""A realm's panels, each in its place."""

from functools import partial

from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch, Unseen
from game.ui.kit.widgets import Gap, Widget
from game.ui.notices import notices_panel
from game.ui.realm import sidebar
from game.ui.realm.actions import action_bar
from game.ui.realm.desk import RealmDesk
from game.ui.realm.doors import Doors
from game.ui.realm.hints import hint
from game.ui.realm.layers import layers_panel
from game.ui.realm.office.rooms import office
from game.ui.realm.pages import PAGES, next_ten
from game.ui.realm.top_bar import top_bar
from game.ui.top_bar import HEIGHT

_BAR_WIDTH, _HINT_WIDTH = 860, 470


def view_area(window: Area) -> Area:
    return Area(sidebar.WIDTH, HEIGHT, window.width - sidebar.WIDTH, window.height - HEIGHT)


def hud(desk: RealmDesk, window: Area, doors: Doors) -> Widget:
    body = _indoors(desk, doors) if desk.office.room else _outdoors(desk, doors.keep_settings)
    return Column([top_bar(desk, window.width, doors), body], gap=0)


def _indoors(desk: RealmDesk, doors: Doors) -> Widget:
    page = (
        [
            Frame(Gap(), theme.VEIL, solid=True),
            Frame(Place(PAGES[desk.page](desk), down=0.4), pad=(8, 8)),
        ]
        if desk.page
        else []
    )
    return Pile([office(desk, doors), *page], grow=True)


def _outdoors(desk: RealmDesk, keep_settings: Action) -> Widget:
    has_layers = desk.on_the_map and desk.layers_shown and not desk.page
    tip = (words := hint(desk)) and Frame(words, theme.CARD, (10, 6), width=_HINT_WIDTH, solid=True)
    news = Column([tip and Place(tip), notices_panel(desk.notices, desk.go_to)])
    over_the_view = [
        Row(
            [
                Place(layers_panel(desk, keep_settings), down=0) if has_layers else None,
                Place(news, down=0, grow=True),
            ]
        ),
        Place(PAGES[desk.page](desk), down=0.4) if desk.page else None,
    ]
    bar = Place(Frame(action_bar(desk), width=_BAR_WIDTH))
    middle = Frame(Column([Pile(over_the_view, grow=True), bar]), pad=(8, 8), grow=True)
    keys = Unseen(Touch(Gap(), action=partial(next_ten, desk), key="A"))
    return Row([keys, sidebar.sidebar(desk), middle], gap=0, grow=True)
