"""Typing a name, such as a save's."""

from collections.abc import Callable

import arcade

from game.errors import InputError
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.news import News
from game.ui.kit import theme
from game.ui.kit.layout import Frame
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import Message, choice, dialog, wide
from game.views.screen import Screen
from game.views.session.playing import PlayScreen
from game.views.window import GameWindow

_LONGEST = 48


class TypingView(Screen):
    """`done` is given what was typed, which is nothing if the usual name is kept."""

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
        self._has_been_seen = True  # The key that opened this screen is no part of the name.

    def on_text(self, text: str) -> None:
        if text.isprintable() and self._has_been_seen:
            self._typed = (self._typed + text)[: self._longest]
            self.refresh()

    def on_text_motion(self, motion: int) -> None:
        if motion == arcade.key.MOTION_BACKSPACE:
            self._typed = self._typed[:-1]
            self.refresh()


class NamingView(TypingView):
    def __init__(self, mission: PlayScreen) -> None:
        usual = mission.usual_save_name
        super().__init__(mission.window, _("Save the game"), _("Save"), usual, self._save, _LONGEST)
        self._mission = mission

    def _save(self, typed: str) -> None:
        name = typed or self._usual
        try:
            self._mission.save(name)
        except InputError as error:
            self.window.push(Message(self.window, _("The game was not saved"), error_words(error)))
            return
        self._mission.notices.post(News(_("Saved as “{name}”.").format(name=name), "tick"))
        self.window.show([self._mission])
