"""Which screen leads to which. Screens lead round in circles, so they are imported late."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.level_files import find_level, is_a_realm
from game.errors import InputError
from game.play.campaign import Campaign
from game.play.game import Game
from game.play.opening import load_any
from game.play.playback import Playback
from game.storage.saves import QUICK_SAVE, is_saved, save_path
from game.text import _
from game.text.mishap import error_words
from game.text.news import News
from game.ui.kit.bindings import label_of
from game.views.dialogs import Message, Question
from game.views.host import Host
from game.views.screen import Screen

if TYPE_CHECKING:
    from game.views.kingdom import KingdomView
    from game.views.realm.view import RealmView


class _Unsaved(Question):
    pass


def title(host: Host) -> None:
    from game.views.title import TitleView

    def go() -> None:
        host.watcher = None
        host.replace_all(TitleView(host))

    unless_lost(host, host.leave(), go)


def unless_lost(host: Host, unsaved: InputError | None, go_on: Callable[[], object]) -> None:
    """Leave a game, but ask first if it could not be saved. To be asked again is to insist."""
    if not unsaved or isinstance(host.top, _Unsaved):
        go_on()
    else:
        title, yes = _("The game was not saved"), _("Go on anyway")
        host.push(_Unsaved(host, title, error_words(unsaved), yes, go_on))


def begin(host: Host, game: Game | Campaign) -> Screen:
    return ride(host, game) if isinstance(game, Campaign) else play(host, game)


def ride(host: Host, campaign: Campaign) -> "RealmView":
    from game.views.realm.curtain import Curtain
    from game.views.realm.view import RealmView
    from game.views.realm.workshop import RealmWorkshop

    watcher = host.watcher
    view = RealmWorkshop(host, campaign, watcher) if watcher else RealmView(host, campaign)
    host.replace_all(view)
    if campaign.is_over:
        view.open_menu()
    elif len(campaign.players) > 1:
        host.push(Curtain(view))
    return view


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
    from game.views.realm.briefing import RealmBriefing

    try:
        path = find_level(level)
        host.push(RealmBriefing(host, path) if is_a_realm(path) else BriefingView(host, level))
    except InputError as error:
        host.push(Message(host, _("This mission cannot be opened"), error_words(error)))


def load(host: Host, path: Path) -> None:
    try:
        game = load_any(path)
    except InputError as error:
        host.push(Message(host, _("This save cannot be opened"), error_words(error)))
        return
    ride(host, game) if isinstance(game, Campaign) else resume(host, game)


def resume(host: Host, game: Game) -> None:
    view = play(host, game)
    if game.is_over:
        view.open_menu()
        return
    desk = view.desk
    desk.pace.paused, desk.pace.fraction = True, 1
    words = _("Paused. {key} sets the game going.").format(key=label_of("Space"))
    desk.notices.about_the_pause = news = News(words, "tick")
    desk.notices.post(news)


def pause(view: "KingdomView") -> None:
    """The Esc menu or, once the mission is over, its result."""
    from game.views.ending import EndingView
    from game.views.pause import PauseView

    view.host.push(EndingView(view) if view.desk.game.is_over else PauseView(view))


def quick_load(host: Host) -> None:
    if is_saved(QUICK_SAVE):
        load(host, save_path(QUICK_SAVE))
    else:
        host.push(
            Message(
                host,
                _("No quick save"),
                _("In a mission, {key} makes one.").format(key=label_of("F5")),
            )
        )
