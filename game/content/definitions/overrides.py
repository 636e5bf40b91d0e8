"""Numbers that a map object gives its own lair or unit, which then becomes a kind of its own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import Role, UnitType
from game.content.fields import adapter_of
from game.content.ranges import FROM_FILES

Kind = TypeVar("Kind", UnitType, BuildingType)
Keys = tuple[str | int, ...]

_FIXED = {"size", "sight", "price_growth", "needs_seat_level", "feast_price"}
_NAMED_WITH_THEIR_TABLE = {"raids", "skills", "gear", "likes", "likes_bounties"}
_OF_NO_USE_TO_A_LAIR = {
    "price",
    "work",
    "income",
    "per_house",
    "recruit_level",
    "top_level",
    "more_places",
}
_OF_USE_TO_A_TRAVELLER = {
    "scale",
    "hp",
    "defence",
    "speed",
    "radius",
    "sight",
    "resists",
    "weak_to",
}


class Numbers:
    """The numeric keys of one definition, named by their paths or any unambiguous suffix."""

    def __init__(self, kind: UnitType | BuildingType) -> None:
        self.usual = {
            keys: value
            for keys, value in _leaves(adapter_of(type(kind)).dump_python(kind, mode="json"))
            if _has_a_use(kind, keys)
        }
        endings = {keys: _endings(keys) for keys in self.usual}
        counts = Counter(name for names in endings.values() for name in names)
        self.by_name = {it: keys for keys in endings for it in endings[keys] if counts[it] == 1}
        # An ambiguous last key means the outermost match, and never that of a later phase.
        for keys in sorted(self.usual, key=len):
            self.by_name.setdefault(endings[keys][-1], keys)
            if "phases" not in keys:
                self.by_name.setdefault(endings[keys][0], keys)

    @property
    def short_names(self) -> dict[str, Keys]:
        """A short name for each number."""
        names: dict[Keys, str] = {}
        for name, keys in sorted(self.by_name.items(), key=lambda pair: len(pair[0])):
            needs_its_table = _NAMED_WITH_THEIR_TABLE.intersection(keys[-2:-1])
            if not name[0].isdigit() and ("." in name or not needs_its_table):
                names.setdefault(keys, name)
        return {names[keys]: keys for keys in self.usual}


def varied(kind: Kind, name: str, changes: Mapping[Keys, object]) -> Kind:
    """A copy of a definition with these numbers. Raises ValidationError if one is invalid."""
    adapter = adapter_of(type(kind))
    data = adapter.dump_python(kind, mode="json")
    for (*parents, last), value in changes.items():
        table = data
        for key in parents:
            table = table[key]
        table[last] = value
    changed: Kind = adapter.validate_python(data, context=FROM_FILES)
    return replace(changed, variant_of=name)


def _has_a_use(kind: UnitType | BuildingType, keys: Keys) -> bool:
    if isinstance(kind, BuildingType):
        return keys[0] not in _FIXED and keys[-1] not in _OF_NO_USE_TO_A_LAIR
    if kind.role is Role.TRAVELLER:
        return keys[0] in _OF_USE_TO_A_TRAVELLER
    return keys[0] not in ("road_speed", "habit" if kind.role is Role.HERO else "hero")


def _leaves(data: Any, keys: Keys = ()) -> Iterator[tuple[Keys, float]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(value, (*keys, key))
    elif isinstance(data, int | float) and not isinstance(data, bool):
        yield keys, data


def _endings(keys: Keys) -> list[str]:
    """The suffixes of a key path, shortest first."""
    return [".".join(map(str, keys[start:])) for start in reversed(range(len(keys)))]
