"""A window that fits its monitor, paces its frames, and gets the same input on every system."""

import signal
import sys
import time
from typing import Any

import arcade
import pyglet
from pyglet.image import ImageData
from pyglet.window import key

from game.render.gl.flat_window import FlatWindow
from game.storage.settings import Placement, Settings
from game.views.desktop.pacing import FramePacer, Motion, frame_rate
from game.views.desktop.placement import Monitor, monitor_of, place_window

_WAKING_EVENTS = (
    "on_mouse", "on_key", "on_text", "on_swipe", "on_pinch",
    "on_resize", "on_expose", "on_show", "on_activate", "on_scale",
)  # fmt: skip
_X11_DIGITS = {10 + place: getattr(key, f"_{digit}") for place, digit in enumerate("1234567890")}
_ENDING_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"
_WM_ENDSESSION = 0x16
_MACOS_PAUSE = 0.001  # its loop takes one event at a time, and only between frames


class DesktopWindow(FlatWindow):
    def __init__(
        self, settings: Settings, title: str, size: tuple[int, int] | None, *, visible: bool
    ) -> None:
        """Without a `size`, the window opens where it was last closed, fitted to the monitor."""
        self.settings = settings
        self._pacer, self._last_frame = FramePacer(), time.perf_counter()
        self._is_running = self._is_out_of_sight = self._must_quit = False
        self.pointer: tuple[int, int] | None = None
        """Where the mouse is, while it is over the window."""
        self._icon: ImageData | None = None
        self._monitors = find_monitors()
        self._placement = place_window(settings.window, self._monitors)
        fitted = self._placement.width, self._placement.height
        super().__init__(*(size or fitted), title, visible=visible)
        if not size:
            self._take_place()

    @property
    def motion(self) -> Motion:
        """How much of the picture changes by itself."""
        return Motion.ACTIVE

    @property
    def is_stale(self) -> bool:
        """Whether a still picture has changed since it was drawn."""
        return True

    def may_quit(self) -> bool:
        """Called before the system ends the program. Returning False asks it not to."""
        return True

    @property
    def placement(self) -> Placement:
        """The window's position and size; if full screen or hidden, the last ordinary ones."""
        if not (self.fullscreen or self._is_out_of_sight):
            (x, y), (width, height) = self.get_location(), self.size
            self._placement = Placement(x=x, y=y, width=max(width, 1), height=max(height, 1))
        return self._placement

    def apply_display_settings(self) -> None:
        if self.fullscreen != self.settings.fullscreen:
            place = self.placement  # the system moves the window about while it changes
            self._monitors = find_monitors()
            monitor = monitor_of(place, self._monitors)
            screens = (it for it in self.display.get_screens() if it.x == monitor.x)
            screen = next((it for it in screens if it.y == monitor.y), None)
            self.set_fullscreen(self.settings.fullscreen, screen)
            self._placement = place
            if not self.fullscreen:  # pyglet forgets the size that the player gave it
                self._take_place()
            self._show_icon()
        self.set_vsync(self.settings.vsync)
        if sys.platform == "win32":  # there pyglet leaves it off, unless in full screen
            self.context.set_vsync(self.settings.vsync)

    def run_frames(self, icon: ImageData) -> None:
        """Runs the frame loop until the window is closed."""
        self._icon = icon
        self._show_icon()
        self.apply_display_settings()
        for number in (it for it in signal.Signals if it.name in _ENDING_SIGNALS):
            signal.signal(number, self._quit_soon)
        if sys.platform == "darwin":
            from game.views.desktop import macos

            macos.adapt_pyglet(self.may_quit)
        elif sys.platform == "win32":
            self._event_handlers[_WM_ENDSESSION] = self._end_session
        self._is_running = True
        self.wake()
        self._schedule(0)
        arcade.run()

    def wake(self) -> None:
        """Draws at the full rate for a while."""
        was_idle = self._pacer.is_idle
        self._pacer.wake(time.perf_counter())
        if was_idle and self._is_running:
            self._schedule(0)

    def shut(self) -> None:
        self._is_running = False
        pyglet.clock.unschedule(self._frame)
        self.close()
        arcade.exit()

    def set_update_rate(self, rate: float) -> None:
        """Does nothing: the pacer schedules frames, in place of arcade's fixed rate."""

    def dispatch_event(self, *event: Any) -> Any:
        name = event[0]
        if name == "on_mouse_scroll" and self._is_running:
            event = self._scroll_event(*event[1:])
        elif name in ("on_hide", "on_show"):
            self._is_out_of_sight = name == "on_hide"
        elif name == "on_move" and self._is_running:
            self._note_the_monitor()
        if name.startswith(_WAKING_EVENTS):
            self.wake()
        return super().dispatch_event(*event)

    def _scroll_event(self, x: int, y: int, scroll_x: float, scroll_y: float) -> tuple[Any, ...]:
        if sys.platform == "darwin":
            from game.views.desktop import macos

            return macos.scroll_event(x, y, scroll_y)
        if sys.platform == "win32":  # pyglet gives this one event's place in pixels
            x, y = self.pointer or (self.width // 2, self.height // 2)
        return "on_mouse_scroll", x, y, scroll_x, scroll_y

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """Overrides pyglet's X11 lookup, so that the top row gives digits on AZERTY too."""
        text, symbol = super()._event_text_symbol(event)
        return text, _X11_DIGITS.get(event.xkey.keycode, symbol)

    def _update_exclusivity(self) -> None:
        """Does nothing: under X11, pyglet would grab the pointer in full screen and move it."""

    def _note_the_monitor(self) -> None:
        """Lists the monitors again if the window has moved to one that was plugged in later."""
        place = self.placement
        if not any(it.shows(place) for it in self._monitors):
            self._monitors = find_monitors()

    def _show_icon(self) -> None:
        is_an_app = sys.platform == "darwin" and getattr(sys, "frozen", False)  # has its own icon
        if self._icon and not is_an_app:
            self.set_icon(self._icon)

    def _quit_soon(self, number: int, _frame: object) -> None:
        """Quits between frames, when the game can be saved. A second Ctrl-C quits at once."""
        self._must_quit = True
        if number == signal.SIGINT:
            signal.signal(number, signal.SIG_DFL)

    def _end_session(self, _message: int, is_ending: int, _reason: int) -> None:
        if is_ending:
            self.may_quit()

    def _take_place(self) -> None:
        place, monitor = self._placement, monitor_of(self._placement, self._monitors)
        width, height = (round(side * monitor.unit) for side in monitor.least_size)
        self.set_minimum_size(width, height)
        self.set_location(place.x, place.y)
        unit = monitor.unit if sys.platform == "linux" else 1  # set_size takes pixels on Linux
        self.set_size(round(place.width * unit), round(place.height * unit))

    def _frame(self, _since: float) -> None:
        if self._must_quit:
            self.may_quit()
            self.shut()
            return
        now = time.perf_counter()
        seconds, self._last_frame = now - self._last_frame, now
        self.dispatch_event("on_update", seconds)
        if not self._is_running:
            return
        motion = Motion.STILL if self._is_out_of_sight else self._pacer.motion(now, self.motion)
        if not self._is_out_of_sight and (motion is not Motion.STILL or self.is_stale):
            self.draw(seconds)
        display_rate = monitor_of(self._placement, self._monitors).rate
        rate = frame_rate(display_rate, self.settings.frame_cap, vsync=self.settings.vsync)
        delay = self._pacer.delay(time.perf_counter(), rate, motion)
        self._schedule(max(delay, _MACOS_PAUSE if sys.platform == "darwin" else 0))

    def _schedule(self, delay: float) -> None:
        clock = pyglet.clock.get_default()
        clock.unschedule(self._frame)
        clock.update_time()  # or the delay would count from the start of this frame
        clock.schedule_once(self._frame, delay)


DesktopWindow.register_event_type("on_swipe")
DesktopWindow.register_event_type("on_pinch")


def find_monitors() -> list[Monitor]:
    """Lists the monitors, the main one first."""
    display = pyglet.display.get_display()
    main, screens = display.get_default_screen(), display.get_screens()
    screens = [it for it in screens if it.width] or [main]
    return [_monitor(it) for it in sorted(screens, key=lambda it: (it.x, it.y) != (main.x, main.y))]


def _monitor(screen: Any) -> Monitor:
    mode = screen.get_mode()
    unit = 1 if sys.platform == "darwin" or arcade.headless else screen.get_scale()
    # A built-in or a virtual display may give no rate, or 1 for "the usual".
    rate = mode.rate if mode and mode.rate and mode.rate > 1 else Monitor.rate
    return Monitor(screen.x, screen.y, screen.width, screen.height, unit, rate)
