"""Names for keys. Letters are also matched by position, so hotkeys work under any layout."""

import sys
from string import ascii_uppercase, digits

from pyglet.window import key

from game.text import mark
from game.ui.kit.bindings import usual_of

_NAMES = {
    key.SPACE: mark("Space"),
    key.ESCAPE: mark("Esc"),
    key.ENTER: mark("Enter"),
    key.NUM_ENTER: "Enter",
    key.TAB: mark("Tab"),
    key.DELETE: mark("Del"),
    key.BACKSPACE: "Backspace",
    key.LEFT: "Left",
    key.RIGHT: "Right",
    key.UP: "Up",
    key.DOWN: "Down",
    key.PAGEUP: "PgUp",
    key.PAGEDOWN: "PgDn",
    key.MINUS: "−",
    key.PARENRIGHT: "−",  # AZERTY has it in that place
    key.NUM_SUBTRACT: "−",
    key.EQUAL: "+",
    key.PLUS: "+",
    key.NUM_ADD: "+",
    **{getattr(key, letter): letter for letter in ascii_uppercase},
    **{getattr(key, f"_{digit}"): digit for digit in digits},
    **{getattr(key, f"F{number}"): f"F{number}" for number in range(1, 13)},
}
COMMAND_KEYS = frozenset({key.LCOMMAND, key.RCOMMAND})
MODIFIERS = COMMAND_KEYS | {
    key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LOPTION, key.ROPTION,
}  # fmt: skip
# Under X11, a key whose symbol pyglet does not know arrives as its key code.
_X11_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
if sys.platform == "linux":
    for first, row in _X11_ROWS.items():
        _NAMES.update({key.user_key(first + place): name for place, name in enumerate(row)})


def pressed_name(symbol: int) -> str:
    return _NAMES.get(symbol, "")


def key_name(symbol: int) -> str:
    """The default name of the key whose action the pressed key is bound to."""
    return usual_of(pressed_name(symbol))
