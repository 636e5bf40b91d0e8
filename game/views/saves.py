"""The list of saved games."""

from functools import partial

from game.errors import InputError
from game.storage.saves import (
    AUTOSAVES,
    BEFORE_MISSION,
    BEFORE_REWIND,
    LAST_ENDING,
    LAST_GAME,
    QUICK_SAVE,
    SaveFile,
    Summary,
    delete_save,
    list_saves,
    read_summary,
)
from game.text import _, mark
from game.text.figures import clock
from game.text.mishap import error_words
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, icon_button
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Gap, Picture, Text, Widget
from game.views import flow
from game.views.dialogs import Message, Question, choice, dialog, wide
from game.views.host import Host
from game.views.screen import Screen
from game.views.thumbnails import unpack

_NAMES = {
    QUICK_SAVE: mark("Quick save"),
    LAST_GAME: mark("Where you left off"),
    LAST_ENDING: mark("How it ended"),
    BEFORE_REWIND: mark("Before the rewind"),
    BEFORE_MISSION: mark("Before the tavern’s mission"),
}
_NAMES |= dict.fromkeys(AUTOSAVES, mark("Autosave"))


class SavesView(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saves = {save: read_summary(save.path) for save in list_saves()}
        self._pictures = {save: unpack(it.picture) for save, it in self._saves.items() if it}

    def build(self) -> Widget:
        rows = [self._row(save, about) for save, about in self._saves.items()]
        nothing = Text(
            _("No saved games yet. In a mission, {key} saves at once.").format(key=label_of("F5")),
            theme.STORY,
            0.5,
        )
        back = wide(choice("back", _("Back"), self.host.pop, "Esc"))
        return dialog(self, _("Load a game"), rows or [nothing], [back], 560)

    def _row(self, save: SaveFile, summary: Summary | None) -> Widget:
        stem, when = save.path.stem, Text(f"{save.modified:%Y-%m-%d  %H:%M}", theme.SMALL)
        name = _(_NAMES[stem]) if stem in _NAMES else (summary.name if summary else "") or stem
        image = self._pictures.get(save)
        picture = Picture(("save", save.path), image, 112, 63) if image else Gap(112, 63)
        words = [
            Text(name, theme.Type(16, bold=True), wrap=False),
            Text(describe(summary), theme.SMALL),
            when,
        ]
        face = Row([picture, Column(words, gap=0, grow=True)], gap=12)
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
            self.host.push(Message(self.host, _("The save was not deleted"), error_words(error)))


def describe(summary: Summary | None) -> str:
    if not summary:
        return _("It cannot be read. Click to see why.")
    if summary.day:
        return _("{mission}, on day {day}").format(mission=_(summary.mission), day=summary.day)
    return _("{mission}, after {time}").format(mission=_(summary.mission), time=clock(summary.tick))
