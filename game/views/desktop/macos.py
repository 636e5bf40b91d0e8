"""What pyglet's Cocoa window lacks: asking before it quits, keys by their place, and trackpads.

It can be imported only on macOS.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyglet
from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window import key
from pyglet.window.cocoa import pyglet_view

_TERMINATE_CANCEL, _TERMINATE_NOW = 0, 1
_POLL_SECONDS = 0.001
_NOTCHES_A_MAGNIFICATION = 5.5  # so that the map grows as the fingers part
_POINTS_A_NOTCH = 60


def adapt_pyglet(may_quit: Callable[[], bool]) -> None:
    """Patches pyglet; call it once. Cmd+Q, the Dock's Quit and logging out then ask `may_quit`."""
    delegate: Any = cocoa._AppDelegate_Implementation._AppDelegate
    view: Any = pyglet_view.PygletView_Implementation.PygletView

    # Objective-C's selectors are made from the names of these two functions.
    def applicationShouldTerminate_(_self: Any, _sender: Any) -> int:  # noqa: N802
        return _TERMINATE_NOW if may_quit() else _TERMINATE_CANCEL

    def magnifyWithEvent_(self: Any, event: Any) -> None:  # noqa: N802
        x, y = pyglet_view.getMousePosition(self, event)
        self._window.dispatch_event(
            "on_pinch", x, y, event.magnification() * _NOTCHES_A_MAGNIFICATION
        )

    delegate.method(cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)
    view.method(b"v@")(magnifyWithEvent_)
    loop: Any = pyglet.app.platform_event_loop
    loop.NSApp.setDelegate_(loop.appdelegate)  # Cocoa reads its methods only when it is set.
    # The loop that pyglet uses on an M1 would otherwise poll without a pause.
    loop.nsapp_start = lambda _interval: type(loop).nsapp_start(loop, _POLL_SECONDS)

    for digit in range(10):  # AZERTY's top row gives digits only with Shift
        quartzkey.keymap[getattr(quartzkey, f"QZ_{digit}")] = getattr(key, f"_{digit}")
    pyglet_view.getSymbol = partial(_symbol_or_place, pyglet_view.getSymbol)


def scroll_event(x: int, y: int, scroll_y: float) -> tuple[Any, ...]:
    """Turns the current Cocoa scroll into a wheel, swipe or pinch event.

    pyglet reverses its direction, and does not say whether a wheel or a trackpad sent it.
    """
    loop: Any = pyglet.app.platform_event_loop
    event = loop.NSApp.currentEvent()
    if not event.hasPreciseScrollingDeltas():
        return "on_mouse_scroll", x, y, 0, -scroll_y
    right, down = event.scrollingDeltaX(), event.scrollingDeltaY()
    if pyglet_view.getModifiers(event) & key.MOD_COMMAND:
        return "on_pinch", x, y, down / _POINTS_A_NOTCH
    return "on_swipe", x, y, right, -down, bool(event.momentumPhase())


def _symbol_or_place(symbol_of: Callable[[Any], Any], event: Any) -> Any:
    """A letter that is not Latin counts as the Latin one at that place on the keyboard."""
    places = {getattr(quartzkey, f"QZ_{it}"): it for it in "abcdefghijklmnopqrstuvwxyz"}
    letter = places.get(event.keyCode())
    return symbol_of(event) or (
        getattr(key, letter.upper()) if letter else key.user_key(event.keyCode())
    )
