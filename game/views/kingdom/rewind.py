"""Going back to an earlier minute, to play on from there."""

from functools import partial

from game.rules.kingdom.events import Event, EventKind
from game.storage.playthroughs import Slot
from game.storage.recording import Snapshot
from game.text import _
from game.text.figures import clock
from game.text.kingdom.news import news_of
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, grid
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import Message, choice, dialog, wide
from game.views.screen import Screen
from game.views.session.protocols import KingdomScreen
from game.views.window import GameWindow

_REPORTS_SHOWN = 4


class RewindView(Screen):
    def __init__(self, window: GameWindow, mission: KingdomScreen) -> None:
        super().__init__(window)
        self._mission, self._game = mission, mission.game

    def build(self) -> Widget:
        snapshots = self._game.extras.recording.snapshots
        ends = [*(each.tick for each in snapshots[1:]), self._game.view.tick + 1]
        about = self._mission.with_promise_to_keep(_("Choose a minute to play on from."))
        body = [
            Text(about, theme.STORY, 0.5),
            grid(list(map(self._minute, snapshots, ends)), columns=8),
            Text(_("Red marks the loss of a hero or a building."), theme.SMALL, 0.5),
        ]
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        return dialog(self, _("Rewind"), body, [back], 640)

    def _minute(self, snapshot: Snapshot, end: int) -> Widget:
        """The button for one minute. It is red if a hero or a building was lost in that minute."""
        view, entries = self._game.view, self._game.chronicle.entries
        then = [entry.event for entry in entries if snapshot.tick <= entry.tick < end]
        then.sort(key=lambda it: not self._is_a_loss(it))
        told = [news for it in then if (news := news_of(it, view.content, view.level.mission))]
        time = clock(snapshot.tick)
        colour = theme.BAD if any(map(self._is_a_loss, then)) else theme.INK
        tip = Tip(time, "\n".join(news.words for news in told[:_REPORTS_SHOWN]))
        face = Text(time, theme.STRONG.tinted(colour), 0.5, wrap=False)
        return button(
            f"minute {snapshot.tick}", face, partial(self._rewind, snapshot), tip=tip, pad=(2, 6)
        )

    def _is_a_loss(self, event: Event) -> bool:
        if event.kind is EventKind.BUILDING_FELL:
            return not self._game.view.content.buildings[event.subject].wall
        return event.kind is EventKind.HERO_FELL

    def _rewind(self, snapshot: Snapshot) -> None:
        try:
            game = self._game.rewound(snapshot, self._mission.view)
        except ValueError as error:
            self.window.push(Message(self.window, _("This minute cannot be opened"), str(error)))
            return
        go_back = partial(self.window.navigator.resume, game)
        self.window.navigator.confirm_if_unsaved(self._mission.keep(Slot.BEFORE_REWIND), go_back)
