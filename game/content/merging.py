"""Merges the raw YAML of data files, with their `variant_of` and `remove` keys."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import EnumType
from functools import cache
from typing import Any, get_origin, get_type_hints

from game import limits
from game.content.added_ids import takes_over
from game.content.catalogue import Content
from game.content.key_types import entry_type, id_type, keys_of, type_at
from game.content.mistakes.folding import folded
from game.content.mistakes.keys import VARIANT_OF as VARIANT_OF
from game.content.names import plain, unknown, unknown_in
from game.content.namesakes import without_namesakes
from game.content.yaml_file import KeyPath, YamlFile, mistake
from game.errors import InputError, Problem

REMOVE = "remove"
_LONGEST_CHAIN = 50
_USUAL_DIFFICULTY = "difficulties", "normal"

_Address = tuple[str, str]
"""A definition's table and id."""


@cache
def content_tables() -> tuple[str, ...]:
    """The fields of `Content` that hold definitions by id."""
    return tuple(key for key, it in get_type_hints(Content).items() if get_origin(it) is dict)


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


class MergedData:
    """The data of these files, each over those before it. Raises InputError.

    Variants are worked out last, so each has every mod's changes to its parent, and its parent
    may be one that was removed. `variant_of` is not kept: on a loaded definition it would mark
    the kind that the game makes for one map object, which shares its parent's guild and page.
    """

    def __init__(self, files: Sequence[YamlFile]) -> None:
        self.data: dict[str, Any] = {}
        self._files = files
        self._problems: list[Problem] = []
        self._removed: dict[_Address, tuple[Any, YamlFile, KeyPath]] = {}
        self._variant_files: dict[_Address, YamlFile] = {}
        self._parents: dict[_Address, str] = {}
        self._values_in_variants = 0
        for file in without_namesakes(files):
            self._remove(file)
            self._add(file)
        for table in filter(self._entries, content_tables()):
            known = {name: it for (at, name), (it, *_) in self._removed.items() if at == table}
            known |= self.data[table]
            self.data[table] = {it: self._resolved(table, it, known) for it in self.data[table]}
        if self._problems:
            raise InputError.of(list(dict.fromkeys(self._problems)))

    @property
    def removes_anything(self) -> bool:
        return bool(self._removed)

    def removal_of(self, name: str, tables: Iterable[str] = ()) -> Problem | None:
        """Where the definition with this id is removed, if it is."""
        for (table, removed), (_, file, keys) in self._removed.items():
            if plain(removed) == plain(name) and table in (tables or content_tables()):
                return mistake([file], keys, f"`{removed}` is removed")
        return None

    def explained(self, problem: Problem) -> Problem:
        """Reword a problem about an unknown id, if a mod has removed that id."""
        if not ((name := unknown_in(problem.cause)) and (removal := self.removal_of(name))):
            return problem
        referrer = problem.cause.partition(f"`{name}` is unknown")[0]
        cause = f"{referrer}`{name}` is still used here, but is removed in {removal.file}"
        fix = "use something else here, or do not remove it"
        return replace(problem, cause=f"{cause}, line {removal.line}", fix=fix)

    def problems_of(self, faults: Iterable[tuple[KeyPath, str]]) -> list[Problem]:
        """Locate the mistakes in the data, except those that a variant has from its parent."""
        found = dict.fromkeys(faults)
        places = {keys for keys, _ in found}

        def is_inherited(keys: KeyPath) -> bool:
            parent = self._parents.get((str(keys[0]), str(keys[1]))) if keys[1:] else None
            return parent is not None and (keys[0], parent, *keys[2:]) in places

        own = (it for it in found if not is_inherited(it[0]))
        return folded(self.explained(mistake(self._files, *it)) for it in own)

    def _entries(self, table: str) -> dict[str, Any]:
        entries = self.data.get(table)
        return entries if isinstance(entries, dict) else {}

    def _drop(self, table: str, name: str) -> None:
        if name in self._entries(table):  # copied, since a file's own data is cached
            self.data[table] = {key: it for key, it in self.data[table].items() if key != name}

    def _remove(self, file: YamlFile) -> None:
        lists = file.data.get(REMOVE) or {}
        if not isinstance(lists, dict):
            self._refuse(file, (REMOVE,), "it lists ids by table; write it as `{units: [a, b]}`")
            return
        for table, names in lists.items():
            if table not in content_tables():
                self._refuse(file, (REMOVE, table), unknown(str(table), content_tables()))
            elif not isinstance(names, list):
                words = "a list is needed here; write it in brackets, as `[a, b]`"
                self._refuse(file, (REMOVE, table), words)
            else:
                for index, name in enumerate(names):
                    self._remove_one(file, (REMOVE, table, index), table, str(name))

    def _remove_one(self, file: YamlFile, keys: KeyPath, table: str, name: str) -> None:
        entries = self._entries(table)
        if (table, name) == _USUAL_DIFFICULTY:
            self._refuse(file, keys, f"`{name}` is the default difficulty; change it instead")
        elif name in entries:
            self._removed[table, name] = entries[name], file, keys
            self._drop(table, name)
        elif (table, name) not in self._removed:
            others = [it for it in content_tables() if name in self._entries(it)]
            words = f"`{name}` is not one of the `{table}`; list it under `{''.join(others[:1])}`"
            self._refuse(file, keys, words if others else unknown(name, entries))

    def _add(self, file: YamlFile) -> None:
        changes = {key: it for key, it in file.data.items() if it is not None and key != REMOVE}
        for table in (it for it in content_tables() if isinstance(changes.get(it), dict)):
            changes[table] = {str(name): entry for name, entry in changes[table].items()}
            for name, entry in changes[table].items():
                if entry is None or (isinstance(entry, dict) and REMOVE in entry):
                    fix = f"to delete it, write `{REMOVE}: {{{table}: [{name}]}}` at the top level"
                    fix = f"indent its keys under it or, {fix}" if entry is None else fix
                    self._refuse(file, (table, name), f"this is no definition; {fix}")
                self._removed.pop((table, name), None)
                if is_a_variant := _parent_of(entry) is not None:
                    self._variant_files[table, name] = file
                is_afresh = is_a_variant or takes_over(table, name, entry)
                if is_afresh and name in self._entries(table):  # it owes nothing to the earlier one
                    self.data[table] = self.data[table] | {name: {}}
        self.data = merged(self.data, changes)

    def _resolved(self, table: str, name: str, known: Mapping[str, Any]) -> Any:
        line = [name]
        while (parent := _parent_of(known[line[-1]])) is not None:
            if words := _objection_to_parent(parent, line, known):
                last = max(line[line.index(parent) :]) if parent in line else line[-1]
                other = next((it for it in content_tables() if parent in self._entries(it)), table)
                if other != table and parent not in known:
                    words = f"`{parent}` is one of the `{other}`; name one of the `{table}`"
                self._refuse(self._variant_files[table, last], (table, last, VARIANT_OF), words)
                return None
            self._parents[table, line[-1]] = parent
            line.append(parent)
        whole: dict[str, Any] = {}
        for entry in (known[each] for each in reversed(line)):
            if not isinstance(entry, dict):
                return entry
            whole = merged(whole, entry)
        whole.pop(VARIANT_OF, None)
        self._values_in_variants += _count_values(whole) if len(line) > 1 else 0
        if self._values_in_variants > limits.YAML_VALUES:
            words = f"written out, the variants have more than {limits.YAML_VALUES:,} values"
            words += "; make fewer"
            raise InputError.of([mistake([self._variant_files[table, name]], (table, name), words)])
        return self._without_dropped_keys(whole, (table, name))

    def _without_dropped_keys(self, value: Any, path: KeyPath) -> Any:
        """`null` takes an entry out of a table of numbers, such as a unit's `skills`."""
        if not isinstance(value, dict):
            return value
        table = type_at(Content, path) if None in value.values() else None
        drops = entry_type(table) is not None and not keys_of(entry_type(table))
        kept = {key: it for key, it in value.items() if not (drops and it is None)}
        for key in (str(it) for it in value if it not in kept):
            if isinstance(choices := id_type(table), EnumType):
                known = list(map(str, choices))
            else:
                known = [it for each in content_tables() for it in self._entries(each)]
            if plain(key) not in map(plain, known) and not self.removal_of(key):
                problem = mistake(self._files, (*path, key), unknown(key, map(str, kept)))
                self._problems.append(problem)
        return {key: self._without_dropped_keys(it, (*path, key)) for key, it in kept.items()}

    def _refuse(self, file: YamlFile, keys: KeyPath, words: str) -> None:
        self._problems.append(mistake([file], keys, words))


def _parent_of(entry: object) -> str | None:
    parent = entry.get(VARIANT_OF) if isinstance(entry, dict) else None
    return None if parent is None or parent == "" else str(parent)


def _objection_to_parent(parent: str, line: list[str], known: Mapping[str, Any]) -> str:
    if parent in line:
        circle = " and ".join(f"`{it}`" for it in sorted(line[line.index(parent) :]))
        cause = "is a variant of itself" if parent == line[-1] else "are variants of each other"
        return f"{circle} {cause}; start from a definition outside the circle"
    if parent not in known:
        return unknown(parent, (it for it in known if it != line[-1]))
    too_deep = f"it is more than {_LONGEST_CHAIN} variants deep; start from an earlier one"
    return too_deep * (len(line) > _LONGEST_CHAIN)


def _count_values(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_count_values, inner))
