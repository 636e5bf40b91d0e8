"""News that pops up over the map for a few seconds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.text import _
from game.text.news import News
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget

_SECONDS = 7.0
_SHOWN, _WAITING = 2, 6
_HURRY = 2.5
_ALARM_SKIN = theme.Skin((92, 34, 38, 242), (58, 24, 32, 242), theme.BAD, 1, 6)


@dataclass
class Notices:
    showing: list[tuple[News, float]] = field(default_factory=list)
    """Each with the seconds that it has left."""
    waiting: list[News] = field(default_factory=list)
    latest_alarm: News | None = None
    about_the_pause: News | None = None
    """It goes as soon as the game goes on."""

    def post(self, news: News) -> None:
        """An answer to something that the player did. It shows at once."""
        self.showing = [entry for entry in self.showing if entry[0].words != news.words]
        if len(self.showing) >= _SHOWN:
            self.showing.remove(min(self.showing, key=lambda entry: entry[0].alarm))
        self.showing.append((news, _SECONDS))

    def report(self, news: News) -> None:
        """It waits its turn, with alarms first. The chronicle keeps whatever is crowded out."""
        self.waiting = sorted([*self.waiting, news], key=lambda each: not each.alarm)[:_WAITING]
        if news.alarm and news.at:
            self.latest_alarm = news
        self._admit()

    def warn(self, words: str) -> None:
        self.post(News(words, "warning"))

    def age(self, seconds: float, *, paused: bool) -> bool:
        """True if one has gone. An alarm waits for the game to go on."""
        before, seconds = len(self.showing), seconds * (_HURRY if self.waiting else 1)
        aged = ((it, left - (0 if paused and it.alarm else seconds)) for it, left in self.showing)
        moot = None if paused else self.about_the_pause
        self.showing = [(news, left) for news, left in aged if left > 0 and news is not moot]
        gone = len(self.showing) < before
        self._admit()
        return gone

    def _admit(self) -> None:
        while self.waiting and len(self.showing) < _SHOWN:
            self.post(self.waiting.pop(0))


def notices_panel(notices: Notices, go_to: Callable[[News], None]) -> Widget:
    slips = []
    for news, _left in notices.showing:
        line = Row([icon(news.icon, 22), Text(news.words, theme.STRONG)], gap=8)
        slip: Widget = Frame(line, _ALARM_SKIN if news.alarm else theme.SLIP, (10, 5))
        if news.at:
            slip = Touch(slip, "notice", partial(go_to, news), Tip(_("Show me")))
        slips.append(Place(slip))
    return Column(slips, gap=4)
