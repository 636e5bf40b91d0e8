"""What menus and the navigator may use of a running game's screen, without importing its class."""

from typing import Protocol

from game.errors import InputError
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.play.session import Session
from game.storage.playthroughs import Slot
from game.storage.saves import View
from game.ui.kingdom.state import UiState
from game.ui.notices import Notices
from game.ui.realm.state import RealmUiState
from game.views.session.autosaver import Autosaver


class GameScreen(Protocol):
    """A running kingdom or realm. `PlayScreen` implements it."""

    @property
    def game(self) -> Session: ...

    @property
    def notices(self) -> Notices: ...

    @property
    def usual_save_name(self) -> str: ...

    def save(self, where: Slot | str) -> None: ...

    def keep(self, slot: Slot) -> InputError | None: ...

    def with_promise_to_keep(self, words: str) -> str: ...

    def quick_load(self) -> None: ...


class KingdomScreen(GameScreen, Protocol):
    """A running kingdom, implemented by `KingdomView`."""

    ui: UiState

    @property
    def game(self) -> Game: ...

    @property
    def view(self) -> View: ...


class RealmScreen(GameScreen, Protocol):
    """A running realm, implemented by `RealmView`."""

    ui: RealmUiState
    autosaver: Autosaver
    saved_day: int

    @property
    def game(self) -> RealmGame: ...

    def copy_the_screen(self) -> None: ...
