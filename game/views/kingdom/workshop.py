"""A level under `--watch`: it starts again whenever its files are saved."""

import time

from game.content.fields import TICKS_PER_MINUTE
from game.errors import InputError
from game.modding.watcher import Watcher
from game.play.game import Game
from game.rules.kingdom.commands.debug import AddGold, LiftFog
from game.text import _
from game.text.figures import number
from game.text.kingdom.news import News
from game.ui.kingdom.hud import above_the_heroes
from game.ui.kit.layout import Pile
from game.ui.kit.widgets import Widget
from game.views.kingdom.view import KingdomView
from game.views.session.watching import Watching
from game.views.window import GameWindow

_SKIPPING_SECONDS = 0.08  # of each frame
_GIFT = 1000


class WorkshopView(KingdomView):
    saves_unasked = False  # trials would flood the player's list of games

    def __init__(self, window: GameWindow, game: Game, watcher: Watcher) -> None:
        self._watcher, self._watching, self._ticks_to_skip = watcher, Watching(watcher), 0
        super().__init__(window, game)

    def build(self) -> Widget:
        is_lifted = self.ui.view.fog_lifted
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
        return Pile([super().build(), above_the_heroes(self.ui, self._watching.card(tools))])

    def on_update(self, delta_time: float) -> None:
        if self._watching.has_changed(self.ui.seconds) and self._start_again():
            return
        until = time.perf_counter() + _SKIPPING_SECONDS
        while self._ticks_to_skip and self.is_on_top and time.perf_counter() < until:
            before = self.ui.view.tick
            self._advance(0 if self.game.is_over else min(self._ticks_to_skip, 10))
            self._ticks_to_skip -= self.ui.view.tick - before or self._ticks_to_skip
        super().on_update(delta_time)

    def on_lose_focus(self) -> None:
        """Does not pause, since the modder is editing in another window."""

    def _start_again(self) -> bool:
        self.window.refresh()
        if not (game := self._watcher.load()):
            return False
        if not isinstance(game, Game):
            self.window.navigator.begin(game)
            return True
        game.extras.view = self.view
        if self.ui.view.fog_lifted:
            game.command(LiftFog(True))
        try:
            ui = self.window.navigator.play_kingdom(game).ui
        except InputError as error:
            self._watcher.problems = error.problems
            return False
        ui.pace, ui.layers_shown = self.ui.pace, self.ui.layers_shown
        ui.notices.post(News(_("The level has started again."), "tick"))
        return True

    def _give(self, command: LiftFog | AddGold) -> None:
        self.ui.game.command(command)
        self.ui.look_again()

    def _skip(self) -> None:
        self._ticks_to_skip += TICKS_PER_MINUTE
