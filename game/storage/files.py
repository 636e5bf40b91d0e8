"""Writes a file so that a crash cannot leave half of it, and two games cannot clash."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from game.errors import InputError
from game.resources import home as home

_DRAFT = re.compile(r"\.(.+)\.\d+\.part")
_STALE_SECONDS = 3600  # a newer temporary file may belong to another running game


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
    with contextlib.suppress(OSError):
        _remove_stale_drafts(path)


@contextlib.contextmanager
def exclusively(path: Path) -> Iterator[None]:
    """Waits until no other process is in such a block for this file. A crash frees the lock.

    Where no lock can be had, the block runs all the same.
    """
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(path.with_name(f".{path.name}.lock").open("wb"))
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                held.callback(msvcrt.locking, lock.fileno(), msvcrt.LK_UNLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _remove_stale_drafts(beside: Path) -> None:
    """Delete temporary files left by a killed game.

    Outside the player's folder, only those for this one file are deleted.
    """
    is_at_home = beside.is_relative_to(home())
    for path in beside.parent.glob(".*.part"):
        if (draft := _DRAFT.fullmatch(path.name)) and (is_at_home or draft[1] == beside.name):
            with contextlib.suppress(OSError):
                if time.time() - path.lstat().st_mtime > _STALE_SECONDS:
                    path.unlink()
