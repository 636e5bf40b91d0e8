"""The interface through which one screen leads to another. Screens use it as `window.navigator`.

It imports no screen. `screen_navigator.py` implements it, and imports them all.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from game.content.campaigns.files import CampaignFile
from game.content.levels.files import Scenario
from game.errors import InputError
from game.play.campaign_missions import Departure
from game.play.campaign_story import StorySoFar
from game.play.game import Game
from game.play.playback import Playback
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.rules.realm.state import Realm
from game.storage.journeys import Leg
from game.text.handbook import Handbook
from game.text.handbook.page import Chapter
from game.views.base_screen import BaseScreen
from game.views.session.protocols import GameScreen, KingdomScreen, RealmScreen


class Navigator(Protocol):
    """An `open_` method pushes a screen over the current one. Most others replace the stack."""

    # Leaving the running game. Each of these saves it first.

    def show_title(self) -> None:
        """Goes to the main menu."""

    def restart(self, game: Session) -> None:
        """Plays the game again from its start."""

    def load(self, path: Path) -> None:
        """Resumes a save, or says why it cannot be opened."""

    # Showing a game. None of these saves the one that it replaces.

    def load_latest(self) -> None:
        """Resumes the newest save that can be opened, after naming any newer ones that cannot."""

    def begin(self, game: Session) -> GameScreen:
        """Shows a game of either kind, on the screen that suits it."""

    def resume(self, game: Session) -> GameScreen:
        """Like `begin`, but a kingdom starts paused or, if it is over, at its recap."""

    def play_kingdom(self, game: Game) -> KingdomScreen:
        """Shows a kingdom, with the modder's tools if its files are being watched."""

    def play_realm(self, realm_game: RealmGame) -> RealmScreen:
        """Shows a realm, under its ending if it is over, or under the curtain in hot-seat play."""

    def watch_replay(
        self, playback: Playback, way_back: Sequence[BaseScreen] = ()
    ) -> KingdomScreen:
        """Shows a recording. Leaving it restores the stack `way_back`, if one is given."""

    def leave_to_steward(self, game: Game, *, may_be_dropped: bool = False) -> GameScreen:
        """Lets the steward play a tavern mission. `may_be_dropped` offers a Stop button."""

    def return_to_tavern(self, realm_game: RealmGame, stronghold: int) -> None:
        """Shows the realm at that stronghold's tavern, after a mission there."""

    # Errors.

    def confirm_if_unsaved(self, error: InputError | None, go_on: Callable[[], object]) -> None:
        """Calls `go_on`, but asks the player first if saving has failed with `error`.

        A second call while that question is shown counts as a yes, so closing twice quits.
        """

    def show_crash(self, words: str) -> None:
        """Replaces every screen with the report of an unexpected error."""

    @property
    def is_showing_crash(self) -> bool:
        """Whether that report is the top screen."""

    # Menus.

    def open_missions(self) -> None:
        """Opens the list of levels for a new game."""

    def open_briefing(self, level: str) -> None:
        """Opens the briefing of a mission or realm, given its id or path."""

    def show_campaign(self, read: Callable[[], CampaignFile]) -> None:
        """Leaves any running game for a campaign's map, or says why `read` fails."""

    def open_tale(self, story: StorySoFar, news: Sequence[str] = ()) -> None:
        """Tells these milestones of a campaign, or else its whole story so far."""

    def open_campaign_proof(self, file: CampaignFile, jump: Callable[[str], object]) -> None:
        """Opens a campaign's map for a modder. `jump` is given the mission that is clicked."""

    def open_departure(self, prepare: Callable[[], Departure]) -> None:
        """Opens the choice of veterans for a campaign's mission or, with none, its briefing."""

    def open_campaign_briefing(self, scenario: Scenario, leg: Leg) -> None:
        """Opens the briefing of a campaign's mission."""

    def open_skirmish(self) -> None:
        """Opens the skirmish set-up."""

    def open_mods(self) -> None:
        """Opens the list of the player's mods."""

    def open_saves(self) -> None:
        """Opens the list of saved games."""

    def open_settings(self) -> None:
        """Opens the settings."""

    def open_keys(self) -> None:
        """Opens the key bindings."""

    def open_help(self) -> None:
        """Opens a kingdom's "How to play" page."""

    def open_realm_help(self, realm: Realm) -> None:
        """Opens a realm's "How to play" page."""

    def open_handbook(self, book: Handbook | None = None, chapter: Chapter | None = None) -> None:
        """Opens a handbook: by default, that of the game with the player's chosen mods."""

    # Menus of a running game.

    def open_save_naming(self, screen: GameScreen) -> None:
        """Asks for a name, and saves the game under it."""

    def open_kingdom_menu(self, screen: KingdomScreen) -> None:
        """Opens the Esc menu or, once the mission is over, its recap."""

    def open_realm_menu(self, screen: RealmScreen) -> None:
        """Opens the Esc menu or, once the campaign is over, its ending."""

    def open_kingdom_rewind(self, screen: KingdomScreen) -> None:
        """Opens the choice of an earlier minute to play on from."""

    def open_realm_rewind(self, screen: RealmScreen) -> None:
        """Opens the choice of an earlier dawn to play on from."""

    def open_tavern_briefing(self, screen: RealmScreen, stronghold: int) -> None:
        """Opens the briefing of that stronghold's tavern mission, or says why there is none."""
