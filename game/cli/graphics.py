"""Opens the window, or says in one sentence why that cannot be done."""

import ctypes.util
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.audio.muting import muted_stderr
from game.cli.options import speak
from game.storage.settings import Settings, read_settings
from game.text import _, use_language
from game.text.crash import error_words

if TYPE_CHECKING:
    from game.views.window import GameWindow

_NO_GL_LIBRARY = re.compile(r'Library "E?GL" not found')


class NoGraphicsError(Exception):
    """No window can be opened on this machine. The message says why."""


def run_window(
    mods: Sequence[Path],
    first_screen: Callable[["GameWindow"], object],
    language: str | None = None,
) -> None:
    speak(language)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoGraphicsError(_no_display())
    settings, complaint = read_settings()
    use_language(language or settings.language)
    window = _open(settings, mods, size=None, visible=True)
    from game.views.menus.dialogs import Message

    first_screen(window)
    if complaint:
        window.push(Message(window, _("The settings could not be read"), error_words(complaint)))
    window.show_and_run()


def open_hidden_window(size: tuple[int, int]) -> "GameWindow":
    """Open a hidden window with default settings. On Linux it needs no display."""
    if sys.platform == "linux" and (
        ctypes.util.find_library("EGL") or not os.environ.get("DISPLAY")
    ):
        os.environ["ARCADE_HEADLESS"] = "1"
    return _open(Settings(), (), size, visible=False)


def _open(
    settings: Settings, mods: Sequence[Path], size: tuple[int, int] | None, *, visible: bool
) -> "GameWindow":
    # pyglet fails in many ways, by many kinds of exception, some of them while it is imported.
    try:
        import pyglet

        pyglet.options.debug_gl = False  # checking every GL call is slow
        if not visible:
            pyglet.options.audio = ("silent",)
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        # Importing arcade looks for an audio device, and ALSA and JACK complain if there is none.
        with muted_stderr():
            from game.views.screen_navigator import ScreenNavigator
            from game.views.window import GameWindow
        from game.audio.speakers import open_output

        return GameWindow(
            settings, size, mods, navigator=ScreenNavigator, visible=visible, output=open_output()
        )
    except Exception as error:
        if reason := _reason_for(error):
            _close_windows()
            raise NoGraphicsError(reason) from error
        raise


def _close_windows() -> None:
    """Close any window opened before OpenGL failed, so that none stays behind the message."""
    for window in list(getattr(sys.modules.get("pyglet.app"), "windows", ())):
        with suppress(Exception):  # the window is only half initialised
            window.set_visible(False)


def _reason_for(error: Exception) -> str | None:
    """What the machine lacks, in a sentence. None for an error of the game's own."""
    # By name, since the modules that define these exceptions may be the ones that failed to load.
    kind = type(error)
    cause = str(error).partition("\n")[0].partition(". ")[0].rstrip(".") or kind.__name__
    if kind.__name__ == "NoSuchDisplayException":
        return _no_display()
    if kind.__module__.startswith(("pyglet.", "arcade.")) or _NO_GL_LIBRARY.match(cause):
        words = _("OpenGL 3.3 could not be started ({cause}); update your graphics driver.")
        packages = _("On Debian or Ubuntu, install libgl1, libegl1 and libgl1-mesa-dri.")
        return words.format(cause=cause) + f" {packages}" * (sys.platform == "linux")
    if isinstance(error, ImportError):
        return _("A library that the game needs could not be loaded ({cause}).").format(cause=cause)
    return None


def _no_display() -> str:
    return _(
        "There is no display to open a window on; start the game from a desktop, or use "
        "`goldmarch simulate` or `goldmarch screenshot`, which need none."
    )
