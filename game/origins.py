"""Remembers which folders stand for zips.

A zip's mod is read from an unpacked copy. Messages name the zip instead, and a map in it may refer
to nothing outside it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_origins: dict[Path, Path] = {}


def note_origin(folder: Path, origin: Path) -> None:
    _origins[folder] = origin


def origin_of(folder: Path) -> Path:
    """The zip that a mod's folder was unpacked from, or else the folder itself."""
    return _origins.get(folder, folder)


def sealed_folder(path: Path) -> Path | None:
    """The folder that a file's references may not leave, if there is one."""
    return next((it for it in path.absolute().parents if it in _origins), None)


@contextmanager
def sealed(folder: Path) -> Iterator[None]:
    """Read an ordinary folder as it will be read once it is in a zip."""
    note_origin(folder, folder)
    try:
        yield
    finally:
        del _origins[folder]


def by_origin(words: str) -> str:
    """`words`, with the path of each unpacked copy replaced by that of its zip."""
    for folder, origin in _origins.copy().items():
        words = words.replace(str(folder), str(origin))
    return words
