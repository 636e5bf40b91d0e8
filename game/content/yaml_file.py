"""Reads YAML safely, and reports mistakes in it by file and line."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from yaml.reader import Reader

from game import limits
from game.content.fields import adapter_of, keys_at
from game.content.names import suggestion
from game.content.ranges import FROM_FILES
from game.errors import InputError, Problem

T = TypeVar("T")
KeyPath = tuple[str | int, ...]
Problems = Iterator[tuple[KeyPath, str]]


_MOST_FAULTS = 200
_STRANGE_KEY = "unexpected_keyword_argument"
_QUOTED = r"'(\w+)'"

if TYPE_CHECKING:
    _SafeLoader = yaml.SafeLoader
else:
    _SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the C one is ten times faster


class _Loader(_SafeLoader):
    """Reads only true and false as booleans, so that `no` stays a word, and reads 010 as ten."""

    def construct_flag(self, node: yaml.ScalarNode) -> bool | str:
        return {"true": True, "false": False}.get(node.value.lower(), str(node.value))

    def construct_date(self, node: yaml.ScalarNode) -> str:
        return str(node.value)

    def construct_whole(self, node: yaml.ScalarNode) -> int | str:
        if ":" in node.value:  # YAML 1.1 would read 1:30:00 as a base-60 number of any length
            return str(node.value)
        return int(node.value) if node.value.isdecimal() else self.construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.construct_flag)
_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_whole)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_date)


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: dict[str, Any]
    root: yaml.Node | None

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
        raise InputError(path, "holds a value that does not fit its tag or form") from error


@lru_cache(maxsize=32)
def _parsed(path: Path, text: str) -> YamlFile:
    """Parse a file's text. The result is cached and shared, so callers must not modify its data."""
    try:
        _check_extent(path, text)
        loader = _Loader(text)
        root = loader.get_single_node()
        _refuse_twins(path, root, seen=set())
        data = loader.construct_document(root) if root else {}
    except yaml.MarkedYAMLError as error:
        lines = text.rstrip().split("\n")
        line = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else None
        has_tab = line and re.match(r"[ -]*\t", lines[line - 1])
        cause = "indent with spaces, not tabs" if has_tab else error.problem
        if str(cause).startswith("mapping values are not allowed"):
            cause = "a colon is out of place; put text that has one in quotes, or mend the indent"
        raise InputError(path, f"is not valid YAML: {cause}", line) from error
    if not isinstance(data := {} if data is None else data, dict):
        raise InputError(path, "should hold `key: value` pairs")
    return YamlFile(path, data, root)


def mistake(files: Sequence[YamlFile], keys: KeyPath, words: str) -> Problem:
    """A problem located in the last of `files` that holds most of `keys`. A fix follows a `; `."""
    file = max(reversed(files), key=lambda file: file.find(keys)[0])
    cause, _, fix = words.partition("; ")
    at = ".".join(map(str, keys))
    return Problem(file.path, f"{at}: {cause}" if at else cause, file.find(keys)[1], fix)


def validate(kind: type[T], data: object, files: Sequence[YamlFile]) -> T:
    try:
        valid: T = adapter_of(kind).validate_python(data, context=FROM_FILES)
    except ValidationError as error:
        faults = error.errors()[:_MOST_FAULTS]
        problems = [mistake(files, it["loc"], _words_for(kind, it)) for it in faults]
        raise InputError.of(problems) from error
    return valid


def without_strange_keys(kind: type, file: YamlFile) -> tuple[object, list[Problem]]:
    """The file's data without unknown or empty keys, and the problems found.

    Removing them lets validation go on, so that one misspelt key hides no other mistake.
    """
    data: Any = deepcopy({key: it for key, it in file.data.items() if it is not None})
    problems = []
    try:
        adapter_of(kind).validate_python(data)
    except ValidationError as error:
        for fault in (it for it in error.errors() if it["type"] == _STRANGE_KEY):
            problems.append(mistake([file], fault["loc"], _words_for(kind, fault)))
            *parents, last = fault["loc"]
            with suppress(LookupError, TypeError):  # already removed through an alias
                del reduce(getitem, parents, data)[last]
    return data, problems[:_MOST_FAULTS]


def _words_for(kind: type, fault: ErrorDetails) -> str:
    *parents, last = fault["loc"] or ("",)
    if fault["type"] == _STRANGE_KEY:
        return f"there is no such key; {suggestion(str(last), keys_at(kind, parents))}"
    if fault["type"] == "missing":
        return f"{fault['msg']}; add `{last}`"
    if fault["type"] == "string_type" and fault["input"] is None:
        return 'it is empty; give it some text, or `""` for none'
    if fault["type"] == "tuple_type":
        return "a list is needed here; write it in brackets, as `[a, b]`"
    if fault["type"] == "dataclass_type" and isinstance(fault["input"], list):
        return "this takes one set of keys, not a list; write it in braces, as `{key: value}`"
    words = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "enum" and isinstance(fault["input"], str):
        return f"{words}; {suggestion(fault['input'], re.findall(_QUOTED, words))}"
    return words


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
                raise InputError(path, "an alias refers to itself", line)
            count += sizes.get(event.anchor, 0)
            depths[-1] = max(depths[-1], len(opened) + deepest.get(event.anchor, 0))
        count += isinstance(event, yaml.NodeEvent)
        if depths[-1] > limits.NESTING:
            raise InputError(path, f"it is nested more than {limits.NESTING} deep", line)
        if count > limits.YAML_VALUES:
            cause = f"with its aliases written out, it has more than {limits.YAML_VALUES:,} values"
            raise InputError(path, cause, line)


def _refuse_twins(path: Path, node: yaml.Node | None, seen: set[int]) -> None:
    """Refuse duplicate keys, of which PyYAML would silently keep the last."""
    if id(node) in seen:
        return
    seen.add(id(node))
    names = set()
    for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
        if (name := str(key.value)) in names:
            raise InputError(path, f"`{name}` is given twice", key.start_mark.line + 1)
        names.add(name)
    for _, value in _entries(node).values():
        _refuse_twins(path, value, seen)
