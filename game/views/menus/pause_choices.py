"""The buttons that the Esc menus of a kingdom and of a realm share."""

from functools import partial

from game.text import _
from game.ui.kit.canvas import Action
from game.ui.kit.widgets import Widget
from game.views.menus.dialogs import Question, choice
from game.views.session.protocols import GameScreen
from game.views.window import GameWindow


def pause_choices(
    window: GameWindow,
    screen: GameScreen,
    back: str,
    *,
    rewind: Action,
    help: Action,
    handbook: Action,
) -> list[Widget]:
    navigator = window.navigator

    def ask_to_restart() -> None:
        words = screen.with_promise_to_keep(_("It will begin again from its first moment."))
        restart = partial(navigator.restart, screen.game)
        window.push(Question(window, _("Start again?"), words, _("Restart"), restart))

    return [
        choice("resume", back, window.pop, "Esc", main=True),
        choice("save", _("Save the game"), partial(navigator.open_save_naming, screen)),
        choice("load", _("Load a game"), navigator.open_saves),
        choice("rewind", _("Rewind"), rewind),
        choice("restart", _("Start again"), ask_to_restart),
        choice("help", _("How to play"), help),
        choice("handbook", _("Handbook"), handbook),
        choice("settings", _("Settings"), navigator.open_settings),
        choice("leave", _("Leave for the main menu"), navigator.show_title),
        choice("quit", _("Quit"), window.on_close),
    ]
