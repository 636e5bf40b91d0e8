"""Which screen leads to which. Screens lead round in circles, so they are imported late."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.levels.files import find_level, is_a_realm
from game.errors import InputError
from game.modding.shelf import find_moved_mods
from game.play.campaign import Campaign
from game.play.game import Game
from game.play.opening import load_any
from game.play.playback import Playback
from game.play.tavern_missions import Regency
from game.storage.playthroughs import Slot
from game.storage.save_folder import list_saves
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.news import News
from game.text.saves import moment_words
from game.ui.kit.bindings import label_of
from game.views.menus.dialogs import Message, Question
from game.views.screen import Screen
from game.views.window import GameWindow

if TYPE_CHECKING:
    from game.views.kingdom.view import KingdomView
    from game.views.realm.view import RealmView
    from game.views.session.playing import PlayScreen

_MOST_NAMED = 3


class _Unsaved(Question):
    pass


def title(window: GameWindow) -> None:
    from game.views.menus.title import TitleView

    def go() -> None:
        window.watcher = None
        window.replace_all(TitleView(window))

    unless_lost(window, window.leave(), go)


def unless_lost(
    window: GameWindow, unsaved: InputError | None, go_on: Callable[[], object]
) -> None:
    """Leave a game, but ask first if it could not be saved. To be asked again is to insist."""
    if not unsaved or isinstance(window.top, _Unsaved):
        go_on()
    else:
        title, yes = _("The game was not saved"), _("Go on anyway")
        window.push(_Unsaved(window, title, error_words(unsaved), yes, go_on))


def begin(window: GameWindow, game: Game | Campaign) -> "PlayScreen":
    find_moved_mods(game, window.mods)
    if isinstance(game, Campaign):
        return ride(window, game)
    return _stewards_verdict(window, game) or play(window, game)


def restart(window: GameWindow, game: Game | Campaign) -> None:
    unless_lost(window, window.leave(Slot.BEFORE_RESTART), lambda: begin(window, game.restarted()))


def ride(window: GameWindow, campaign: Campaign) -> "RealmView":
    from game.views.realm.curtain import Curtain
    from game.views.realm.view import RealmView
    from game.views.realm.workshop import RealmWorkshop

    watcher = window.watcher
    view = RealmWorkshop(window, campaign, watcher) if watcher else RealmView(window, campaign)
    window.replace_all(view)
    if campaign.is_over:
        view.open_menu()
    elif len(campaign.players) > 1:
        window.push(Curtain(view))
    return view


def play(window: GameWindow, game: Game) -> "KingdomView":
    from game.views.kingdom.view import KingdomView
    from game.views.kingdom.workshop import WorkshopView

    view = (
        WorkshopView(window, game, window.watcher) if window.watcher else KingdomView(window, game)
    )
    window.replace_all(view)
    return view


def watch(window: GameWindow, playback: Playback, way_back: Sequence[Screen] = ()) -> "KingdomView":
    from game.views.kingdom.replay import ReplayView

    view = ReplayView(window, playback, way_back)
    window.replace_all(view)
    return view


def brief(window: GameWindow, level: str) -> None:
    from game.views.menus.briefing import BriefingView
    from game.views.realm.briefing import RealmBriefing

    try:
        path = find_level(level)
        window.push(
            RealmBriefing(window, path) if is_a_realm(path) else BriefingView(window, level)
        )
    except InputError as error:
        window.push(Message(window, _("This mission cannot be opened"), error_words(error)))


def load(window: GameWindow, path: Path) -> None:
    try:
        game = load_any(path)
    except InputError as error:
        window.push(Message(window, _("This save cannot be opened"), error_words(error)))
        return
    running = window.stack[0].game if window.stack else None
    goes_back = running and running.extras.playthrough.id == game.extras.playthrough.id
    unsaved = window.leave(Slot.BEFORE_LOAD if goes_back else Slot.LEFT_OFF)

    def go() -> None:
        window.watcher = window.watcher if goes_back else None  # another game is no modder's trial
        _resume_save(window, game, path)

    unless_lost(window, unsaved, go)


def load_latest(window: GameWindow) -> None:
    """Opens the newest save that can be opened. Any that it passes over are named first."""
    faults: list[str] = []
    for save in list_saves():
        try:
            go_on = partial(_resume_save, window, load_any(save.path), save.path)
        except InputError as error:
            faults.append(error_words(error))
            continue
        if not faults:
            go_on()
            return
        offer = _("The newest that can be opened: {save}.").format(save=moment_words(save.summary))
        words = "\n\n".join([*_shortened(faults), offer])
        window.push(Question(window, _("This save cannot be opened"), words, _("Continue"), go_on))
        return
    words = "\n\n".join(_shortened(faults)) or _("No saved games yet.")
    window.push(Message(window, _("This save cannot be opened"), words))


def _shortened(faults: list[str]) -> list[str]:
    more = len(faults) - _MOST_NAMED
    return faults[:_MOST_NAMED] + [_("And {count} more.").format(count=more)] * (more > 0)


def _resume_save(window: GameWindow, game: Game | Campaign, path: Path) -> None:
    resume(window, game).note_stored(path)


def resume(window: GameWindow, game: Game | Campaign) -> "PlayScreen":
    """As `begin`, but a kingdom waits for the player."""
    from game.views.kingdom.view import KingdomView

    view = begin(window, game)
    if isinstance(view, KingdomView) and game.is_over:
        view.open_menu()
    elif isinstance(view, KingdomView):
        ui = view.ui
        ui.pace.paused, ui.pace.fraction = True, 1
        words = _("Paused. {key} sets the game going.").format(key=label_of("Space"))
        ui.notices.about_the_pause = news = News(words, "tick")
        ui.notices.post(news)
    return view


def _stewards_verdict(window: GameWindow, game: Game) -> "PlayScreen | None":
    """A mission in which the steward's time has run out is lost, and cannot be played on."""
    from game.views.realm.tavern_steward import leave_to_the_steward

    has_run_out = game.extras.suspended and not game.is_over and Regency(game).is_over
    return leave_to_the_steward(window, game) if has_run_out else None


def pause(view: "KingdomView") -> None:
    """The Esc menu or, once the mission is over, its result."""
    from game.views.kingdom.ending import EndingView
    from game.views.kingdom.pause import PauseView

    view.window.push(EndingView(view) if view.ui.game.is_over else PauseView(view))
