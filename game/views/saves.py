"""The list of saved games."""

from functools import partial
from pathlib import Path

from game.errors import InputError
from game.storage.saves import (
    LAST_GAME,
    QUICK_SAVE,
    SaveFile,
    delete_save,
    list_saves,
    read_summary,
)
from game.text import _, mark
from game.text.figures import clock
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, icon_button
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.dialogs import Message, Question, choice, dialog, wide
from game.views.host import Host
from game.views.screen import Screen

_NAMES = {QUICK_SAVE: mark("Quick save"), LAST_GAME: mark("Where you left off")}


class SavesView(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saves = {save: _describe(save.path) for save in list_saves()}

    def build(self) -> Widget:
        rows = [self._row(save, about) for save, about in self._saves.items()]
        nothing = Text(_("No saved games yet. In a mission, F5 saves at once."), theme.STORY, 0.5)
        back = wide(choice("back", _("Back"), self.host.pop, "Esc"))
        return dialog(self, _("Load a game"), rows or [nothing], [back], 560)

    def _row(self, save: SaveFile, about: str) -> Widget:
        stem, when = save.path.stem, Text(f"{save.modified:%Y-%m-%d  %H:%M}", theme.SMALL)
        name = _(_NAMES[stem]) if stem in _NAMES else stem
        words = [Text(name, theme.Type(16, bold=True), wrap=False), Text(about, theme.SMALL)]
        face = Row([Column(words, gap=0, grow=True), when])
        load = button(f"save {stem}", face, partial(flow.load, self.host, save.path), grow=True)
        ask = partial(self._ask_to_delete, save, name)
        return Row([load, icon_button(f"delete {stem}", "cross", ask, Tip(_("Delete")))])

    def _ask_to_delete(self, save: SaveFile, name: str) -> None:
        words = _("“{name}” will be gone for good.").format(name=name)
        delete = partial(self._delete, save)
        self.host.push(Question(self.host, _("Delete this save?"), words, _("Delete"), delete))

    def _delete(self, save: SaveFile) -> None:
        try:
            delete_save(save.path)
            del self._saves[save]
        except InputError as error:
            self.host.push(Message(self.host, _("The save was not deleted"), str(error)))


def _describe(path: Path) -> str:
    try:
        summary = read_summary(path)
    except InputError:
        return _("It cannot be read. Click to see why.")
    return _("{mission}, after {time}").format(mission=_(summary.mission), time=clock(summary.tick))
