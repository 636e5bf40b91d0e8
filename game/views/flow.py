"""Which screen leads to which. Screens lead round in circles, so they are imported late."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.level_files import find_level, is_a_realm
from game.errors import InputError
from game.modding.shelf import find_moved_mods
from game.play.campaign import Campaign
from game.play.game import Game
from game.play.opening import load_any
from game.play.playback import Playback
from game.play.ventures import Regency
from game.storage.playthroughs import Slot
from game.storage.save_folder import list_saves
from game.text import _
from game.text.mishap import error_words
from game.text.news import News
from game.text.saves import moment_words
from game.ui.kit.bindings import label_of
from game.views.dialogs import Message, Question
from game.views.host import Host
from game.views.screen import Screen

if TYPE_CHECKING:
    from game.views.kingdom import KingdomView
    from game.views.playing import PlayScreen
    from game.views.realm.view import RealmView

_MOST_NAMED = 3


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


def begin(host: Host, game: Game | Campaign) -> "PlayScreen":
    find_moved_mods(game, host.mods)
    if isinstance(game, Campaign):
        return ride(host, game)
    return _stewards_verdict(host, game) or play(host, game)


def restart(host: Host, game: Game | Campaign) -> None:
    unless_lost(host, host.leave(Slot.BEFORE_RESTART), lambda: begin(host, game.restarted()))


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
    running = host.stack[0].game if host.stack else None
    goes_back = running and running.extras.playthrough.id == game.extras.playthrough.id
    unsaved = host.leave(Slot.BEFORE_LOAD if goes_back else Slot.LEFT_OFF)

    def go() -> None:
        host.watcher = host.watcher if goes_back else None  # another game is no modder's trial
        _resume_save(host, game, path)

    unless_lost(host, unsaved, go)


def load_latest(host: Host) -> None:
    """Opens the newest save that can be opened. Any that it passes over are named first."""
    faults: list[str] = []
    for save in list_saves():
        try:
            go_on = partial(_resume_save, host, load_any(save.path), save.path)
        except InputError as error:
            faults.append(error_words(error))
            continue
        if not faults:
            go_on()
            return
        offer = _("The newest that can be opened: {save}.").format(save=moment_words(save.summary))
        words = "\n\n".join([*_shortened(faults), offer])
        host.push(Question(host, _("This save cannot be opened"), words, _("Continue"), go_on))
        return
    words = "\n\n".join(_shortened(faults)) or _("No saved games yet.")
    host.push(Message(host, _("This save cannot be opened"), words))


def _shortened(faults: list[str]) -> list[str]:
    more = len(faults) - _MOST_NAMED
    return faults[:_MOST_NAMED] + [_("And {count} more.").format(count=more)] * (more > 0)


def _resume_save(host: Host, game: Game | Campaign, path: Path) -> None:
    resume(host, game).note_stored(path)


def resume(host: Host, game: Game | Campaign) -> "PlayScreen":
    """As `begin`, but a kingdom waits for the player."""
    from game.views.kingdom import KingdomView

    view = begin(host, game)
    if isinstance(view, KingdomView) and game.is_over:
        view.open_menu()
    elif isinstance(view, KingdomView):
        desk = view.desk
        desk.pace.paused, desk.pace.fraction = True, 1
        words = _("Paused. {key} sets the game going.").format(key=label_of("Space"))
        desk.notices.about_the_pause = news = News(words, "tick")
        desk.notices.post(news)
    return view


def _stewards_verdict(host: Host, game: Game) -> "PlayScreen | None":
    """A mission in which the steward's time has run out is lost, and cannot be played on."""
    from game.views.realm.venture_steward import leave_to_the_steward

    has_run_out = game.extras.errand and not game.is_over and Regency(game).is_over
    return leave_to_the_steward(host, game) if has_run_out else None


def pause(view: "KingdomView") -> None:
    """The Esc menu or, once the mission is over, its result."""
    from game.views.ending import EndingView
    from game.views.pause import PauseView

    view.host.push(EndingView(view) if view.desk.game.is_over else PauseView(view))
