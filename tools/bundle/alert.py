"""Shows a message on the desktop without OpenGL, which may be the very thing that failed."""

import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path

_TITLE = "Goldmarch"
_APPLESCRIPT = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv)\nend run'


def alert(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, 0)
    elif sys.platform == "darwin":
        subprocess.run(["osascript", "-e", _APPLESCRIPT, "--", text], check=False)
    else:  # Linux desktops have no message box in common, but each can open a text file.
        path = Path(tempfile.mkdtemp(prefix="goldmarch-"), f"{_TITLE}.txt")
        path.write_text(f"{text}\n", "utf-8", errors="backslashreplace")
        subprocess.run(["xdg-open", path], check=False)
