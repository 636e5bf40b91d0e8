"""`--flag`, which starts a mission as if earlier choices had been made."""

from typing import Annotated

from typer import Option

from game import limits
from game.errors import InputError

Flags = Annotated[
    list[str] | None,
    Option("--flag", metavar="NAME=N", help="Start a flag of the script at N; repeat for more."),
]
_WORDS = {"true": 1, "false": 0}


def parsed_flags(given: list[str] | None) -> dict[str, int]:
    return dict(map(_parsed, given or ()))


def _parsed(text: str) -> tuple[str, int]:
    """A name alone is set to 1."""
    name, has_value, value = (it.strip() for it in text.partition("="))
    try:
        number = (
            _WORDS[value.lower()] if value.lower() in _WORDS else int(value) if has_value else 1
        )
    except ValueError:
        number = None
    if number is None or abs(number) > limits.NUMBER:
        cause = f"`{text[:80]}` gives no whole number within {limits.NUMBER:,} either way"
        raise InputError("--flag", f"{cause}; write it as `{name[:80]}=1`")
    return name, number
