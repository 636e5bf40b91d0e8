"""Saved games: each holds the state, its level and its content."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path

import zstandard
from pydantic import TypeAdapter, ValidationError

from game.content.scenery import Scenery
from game.errors import InputError
from game.rules.kingdom.state import Kingdom
from game.storage import codec
from game.storage.chronicle import Chronicle
from game.storage.envelope import sealed, unsealed
from game.storage.files import fit_for_a_file, home, write_atomically
from game.storage.migrations import Document, current_format, migrate
from game.storage.recording import Recording, Snapshot
from game.storage.soundness import chronicle_flaw, first_flaw

SUFFIX = ".goldmarch"
QUICK_SAVE = "quick save"
LAST_GAME = "last game"
LAST_ENDING = "last ending"
BEFORE_REWIND = "before rewind"
BEFORE_MISSION = "before mission"
EMERGENCY = "emergency"
AUTOSAVES = ("autosave 1", "autosave 2", "autosave 3")
_OWN_NAMES = QUICK_SAVE, LAST_GAME, LAST_ENDING, BEFORE_REWIND, BEFORE_MISSION, *AUTOSAVES
_DEVICES = ("con", "prn", "aux", "nul", *(f"{it}{n}" for it in ("com", "lpt") for n in range(10)))
"""Windows lets no file have these names."""


@dataclass(frozen=True)
class Errand:
    """What a tavern's mission goes back to."""

    stronghold: int
    campaign: Snapshot
    """All of its save. It is packed once, so an autosave of the kingdom costs little more."""


@dataclass
class Extras:
    """What is saved beside the state, and is no part of its hash."""

    scenery: Scenery
    ruler_memory: dict[str, int] = field(default_factory=dict)
    view: tuple[float, float, float] | None = None
    """The camera's x, y and zoom."""
    chronicle: Chronicle = field(default_factory=Chronicle)
    recording: Recording = field(default_factory=Recording)
    code: str = ""
    """Of the skirmish that this is."""
    errand: Errand | None = None


@dataclass(frozen=True)
class Summary:
    mission: str
    tick: int
    name: str = ""
    """As the player typed it. The file's name is only near to it."""
    picture: str = ""
    """A small JPEG, in base 64."""
    day: int = 0
    """In a realm, which has no ticks."""


@dataclass(frozen=True)
class SaveFile:
    path: Path
    modified: datetime


_EXTRAS, _SUMMARY = TypeAdapter(Extras), TypeAdapter(Summary)


def save_path(name: str) -> Path:
    return home() / "saves" / f"{name}{SUFFIX}"


def is_saved(name: str) -> bool:
    return os.path.exists(save_path(name))  # noqa: PTH110 - Path.exists raises in a locked folder


def unused_name(wish: str) -> str:
    """Near to `wish`, but fit for a file on any system and not yet a save's."""
    stem = name = fit_for_a_file(wish) or "save"
    copies = 1
    while is_saved(name) or name.lower() in (*_OWN_NAMES, *_DEVICES):
        copies += 1
        name = f"{stem} ({copies})"
    return name


def next_autosave() -> str:
    """One that is unused, or else the oldest."""
    ages = {save.path.stem: age for age, save in enumerate(list_saves())}
    return max(AUTOSAVES, key=lambda name: ages.get(name, len(ages)))


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError.worded(path, "cannot be deleted ({why})", why=error.strerror) from error


def list_saves() -> list[SaveFile]:
    """The newest first."""
    saves = []
    with suppress(OSError):  # a folder that cannot be read holds none
        for path in filter(Path.is_file, (home() / "saves").glob(f"*{SUFFIX}")):
            saves.append(SaveFile(path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(saves, key=lambda save: save.modified, reverse=True)


class PackedSave:
    """A game at one moment. It may be written later, and from any thread."""

    def __init__(self, summary: Summary, kind: str, state: bytes, extras: bytes) -> None:
        self._summary, self._parts = summary, (kind.encode(), state, extras)

    def write(self, path: Path, name: str = "", picture: str = "") -> None:
        write_atomically(path, sealed(self.as_json(name, picture)))

    def as_json(self, name: str = "", picture: str = "") -> bytes:
        summary = json.dumps(asdict(replace(self._summary, name=name, picture=picture))).encode()
        table = b'{"format":%d,"summary":%b,"%b":%b,"extras":%b}'
        return table % (current_format(), summary, *self._parts)


def packed_kingdom(kingdom: Kingdom, extras: Extras) -> PackedSave:
    summary = Summary(kingdom.level.mission.name, kingdom.tick)
    return PackedSave(summary, "kingdom", codec.as_json(kingdom), _EXTRAS.dump_json(extras))


def looks_like_a_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(zstandard.FRAME_HEADER)) == zstandard.FRAME_HEADER
    except OSError:
        return False


def read_save(path: Path) -> tuple[Kingdom, Extras]:
    with reading_save(path, "kingdom") as document:
        kingdom = codec.decode(document.get("kingdom"))
        extras = _EXTRAS.validate_python(document.get("extras"))
        if flaw := first_flaw(kingdom) or chronicle_flaw(kingdom, extras.chronicle):
            raise ValueError(flaw)
    return kingdom, extras


@contextmanager
def reading_save(path: Path, kind: str) -> Iterator[Document]:
    """A ValueError in the block is told as damage, which says more than that it was edited."""
    document, is_intact = _read_document(path)
    if ("realm" in document) != (kind == "realm"):
        held, command = (
            ("realm", "realm simulate") if "realm" in document else ("kingdom", "simulate")
        )
        raise InputError(path, f"is a saved {held}; use `goldmarch play` or `goldmarch {command}`")
    try:
        migrate(document)
        yield document
    except ValidationError as error:
        raise _damaged(path, error) from error
    except ValueError as error:
        raise InputError.worded(path, "is a damaged save: {why}", why=error) from error
    if not is_intact:
        raise InputError.worded(path, "has been edited since it was saved")


def holds_a_realm(path: Path) -> bool:
    return "realm" in _read_document(path)[0]


def read_summary(path: Path) -> Summary | None:
    """None if it is damaged or edited. Loading it will say how."""
    try:
        document, is_intact = _read_document(path)
        return _SUMMARY.validate_python(document.get("summary")) if is_intact else None
    except (InputError, ValidationError):
        return None


def _read_document(path: Path) -> tuple[Document, bool]:
    document, is_intact = unsealed(path)
    version = document.get("format") if isinstance(document, dict) else None
    if not (isinstance(document, dict) and isinstance(version, int) and version >= 1):
        raise InputError.worded(path, "is not a Goldmarch save")
    if version > current_format():
        raise InputError.worded(
            path,
            "was saved by a newer Goldmarch (format {version}); please update",
            version=version,
        )
    return document, is_intact


def _damaged(path: Path, error: ValidationError) -> InputError:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"])) or "a part is missing"
    return InputError.worded(path, "is a damaged save: {why}", why=f"{place}: {first['msg']}")
