"""What the player sees after an unexpected error."""

from game.text import _
from game.ui.kit import theme
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen
from game.views.window import GameWindow


class CrashView(Screen):
    def __init__(self, window: GameWindow, words: str) -> None:
        super().__init__(window)
        self._words = words

    def build(self) -> Widget:
        buttons = [
            wide(choice("quit", _("Quit"), self.window.on_close)),
            wide(choice("leave", _("Main menu"), self.window.navigator.show_title, main=True)),
        ]
        body = [Text(line, theme.BODY) for line in self._words.splitlines()]
        return dialog(self, _("Something has gone wrong"), body, buttons, 640)
