"""The office's frame: a tab for each of its screens, and the screen that is open."""

from collections.abc import Callable
from functools import partial

from game.text import _
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm.doors import Doors
from game.ui.realm.hints import hint
from game.ui.realm.office import castle, castles, honours, houses, letters, marches, muster, state
from game.ui.realm.office.papers import Room
from game.ui.realm.office.signs import DOORS, door_tip, tally
from game.ui.realm.parts import emblem
from game.ui.realm.state import RealmUiState

_FOOTER = 36


def office(ui: RealmUiState, doors: Doors) -> Widget:
    rooms: dict[Room | None, Callable[[RealmUiState], Widget]] = {
        Room.CASTLE: partial(castle.castle_room, doors=doors),
        Room.CASTLES: castles.castles_room,
        Room.MARCHES: partial(marches.marches_room, doors=doors),
        Room.MUSTER: muster.muster_room,
        Room.HOUSES: houses.houses_room,
        Room.STATE: state.state_room,
        Room.LETTERS: letters.letters_room,
        Room.HONOURS: honours.honours_room,
    }
    gold = Touch(
        coins(ui.house.gold, theme.Type(17, theme.GOLD, True)), tip=Tip(_("Your house's gold"))
    )
    ways = Row([*(_door(ui, it) for it in DOORS), Gap(grow=True), Place(gold)], gap=4)
    lines = [ways, Frame(rooms[ui.office.room](ui), grow=True), _footer(ui)]
    return Frame(Column(lines, gap=7), theme.BAR, (10, 7), solid=True)


def _footer(ui: RealmUiState) -> Widget:
    """The footer: the latest news, or else a hint. Its height is fixed so that no button moves."""
    if ui.notices.showing:
        news = ui.notices.showing[-1]
        text = Text(
            news.words, theme.STRONG.tinted(theme.BAD if news.alarm else theme.INK), grow=True
        )
        slip = Frame(
            Row([icon(news.icon, 24), text], gap=8), theme.FOCUSED, (10, 0), height=_FOOTER
        )
        return (
            Touch(slip, "notice", partial(ui.go_to, news), Tip(_("Show me"))) if news.at else slip
        )
    words = hint(ui)
    return Frame(words or Gap(), theme.BUTTON_LIT if words else None, (10, 0), height=_FOOTER)


def _door(ui: RealmUiState, room: Room) -> Widget:
    (picture, words, key), (count, is_alarming) = DOORS[room], tally(ui, room)
    figure = Text(str(count), theme.SUM.tinted(theme.BAD if is_alarming else theme.GOLD))
    face = Row(
        [emblem(picture, 20), Text(_(words), theme.STRONG, wrap=False), figure if count else None],
        gap=5,
    )
    is_open = room is (Room.MARCHES if ui.office.room is Room.MUSTER else ui.office.room)
    tip = door_tip(room)
    return button(room, face, partial(ui.enter, room), tip=tip, key=key, lit=is_open, pad=(9, 3))
