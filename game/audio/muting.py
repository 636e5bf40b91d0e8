"""Keeps ALSA and JACK from complaining on the terminal when there is no audio device."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

_STDERR = 2


@contextlib.contextmanager
def muted_stderr() -> Iterator[None]:
    """Silences stderr at the file descriptor, which is where C libraries write."""
    try:
        kept = os.dup(_STDERR)
    except OSError:  # the process has no stderr
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
