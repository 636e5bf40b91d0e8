"""The Esc menu."""

from collections.abc import Callable
from functools import partial

from game.play.tavern_missions import Regency
from game.text import _
from game.text.figures import clock
from game.text.handbook import Handbook
from game.ui.kit.canvas import Action
from game.ui.kit.controls import grid
from game.ui.kit.widgets import Widget
from game.views import flow
from game.views.kingdom.rewind import RewindView
from game.views.kingdom.view import KingdomView
from game.views.menus.dialogs import Question, choice, dialog
from game.views.menus.handbook import HandbookView
from game.views.menus.help import HelpView
from game.views.menus.naming import NamingView
from game.views.menus.saves import SavesView
from game.views.menus.settings import SettingsView
from game.views.menus.sharing import share_code
from game.views.realm.tavern_ending import ask_to_give_up
from game.views.realm.tavern_steward import leave_to_the_steward
from game.views.screen import Screen
from game.views.session.playing import PlayScreen


class PauseView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.window)
        self._mission = mission

    def build(self) -> Widget:
        window, game = self.window, self._mission.game
        choices = pause_choices(
            self._mission,
            _("Back to the kingdom"),
            rewind=lambda: RewindView(self._mission),
            restart=partial(flow.restart, window, game),
            help=lambda: HelpView(window),
            handbook=lambda: HandbookView(window, Handbook(game.world.content)),
        )
        title = _(game.world.level.mission.name)
        if game.extras.suspended:  # too many for one column of the smallest window
            back, *others = choices
            body = [back, *self._ways_out(), grid(others[:-1], 2, gap=8), others[-1]]
            return dialog(self, title, body, [], 600)
        return dialog(self, title, [*choices, share_code(window, game)], [], 360)

    def _ways_out(self) -> list[Widget]:
        """Of a tavern's mission."""
        window, game = self.window, self._mission.game
        hand_over = partial(leave_to_the_steward, window, game)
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


def pause_choices(
    view: PlayScreen,
    back: str,
    *,
    rewind: Callable[[], Screen],
    restart: Action,
    help: Callable[[], Screen],
    handbook: Callable[[], Screen],
) -> list[Widget]:
    def ask_to_restart() -> None:
        words = view.with_promise_to_keep(_("It will begin again from its first moment."))
        window.push(Question(window, _("Start again?"), words, _("Restart"), restart))

    window = view.window
    return [
        choice("resume", back, window.pop, "Esc", main=True),
        choice("save", _("Save the game"), lambda: window.push(NamingView(view))),
        choice("load", _("Load a game"), lambda: window.push(SavesView(window))),
        choice("rewind", _("Rewind"), lambda: window.push(rewind())),
        choice("restart", _("Start again"), ask_to_restart),
        choice("help", _("How to play"), lambda: window.push(help())),
        choice("handbook", _("Handbook"), lambda: window.push(handbook())),
        choice("settings", _("Settings"), lambda: window.push(SettingsView(window))),
        choice("leave", _("Leave for the main menu"), lambda: flow.title(window)),
        choice("quit", _("Quit"), window.on_close),
    ]
