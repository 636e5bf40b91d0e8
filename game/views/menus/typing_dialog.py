"""A generic dialog that asks for a name."""

from collections.abc import Callable

import arcade

from game.text import _
from game.ui.kit import theme
from game.ui.kit.layout import Frame
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen
from game.views.window import GameWindow


class TypingView(Screen):
    """Asks for a name. `done` receives the text, or "" if the default name `usual` is kept."""

    def __init__(
        self,
        window: GameWindow,
        title: str,
        verb: str,
        usual: str,
        done: Callable[[str], None],
        longest: int,
    ) -> None:
        super().__init__(window)
        self._title, self._verb, self._usual, self._done = title, verb, usual, done
        self._typed, self._longest, self._has_been_seen = "", longest, False

    def build(self) -> Widget:
        style = theme.STORY if self._typed else theme.STORY.tinted(theme.NOTE)
        box = Frame(
            Text(f"{self._typed}|" if self._typed else self._usual, style), theme.FOCUSED, (10, 8)
        )
        buttons = [
            wide(choice("back", _("Back"), self.window.pop, "Esc")),
            wide(
                choice(
                    "keep", self._verb, lambda: self._done(self._typed.strip()), "Enter", main=True
                )
            ),
        ]
        return dialog(
            self, self._title, [Text(_("Type a name, or keep this one.")), box], buttons, 520
        )

    def on_update(self, delta_time: float) -> None:
        self._has_been_seen = True  # Until now, the key that opened the dialog was ignored.

    def on_text(self, text: str) -> None:
        if text.isprintable() and self._has_been_seen:
            self._typed = (self._typed + text)[: self._longest]
            self.refresh()

    def on_text_motion(self, motion: int) -> None:
        if motion == arcade.key.MOTION_BACKSPACE:
            self._typed = self._typed[:-1]
            self.refresh()
