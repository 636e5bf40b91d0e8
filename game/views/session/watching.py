"""Polls a level's files under `--watch`, and shows a card with their errors and warnings."""

from collections.abc import Iterable
from pathlib import Path

from game.errors import Problem
from game.modding.watcher import Watcher
from game.text import _, ngettext
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Action
from game.ui.kit.controls import button
from game.ui.kit.layout import Column, Flow, Frame, Place, Row, Scroll
from game.ui.kit.widgets import Text, Widget

_POLL_SECONDS = 0.05
_KIT_AFTER_SECONDS = 1.0  # the Tiled kit is refreshed only once the level is on screen
_WIDTH, _TALLEST_LIST = 520, 250
_MOST_SHOWN = 30

Tool = tuple[str, str, str, Action, bool]
"""A button on the card: its name, label, key and action, and whether it is lit."""


class Watching:
    def __init__(self, watcher: Watcher) -> None:
        self.watcher, self._shows_warnings, self._polled_at = watcher, False, 0.0

    def has_changed(self, seconds: float) -> bool:
        """Whether the files have changed. `seconds` counts from when the level was shown."""
        if seconds - self._polled_at < _POLL_SECONDS:
            return False
        self._polled_at = seconds
        if not (has_changed := self.watcher.has_changed()) and seconds >= _KIT_AFTER_SECONDS:
            self.watcher.refresh_kit()
        return has_changed

    def card(self, tools: Iterable[Tool]) -> Widget:
        buttons = [
            button(name, f"{label_of(key)}  {words}", action, key=key, lit=lit)
            for name, words, key, action, lit in tools
        ]
        lines: list[Widget | None] = [*self._faults(), Flow(buttons, gap=4)]
        status = Text(_("Save a file, and the level starts again."), theme.SMALL, grow=True)
        count = len(self.watcher.warnings)
        words = ngettext("{count} warning", "{count} warnings", count).format(count=count)
        warnings = button("warnings", words, self._toggle_warnings, lit=self._shows_warnings)
        lines.append(Row([Place(status, across=0, grow=True), warnings if count else None]))
        return Frame(Column(lines, gap=6), theme.CARD, (10, 8), width=_WIDTH, solid=True)

    def _faults(self) -> list[Widget]:
        problems = self.watcher.problems
        shown = [*problems, *(self.watcher.warnings if self._shows_warnings else ())]
        heading = Text(
            _("The files have problems, so the last good level plays on."),
            theme.STRONG.tinted(theme.BAD),
        )
        items = Column([_fault(it) for it in shown[:_MOST_SHOWN]], gap=6)
        listed = (
            Frame(Scroll("faults", items, grow=True), height=_TALLEST_LIST)
            if len(shown) > 3
            else items
        )
        return [*[heading] * bool(problems), *[listed] * bool(shown)]

    def _toggle_warnings(self) -> None:
        self._shows_warnings = not self._shows_warnings


def _fault(problem: Problem) -> Widget:
    place = ", ".join(filter(None, (Path(problem.file).name, problem.where)))
    fix = Text(problem.fix[:300], theme.BODY.tinted(theme.GOLD)) if problem.fix else None
    place += problem.elsewhere
    return Column([Text(place, theme.SMALL), Text(problem.cause[:300], theme.BODY), fix], gap=0)
