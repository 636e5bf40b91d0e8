"""Watching a recorded game, with a timeline."""

from collections.abc import Sequence

from game.play.playback import Playback
from game.text import _
from game.text.figures import clock
from game.ui.hud import above_the_heroes
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.layout import Frame, Pile, Row, Touch
from game.ui.kit.widgets import Meter, Text, Widget
from game.views import flow
from game.views.dialogs import Question
from game.views.host import Host
from game.views.kingdom import KingdomView
from game.views.screen import Screen


class ReplayView(KingdomView):
    quick_saves = saves_unasked = False

    def __init__(self, host: Host, playback: Playback, way_back: Sequence[Screen]) -> None:
        """`way_back` is the stack of screens that it was opened from, if any."""
        super().__init__(host, playback)
        self._recorded, self._way_back = playback.recorded, way_back

    def build(self) -> Widget:
        now, end = self.desk.kingdom.tick, self._recorded.kingdom.tick
        tip = Tip(_("Timeline"), _("Click to go to that minute."))
        track = Frame(Meter(now / max(end, 1), theme.GOLD, 12), pad=(0, 6))
        line = Row(
            [
                Text(_("Replay"), theme.HEADING, wrap=False),
                Touch(track, "timeline", tip=tip, drag=self._seek, grow=True),
                Text(f"{clock(now)} / {clock(end)}", theme.STRONG, wrap=False),
            ],
            gap=10,
        )
        bar = Frame(line, theme.CARD, (12, 6), width=460, solid=True)
        return Pile([super().build(), above_the_heroes(self.desk, bar)])

    def open_menu(self) -> None:
        if self._way_back:
            self.host.stack = list(self._way_back)
            self.host.refresh()
            return
        words = _("Go back to the main menu?")
        self.host.push(
            Question(self.host, _("Replay"), words, _("Main menu"), lambda: flow.title(self.host))
        )

    def on_end(self) -> None:
        """It stops on the last frame, and the timeline still works."""

    def _seek(self, across: float, down: float) -> None:
        wanted, snapshots = (
            across * self._recorded.kingdom.tick,
            self._recorded.extras.recording.snapshots,
        )
        try:
            playback = Playback(
                self._recorded, min(snapshots, key=lambda it: abs(it.tick - wanted))
            )
        except ValueError as error:
            self.desk.notices.warn(str(error))
            return
        playback.extras.view = self.camera.x, self.camera.y, self.camera.zoom
        flow.watch(self.host, playback, self._way_back).desk.pace = self.desk.pace
