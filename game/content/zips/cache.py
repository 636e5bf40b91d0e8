"""Unpacks each zip once, into the player's folder, so that the rest of the game sees a folder."""

import hashlib
import json
import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.content.zips.names import is_a_zip
from game.content.zips.reading import check_zip_size, opened_zip
from game.errors import InputError
from game.origins import note_origin
from game.resources import home

_SOURCE = ".source.json"
_GRACE_SECONDS = 24 * 3600  # a running game may still be reading a copy

_Stamp = tuple[str, int, int]


def cache_folder() -> Path:
    return (home() / "unpacked").resolve()


def mod_folder(path: Path) -> Path:
    """The folder of a mod that is given as a folder or as a zip. Raises InputError."""
    if not is_a_zip(path) or os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise
        return path
    try:
        check_zip_size(path)
        stamp = _stamp(path)
        name, digest = _identity(path, stamp)
    except OSError as error:
        raise InputError.worded(path, "cannot be read ({why})", why=error.strerror) from error
    folder = cache_folder() / digest / name
    if not folder.is_dir():
        _unpack(path, folder)
        remove_stale_copies()
    with suppress(OSError):
        (folder.parent / _SOURCE).write_text(json.dumps(stamp))
    note_origin(folder, path)
    return folder


def remove_stale_copies() -> None:
    """Delete each copy that has not been used lately, and whose zip has changed or gone."""
    for copy in cache_folder().glob("*"):
        with suppress(OSError):
            used = max(it.stat().st_mtime for it in (copy, *copy.glob(_SOURCE)))
            if time.time() - used > _GRACE_SECONDS and not _has_its_zip(copy):
                # Renamed first, so that half a copy is never taken for a whole one.
                shutil.rmtree(copy.rename(copy.with_suffix(".stale")))


def _has_its_zip(copy: Path) -> bool:
    try:
        stamp = tuple(json.loads((copy / _SOURCE).read_bytes()))
        return not copy.suffix and stamp == _stamp(Path(stamp[0]))
    except (OSError, ValueError, TypeError, LookupError):
        return False


def _stamp(path: Path) -> _Stamp:
    status = path.stat()
    return str(path.resolve()), status.st_size, status.st_mtime_ns


@lru_cache(maxsize=256)
def _identity(path: Path, stamp: _Stamp) -> tuple[str, str]:
    """The mod's id, and a hash of the zip."""
    with opened_zip(path) as zipped, path.open("rb") as file:
        return zipped.name, hashlib.file_digest(file, "sha256").hexdigest()[:16]


def _unpack(path: Path, folder: Path) -> None:
    """The folder appears whole or not at all, also if two games unpack it at once."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_folder()) as draft, opened_zip(path) as zipped:
            zipped.extract(whole := Path(draft, "mod"))
            folder.parent.mkdir(exist_ok=True)
            whole.rename(folder)
    except OSError as error:
        if not folder.is_dir():
            raise InputError.worded(
                path,
                "cannot be unpacked into {folder} ({why})",
                folder=cache_folder(),
                why=error.strerror,
            ) from error
