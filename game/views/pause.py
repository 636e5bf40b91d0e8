"""The Esc menu."""

from collections.abc import Callable
from functools import partial

from game.play.ventures import Regency
from game.text import _
from game.text.figures import clock
from game.text.handbook import Handbook
from game.ui.kit.canvas import Action
from game.ui.kit.controls import grid
from game.ui.kit.widgets import Widget
from game.views import flow
from game.views.dialogs import Question, choice, dialog
from game.views.handbook import HandbookView
from game.views.help import HelpView
from game.views.kingdom import KingdomView
from game.views.naming import NamingView
from game.views.playing import PlayScreen
from game.views.realm.venture_end import ask_to_give_up
from game.views.realm.venture_steward import leave_to_the_steward
from game.views.rewind import RewindView
from game.views.saves import SavesView
from game.views.screen import Screen
from game.views.settings import SettingsView
from game.views.sharing import share_code


class PauseView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.host)
        self._mission = mission

    def build(self) -> Widget:
        host, game = self.host, self._mission.game
        choices = pause_choices(
            self._mission,
            _("Back to the kingdom"),
            rewind=lambda: RewindView(self._mission),
            restart=partial(flow.restart, host, game),
            help=lambda: HelpView(host),
            handbook=lambda: HandbookView(host, Handbook(game.kingdom.content)),
        )
        title = _(game.kingdom.level.mission.name)
        if game.extras.errand:  # too many for one column of the smallest window
            back, *others = choices
            body = [back, *self._ways_out(), grid(others[:-1], 2, gap=8), others[-1]]
            return dialog(self, title, body, [], 600)
        return dialog(self, title, [*choices, share_code(host, game)], [], 360)

    def _ways_out(self) -> list[Widget]:
        """Of a tavern's mission."""
        host, game = self.host, self._mission.game
        hand_over = partial(leave_to_the_steward, host, game)
        about = _("He has {time} left. If he has not won by then, it is lost.").format(
            time=clock(Regency(game).ticks_left)
        )
        return [
            choice("steward", _("Leave the rest to the steward"), hand_over, about=about),
            choice(
                "give up",
                _("Give up, and return to the realm"),
                partial(ask_to_give_up, host, game),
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
        host.push(Question(host, _("Start again?"), words, _("Restart"), restart))

    host = view.host
    return [
        choice("resume", back, host.pop, "Esc", main=True),
        choice("save", _("Save the game"), lambda: host.push(NamingView(view))),
        choice("load", _("Load a game"), lambda: host.push(SavesView(host))),
        choice("rewind", _("Rewind"), lambda: host.push(rewind())),
        choice("restart", _("Start again"), ask_to_restart),
        choice("help", _("How to play"), lambda: host.push(help())),
        choice("handbook", _("Handbook"), lambda: host.push(handbook())),
        choice("settings", _("Settings"), lambda: host.push(SettingsView(host))),
        choice("leave", _("Leave for the main menu"), lambda: flow.title(host)),
        choice("quit", _("Quit"), host.on_close),
    ]
