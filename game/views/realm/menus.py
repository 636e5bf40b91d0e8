"""A realm's Esc menu, its page of keys, and going back to an earlier dawn."""

from functools import partial

from game.rules.realm.combat.casualties import homecomers_of
from game.rules.realm.state import Realm
from game.storage.playthroughs import Slot
from game.storage.recording import Snapshot
from game.text import _, mark
from game.text.handbook import Handbook
from game.text.handbook.page import Chapter
from game.text.handbook.realm import goal_lines
from game.ui.kit import theme
from game.ui.kit.controls import button, grid, heading
from game.ui.kit.widgets import Text, Widget
from game.views.menus.control_row import control_row
from game.views.menus.dialogs import Message, choice, dialog, wide
from game.views.menus.pause_choices import pause_choices
from game.views.screen import Screen
from game.views.session.protocols import RealmScreen
from game.views.window import GameWindow

_KEYS = (
    ("1–8", mark("Face north, north-east and so on")),
    ("Q", mark("Step; the arrows turn and step too")),
    ("E", mark("Actions")),
    ("X I P", mark("Approach or attack; tunnel; rest")),
    ("Enter 9 O", mark("Approach if sure; if not; attack")),
    ("Enter H", mark("Ride; ride together")),
    ("W", mark("Look at the landscape")),
    ("Tab M", mark("The map; its layers")),
    ("R U Y T", mark("Place; lord; army; battles")),
    ("K L", mark("Report; journal")),
    ("C V B N", mark("Prince; Heir; Seer; Sage")),
    ("M A", mark("Choose a lord; the next ten")),
    ("Space G", mark("Next lord; all ride on")),
    ("D F", mark("Night; dawn")),
    ("+", mark("Wait for the next event")),
    ("F2 F3 F4", mark("Castle; marches; letters")),
    ("S J", mark("Save; load")),
    ("Z", mark("Copy the screen to a file")),
)


class RealmPause(Screen):
    def __init__(self, window: GameWindow, screen: RealmScreen) -> None:
        super().__init__(window)
        self._screen = screen

    def build(self) -> Widget:
        window, screen = self.window, self._screen
        choices = pause_choices(
            window,
            screen,
            _("Back to the realm"),
            rewind=partial(window.navigator.open_realm_rewind, screen),
            help=partial(window.navigator.open_realm_help, screen.ui.realm),
            handbook=self._open_handbook,
        )
        choices.insert(-2, choice("copy", _("Copy the screen to a file"), screen.copy_the_screen))
        return dialog(self, _(screen.ui.realm.level.tale.name), choices, [], 360)

    def _open_handbook(self) -> None:
        realm_game = self._screen.game
        book = Handbook(realm_game.kingdom_content, realm_game.realm.content)
        self.window.navigator.open_handbook(book, Chapter.REALM)


class RealmHelp(Screen):
    def __init__(self, window: GameWindow, realm: Realm) -> None:
        super().__init__(window)
        self._goals = goal_lines(realm.level.tale, homecomers_of(realm))

    def build(self) -> Widget:
        mouse = _("Click a square to plan a ride, and again to set off. A right click forgets it.")
        body = [
            *(Text(line) for line in self._goals),
            heading(_("Controls")),
            Text(mouse),
            grid([control_row(*each) for each in _KEYS], columns=2),
        ]
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        return dialog(self, _("How to play"), body, [back], 780)


class RealmRewind(Screen):
    def __init__(self, window: GameWindow, screen: RealmScreen) -> None:
        super().__init__(window)
        self._screen = screen

    def build(self) -> Widget:
        about = self._screen.with_promise_to_keep(_("Choose a dawn to play on from."))
        days = [*map(self._dawn, self._screen.game.extras.recording.snapshots)]
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        return dialog(
            self, _("Rewind"), [Text(about, theme.STORY, 0.5), grid(days, 7)], [back], 640
        )

    def _dawn(self, snapshot: Snapshot) -> Widget:
        day = self._screen.ui.realm.day_of(snapshot.tick)
        words = _("Day {day}").format(day=day)
        return button(f"day {day}", words, partial(self._rewind, snapshot), pad=(2, 6))

    def _rewind(self, snapshot: Snapshot) -> None:
        try:
            realm_game = self._screen.game.rewound(snapshot)
        except ValueError as error:
            self.window.push(Message(self.window, _("This day cannot be opened"), str(error)))
            return

        go_back = partial(self.window.navigator.play_realm, realm_game)
        self.window.navigator.confirm_if_unsaved(self._screen.keep(Slot.BEFORE_REWIND), go_back)
