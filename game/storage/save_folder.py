"""The player's folder of saves."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from game.errors import InputError
from game.storage.files import fit_for_a_file, home
from game.storage.playthroughs import Slot, parse_name
from game.storage.saves import SUFFIX, Summary, read_summary

_DEVICES = ("con", "prn", "aux", "nul", *(f"{it}{n}" for it in ("com", "lpt") for n in range(10)))
"""Names that Windows reserves for devices."""


@dataclass(frozen=True)
class SaveFile:
    """A save in the player's folder. It is opened only when its summary is needed."""

    path: Path
    timestamp: float

    @property
    def modified(self) -> datetime:
        return datetime.fromtimestamp(self.timestamp)

    @cached_property
    def summary(self) -> Summary | None:
        return read_summary(self.path)

    @property
    def slot(self) -> Slot | None:
        """The save's slot, or None if the player named it."""
        return parse_name(self.path.stem)[1]

    @cached_property
    def playthrough(self) -> str:
        """The save's playthrough. An unreadable file with no id in its name forms its own."""
        if named := parse_name(self.path.stem)[0]:
            return named
        return self.summary.playthrough if self.summary else self.path.name


def save_path(name: str) -> Path:
    return home() / "saves" / f"{name}{SUFFIX}"


def unused_name(wish: str) -> str:
    """A file name close to `wish` that is valid on any system and no save or slot uses."""
    stem = name = fit_for_a_file(wish) or "save"
    copies = 1
    while os.path.lexists(save_path(name)) or parse_name(name)[1] or name.lower() in _DEVICES:
        copies += 1
        name = f"{stem} ({copies})"
    return name


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError.worded(path, "cannot be deleted ({why})", why=error.strerror) from error


def list_saves() -> list[SaveFile]:
    """All saves, the newest first."""
    saves = []
    # An unreadable folder counts as empty, and another running game may delete any file.
    with suppress(OSError), os.scandir(home() / "saves") as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    saves.append(SaveFile(Path(entry.path), entry.stat().st_mtime))
    return sorted(saves, key=lambda save: save.timestamp, reverse=True)


def list_playthroughs() -> dict[str, list[SaveFile]]:
    """The saves of each playthrough. Both playthroughs and saves come newest first."""
    playthroughs: dict[str, list[SaveFile]] = {}
    for save in list_saves():
        playthroughs.setdefault(save.playthrough, []).append(save)
    return playthroughs
