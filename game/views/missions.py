"""The list of built-in levels, with the marks that have been earned in each."""

from functools import partial

from game.content.level_files import Listing, built_in_levels, read_mission
from game.rules.kingdom.queries.recap import Mark
from game.storage.progress import Progress, Record
from game.text import _, mark
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, button, heading, icon
from game.ui.kit.layout import Row
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.dialogs import choice, dialog, wide
from game.views.host import Host
from game.views.screen import Screen

_KINDS = {"story": mark("Story"), "challenge": mark("Challenges")}
_MARKS = {
    Mark.GOAL_MET: mark("The goal is met"),
    Mark.FEW_HEROES_LOST: mark("At most one hero in four is lost"),
    Mark.NO_BUILDING_LOST: mark("No building is lost"),
}


class MissionsView(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._names = {level: read_mission(level.path).name for level in built_in_levels()}
        self._progress, self._complaint = Progress.read()

    def build(self) -> Widget:
        body: list[Widget] = [Text(str(self._complaint), theme.BODY.tinted(theme.BAD))] * bool(
            self._complaint
        )
        for kind, name in _KINDS.items():
            body += [heading(_(name)), *(self._level(it) for it in self._names if it.kind == kind)]
        back = wide(choice("back", _("Back"), self.host.pop, "Esc"))
        return dialog(self, _("New game"), body, [back], 480)

    def _level(self, level: Listing) -> Widget:
        won, name = self._progress.levels, _(self._names[level])
        earned = won.get(level.id, Record()).marks
        is_next = level == next((it for it in self._names if it.id not in won), None)
        crowns = [
            icon("crown", 22, theme.WHITE if it in earned else (*DIMMED[:3], 50)) for it in Mark
        ]
        face = Row([Text(name, theme.Type(17, bold=True), wrap=False, grow=True), *crowns], gap=4)
        figures = tuple(
            (_(words), _("yes") if it in earned else _("not yet")) for it, words in _MARKS.items()
        )
        brief = partial(flow.brief, self.host, level.id)
        return button(
            f"level {level.id}",
            face,
            brief,
            tip=Tip(name, figures=figures),
            key="Enter" * is_next,
            main=is_next,
            pad=(14, 7),
        )
