"""The two optional ways to draw the player's eye: a pause on an alarm, and a glide to a moment."""

import math

from game.content.fields import TICKS_PER_SECOND
from game.play.chronicler import is_a_warning
from game.rules.kingdom.entities import NEVER
from game.rules.kingdom.events import Event, EventKind
from game.text.kingdom.news import news_of
from game.ui.kingdom.state import UiState

_QUIET_TICKS = 20 * TICKS_PER_SECOND  # so that a siege does not stop at every loss
_REST_SECONDS = 8.0  # between two glides
_GREAT_MOMENTS = (
    EventKind.WAVE_SIGHTED,
    EventKind.TACTICS_CHANGED,
    EventKind.BOSS_FELL,
    EventKind.LAIR_DESTROYED,
)


class Spotlight:
    def __init__(self, ui: UiState) -> None:
        self._ui = ui
        self._paused_at, self._glided_at = NEVER, -math.inf
        self._bosses = set(ui.game.chronicle.bosses_met)

    def pause_for(self, news: list[Event]) -> None:
        """Pause if one tick's news holds an alarm. The warning of a new attack always pauses."""
        ui, view = self._ui, self._ui.view
        if not ui.settings.pause_on_alarm or ui.game.is_replay or ui.game.is_over:
            return
        told = (news_of(it, view.content, view.level.mission) for it in news)
        is_rested = view.tick - self._paused_at >= _QUIET_TICKS
        if any(is_a_warning(view, it) for it in news) or (
            is_rested and any(it and it.alarm for it in told)
        ):
            ui.pace.paused, self._paused_at = True, view.tick

    def glide_to(self, events: list[Event], news: list[Event], *, is_steering: bool) -> None:
        """Glide to a great moment, unless the player is busy with the map."""
        ui = self._ui
        # News that is not among the events had no known place, and has been put at the castle.
        places = [it.at for it in news if it.kind in _GREAT_MOMENTS and it in events]
        places += [it.at for it in ui.survey.bosses if it.id not in self._bosses]
        self._bosses.update(it.id for it in ui.survey.bosses)
        is_busy = is_steering or ui.tool or ui.following or ui.destination
        is_rested = ui.seconds - self._glided_at >= _REST_SECONDS
        if places and ui.settings.glide_to_moments and is_rested and not is_busy:
            ui.destination, self._glided_at = places[-1], ui.seconds
        for event in (it for it in events if it.kind is EventKind.LOOK):  # the level asks for it
            ui.following, ui.destination = False, event.at
