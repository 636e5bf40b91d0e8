"""Reads YAML safely, and reports mistakes in it by file and line."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from pydantic import ValidationError
from yaml.reader import Reader

from game import limits
from game.content.fields import adapter_of
from game.content.key_types import KeyPath as KeyPath
from game.content.key_types import required_keys
from game.content.mistakes.keys import STRANGE_KEY, Diagnosis, path_in
from game.content.mistakes.syntax import lines_of, slips, syntax_words
from game.content.ranges import FROM_FILES
from game.errors import InputError, Problem

T = TypeVar("T")
Problems = Iterator[tuple[KeyPath, str]]


_MOST_FAULTS = 200

if TYPE_CHECKING:
    _SafeLoader = yaml.SafeLoader
else:
    _SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the C one is ten times faster


class _AsTyped:
    """A number that keeps its spelling, for where it stands for text: `007`, or `1.10`."""

    text: str

    def __str__(self) -> str:
        return self.text


class _TypedInt(_AsTyped, int):
    pass


class _TypedFloat(_AsTyped, float):
    pass


def _as_typed(number: float, text: str) -> float:
    if str(number) == text:
        return number
    typed = _TypedInt(number) if isinstance(number, int) else _TypedFloat(number)
    typed.text = text
    return typed


class _Loader(_SafeLoader):
    """Reads only true and false as booleans, so that `no` stays a word, and reads 010 as ten."""

    def construct_flag(self, node: yaml.ScalarNode) -> bool | str:
        return {"true": True, "false": False}.get(node.value.lower(), str(node.value))

    def construct_date(self, node: yaml.ScalarNode) -> str:
        return str(node.value)

    def construct_whole(self, node: yaml.ScalarNode) -> float | str:
        if ":" in node.value:  # YAML 1.1 would read 1:30:00 as a base-60 number of any length
            return str(node.value)
        is_decimal = node.value.lstrip("+-").isdecimal()
        return _as_typed(
            int(node.value) if is_decimal else self.construct_yaml_int(node), node.value
        )

    def construct_fraction(self, node: yaml.ScalarNode) -> float | str:
        if ":" in node.value:
            return str(node.value)
        return _as_typed(self.construct_yaml_float(node), node.value)


_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.construct_flag)
_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_whole)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.construct_fraction)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_date)


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: dict[str, Any]
    root: yaml.Node | None
    text: str

    def as_written(self, keys: KeyPath) -> KeyPath:
        """The path without the index of any single item that is given in place of a list."""
        node, written = self.root, []
        for key in keys:
            entry = _entries(node).get(str(key))
            if entry or key != 0 or node is None or isinstance(node, yaml.SequenceNode):
                written.append(key)
                node = entry[1] if entry else None
        return tuple(written)

    def find(self, keys: KeyPath) -> tuple[int, int]:
        """How many of `keys` this file holds, and the line of the last of those."""
        node, line = self.root, 1
        for depth, key in enumerate(keys):
            entry = _entries(node).get(str(key))
            if entry is None:
                return depth, line
            line, node = entry[0].start_mark.line + 1, entry[1]
        return len(keys), line


def read_yaml(path: Path) -> YamlFile:
    try:
        return _parsed(path, _text_of(limits.read_bytes(path)))
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(path, "is not valid YAML text; save it as UTF-8") from error
    except (ValueError, LookupError, AttributeError, TypeError, OverflowError) as error:
        cause = "holds a value that does not fit its tag or form"
        raise InputError(
            path, f"{cause}; remove any `!!` tag, or put the value in quotes"
        ) from error


@lru_cache(maxsize=128)  # well above the number of the game's own files, which are read in turn
def _parsed(path: Path, text: str) -> YamlFile:
    """Parse a file's text. The result is cached and shared, so callers must not modify its data."""
    try:
        _check_extent(path, text)
        loader = _Loader(text)
        root = loader.get_single_node()
        if found := list(islice(slips(root), _MOST_FAULTS)):
            raise InputError.of([InputError(path, it, line).problems[0] for line, it in found])
        data = loader.construct_document(root) if root else {}
    except yaml.MarkedYAMLError as error:
        line, words = syntax_words(error, lines_of(text))
        raise InputError(path, words, line) from error
    if not isinstance(data := {} if data is None else data, dict):
        raise InputError(path, "should hold `key: value` pairs; start its lines with keys", 1)
    return YamlFile(path, data, root, text)


