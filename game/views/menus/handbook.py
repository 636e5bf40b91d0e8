"""The handbook's screen, which opens over any other."""

from functools import partial

import arcade

from game.text.handbook import Handbook
from game.ui.handbook import LIST, PAGE, ROW_HEIGHT, handbook
from game.ui.handbook.page import LINK_HEIGHT
from game.ui.handbook.reader import Reader
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Spot
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Frame, Pile, Place
from game.ui.kit.widgets import Gap, Widget
from game.views.screen import Screen
from game.views.window import GameWindow

_LARGEST = 1080, 760
_MARGIN = 12
_LEAF = 0.8  # of the page's height, that one key scrolls


class HandbookView(Screen):
    def __init__(self, window: GameWindow, book: Handbook) -> None:
        super().__init__(window)
        self.reader = Reader(book)
        self._went_back = False

    def build(self) -> Widget:
        room = self.window.area.shrunk(_MARGIN, _MARGIN)
        width, height = min(room.width, _LARGEST[0]), min(room.height, _LARGEST[1])
        book = Frame(handbook(self.reader, self.window.pop), theme.CARD, (14, 12), width, height)
        return Pile([Frame(Gap(), theme.VEIL, solid=True), Place(book)])

    def activate(self, spot: Spot) -> None:
        if spot.action:
            self._move(spot.action)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        reader, name = self.reader, key_name(symbol)
        moves: dict[str, Action] = {
            "Up": partial(reader.step_page, -1),
            "Down": partial(reader.step_page, 1),
            "Left": partial(reader.step_chapter, -1),
            "Right": partial(reader.step_chapter, 1),
            "PgUp": partial(self._leaf, -1),
            "PgDn": partial(self._leaf, 1),
            "Tab": partial(self._pick_link, -1 if modifiers & arcade.key.MOD_SHIFT else 1),
            "Enter": reader.follow_focus,
        }
        if name == "Backspace" and not reader.query:
            # This press also arrives as a text edit, which must not shorten the restored search.
            self._went_back = True
            self._move(reader.go_back)
        elif name in moves:
            self._move(moves[name])
        else:
            return super().on_key_press(symbol, modifiers)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._went_back = False

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._move(partial(self.reader.search, self.reader.query + text))

    def on_text_motion(self, motion: int) -> None:
        if motion == arcade.key.MOTION_BACKSPACE and not self._went_back:
            self._move(partial(self.reader.search, self.reader.query[:-1]))

    def _move(self, action: Action) -> None:
        """Runs `action`. If the page changes, scrolls to its top and to its entry in the list."""
        reader = self.reader
        before = reader.page, reader.query
        action()
        self.refresh()
        if (reader.page, reader.query) != before and reader.listed:
            self._scrolled[PAGE] = 0
            self._bring_into_view(LIST, reader.listed.index(reader.page) * ROW_HEIGHT, ROW_HEIGHT)

    def _leaf(self, step: int) -> None:
        if area := self.canvas.scrollers.get(PAGE):
            self._scrolled[PAGE] += step * area.height * _LEAF

    def _pick_link(self, step: int) -> None:
        self.reader.step_focus(step)
        # Spots are clipped to the view, so scroll to the top to measure the link's position.
        offset, self._scrolled[PAGE] = self._scrolled.get(PAGE, 0), 0
        self.refresh()
        link = self.canvas.spot_named(f"link {self.reader.focus}")
        self._scrolled[PAGE] = offset
        if link and (area := self.canvas.scrollers.get(PAGE)):
            self._bring_into_view(PAGE, link.area.y - area.y, LINK_HEIGHT)

    def _bring_into_view(self, scroller: str, top: float, height: float) -> None:
        if area := self.canvas.scrollers.get(scroller):
            least = top + height - area.height
            self._scrolled[scroller] = min(max(self._scrolled[scroller], least), top)
            self.refresh()
