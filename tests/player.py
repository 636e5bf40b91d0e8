"""Plays in a window as a person would: by the mouse and the keys, reading only the screen."""

import subprocess
import sys

from game.ui.kit.canvas import Words

LEFT, MIDDLE, RIGHT = 1, 2, 4
FRAME = 0.05


class Player:
    """Hands its events straight to the window. Points are the window's, with y up."""

    def __init__(self, window):
        self.window = window
        self._at = window.width // 2, window.height // 2

    @property
    def view(self):
        return self.window.top

    @property
    def ui(self):
        return self.window.stack[0].ui

    @property
    def camera(self):
        return self.window.stack[0].camera

    @property
    def screen(self):
        return type(self.view).__name__

    def wait(self, seconds=0.2):
        for _ in range(round(seconds / FRAME)):
            self.window.on_update(FRAME)
        self.window.on_draw()

    def wait_for(self, condition, seconds=120):
        for _ in range(round(seconds / 0.25)):
            if condition():
                return self.wait()
            self.window.on_update(0.25)
        raise AssertionError(f"still waiting after {seconds} s; the screen says: {self.reads()}")

    def reads(self):
        """All the words on the screen, with any tooltip's."""
        overlay = self.window.new_canvas({})
        self.view.paint_overlay(overlay)
        inks = (stroke.ink for stroke in self.view.canvas.strokes + overlay.strokes)
        return " ".join(ink.text for ink in inks if isinstance(ink, Words))

    def find(self, name):
        """Where a named control is, after scrolling down to it if need be."""
        for _ in range(20):
            spot = self.view.canvas.spot_named(name)
            if not spot and name.startswith("build "):
                self.press("Q")
                continue
            if not spot and "kingdom" in self.view.canvas.scrollers:  # it is drawn only in view
                self.scroll(self._point_at(self.view.canvas.scrollers["kingdom"].centre), -4)
                continue
            assert spot, (
                f"no `{name}` among {[it.name for it in self.view.canvas.spots if it.name]}"
            )
            if spot.area.height > 8:
                return self._point_at(spot.area.centre)
            areas = self.view.canvas.scrollers.values()
            area = next(it for it in areas if it.x <= spot.area.x <= it.right)
            self.scroll(self._point_at(area.centre), -1 if spot.area.y > area.y else 1)
        raise AssertionError(f"`{name}` cannot be scrolled into view")

    def on_map(self, x, y):
        return tuple(map(round, self.camera.to_screen(x, y)))

    def hover(self, where):
        self._move(self.find(where) if isinstance(where, str) else where, held=0)
        self.wait()

    def click(self, where, button=LEFT, times=1):
        self._move(self.find(where) if isinstance(where, str) else where, held=0)
        self.window.clicks.advance(1)  # a person takes a moment to find the next control
        for _ in range(times):
            self._button(button, down=True)
            self._button(button, down=False)
        self.wait()

    def drag(self, start, end, button=LEFT):
        self.hold(start, tuple((a + b) // 2 for a, b in zip(start, end, strict=True)), button)
        self.let_go(end, button)

    def hold(self, start, to, button=LEFT):
        """The first part of a drag."""
        self._move(start, held=0)
        self._button(button, down=True)
        self._move(to, held=button)

    def let_go(self, at, button=LEFT):
        self._move(at, held=button)
        self._button(button, down=False)
        self.wait()

    def scroll(self, where, notches):
        self._send("on_mouse_scroll", *where, 0, notches)
        self.wait(0.6)

    def press(self, key, hold=0.0):
        """`key` is named as pyglet names it."""
        self._key(key, down=True)
        if hold:
            self.wait(hold)
        self._key(key, down=False)
        self.wait()

    def type(self, text):
        for letter in text:
            self._send("on_text", letter)
        self.wait()

    def _point_at(self, units):
        scale = self.window.ui_scale
        return round(units[0] * scale), round(self.window.height - units[1] * scale)

    def _send(self, event, *arguments):
        getattr(self.window, event)(*arguments)

    def _move(self, to, held):
        moved, self._at = (to[0] - self._at[0], to[1] - self._at[1]), to
        if held:
            self._send("on_mouse_drag", *to, *moved, held, 0)
        else:
            self._send("on_mouse_motion", *to, *moved)

    def _button(self, button, down):
        self._send("on_mouse_press" if down else "on_mouse_release", *self._at, button, 0)

    def _key(self, key, down):
        from pyglet.window import key as keys

        self._send("on_key_press" if down else "on_key_release", getattr(keys, key), 0)


class X11Player(Player):
    """Moves the X server's own pointer and presses its keys, by their places on the keyboard."""

    KEY_CODES = (
        ("ESCAPE", 9), ("_1", 10), ("H", 43), ("B", 56), ("M", 58), ("X", 53), ("ENTER", 36),
        ("SPACE", 65), ("F5", 71), ("F9", 75), ("TAB", 23), ("F2", 68), ("F3", 69), ("F4", 70),
        ("EQUAL", 21),
        *((f"_{digit}", 9 + digit) for digit in range(2, 9)),
        *zip("QWERTYU", range(24, 31), strict=True), *zip("ASDF", range(38, 42), strict=True),
        ("J", 44), ("Z", 52), ("C", 54), ("V", 55), ("N", 57),
    )  # fmt: skip

    def __init__(self, window):
        super().__init__(window)
        self._window = str(window._window)
        self._xdotool("windowfocus", "--sync", self._window)

    def _xdotool(self, *arguments):
        from pyglet.libs.x11 import xlib

        subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=30)
        xlib.XSync(self.window._x_display, False)
        self.window.dispatch_events()

    def _move(self, to, held):
        self._xdotool("mousemove", "--window", self._window, to[0], self.window.height - to[1])

    def _button(self, button, down):
        self._xdotool("mousedown" if down else "mouseup", {LEFT: 1, MIDDLE: 2, RIGHT: 3}[button])

    def _key(self, key, down):
        # A leading zero keeps xdotool from taking a small code for a digit.
        self._xdotool("keydown" if down else "keyup", f"0{dict(self.KEY_CODES)[key]}")


REAL = X11Player if sys.platform == "linux" else Player
