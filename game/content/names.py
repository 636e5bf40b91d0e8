"""Normalises names as people type them, and reports unknown ones."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from unicodedata import normalize

_LONGEST, _MOST_COMPARED, _MOST_LISTED = 80, 500, 40


def plain(name: object) -> str:
    """Normalise a name: ignore case and stray spaces, and read a space or dash as an underscore."""
    return re.sub(r"[\s-]+", "_", normalize("NFC", str(name)).strip().casefold())


def closest(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The known name that is most like `name`, or "" if none is alike enough, from 0 to 1."""
    names = {plain(each[:_LONGEST]): each for each in islice(known, _MOST_COMPARED)}
    close = get_close_matches(plain(name[:_LONGEST]), names, 1, likeness)
    return names[close[0]] if close else ""


def suggestion(name: str, known: Iterable[str]) -> str:
    names = list(dict.fromkeys(islice(known, _MOST_COMPARED)))
    if meant := closest(name, names):
        return f"did you mean `{meant}`?"
    choices = ", ".join(names[:_MOST_LISTED]) or "nothing"
    return f"choose from: {choices}" + "…" * (len(names) > _MOST_LISTED)


def unknown(name: str, known: Iterable[str]) -> str:
    """The error message for a name that is not in `known`."""
    return f"`{name[:_LONGEST]}` is unknown here; {suggestion(name, known)}"


def unknown_in(words: str) -> str:
    """The name that a message calls unknown, or "" if it is about something else."""
    before, found, _ = words.partition("` is unknown here")
    return before.rpartition("`")[2] if found else ""


def listed(names: Iterable[object]) -> str:
    """Names in backticks, as in "`a`, `b` and `c`"."""
    *others, last = (f"`{str(it)[:_LONGEST]}`" for it in islice(names, _MOST_LISTED))
    return f"{', '.join(others)} and {last}" if others else last
