"""How a level's files name an owner: a crown by its number, or no one."""

from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from game import limits
from game.content.fields import Positive
from game.content.names import plain

NEUTRAL = 0
NEUTRAL_WORD = "neutral"
PLAYER = 1


def _numbered(value: object) -> int:
    if (number := owner_number(value)) is None:
        raise ValueError(f"it is no owner; give {OWNERS_IN_WORDS}")
    return number


def owner_number(value: object) -> int | None:
    """The owner that a property or a key names, however it is typed. None if it names none."""
    words = plain(value).removesuffix(".0")
    return OWNER_NAMES.index(words) if words in OWNER_NAMES else NEUTRAL if words == "0" else None


OWNER_NAMES = NEUTRAL_WORD, *map(str, range(PLAYER, limits.CROWNS + 1))
"""Each at the index of its number."""
OWNERS_IN_WORDS = f"a crown's number from 1 to {limits.CROWNS}, or `{NEUTRAL_WORD}`"
_A_NUMBER = {"type": "integer", "minimum": NEUTRAL, "maximum": limits.CROWNS}

CrownNumber = Annotated[Positive, Field(le=limits.CROWNS)]
AnyOwner = Annotated[
    int, BeforeValidator(_numbered), WithJsonSchema({"anyOf": [_A_NUMBER, {"const": NEUTRAL_WORD}]})
]
