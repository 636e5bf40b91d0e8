"""Recaps that are kept as text files."""

from datetime import datetime
from itertools import count
from pathlib import Path

from game.storage.files import fit_for_a_file, home, write_atomically


def write_recap(mission: str, text: str) -> Path:
    stem = fit_for_a_file(f"{datetime.now():%Y-%m-%d} {mission}")
    names = (f"{stem} ({copy}).txt" if copy > 1 else f"{stem}.txt" for copy in count(1))
    path = next(it for name in names if not (it := home() / "recaps" / name).exists())
    write_atomically(path, text.encode())
    return path
