"""Saving the game under a name that the player types."""

from game.errors import InputError
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.news import News
from game.views.menus.dialogs import Message
from game.views.menus.typing_dialog import TypingView
from game.views.session.protocols import GameScreen
from game.views.window import GameWindow

_LONGEST = 48


class NamingView(TypingView):
    def __init__(self, window: GameWindow, screen: GameScreen) -> None:
        usual = screen.usual_save_name
        super().__init__(window, _("Save the game"), _("Save"), usual, self._save, _LONGEST)
        self._screen = screen

    def _save(self, typed: str) -> None:
        name = typed or self._usual
        try:
            self._screen.save(name)
        except InputError as error:
            self.window.push(Message(self.window, _("The game was not saved"), error_words(error)))
            return
        self._screen.notices.post(News(_("Saved as “{name}”.").format(name=name), "tick"))
        self.window.show(self.window.stack[:1])
