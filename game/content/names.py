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


def suggestion(name: str, known: Iterable[str]) -> str:
    names = {plain(each[:_LONGEST]): each for each in islice(known, _MOST_COMPARED)}
    if close := get_close_matches(plain(name[:_LONGEST]), names, n=1):
        return f"did you mean `{names[close[0]]}`?"
    listed = ", ".join(islice(names.values(), _MOST_LISTED)) or "nothing"
    return f"choose from: {listed}" + "…" * (len(names) > _MOST_LISTED)


def unknown(name: str, known: Iterable[str]) -> str:
    """The error message for a name that is not in `known`."""
    return f"`{name[:_LONGEST]}` is unknown here; {suggestion(name, known)}"
