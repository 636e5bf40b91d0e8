"""Trying a level out: it starts again whenever its files are saved."""

import time
from pathlib import Path

from game.content.fields import TICKS_PER_MINUTE
from game.errors import InputError, Problem
from game.modding.watcher import Watcher
from game.play.game import Game
from game.rules.kingdom.commands.trying import AddGold, LiftFog
from game.text import _, ngettext
from game.text.figures import number
from game.text.news import News
from game.ui.hud import above_the_heroes
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.controls import button
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Scroll
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.host import Host
from game.views.kingdom import KingdomView

_POLL_SECONDS = 0.05
_SKIPPING_SECONDS = 0.08  # of each frame
_KIT_AFTER_SECONDS = 1.0  # the level is shown first
_GIFT = 1000
_WIDTH, _TALLEST_LIST = 520, 250
_MOST_SHOWN = 30


class WorkshopView(KingdomView):
    saves_unasked = False  # a trial must not take the place of the player's own games

    def __init__(self, host: Host, game: Game, watcher: Watcher) -> None:
        self._watcher, self._shows_warnings = watcher, False
        self._ticks_to_skip, self._polled_at = 0, 0.0
        super().__init__(host, game)

    def build(self) -> Widget:
        watcher, is_lifted = self._watcher, self.desk.kingdom.fog_lifted
        gift = _("+{gold} gold").format(gold=number(_GIFT))
        tools = (
            (
                "lift fog",
                _("Lift the fog"),
                "F1",
                lambda: self._give(LiftFog(not is_lifted)),
                is_lifted,
            ),
            ("add gold", gift, "F2", lambda: self._give(AddGold(_GIFT)), False),
            ("skip", _("Skip a minute"), "F4", self._skip, self._ticks_to_skip > 0),
        )
        buttons = [
            button(name, f"{label_of(key)}  {words}", action, key=key, lit=lit, grow=True)
            for name, words, key, action, lit in tools
        ]
        lines: list[Widget | None] = [*self._faults(), Row(buttons, gap=4)]
        status = Text(_("Save a file, and the level starts again."), theme.SMALL, grow=True)
        count = len(watcher.warnings)
        words = ngettext("{count} warning", "{count} warnings", count).format(count=count)
        warnings = button("warnings", words, self._toggle_warnings, lit=self._shows_warnings)
        lines.append(Row([Place(status, across=0, grow=True), warnings if count else None]))
        card = Frame(Column(lines, gap=6), theme.CARD, (10, 8), width=_WIDTH, solid=True)
        return Pile([super().build(), above_the_heroes(self.desk, card)])

    def _faults(self) -> list[Widget]:
        problems = self._watcher.problems
        shown = [*problems, *(self._watcher.warnings if self._shows_warnings else ())]
        heading = Text(
            _("That save has problems, so the last good one plays on."),
            theme.STRONG.tinted(theme.BAD),
        )
        items = Column([_fault(it) for it in shown[:_MOST_SHOWN]], gap=6)
        listed = (
            Frame(Scroll("faults", items, grow=True), height=_TALLEST_LIST)
            if len(shown) > 3
            else items
        )
        return [*[heading] * bool(problems), *[listed] * bool(shown)]

    def on_update(self, delta_time: float) -> None:
        if self.desk.seconds - self._polled_at >= _POLL_SECONDS:
            self._polled_at = self.desk.seconds
            if self._watcher.has_changed() and self._start_again():
                return
            if self.desk.seconds >= _KIT_AFTER_SECONDS:
                self._watcher.refresh_kit()
        until = time.perf_counter() + _SKIPPING_SECONDS
        while self._ticks_to_skip and self.is_on_top and time.perf_counter() < until:
            before = self.desk.kingdom.tick
            self._advance(0 if self.game.is_over else min(self._ticks_to_skip, 10))
            self._ticks_to_skip -= self.desk.kingdom.tick - before or self._ticks_to_skip
        super().on_update(delta_time)

    def on_lose_focus(self) -> None:
        """It plays on, since the modder is at work in another window."""
        self._steering.held.clear()

    def _start_again(self) -> bool:
        self.host.refresh()
        if not (game := self._watcher.load()):
            return False
        game.extras.view = self.camera.x, self.camera.y, self.camera.zoom
        if self.desk.kingdom.fog_lifted:
            game.command(LiftFog(True))
        try:
            desk = flow.play(self.host, game).desk
        except InputError as error:
            self._watcher.problems = error.problems
            return False
        desk.pace, desk.layers_shown = self.desk.pace, self.desk.layers_shown
        desk.notices.post(News(_("The level has started again."), "tick"))
        return True

    def _give(self, command: LiftFog | AddGold) -> None:
        self.desk.game.command(command)
        self.desk.look_again()

    def _skip(self) -> None:
        self._ticks_to_skip += TICKS_PER_MINUTE

    def _toggle_warnings(self) -> None:
        self._shows_warnings = not self._shows_warnings


def _fault(problem: Problem) -> Widget:
    place = ", ".join(filter(None, (Path(problem.file).name, problem.where)))
    fix = Text(problem.fix[:300], theme.BODY.tinted(theme.GOLD)) if problem.fix else None
    return Column([Text(place, theme.SMALL), Text(problem.cause[:300], theme.BODY), fix], gap=0)
