"""Turns pydantic's faults into one message for each mistake.

One misspelt or wrongly indented key makes several faults: it is unknown where it stands, it is
missing where it belongs, and so is all that should have been under it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from pydantic_core import ErrorDetails

from game.content.key_types import KeyPath, entry_type, keys_of, required_keys, type_at
from game.content.mistakes.values import value_words
from game.content.names import closest, listed, suggestion

VARIANT_OF = "variant_of"
STRANGE_KEY = "unexpected_keyword_argument", "invalid_key"
_A_SLIP = 0.8  # how alike two words are, from 0 to 1, if one is a slip of the other


class _Verdict(NamedTuple):
    """What a strange key should have been."""

    fix: str
    home: KeyPath | None = None
    """Where it belongs, if it is in the wrong place."""


def path_in(data: Any, fault: ErrorDetails) -> KeyPath:
    """A fault's keys, without the steps that pydantic adds for unions and for shorthands."""
    path: list[str | int] = []
    for key in fault["loc"]:
        if (inner := _child(data, key)) is not ...:
            data = inner
            path.append(key)
    return (*path, fault["loc"][-1]) if fault["type"] == "missing" else tuple(path)


class Diagnosis:
    def __init__(self, kind: Any, data: Any, faults: Iterable[ErrorDetails]) -> None:
        self._kind, self._data = kind, data
        self._faults: dict[KeyPath, ErrorDetails] = {}
        for fault in faults:
            self._faults.setdefault(path_in(data, fault), fault)
        # A list whose only entry is wrong is also called too short, and a union fails every way.
        for outer in {path[:depth] for path in self._faults for depth in range(len(path))}:
            self._faults.pop(outer, None)
        self._lacks: dict[KeyPath, list[str]] = defaultdict(list)
        for path in [path for path, it in self._faults.items() if it["type"] == "missing"]:
            self._lacks[path[:-1]].append(str(path[-1]))
            del self._faults[path]

    def mistakes(self) -> list[tuple[KeyPath, str]]:
        """Each mistake's keys, and its cause and fix."""
        found = [*self._keys_taken_for_ids(), *self._strange_keys(), *self._split_entries()]
        for path, fault in self._faults.items():
            found.append((path, value_words(fault, list(keys_of(type_at(self._kind, path))))))
        for path in sorted(self._lacks, key=len):
            if keys := self._lacks.get(path):
                found.append(self._lack(path, keys))
        return found

    def _keys_taken_for_ids(self) -> Iterator[tuple[KeyPath, str]]:
        """A definition's keys that stand beside its id, instead of under it."""
        tables: dict[KeyPath, dict[str, None]] = defaultdict(dict)
        for path in [*self._faults, *self._lacks]:
            for depth, key in enumerate(path):
                table = path[:depth]
                is_a_key = key in keys_of(entry_type(type_at(self._kind, table)))
                if is_a_key and _fit(self._at((*table, key)), self._type((*table, key))) <= 0.5:
                    tables[table][str(key)] = None
        for table, keys in tables.items():
            for key in keys:
                self._excuse((*table, key))
            for path in (it for it in self._lacks if it[:-1] == table):
                self._lacks[path] = [it for it in self._lacks[path] if it not in keys]
            cause = f"{listed(keys)} would be read as {'ids' if len(keys) > 1 else 'an id'} here"
            yield (*table, next(iter(keys))), f"{cause}; indent a definition's keys under its id"

    def _strange_keys(self) -> Iterator[tuple[KeyPath, str]]:
        groups: dict[tuple[KeyPath, object], list[tuple[KeyPath, _Verdict]]] = defaultdict(list)
        for path in [path for path, it in self._faults.items() if it["type"] in STRANGE_KEY]:
            verdict = self._judge(path[:-1], str(path[-1]))
            group = path[:-1], path[-1] if verdict.home is None else verdict.home
            groups[group].append((path, verdict))
        for (path, verdict), *others in groups.values():
            paths = [path, *(it for it, _ in others)]
            for each in paths:
                self._faults.pop(each, None)
            if verdict.home is not None:
                self._lacks.pop(verdict.home, None)
                self._faults.pop(verdict.home, None)
            misplaced = "it is in the wrong place"
            if others:
                misplaced += f", with {listed(it[-1] for it in paths[1:])}"
            cause = "there is no such key" if verdict.home is None else misplaced
            yield path, f"{cause}; {verdict.fix}"

    def _judge(self, parent: KeyPath, key: str) -> _Verdict:
        known, given = keys_of(self._type(parent)), self._at(parent)
        free = [it for it in known if _child(given, it) is ... or it == VARIANT_OF]
        lacking, homes = self._lacks.get(parent, []), list(self._homes(parent, key))
        slip = closest(key, lacking) or closest(key, free, _A_SLIP)
        if needy := [it for it in homes if key in self._lacks.get(it, ()) or self._at(it) is None]:
            return _move(parent, needy[0])
        if homes and not slip:
            return _move(parent, homes[0])
        if not slip and (table := self._table_for(parent, _child(given, key))):
            return _move(parent, table)
        if not slip or slip == VARIANT_OF:
            self._lacks.pop(parent, None)
        elif slip in lacking:
            lacking.remove(slip)
        meant = slip or (lacking[0] if len(lacking) == 1 else "")
        return _Verdict(f"did you mean `{meant}`?" if meant else suggestion(key, known))

    def _homes(self, parent: KeyPath, key: str) -> Iterator[KeyPath]:
        """The places nearby that take a key and lack it. Those that the file has come first."""
        outer = [parent[:depth] for depth in reversed(range(len(parent)))]
        given, known = self._at(parent), keys_of(self._type(parent))
        before = list(takewhile(key.__ne__, map(str, given))) if isinstance(given, dict) else []
        present = [(*parent, it) for it in reversed(before)]
        absent = [(*parent, it) for it in known if it not in before]
        for home in (*present, *outer, *absent):
            if isinstance(entries := self._at(home), list):
                if home in outer or not entries:
                    continue
                home = (*home, len(entries) - 1)
            if key in keys_of(self._type(home)) and (
                home not in outer or _child(self._at(home), key) is ...
            ):
                yield home

    def _table_for(self, parent: KeyPath, value: object) -> KeyPath | None:
        """The table nearby in which a value would be a definition."""
        outer = [parent[:depth] for depth in reversed(range(len(parent)))]
        tables = [*outer, *((*parent, it) for it in keys_of(self._type(parent)))]
        fits = {it: _fit(value, entry_type(self._type(it))) for it in tables}
        return max((it for it in tables if fits[it] > 0.5), key=fits.__getitem__, default=None)

    def _split_entries(self) -> Iterator[tuple[KeyPath, str]]:
        """An entry of a list that a stray dash has cut in two."""
        for path in [it for it in self._lacks if it and isinstance(it[-1], int) and it[-1]]:
            before = (*path[:-1], int(path[-1]) - 1)
            first, second = self._at(before), self._at(path)
            if not (isinstance(first, dict) and isinstance(second, dict)):
                continue
            if second and first.keys().isdisjoint(second) and self._lacks.get(path):
                cause = f"this entry lacks {listed(self._lacks.pop(path))}"
                self._lacks.pop(before, None)
                yield path, f"{cause}; if it goes with the one before, remove its dash"

    def _lack(self, path: KeyPath, keys: list[str]) -> tuple[KeyPath, str]:
        if keys[0].isdecimal():
            return path, f"it has too few entries; give {int(keys[-1]) + 1}"
        is_new = bool(path) and entry_type(self._type(path[:-1])) is not None
        is_a_change = len(keys) > len(required_keys(self._type(path))) / 2 and (
            _child(self._at(path), "name") is ...
        )
        if is_new and is_a_change:
            others = (str(it) for it in self._at(path[:-1]) if it != path[-1])
            if meant := closest(str(path[-1]), others):
                self._excuse(path)
                cause = f"`{path[-1]}` is unknown here, and as a new one it lacks {listed(keys)}"
                return path, f"{cause}; did you mean `{meant}`?"
        if len(keys) == 1:
            return (*path, keys[0]), f"it is missing; add `{keys[0]}`"
        can_vary = is_new and VARIANT_OF in keys_of(self._type(path))
        fix = "add them" + f", or take them from another with `{VARIANT_OF}`" * can_vary
        return path, f"it lacks {listed(keys)}; {fix}"

    def _excuse(self, outer: KeyPath) -> None:
        """Forget the faults at and under a path."""
        for table in (self._faults, self._lacks):
            for path in [it for it in table if it[: len(outer)] == outer]:
                del table[path]

    def _type(self, path: KeyPath) -> Any:
        return type_at(self._kind, path)

    def _at(self, path: KeyPath) -> Any:
        data = self._data
        for key in path:
            data = _child(data, key)
        return data


def _fit(value: object, kind: Any) -> float:
    """The share of a value's keys that are those of a definition."""
    if not (isinstance(value, dict) and value and keys_of(kind)):
        return 0
    return len({*keys_of(kind), VARIANT_OF} & value.keys()) / len(value)


def _child(data: Any, key: object) -> Any:
    """The value under a key or an index, or `...` if there is none."""
    if isinstance(data, dict):
        return data[key] if key in data else next((data[it] for it in data if str(it) == key), ...)
    is_there = isinstance(data, list) and isinstance(key, int) and key < len(data)
    return data[key] if is_there else ...


def _move(parent: KeyPath, home: KeyPath) -> _Verdict:
    name = next((it for it in reversed(home) if isinstance(it, str)), None)
    if name is None:
        return _Verdict("move it out to the top level, with no indent", home)
    where = f"an entry of `{name}`" if isinstance(home[-1], int) else f"`{name}`"
    if len(home) > len(parent):
        return _Verdict(f"move it in, under {where}", home)
    return _Verdict(f"move it out, to be a key of {where}", home)
