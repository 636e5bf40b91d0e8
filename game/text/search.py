"""Matching what a player types, in any script and letter case, with or without accents."""

import unicodedata
from functools import lru_cache


def matches(query: str, text: str) -> bool:
    """Every word of the query is somewhere in the text."""
    plain = _folded(text)
    return all(word in plain for word in _folded(query).split())


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    # Turkish has an i without a dot, which casefold keeps apart from I.
    letters = unicodedata.normalize(
        "NFKD", text.casefold().replace("\u0131", "i").replace("’", "'")
    )
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
