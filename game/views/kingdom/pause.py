"""A kingdom's Esc menu."""

from functools import partial

from game.play.tavern_missions import Regency
from game.text import _
from game.text.figures import clock
from game.text.handbook import Handbook
from game.ui.kit.controls import grid
from game.ui.kit.widgets import Widget
from game.views.menus.dialogs import choice, dialog
from game.views.menus.pause_choices import pause_choices
from game.views.menus.sharing import share_code
from game.views.realm.tavern_ending import ask_to_give_up
from game.views.screen import Screen
from game.views.session.protocols import KingdomScreen
from game.views.window import GameWindow


class PauseView(Screen):
    def __init__(self, window: GameWindow, mission: KingdomScreen) -> None:
        super().__init__(window)
        self._mission = mission

    def build(self) -> Widget:
        window, game = self.window, self._mission.game
        navigator = window.navigator
        choices = pause_choices(
            window,
            self._mission,
            _("Back to the kingdom"),
            rewind=partial(navigator.open_kingdom_rewind, self._mission),
            help=navigator.open_help,
            handbook=lambda: navigator.open_handbook(Handbook(game.view.content)),
        )
        title = _(game.view.level.mission.name)
        if game.extras.suspended:  # too many for one column of the smallest window
            back, *others = choices
            body = [back, *self._ways_out(), grid(others[:-1], 2, gap=8), others[-1]]
            return dialog(self, title, body, [], 600)
        return dialog(self, title, [*choices, share_code(window, game)], [], 360)

    def _ways_out(self) -> list[Widget]:
        """The buttons that leave a tavern mission: hand it to the steward, or give up."""
        window, game = self.window, self._mission.game
        hand_over = partial(window.navigator.leave_to_steward, game)
        about = _("He has {time} left. If he has not won by then, it is lost.").format(
            time=clock(Regency(game).ticks_left)
        )
        return [
            choice("steward", _("Leave the rest to the steward"), hand_over, about=about),
            choice(
                "give up",
                _("Give up, and return to the realm"),
                partial(ask_to_give_up, window, game),
            ),
        ]
