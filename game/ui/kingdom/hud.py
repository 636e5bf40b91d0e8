"""Where each panel goes on the mission's screen."""

from PIL import Image

from game.render.camera import Camera
from game.text import _
from game.ui.kingdom import details, selection, sidebar, top_bar
from game.ui.kingdom.boss_bar import boss_bar
from game.ui.kingdom.build_menu import build_menu
from game.ui.kingdom.charters import charter_call, charters_panel
from game.ui.kingdom.dialogue import BOX, Answering, dialogue_box
from game.ui.kingdom.hero_strip import hero_strip
from game.ui.kingdom.layers_panel import layers_panel
from game.ui.kingdom.petitions import petition_corner
from game.ui.kingdom.rival_choices import rivals_panel
from game.ui.kingdom.spellbook import spellbook
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area, Canvas
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Unseen
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.notices import notices_panel

_PAD = 8
_ROOM_FOR_BOTH = 700
_ABOVE_THE_HEROES = 96
_NEWS_WIDTH = 340


def map_area(screen: Area) -> Area:
    left, top = sidebar.WIDTH, top_bar.HEIGHT
    return Area(left, top, screen.width - left, screen.height - top)


def middle_of_the_view(screen: Area) -> Area:
    """The part of the map that tooltips keep off."""
    area = map_area(screen)
    return area.shrunk(area.width / 3, area.height / 4)


def tool_tip_corner(screen: Area) -> Area:
    """Above this stands the tooltip of a spell or a bounty, which is often aimed into a fight."""
    return Area(
        sidebar.WIDTH + _PAD, screen.bottom - _ABOVE_THE_HEROES + _PAD, 0, _ABOVE_THE_HEROES
    )


def centre_shift(ui: UiState) -> float:
    """How far right of the map's centre the middle of its uncovered part lies."""
    if not ui.details.page:
        return 0
    return (details.WIDTH - sidebar.WIDTH - (selection.WIDTH if ui.selected else 0)) / 2


def centre_lift(ui: UiState, canvas: Canvas) -> float:
    """How far above the map's centre the middle of what a dialogue leaves uncovered lies."""
    box = canvas.spot_named(BOX) if ui.awaits_an_answer else None
    return (canvas.area.bottom - box.area.y) / 2 if box else 0


def hud(
    ui: UiState,
    screen: Area,
    camera: Camera,
    chart: Image.Image,
    open_menu: Action,
    answer: Answering,
) -> Widget:
    area = map_area(screen)
    if ui.details.page:
        left, taken = [Unseen(build_menu(ui)), details.details_panel(ui, screen)], details.WIDTH
    else:
        left, taken = [sidebar.sidebar(ui, area.height, camera, chart)], sidebar.WIDTH
    sheet = _sheet(ui, screen) or _charters(ui, screen)  # it has the map to itself
    over_map = Gap() if sheet else _over_the_map(ui, screen.width - taken - 2 * _PAD)
    body = Row([*left, Frame(over_map, pad=(_PAD, _PAD), grow=True)], gap=0, grow=True)
    panels = Column([top_bar.top_bar(ui, screen.width, open_menu), body], gap=0)
    return Pile([panels, sheet or _petition(ui, screen), _dialogue(ui, screen, answer)])


def _sheet(ui: UiState, screen: Area) -> Widget | None:
    if not (ui.spellbook_shown or ui.rivals_shown):
        return None
    panel = spellbook if ui.spellbook_shown else rivals_panel
    box = Frame(
        Place(panel(ui, screen.width - sidebar.WIDTH - 2 * _PAD)), pad=(_PAD, _PAD), grow=True
    )
    return Column([Gap(height=top_bar.HEIGHT), Row([Gap(sidebar.WIDTH), box], 0, grow=True)], gap=0)


def _charters(ui: UiState, screen: Area) -> Widget | None:
    if not ui.charters_shown:
        return None
    box = Place(charters_panel(ui, screen.width - sidebar.WIDTH - 2 * _PAD))
    return Row(
        [Gap(sidebar.WIDTH), Frame(box, pad=(_PAD, top_bar.HEIGHT + _PAD), grow=True)], gap=0
    )


def _petition(ui: UiState, screen: Area) -> Widget | None:
    room = screen.width - sidebar.WIDTH - selection.WIDTH - 3 * _PAD
    corner = petition_corner(ui, room)
    return corner and above_the_heroes(ui, corner)


def _dialogue(ui: UiState, screen: Area, answer: Answering) -> Widget | None:
    """A line that stops the game lies over the other panels, so that its keys come first."""
    report = ui.recall(ui.view.report_line)
    if not report or (ui.details.page and not report.stops_the_game):
        return None
    room = screen.width - sidebar.WIDTH - 2 * _PAD
    if ui.selected and not report.stops_the_game:
        room -= selection.WIDTH + _PAD
    box = Place(dialogue_box(ui, report, room, answer), 0.5 * report.stops_the_game, 1)
    return Row([Gap(sidebar.WIDTH), Frame(box, pad=(_PAD, _ABOVE_THE_HEROES), grow=True)], gap=0)


def above_the_heroes(ui: UiState, card: Widget) -> Widget | None:
    """Place an extra card above the hero strip. It is hidden while Details is open."""
    placed = Frame(Place(card, across=0, down=1), pad=(_PAD, _ABOVE_THE_HEROES), grow=True)
    return None if ui.details.page else Row([Gap(sidebar.WIDTH), placed], gap=0)


def _over_the_map(ui: UiState, width: float) -> Widget:
    card = selection.selection_panel(ui)
    crowded = (card or ui.details.page) and width < _ROOM_FOR_BOTH
    layers = Place(layers_panel(ui), down=0) if ui.layers_shown and not crowded else None
    news = _news(ui, is_narrow=bool(layers and card))
    panels = Row([layers, news, Place(card, down=0) if card else None], grow=True)
    return Column([panels, hero_strip(ui, width)])


def _news(ui: UiState, *, is_narrow: bool) -> Widget:
    """Bosses and notices stand in the corner, so as not to cover what the camera is on."""
    feed: list[Widget | None] = [
        charter_call(ui),
        boss_bar(ui),
        notices_panel(ui.notices, ui.go_to, across=0),
    ]
    paused = _paused(ui)
    if is_narrow or ui.details.page:
        return Place(Frame(Column([paused, *feed], gap=4), width=_NEWS_WIDTH), 0, 0, grow=True)
    return Row([Frame(Column(feed, gap=4), width=_NEWS_WIDTH), paused], grow=True)


def _paused(ui: UiState) -> Widget | None:
    if not ui.pace.paused or ui.game.is_over:
        return None
    return Place(
        Frame(Text(_("Paused"), theme.TITLE.tinted(theme.GOLD)), theme.SLIP, (16, 4)), 0, 0
    )
