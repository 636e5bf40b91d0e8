"""A level under `--watch`: it starts again whenever its files are saved."""

import time
from functools import partial

from game.content.campaigns.files import CampaignFile
from game.content.fields import TICKS_PER_MINUTE
from game.errors import InputError
from game.modding.script_report import report_script
from game.modding.watcher import Watcher
from game.play.game import Game
from game.rules.kingdom.commands.debug import AddGold, LiftFog
from game.text import _
from game.text.figures import number
from game.text.kingdom.news import News
from game.ui.kingdom.hud import above_the_heroes
from game.ui.kit.layout import Column, Frame, Pile, Place
from game.ui.kit.widgets import Gap, Widget
from game.views.base_screen import BaseScreen
from game.views.kingdom.script_panel import script_panel
from game.views.kingdom.view import KingdomView
from game.views.session.watching import Watching
from game.views.window import GameWindow

_SKIPPING_SECONDS = 0.08  # of each frame
_GIFT = 1000
_UNDER_THE_BAR = 40


class WorkshopView(KingdomView):
    saves_unasked = False  # trials would flood the player's list of games

    def __init__(self, window: GameWindow, game: Game, watcher: Watcher) -> None:
        self.shows_script = False
        self._maps_shown: dict[str, BaseScreen] = {}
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
            ("script", _("Script"), "F6", self._toggle_script, self.shows_script),
        )
        card = self._watching.card(tools)
        corner = Frame(Place(card, across=1, down=0), pad=(8, _UNDER_THE_BAR + 8))
        placed = corner if self.ui.view.report_line() else above_the_heroes(self.ui, card)
        return Pile([super().build(), placed, self._script() if self.shows_script else None])

    def _script(self) -> Widget:
        """It lies over the left panel, so that the map and any dialogue stay in view."""
        report = report_script(self.game, self._watcher.event_lines)
        panel = script_panel(report, self.ui.content, self._watcher, self._jump, self._show_map)
        return Column([Gap(height=_UNDER_THE_BAR), Place(panel, across=0, down=0, grow=True)])

    def _toggle_script(self) -> None:
        self.shows_script = not self.shows_script

    def _jump(self, file: CampaignFile, mission: str) -> None:
        self._watcher.turn_to(file, mission, self.ui.view.flags)
        self.window.show([self])
        self._start_again()

    def _show_map(self, file: CampaignFile) -> None:
        self.window.navigator.open_campaign_proof(file, partial(self._jump, file))
        self._maps_shown[file.key] = self.window.top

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
        is_the_same = game.level_id == self.game.level_id
        game.extras.view = self.view if is_the_same else None
        proofs = [key for key, it in self._maps_shown.items() if it in self.window.stack]
        if self.ui.view.fog_lifted:
            game.command(LiftFog(True))
        try:
            view = self.window.navigator.play_kingdom(game)
        except InputError as error:
            self._watcher.problems = error.problems
            return False
        assert isinstance(view, WorkshopView)
        view.ui.pace, view.ui.layers_shown = self.ui.pace, self.ui.layers_shown
        view.shows_script = self.shows_script
        words = _("The level has started again.") if is_the_same else _(game.level_name)
        view.ui.notices.post(News(words, "tick"))
        for file in (it for it in self._watcher.campaigns if it.key in proofs):
            view._show_map(file)
        return True

    def _give(self, command: LiftFog | AddGold) -> None:
        self.ui.game.command(command)
        self.ui.look_again()

    def _skip(self) -> None:
        self._ticks_to_skip += TICKS_PER_MINUTE
