"""The base of every screen that runs a game. It handles saving and quick loading."""

from pathlib import Path

from PIL import Image

from game.errors import InputError
from game.play.saving import PendingSave, find_quick_save, prepare_save, quick_slot
from game.play.session import Session
from game.storage.playthroughs import Slot
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.news import News
from game.ui.kit.bindings import label_of
from game.ui.notices import Notices
from game.views.menus.dialogs import Message
from game.views.pictures.thumbnails import thumbnail
from game.views.screen import Screen
from game.views.session.autosaver import Autosaver
from game.views.window import GameWindow


class PlayScreen(Screen):
    saves_unasked = True
    """Whether it saves automatically: during play, at the end, and before the game is left."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self.autosaver = Autosaver(self)
        self._stored: tuple[Path, tuple[int, int]] | None = None

    @property
    def game(self) -> Session:
        raise NotImplementedError

    @property
    def notices(self) -> Notices:
        raise NotImplementedError

    @property
    def usual_save_name(self) -> str:
        """The default name for a named save."""
        raise NotImplementedError

    def save_picture(self) -> Image.Image:
        raise NotImplementedError

    def prepare_save(self, where: Slot | str) -> PendingSave:
        return prepare_save(self.game, where)

    def finish_saving(self) -> None:
        """Completes pending saves, so that files are written in the order of play."""
        self.autosaver.finish()
        self.window.background.finish()

    def save(self, where: Slot | str) -> None:
        """Saves in a slot or under a name. Raises InputError if the file cannot be written."""
        self.finish_saving()
        pending = self.prepare_save(where)
        pending.write(thumbnail(self.save_picture()))
        self.note_stored(pending.path)

    def write_in_the_background(self, pending: PendingSave, picture: Image.Image) -> None:
        def write() -> InputError | None:
            try:
                pending.write(thumbnail(picture))
            except InputError as error:
                return error
            return None

        def report(error: InputError | None) -> None:
            if error:
                self.notices.warn(error_words(error))
                self.refresh()
            else:
                self._stored = pending.path, pending.position

        self.window.background.run(write, report)

    def note_stored(self, path: Path) -> None:
        """Records that `path` holds the game as it is now, so that it need not be saved again."""
        self._stored = path, self.game.position

    def keep(self, slot: Slot) -> InputError | None:
        """Saves automatically, before the game is left. Returns the error if that fails."""
        if not (self.saves_unasked and self.game.has_begun):
            return None
        self.finish_saving()
        if self.game.is_over:
            slot = Slot.ENDING
        if slot in (Slot.ENDING, Slot.BEFORE_LOAD) and self._is_stored():
            return None
        try:
            self.save(slot)
        except InputError as error:
            return error
        return None

    def with_promise_to_keep(self, words: str) -> str:
        """Adds to a rewind or restart prompt that the game will be saved first, if it will."""
        promise = _("The game as it stands now is kept among your saves.")
        return f"{words} {promise}" if self.saves_unasked else words

    def on_leave(self, slot: Slot) -> InputError | None:
        return self.keep(slot)

    def quick_save(self) -> None:
        if self.game.is_over:
            self.notices.warn(_("The mission is over."))
            return
        try:
            self.save(quick_slot(self.game))
        except InputError as error:
            self.notices.warn(error_words(error))
        else:
            words = _("Saved. {key} comes back to this moment.").format(key=label_of("F9"))
            self.notices.post(News(words, "tick"))

    def quick_load(self) -> None:
        if path := find_quick_save(self.game):
            self.window.navigator.load(path)
        else:
            words = _("This game has none yet. {key} makes one.").format(key=label_of("F5"))
            self.window.push(Message(self.window, _("No quick save"), words))

    def _is_stored(self) -> bool:
        stored = self._stored
        return stored is not None and stored[1] == self.game.position and stored[0].exists()
