"""Which screen leads to which. Screens lead round in circles, so they are imported late."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import InputError
from game.play.game import Game
from game.play.playback import Playback
from game.storage.saves import QUICK_SAVE, save_path
from game.text import _
from game.text.mishap import error_words
from game.text.news import News
from game.ui.kit.bindings import label_of
from game.views.dialogs import Message
from game.views.host import Host
from game.views.screen import Screen

if TYPE_CHECKING:
    from game.views.kingdom import KingdomView


def title(host: Host) -> None:
    from game.views.title import TitleView

    host.leave()
    host.watcher = None
    host.replace_all(TitleView(host))


def play(host: Host, game: Game) -> "KingdomView":
    from game.views.kingdom import KingdomView
    from game.views.workshop import WorkshopView

    view = WorkshopView(host, game, host.watcher) if host.watcher else KingdomView(host, game)
    host.replace_all(view)
    return view


def watch(host: Host, playback: Playback, way_back: Sequence[Screen] = ()) -> "KingdomView":
    from game.views.replay import ReplayView

    view = ReplayView(host, playback, way_back)
    host.replace_all(view)
    return view


def brief(host: Host, level: str) -> None:
    from game.views.briefing import BriefingView

    try:
        host.push(BriefingView(host, level))
    except InputError as error:
        host.push(Message(host, _("This mission cannot be opened"), error_words(error)))


def load(host: Host, path: Path) -> None:
    try:
        game = Game.load(path)
    except InputError as error:
        host.push(Message(host, _("This save cannot be opened"), error_words(error)))
        return
    resume(host, game)


def resume(host: Host, game: Game) -> None:
    view = play(host, game)
    if game.is_over:
        view.open_menu()
        return
    desk = view.desk
    desk.pace.paused, desk.pace.fraction = True, 1
    desk.notices.post(
        News(_("Paused. {key} sets the game going.").format(key=label_of("Space")), "tick")
    )


def pause(view: "KingdomView") -> None:
    """The Esc menu or, once the mission is over, its result."""
    from game.views.ending import EndingView
    from game.views.pause import PauseView

    view.host.push(EndingView(view) if view.desk.game.is_over else PauseView(view))


def quick_load(host: Host) -> None:
    if save_path(QUICK_SAVE).exists():
        load(host, save_path(QUICK_SAVE))
    else:
        host.push(
            Message(
                host,
                _("No quick save"),
                _("In a mission, {key} makes one.").format(key=label_of("F5")),
            )
        )
