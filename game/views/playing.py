"""What the screens on which a kingdom and a realm are played have in common: their saves."""

from game.errors import InputError
from game.play.campaign import Campaign
from game.play.game import Game
from game.storage.saves import LAST_GAME, QUICK_SAVE
from game.text import _
from game.text.mishap import error_words
from game.text.news import News
from game.ui.kit.bindings import label_of
from game.ui.notices import Notices
from game.views.screen import Screen


class PlayScreen(Screen):
    saves_unasked = True
    """As it goes, at the end, on leaving and before a rewind."""

    @property
    def game(self) -> Game | Campaign:
        raise NotImplementedError

    @property
    def notices(self) -> Notices:
        raise NotImplementedError

    @property
    def usual_save_name(self) -> str:
        raise NotImplementedError

    def save(self, file: str, name: str = "") -> None:
        raise NotImplementedError

    def keep(self, file: str) -> InputError | None:
        """A save that no one asked for. Gives what prevented it."""
        try:
            if self.saves_unasked and self.game.has_begun:
                self.save(file)
        except InputError as error:
            return error
        return None

    def on_leave(self) -> InputError | None:
        return None if self.game.is_over else self.keep(LAST_GAME)

    def quick_save(self) -> None:
        if self.game.is_over:
            self.notices.warn(_("The mission is over."))
            return
        try:
            self.save(QUICK_SAVE)
        except InputError as error:
            self.notices.warn(error_words(error))
        else:
            words = _("Saved. {key} comes back to this moment.").format(key=label_of("F9"))
            self.notices.post(News(words, "tick"))
