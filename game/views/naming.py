"""Giving a save its name."""

import arcade

from game.content.fields import TICKS_PER_MINUTE
from game.errors import InputError
from game.storage.saves import unused_name
from game.text import _
from game.text.mishap import error_words
from game.text.news import News
from game.ui.kit import theme
from game.ui.kit.layout import Frame
from game.ui.kit.widgets import Text, Widget
from game.views.dialogs import Message, choice, dialog, wide
from game.views.kingdom import KingdomView
from game.views.screen import Screen

_LONGEST = 48


class NamingView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.host)
        self._mission, self._typed, kingdom = mission, "", mission.desk.kingdom
        self._usual = _("{mission} at minute {minutes}").format(
            mission=_(kingdom.level.mission.name), minutes=kingdom.tick // TICKS_PER_MINUTE
        )

    def build(self) -> Widget:
        style = theme.STORY if self._typed else theme.STORY.tinted(theme.NOTE)
        box = Frame(
            Text(f"{self._typed}|" if self._typed else self._usual, style), theme.FOCUSED, (10, 8)
        )
        buttons = [
            wide(choice("back", _("Back"), self.host.pop, "Esc")),
            wide(choice("keep", _("Save"), self._save, "Enter", main=True)),
        ]
        return dialog(
            self, _("Save the game"), [Text(_("Type a name, or keep this one.")), box], buttons, 520
        )

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._typed = (self._typed + text)[:_LONGEST]
            self.refresh()

    def on_text_motion(self, motion: int) -> None:
        if motion == arcade.key.MOTION_BACKSPACE:
            self._typed = self._typed[:-1]
            self.refresh()

    def _save(self) -> None:
        name = self._typed.strip() or self._usual
        try:
            self._mission.save(unused_name(name), name)
        except InputError as error:
            self.host.push(Message(self.host, _("The game was not saved"), error_words(error)))
            return
        self._mission.desk.notices.post(News(_("Saved as “{name}”.").format(name=name), "tick"))
        self.host.replace_all(self._mission)
        self.host.refresh()
