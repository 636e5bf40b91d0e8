"""The player's folder, and writing a file so that a crash cannot leave half of it."""

import contextlib
import os
import re
from pathlib import Path

import platformdirs

from game.errors import InputError


def home() -> Path:
    chosen = os.environ.get("GOLDMARCH_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("goldmarch", appauthor=False)


def fit_for_a_file(wish: str) -> str:
    return re.sub(r"[^\w -]", "-", wish)[:60].strip()


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise InputError.worded(path, "cannot be written ({why})", why=error.strerror) from error
