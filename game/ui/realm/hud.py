"""A realm's panels, each in its place."""

from functools import partial

from game.ui.kingdom.top_bar import HEIGHT
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch, Unseen
from game.ui.kit.widgets import Gap, Widget
from game.ui.notices import notices_panel
from game.ui.realm import sidebar
from game.ui.realm.actions import action_bar
from game.ui.realm.doors import Doors
from game.ui.realm.hints import hint
from game.ui.realm.layers import layers_panel
from game.ui.realm.office.rooms import office
from game.ui.realm.pages import PAGES, next_ten
from game.ui.realm.state import RealmUiState
from game.ui.realm.top_bar import top_bar

_BAR_WIDTH, _HINT_WIDTH = 860, 470


def view_area(window: Area) -> Area:
    return Area(sidebar.WIDTH, HEIGHT, window.width - sidebar.WIDTH, window.height - HEIGHT)


def hud(ui: RealmUiState, window: Area, doors: Doors) -> Widget:
    body = _indoors(ui, doors) if ui.office.room else _outdoors(ui, doors.keep_settings)
    return Column([top_bar(ui, window.width, doors), body], gap=0)


def _indoors(ui: RealmUiState, doors: Doors) -> Widget:
    page = (
        [
            Frame(Gap(), theme.VEIL, solid=True),
            Frame(Place(PAGES[ui.page](ui), down=0.4), pad=(8, 8)),
        ]
        if ui.page
        else []
    )
    return Pile([office(ui, doors), *page], grow=True)


def _outdoors(ui: RealmUiState, keep_settings: Action) -> Widget:
    has_layers = ui.on_the_map and ui.layers_shown and not ui.page
    tip = (words := hint(ui)) and Frame(words, theme.CARD, (10, 6), width=_HINT_WIDTH, solid=True)
    news = Column([tip and Place(tip), notices_panel(ui.notices, ui.go_to)])
    over_the_view = [
        Row(
            [
                Place(layers_panel(ui, keep_settings), down=0) if has_layers else None,
                Place(news, down=0, grow=True),
            ]
        ),
        Place(PAGES[ui.page](ui), down=0.4) if ui.page else None,
    ]
    bar = Place(Frame(action_bar(ui), width=_BAR_WIDTH))
    middle = Frame(Column([Pile(over_the_view, grow=True), bar]), pad=(8, 8), grow=True)
    keys = Unseen(Touch(Gap(), action=partial(next_ten, ui), key="A"))
    return Row([keys, sidebar.sidebar(ui), middle], gap=0, grow=True)
