"""Choosing which key does what."""

from functools import partial

from game.text import _, mark
from game.ui.kit import theme
from game.ui.kit.bindings import bind, exchanged, label_of
from game.ui.kit.controls import button, grid
from game.ui.kit.keys import pressed_name
from game.ui.kit.layout import Frame, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, keep_settings, wide
from game.views.screen import Screen
from game.views.window import GameWindow

_FIXED = (
    "",
    "Esc",
    "Enter",
    "Backspace",
    "Left",
    "Right",
    "Up",
    "Down",
    "PgUp",
    "PgDn",
    "F3",
    *"1234567890",
)
_WORK = {
    "W": mark("Map up"),
    "A": mark("Map left"),
    "S": mark("Map down"),
    "D": mark("Map right"),
    "Space": mark("Pause"),
    "+": mark("Faster"),
    "−": mark("Slower"),
    "B": mark("Post a bounty"),
    "V": mark("Keep-away flag"),
    "N": mark("Rally flag"),
    "Z": mark("Offer less"),
    "X": mark("Offer more"),
    "Q": mark("Next page of buildings"),
    "R": mark("Road"),
    "H": mark("Hire"),
    "U": mark("Upgrade"),
    "G": mark("Pay for a guard"),
    "Del": mark("Demolish"),
    "Tab": mark("Next hero"),
    "F": mark("Follow"),
    "C": mark("Go to the castle"),
    "E": mark("To the alarm"),
    "M": mark("Layers"),
    "K": mark("Kingdom"),
    "L": mark("Registers"),
    "J": mark("Chronicle"),
    "F5": mark("Quick save"),
    "F9": mark("Quick load"),
}
_SPELLS = "TYIOP"


class KeysView(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._asked = ""

    def build(self) -> Widget:
        work = {usual: _(words) for usual, words in _WORK.items()}
        work |= {
            it: _("Spell {number}").format(number=at) for at, it in enumerate(_SPELLS, start=1)
        }
        asking = _("Press the new key. If it is in use, the two change places.")
        body = [
            Text(asking if self._asked else _("Click a key to change it."), theme.STRONG, 0.5),
            grid([self._row(*each) for each in work.items()], columns=3, gap=5),
        ]
        buttons = [
            wide(choice("usual keys", _("The usual keys"), partial(self._use, {}))),
            wide(choice("back", _("Back"), self.window.pop, "Esc")),
        ]
        return dialog(self, _("Keys"), body, buttons, 860)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if not self._asked:
            return super().on_key_press(symbol, modifiers)
        if (pressed := pressed_name(symbol)) == "Esc":
            self._use(self.window.settings.keys)
        elif pressed not in _FIXED:
            self._use(exchanged(self.window.settings.keys, self._asked, pressed))
        return True

    def _row(self, usual: str, words: str) -> Widget:
        asked, ask = usual == self._asked, partial(setattr, self, "_asked", usual)
        cap = button(f"key {usual}", "…" if asked else label_of(usual), ask, lit=asked, pad=(2, 3))
        return Row([Frame(cap, width=68), Text(words, grow=True)])

    def _use(self, keys: dict[str, str]) -> None:
        self._asked, self.window.settings.keys = "", keys
        bind(keys)
        self.window.refresh()
        keep_settings(self.window)
