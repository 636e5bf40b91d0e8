"""The saved games: a list of playthroughs, and beside it the saves of the one that is chosen."""

from functools import partial

from PIL import Image

from game.errors import InputError
from game.storage.playthroughs import Slot
from game.storage.save_folder import SaveFile, delete_save, list_playthroughs
from game.text import _, ngettext
from game.text.crash import error_words
from game.text.saves import game_title, moment_words, progress_words, save_title
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, heading, icon_button
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.lists import LongList
from game.ui.kit.widgets import Gap, Picture, Text, Widget
from game.views.menus.dialogs import Message, Question, choice, dialog, wide
from game.views.pictures.thumbnails import unpack
from game.views.screen import Screen
from game.views.window import GameWindow

_WIDTH = 960
_ROW_HEIGHT = 78
_AROUND_THE_LISTS = 200  # the dialog's margins, title and button
_TALLEST = 9 * _ROW_HEIGHT
_NAME = theme.Type(16, bold=True)


class SavesView(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        window.background.finish()
        self._games = list_playthroughs()
        self._pictures: dict[SaveFile, Image.Image | None] = {}
        running = window.stack[0].game if window.stack else None
        self._playing = running.extras.playthrough.id if running else ""
        self._chosen = self._playing

    def build(self) -> Widget:
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        if not self._games:
            words = _("No saved games yet. In a mission, {key} saves at once.")
            nothing = Text(words.format(key=label_of("F5")), theme.STORY, 0.5)
            return dialog(self, _("Load a game"), [nothing], [back], 560)
        games = [*self._games]
        self._chosen = self._chosen if self._chosen in games else games[0]
        latest, *others = self._games[self._chosen]
        # Every quick load makes a BEFORE_LOAD save, so list those last.
        saves = [latest, *sorted(others, key=lambda it: it.slot is Slot.BEFORE_LOAD)]
        lists = [
            (
                _("Games"),
                "games",
                LongList(len(games), _ROW_HEIGHT, lambda at: self._game(games[at])),
            ),
            (
                _("Saves of this game"),
                f"saves of {self._chosen}",
                LongList(len(saves), _ROW_HEIGHT, lambda at: self._save(saves[at])),
            ),
        ]
        columns = [
            Column([heading(title), Scroll(name, rows, gutter=True, grow=True)], grow=True)
            for title, name, rows in lists
        ]
        height = min(self.window.area.height - _AROUND_THE_LISTS, _TALLEST)
        body = Frame(Row(columns, gap=16), width=_WIDTH, height=height)
        return dialog(self, _("Load a game"), [body], [back], _WIDTH)

    def _game(self, playthrough: str) -> Widget:
        saves = self._games[playthrough]
        latest, count = saves[0], len(saves)
        facts = [
            _("In play") if playthrough == self._playing else progress_words(latest.summary),
            ngettext("{count} save", "{count} saves", count).format(count=count)
            if count > 1
            else save_title(latest),
        ]
        face = self._face(latest, game_title(latest), " · ".join(filter(None, facts)))
        skin = theme.BUTTON_LIT if playthrough == self._chosen else theme.BUTTON
        row = Touch(
            Frame(face, skin, (6, 5)),
            f"game {playthrough}",
            partial(setattr, self, "_chosen", playthrough),
            double=partial(self.window.navigator.load, latest.path),
            grow=True,
        )
        words = ngettext(
            "“{name}” and its {count} save will be gone for good.",
            "“{name}” and its {count} saves will be gone for good.",
            count,
        ).format(name=game_title(latest), count=count)
        ask = self._asking_to_delete(_("Delete this game?"), words, saves)
        return _with_a_cross(row, f"delete game {playthrough}", ask, _("Delete all its saves"))

    def _save(self, save: SaveFile) -> Widget:
        name, load = save_title(save), partial(self.window.navigator.load, save.path)
        face = self._face(save, name, moment_words(save.summary))
        row = button(f"save {save.path.stem}", face, load, grow=True, pad=(6, 5))
        words = _("“{name}” will be gone for good.").format(name=name)
        ask = self._asking_to_delete(_("Delete this save?"), words, [save])
        return _with_a_cross(row, f"delete {save.path.stem}", ask, _("Delete"))

    def _face(self, save: SaveFile, name: str, about: str) -> Widget:
        if save not in self._pictures:
            self._pictures[save] = unpack(save.summary.picture) if save.summary else None
        image = self._pictures[save]
        picture = Picture(("save", save.path), image, 112, 63) if image else Gap(112, 63)
        words = [
            Text(name, _NAME, wrap=False),
            Text(about, theme.SMALL, wrap=False),
            Text(f"{save.modified:%Y-%m-%d  %H:%M}", theme.SMALL),
        ]
        return Row([picture, Place(Column(words, gap=0), across=0, grow=True)], gap=12)

    def _asking_to_delete(self, title: str, words: str, saves: list[SaveFile]) -> Action:
        delete = partial(self._delete, saves)
        return lambda: self.window.push(Question(self.window, title, words, _("Delete"), delete))

    def _delete(self, saves: list[SaveFile]) -> None:
        try:
            for save in saves:
                delete_save(save.path)
        except InputError as error:
            self.window.push(
                Message(self.window, _("The save was not deleted"), error_words(error))
            )
        self._games = list_playthroughs()
        self.refresh()


def _with_a_cross(row: Widget, name: str, ask: Action, tip: str) -> Widget:
    return Frame(Row([row, icon_button(name, "cross", ask, Tip(tip))], gap=4), pad=(0, 2))
