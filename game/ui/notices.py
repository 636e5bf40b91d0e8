"""News that pops up over the map for a few seconds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial

from game.text import _
from game.text.kingdom.news import News
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget

_SECONDS = 7.0
_SHOWN, _WAITING, _LOSSES_WAITING = 2, 6, 60
_HURRY = 2.5
_GLANCE_SECONDS = 1.5  # even a moot notice stays this long, so that it is no mere flicker
_ALARM_SKIN = theme.Skin((92, 34, 38, 242), (58, 24, 32, 242), theme.BAD, 1, 6)


class Urgency(IntEnum):
    USUAL = auto()
    ALARM = auto()
    LOSS = auto()
    BOSS = auto()


@dataclass
class _Slip:
    news: News
    urgency: Urgency
    holds: Callable[[], bool] | None = None
    """Whether its cause is still there."""
    stands: bool = False
    """It stays for as long as its cause does, unless other news needs its place."""
    seconds_left: float = _SECONDS
    seconds_shown: float = 0.0

    @property
    def is_moot(self) -> bool:
        return bool(self.holds and not self.holds())


@dataclass
class Notices:
    about_the_pause: News | None = None
    """The notice that the game is paused, which is removed when it resumes."""
    _showing: list[_Slip] = field(default_factory=list)
    _waiting: list[_Slip] = field(default_factory=list)

    @property
    def showing(self) -> list[News]:
        return [slip.news for slip in self._showing]

    def post(self, news: News) -> None:
        """Show the response to a player's action at once."""
        self._show(_Slip(news, Urgency.USUAL))

    def report(
        self,
        news: News,
        urgency: Urgency,
        holds: Callable[[], bool] | None = None,
        *,
        stands: bool = False,
    ) -> None:
        """Queue news by urgency. News of a boss is shown at once.

        It is withdrawn when `holds` says that its cause has gone. If it `stands`, no sooner.
        """
        slip = _Slip(news, urgency, holds, stands)
        self._show(slip) if urgency is Urgency.BOSS else self._queue(slip)
        self._admit()

    def warn(self, words: str) -> None:
        self.post(News(words, "warning"))

    def age(self, seconds: float, *, paused: bool) -> bool:
        """Age the notices, and return True if one expired. Alarms do not age while paused.

        A queue hurries all but the news of a boss, which says what to do.
        """
        before, hurry = len(self._showing), _HURRY if self._waiting else 1
        for slip in self._showing:
            haste = 1 if slip.urgency is Urgency.BOSS else hurry
            is_held = (paused and slip.news.alarm) or (slip.stands and not self._waiting)
            slip.seconds_left -= 0 if is_held else seconds * haste
            slip.seconds_shown += seconds
            if slip.seconds_shown >= _GLANCE_SECONDS and slip.is_moot:
                slip.seconds_left = 0
        moot = None if paused else self.about_the_pause
        self._showing = [it for it in self._showing if it.seconds_left > 0 and it.news is not moot]
        gone = len(self._showing) < before
        self._admit()
        return gone

    def _show(self, slip: _Slip) -> None:
        self._showing = [it for it in self._showing if it.news.words != slip.news.words]
        if len(self._showing) >= _SHOWN:
            self._showing.remove(displaced := min(self._showing, key=lambda it: it.urgency))
            if displaced.urgency >= Urgency.LOSS:
                self._queue(displaced)
        self._showing.append(slip)

    def _queue(self, slip: _Slip) -> None:
        """Queue a notice. A full queue drops minor news before losses; the chronicle keeps both."""
        queue = sorted([*self._waiting, slip], key=lambda it: -it.urgency)
        losses = sum(it.urgency >= Urgency.LOSS for it in queue)
        self._waiting = queue[: max(_WAITING, min(losses, _LOSSES_WAITING))]

    def _admit(self) -> None:
        while self._waiting and len(self._showing) < _SHOWN:
            slip = self._waiting.pop(0)
            if not slip.is_moot:
                self._show(slip)


def notices_panel(notices: Notices, go_to: Callable[[News], None], across: float = 0.5) -> Widget:
    slips = []
    for news in notices.showing:
        line = Row([icon(news.icon, 22), Text(news.words, theme.STRONG)], gap=8)
        slip: Widget = Frame(line, _ALARM_SKIN if news.alarm else theme.SLIP, (10, 5))
        if news.at:
            slip = Touch(slip, "notice", partial(go_to, news), Tip(_("Show me")))
        slips.append(Place(slip, across))
    return Column(slips, gap=4)