def mistake(files: Sequence[YamlFile], keys: KeyPath, words: str) -> Problem:
    """A problem located in the last of `files` that holds most of `keys`. A fix follows a `; `."""
    file = max(reversed(files), key=lambda file: file.find(keys)[0])
    keys = file.as_written(keys)
    cause, _, fix = words.partition("; ")
    at = ".".join(map(str, keys))
    return Problem(file.path, f"{at}: {cause}" if at else cause, file.find(keys)[1], fix)


def validate(kind: type[T], data: object, files: Sequence[YamlFile]) -> T:
    valid, faults = examine(kind, data)
    if valid is None:
        raise InputError.of([mistake(files, *it) for it in faults])
    return valid


def examine(kind: type[T], data: object) -> tuple[T | None, list[tuple[KeyPath, str]]]:
    """The data as a `kind`, or else the keys and the words of each mistake in it."""
    try:
        return adapter_of(kind).validate_python(data, context=FROM_FILES), []
    except ValidationError as error:
        return None, Diagnosis(kind, data, error.errors()[:_MOST_FAULTS]).mistakes()


def salvage(kind: type[T], file: YamlFile) -> tuple[T | None, list[Problem]]:
    """A file's mistakes, and its data without any unknown keys, if the rest is valid.

    Checks can then go on, so that one misspelt key hides no other mistake. An optional key at the
    top level counts as left out if it is empty.
    """
    needed = required_keys(kind)
    data = {key: it for key, it in file.data.items() if it is not None or key in needed}
    valid, faults = examine(kind, data)
    if valid is None:
        valid, _ = examine(kind, _without_strange_keys(kind, deepcopy(data)))
    return valid, [mistake([file], *it) for it in faults]


def _without_strange_keys(kind: type, data: Any) -> Any:
    try:
        adapter_of(kind).validate_python(data)
    except ValidationError as error:
        for path in [path_in(data, it) for it in error.errors() if it["type"] in STRANGE_KEY]:
            with suppress(LookupError, TypeError):  # already removed through an alias
                del reduce(getitem, path[:-1], data)[path[-1]]
    return data


def _text_of(data: bytes) -> str:
    text = unicodedata.normalize("NFC", Reader(data).buffer.strip("\ufeff\0"))
    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    return re.sub(r"(?m)(?:^|(?<=[:,-]))[ \xa0]+", lambda gap: " " * len(gap[0]), text)


def _entries(node: yaml.Node | None) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): (key, value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): (value, value) for index, value in enumerate(node.value)}
    return {}


def _check_extent(path: Path, text: str) -> None:
    """Refuse oversized YAML before building it: a few aliases can stand for billions of values."""
    count, opened = 0, list[tuple[str | None, int]]()
    sizes: dict[str | None, int] = {}
    deepest: dict[str | None, int] = {}
    depths = [0]  # for each open collection, the greatest depth reached inside it
    for event in yaml.parse(text, _Loader):
        line = event.start_mark.line + 1 if event.start_mark else None
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            depths.append(len(opened))
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, start), inner = opened.pop(), depths.pop()
            sizes[anchor], deepest[anchor] = count - start, inner - len(opened)
            depths[-1] = max(depths[-1], inner)
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise InputError(path, "an alias refers to itself; write the value out", line)
            count += sizes.get(event.anchor, 0)
            depths[-1] = max(depths[-1], len(opened) + deepest.get(event.anchor, 0))
        count += isinstance(event, yaml.NodeEvent)
        if depths[-1] > limits.NESTING:
            raise InputError(
                path, f"it is nested more than {limits.NESTING} deep; flatten it", line
            )
        if count > limits.YAML_VALUES:
            cause = f"with its aliases written out, it has more than {limits.YAML_VALUES:,} values"
            raise InputError(path, f"{cause}; split it into several files", line)
