"""The implementation of `Navigator`: the one module that imports every screen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.campaigns.files import CampaignFile
from game.content.levels.files import Scenario, find_level, is_a_realm
from game.content.mods import load_content
from game.content.realm.files import load_realm_content
from game.errors import InputError
from game.modding.shelf import find_moved_mods
from game.play.campaign_missions import Departure
from game.play.campaign_story import StorySoFar
from game.play.game import Game
from game.play.opening import load_any
from game.play.playback import Playback
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.play.tavern_missions import Commission, Regency
from game.rules.realm.castles.dealings import EndMission
from game.rules.realm.state import Realm
from game.storage.journeys import Leg
from game.storage.playthroughs import Slot
from game.storage.save_folder import list_saves
from game.text import _
from game.text.crash import error_words
from game.text.handbook import Handbook
from game.text.handbook.page import Chapter
from game.text.kingdom.news import News
from game.text.realm.names import square_name
from game.text.realm.refusals import refusal_words
from game.text.saves import moment_words
from game.ui.kit.bindings import label_of
from game.views.base_screen import BaseScreen
from game.views.campaign.party import PartyView
from game.views.campaign.proof import ProofView
from game.views.campaign.tale import TaleView
from game.views.campaign.view import CampaignView
from game.views.kingdom.ending import EndingView
from game.views.kingdom.pause import PauseView
from game.views.kingdom.replay import ReplayView
from game.views.kingdom.rewind import RewindView
from game.views.kingdom.view import KingdomView
from game.views.kingdom.workshop import WorkshopView
from game.views.menus.briefing import BriefingView
from game.views.menus.crash import CrashView
from game.views.menus.dialogs import Message, Question
from game.views.menus.handbook import HandbookView
from game.views.menus.help import HelpView
from game.views.menus.keys import KeysView
from game.views.menus.missions import MissionsView
from game.views.menus.mods import ModsView
from game.views.menus.naming import NamingView
from game.views.menus.saves import SavesView
from game.views.menus.settings import SettingsView
from game.views.menus.skirmish import SkirmishView
from game.views.menus.title import TitleView
from game.views.navigator import Navigator
from game.views.realm.briefing import RealmBriefing
from game.views.realm.curtain import Curtain
from game.views.realm.ending import RealmEnding
from game.views.realm.menus import RealmHelp, RealmPause, RealmRewind
from game.views.realm.tavern_briefing import TavernBriefing
from game.views.realm.tavern_steward import StewardView
from game.views.realm.view import RealmView
from game.views.realm.workshop import RealmWorkshop
from game.views.session.playing import PlayScreen
from game.views.session.protocols import GameScreen, KingdomScreen, RealmScreen
from game.views.window import GameWindow

_MOST_FAULTS_NAMED = 3


class _Unsaved(Question):
    """Asks whether to leave a game that could not be saved."""


class ScreenNavigator(Navigator):
    """Makes screens and puts them on a window's stack.

    It has no state of its own, so code that needs a screen's concrete class, such as a benchmark,
    can make a second one for the same window.
    """

    def __init__(self, window: GameWindow) -> None:
        self._window = window

    def show_title(self) -> None:
        window = self._window

        def go() -> None:
            window.watcher = None
            window.replace_all(TitleView(window))

        self.confirm_if_unsaved(window.leave(), go)

    def restart(self, game: Session) -> None:
        error = self._window.leave(Slot.BEFORE_RESTART)
        self.confirm_if_unsaved(error, lambda: self.begin(game.restarted()))

    def load(self, path: Path) -> None:
        window = self._window
        try:
            game = load_any(path)
        except InputError as error:
            window.push(Message(window, _("This save cannot be opened"), error_words(error)))
            return
        running = window.stack[0].game if window.stack else None
        goes_back = running and running.extras.playthrough.id == game.extras.playthrough.id

        def go() -> None:
            if not goes_back:  # the watched files belong to the game that is being left
                window.watcher = None
            self._resume_save(game, path)

        self.confirm_if_unsaved(window.leave(Slot.BEFORE_LOAD if goes_back else Slot.LEFT_OFF), go)

    def load_latest(self) -> None:
        window, title = self._window, _("This save cannot be opened")
        faults: list[str] = []
        for save in list_saves():
            try:
                go_on = partial(self._resume_save, load_any(save.path), save.path)
            except InputError as error:
                faults.append(error_words(error))
                continue
            if not faults:
                go_on()
                return
            offer = _("The newest that can be opened: {save}.")
            words = [*_shortened(faults), offer.format(save=moment_words(save.summary))]
            window.push(Question(window, title, "\n\n".join(words), _("Continue"), go_on))
            return
        words = _shortened(faults) or [_("No saved games yet.")]
        window.push(Message(window, title, "\n\n".join(words)))

    def begin(self, game: Session) -> PlayScreen:
        find_moved_mods(game, self._window.given_mods)
        if isinstance(game, RealmGame):
            return self.play_realm(game)
        assert isinstance(game, Game)
        if game.extras.suspended and not game.is_over and Regency(game).is_over:
            # The steward's time has run out, so the mission is lost. His screen says so.
            return self.leave_to_steward(game)
        return self.play_kingdom(game)

    def resume(self, game: Session) -> PlayScreen:
        view = self.begin(game)
        if isinstance(view, KingdomView) and game.is_over:
            view.open_menu()
        elif isinstance(view, KingdomView):
            ui = view.ui
            ui.pace.paused, ui.pace.fraction = True, 1
            words = _("Paused. {key} sets the game going.").format(key=label_of("Space"))
            ui.notices.about_the_pause = news = News(words, "tick")
            ui.notices.post(news)
        return view

    def play_kingdom(self, game: Game) -> KingdomView:
        window, watcher = self._window, self._window.watcher
        view = WorkshopView(window, game, watcher) if watcher else KingdomView(window, game)
        window.replace_all(view)
        return view

    def play_realm(self, realm_game: RealmGame) -> RealmView:
        window, watcher = self._window, self._window.watcher
        view = (
            RealmWorkshop(window, realm_game, watcher) if watcher else RealmView(window, realm_game)
        )
        window.replace_all(view)
        if realm_game.is_over:
            view.open_menu()
        elif len(realm_game.players) > 1:
            window.push(Curtain(window, view.ui))
        return view

    def watch_replay(self, playback: Playback, way_back: Sequence[BaseScreen] = ()) -> ReplayView:
        view = ReplayView(self._window, playback, way_back)
        self._window.replace_all(view)
        return view

    def leave_to_steward(self, game: Game, *, may_be_dropped: bool = False) -> StewardView:
        view = StewardView(self._window, game, may_be_dropped=may_be_dropped)
        self._window.replace_all(view)
        return view

    def return_to_tavern(self, realm_game: RealmGame, stronghold: int) -> None:
        view = self.play_realm(realm_game)
        view.ui.show_castle(stronghold, tab="tavern")
        view.autosaver.save_now(Slot.AUTOSAVE)  # so that Continue leads to the realm

    def confirm_if_unsaved(self, error: InputError | None, go_on: Callable[[], object]) -> None:
        window = self._window
        if not error or isinstance(window.top, _Unsaved):
            go_on()
        else:
            title, yes = _("The game was not saved"), _("Go on anyway")
            window.push(_Unsaved(window, title, error_words(error), yes, go_on))

    def show_crash(self, words: str) -> None:
        self._window.replace_all(CrashView(self._window, words))

    @property
    def is_showing_crash(self) -> bool:
        return bool(self._window.stack) and isinstance(self._window.top, CrashView)

    def open_missions(self) -> None:
        self._window.push(MissionsView(self._window))

    def open_briefing(self, level: str) -> None:
        def make() -> BaseScreen:
            window, path = self._window, find_level(level)
            return RealmBriefing(window, path) if is_a_realm(path) else BriefingView(window, level)

        self._push_or_explain(make, _("This mission cannot be opened"))

    def show_campaign(self, read: Callable[[], CampaignFile]) -> None:
        window = self._window

        def go() -> None:
            try:
                view = CampaignView(window, read())
            except InputError as error:
                window.push(
                    Message(window, _("This campaign cannot be opened"), error_words(error))
                )
                return
            window.watcher = None
            window.replace_all(view)
            view.tell_the_news()

        self.confirm_if_unsaved(window.leave(), go)

    def open_tale(self, story: StorySoFar, news: Sequence[str] = ()) -> None:
        self._window.push(TaleView(self._window, story, news))

    def open_campaign_proof(self, file: CampaignFile, jump: Callable[[str], object]) -> None:
        make = partial(ProofView, self._window, file, jump)
        self._push_or_explain(make, _("This campaign cannot be opened"))

    def open_departure(self, prepare: Callable[[], Departure]) -> None:
        def make() -> BaseScreen:
            if (departure := prepare()).candidates:
                return PartyView(self._window, departure)
            return BriefingView(self._window, departure.scenario, departure.leg())

        self._push_or_explain(make, _("This mission cannot be opened"))

    def open_campaign_briefing(self, scenario: Scenario, leg: Leg) -> None:
        self._window.push(BriefingView(self._window, scenario, leg))

    def open_skirmish(self) -> None:
        self._push_or_explain(partial(SkirmishView, self._window), _("Skirmish"))

    def open_mods(self) -> None:
        self._window.push(ModsView(self._window))

    def open_saves(self) -> None:
        self._window.push(SavesView(self._window))

    def open_settings(self) -> None:
        self._window.push(SettingsView(self._window))

    def open_keys(self) -> None:
        self._window.push(KeysView(self._window))

    def open_help(self) -> None:
        self._window.push(HelpView(self._window))

    def open_realm_help(self, realm: Realm) -> None:
        self._window.push(RealmHelp(self._window, realm))

    def open_handbook(self, book: Handbook | None = None, chapter: Chapter | None = None) -> None:
        def make() -> BaseScreen:
            view = HandbookView(self._window, book or self._handbook_of_chosen_mods())
            if chapter is not None:
                view.reader.open_chapter(chapter)
            return view

        self._push_or_explain(make, _("Handbook"))

    def open_save_naming(self, screen: GameScreen) -> None:
        self._window.push(NamingView(self._window, screen))

    def open_kingdom_menu(self, screen: KingdomScreen) -> None:
        menu = EndingView if screen.game.is_over else PauseView
        self._window.push(menu(self._window, screen))

    def open_realm_menu(self, screen: RealmScreen) -> None:
        menu = RealmEnding if screen.game.is_over else RealmPause
        self._window.push(menu(self._window, screen))

    def open_kingdom_rewind(self, screen: KingdomScreen) -> None:
        self._window.push(RewindView(self._window, screen))

    def open_realm_rewind(self, screen: RealmScreen) -> None:
        self._window.push(RealmRewind(self._window, screen))

    def open_tavern_briefing(self, screen: RealmScreen, stronghold: int) -> None:
        realm_game = screen.game
        if why := realm_game.check(EndMission(stronghold, won=False)):
            screen.notices.warn(refusal_words(why))
            return
        name = square_name(realm_game.realm, realm_game.realm.strongholds[stronghold].at)

        def make() -> BaseScreen:
            return TavernBriefing(self._window, screen, Commission.at(realm_game, stronghold, name))

        self._push_or_explain(make, _("This mission cannot be opened"))

    def _push_or_explain(self, make: Callable[[], BaseScreen], title: str) -> None:
        """Pushes a screen that reads levels or mods. If they are broken, shows the error."""
        try:
            self._window.push(make())
        except InputError as error:
            self._window.push(Message(self._window, title, error_words(error)))

    def _handbook_of_chosen_mods(self) -> Handbook:
        mods = self._window.mods
        content = load_content(mods)
        self._window.use_mods(mods, content)
        return Handbook(content, load_realm_content(mods))

    def _resume_save(self, game: Session, path: Path) -> None:
        self.resume(game).note_stored(path)


def _shortened(faults: list[str]) -> list[str]:
    more = len(faults) - _MOST_FAULTS_NAMED
    return faults[:_MOST_FAULTS_NAMED] + [_("And {count} more.").format(count=more)] * (more > 0)
