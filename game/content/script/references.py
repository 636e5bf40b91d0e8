"""Marks the fields that name something else, so that one check can look them all up."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from game.content.fields import key_of
from game.content.yaml_file import KeyPath


class Names(Enum):
    """What a field names, as in `Annotated[str, Names.REGION]`."""

    PLACE = auto()
    REGION = auto()
    THING = auto()
    """A building or a unit on the map."""
    UNIT = auto()
    CHEST = auto()
    TRAVELLER = auto()
    DESTINATION = auto()
    """A region, a place or a building."""
    OBJECT = auto()
    """A thing or a chest."""
    SPOT = auto()
    """An object, a place or a region."""
    MOMENT = auto()
    """A thing, for its fall, or an event."""
    BUILDING_KIND = auto()
    UNIT_KIND = auto()
    MONSTER_KIND = auto()
    PLACEABLE_KIND = auto()
    """A kind of unit that can live without a home."""
    FRIEND_KIND = auto()
    """A kind of hero or follower."""
    ANY_KIND = auto()
    """A kind of unit, building or lair."""
    FAMILY = auto()
    STATUS = auto()
    TRAIT = auto()
    ITEM = auto()
    EDICT = auto()
    OFFER = auto()
    """A kind of building, or a spell."""
    RELIC = auto()
    DIFFICULTY = auto()
    GOAL = auto()
    EVENT = auto()
    ANSWER = auto()
    FLAG = auto()
    SPEAKER = auto()
    LAYER = auto()
    """A layer or a group in Tiled. `Switches` looks these up, since a level keeps no list."""


def references(value: object, at: KeyPath = ()) -> Iterator[tuple[KeyPath, Names, str]]:
    """Each name in a definition and in those inside it, with its keys and what it should name."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from references(item, (*at, index))
    elif is_dataclass(value):
        kind: type = type(value)
        for field, names in _marks(kind).items():
            keys, given = (*at, key_of(field)), getattr(value, field)
            if names:
                items = [given] if isinstance(given, str) else given or ()
                yield from ((keys, names, it) for it in items if it)
            else:
                yield from references(given, keys)


@cache
def _marks(kind: type) -> dict[str, Names | None]:
    return {name: _mark_in(it) for name, it in get_type_hints(kind, include_extras=True).items()}


def _mark_in(hint: Any) -> Names | None:
    if get_origin(hint) is Annotated and isinstance(mark := get_args(hint)[-1], Names):
        return mark
    return next(filter(None, map(_mark_in, get_args(hint))), None)
