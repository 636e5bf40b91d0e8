"""Watching a recorded game, with a timeline."""

import time
from collections.abc import Sequence

from game.play.playback import Playback
from game.text import _
from game.text.figures import clock
from game.ui.kingdom.hud import above_the_heroes
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import slider
from game.ui.kit.layout import Frame, Pile, Row
from game.ui.kit.widgets import Text, Widget
from game.views.base_screen import BaseScreen
from game.views.desktop.pacing import Motion
from game.views.kingdom.view import KingdomView
from game.views.menus.dialogs import Question
from game.views.window import GameWindow

_TRACK_WIDTH = 300
_SEEKING_SECONDS = 0.05  # of each frame


class ReplayView(KingdomView):
    quick_saves = saves_unasked = False

    def __init__(
        self,
        window: GameWindow,
        playback: Playback,
        way_back: Sequence[BaseScreen],
        seeking: int = 0,
    ) -> None:
        """Plays `playback`, as fast as it can up to the tick `seeking`.

        `way_back` is the stack of screens that it was opened from, if any.
        """
        super().__init__(window, playback)
        self._recorded, self._way_back, self._seeking = playback.recorded, way_back, seeking
        self._dragged_to: int | None = None

    @property
    def motion(self) -> Motion:
        return Motion.ACTIVE if self._is_seeking() else super().motion

    def build(self) -> Widget:
        end = self._recorded.view.tick
        now = max(self.ui.view.tick, self._seeking)
        shown = now if self._dragged_to is None else self._dragged_to
        tip = Tip(_("Timeline"), _("Click or drag to go to a moment."))
        times = Text(f"{clock(shown)} / {clock(end)}", theme.STRONG, 1, wrap=False)
        line = [
            Text(_("Replay"), theme.HEADING, wrap=False),
            slider("timeline", shown / max(end, 1), self._drag_to, _TRACK_WIDTH, tip),
            Frame(times, width=104),
        ]
        bar = Frame(Row(line, gap=10), theme.CARD, (12, 6), solid=True)
        return Pile([super().build(), above_the_heroes(self.ui, bar)])

    def on_update(self, delta_time: float) -> None:
        game = self.game
        if self._is_seeking():
            until = time.perf_counter() + _SEEKING_SECONDS
            while self._is_seeking() and time.perf_counter() < until:
                game.step()
            self.picture.show([], [])
            self.refresh()
        super().on_update(delta_time)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> bool:
        wanted, self._dragged_to = self._dragged_to, None
        super().on_mouse_release(x, y, button, modifiers)
        if wanted is not None:
            self._seek(wanted)
        return True

    def cancel_drag(self) -> None:
        super().cancel_drag()
        self._dragged_to = None

    def open_menu(self) -> None:
        if self._way_back:
            self.window.show(self._way_back)
            return
        words = _("Go back to the main menu?")
        self.window.push(
            Question(
                self.window, _("Replay"), words, _("Main menu"), self.window.navigator.show_title
            )
        )

    def on_end(self) -> None:
        """Opens no recap: a replay stops on its last frame, and the timeline still works."""

    def _is_seeking(self) -> bool:
        return self.game.view.tick < self._seeking and not self.game.is_over

    def _drag_to(self, share: float) -> None:
        self._dragged_to = round(share * self._recorded.view.tick)

    def _seek(self, tick: int) -> None:
        """Seeks to `tick` from the last snapshot before it, or from here if that is nearer."""
        snapshots = self._recorded.extras.recording.snapshots
        start = next((it for it in reversed(snapshots) if it.tick <= tick), snapshots[0])
        if start.tick <= self.game.view.tick <= tick:
            self._seeking = tick
            return
        try:
            playback = Playback(self._recorded, start, self.view)
        except ValueError as error:
            self.ui.notices.warn(str(error))
            return
        view = ReplayView(self.window, playback, self._way_back, seeking=tick)
        view.ui.pace, view.ui.layers_shown = self.ui.pace, self.ui.layers_shown
        self.window.replace_all(view)
