"""Which languages the player has asked the operating system for."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from pathlib import Path
from xml.parsers.expat import ExpatError

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def system_languages() -> list[str]:
    """Bare codes such as `ru`, the most wanted first."""
    names = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    # The first of these that is set overrides the rest, even with a language that the game lacks.
    chosen = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None)
    names += [chosen] if chosen else _desktop_languages()
    return [re.split(r"[-_.@]", name)[0].lower() for name in names]


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _mac_languages() if sys.platform == "darwin" else []


def _mac_languages() -> list[str]:
    path = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
    try:
        return list(plistlib.loads(path.read_bytes()).get("AppleLanguages", ()))
    except (OSError, ValueError, ExpatError):
        return []
