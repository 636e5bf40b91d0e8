"""What the player sees after an unexpected error."""

from functools import partial

from game.text import _
from game.ui.kit import theme
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.dialogs import choice, dialog, wide
from game.views.host import Host
from game.views.screen import Screen


class MishapView(Screen):
    def __init__(self, host: Host, words: str) -> None:
        super().__init__(host)
        self._words = words

    def build(self) -> Widget:
        buttons = [
            wide(choice("quit", _("Quit"), self.host.on_close)),
            wide(choice("leave", _("Main menu"), partial(flow.title, self.host), main=True)),
        ]
        body = [Text(line, theme.BODY) for line in self._words.splitlines()]
        return dialog(self, _("Something has gone wrong"), body, buttons, 640)
