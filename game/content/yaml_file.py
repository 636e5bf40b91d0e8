"""Reads YAML safely, and reports mistakes in it by file and line."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from game.errors import InputError

T = TypeVar("T")
KeyPath = tuple[str | int, ...]


class _Loader(yaml.SafeLoader):
    """Takes only true and false for flags, so that `no` stays a word, and reads 010 as ten."""

    def construct_flag(self, node: yaml.ScalarNode) -> bool | str:
        return {"true": True, "false": False}.get(node.value.lower(), str(node.value))

    def construct_whole(self, node: yaml.ScalarNode) -> int:
        return int(node.value) if node.value.isdecimal() else self.construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.construct_flag)
_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_whole)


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
        loader = _Loader(_text_of(path.read_bytes()))
        root = loader.get_single_node()
        _refuse_tangles(path, root, above=(), seen=set())
        data = loader.construct_document(root) if root else {}
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        cause = "indent with spaces, not tabs" if "'\\t'" in str(error.problem) else error.problem
        raise InputError(path, f"is not valid YAML: {cause}", line) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(path, "is not valid YAML text; save it as UTF-8") from error
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError) as error:
        raise InputError(path, "holds a value that does not fit its tag or form") from error
    if not isinstance(data, dict):
        raise InputError(path, "should hold `key: value` pairs")
    return YamlFile(path, data, root)


def mistake(files: Sequence[YamlFile], keys: KeyPath, cause: str) -> InputError:
    """An error that points at the last of `files` to say the most about `keys`."""
    file = max(reversed(files), key=lambda file: file.find(keys)[0])
    return InputError(file.path, f"{'.'.join(map(str, keys))}: {cause}", file.find(keys)[1])


def validate(kind: type[T], data: object, files: Sequence[YamlFile]) -> T:
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        unknown = first["type"] == "unexpected_keyword_argument"
        cause = "there is no such key" if unknown else first["msg"].removeprefix("Value error, ")
        raise mistake(files, first["loc"], cause) from error


def _text_of(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = unicodedata.normalize("NFC", data.decode("utf-16" if wide else "utf-8-sig"))
    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    return re.sub(r"(?m)(?:^|(?<=[:,-]))[ \xa0]+", lambda gap: " " * len(gap[0]), text)


def _entries(node: yaml.Node | None) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): (key, value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): (value, value) for index, value in enumerate(node.value)}
    return {}


def _refuse_tangles(
    path: Path, node: yaml.Node | None, above: tuple[int, ...], seen: set[int]
) -> None:
    """PyYAML would keep the last of two equal keys without a word, and build endless loops."""
    if node and id(node) in above:
        raise InputError(path, "an alias refers to itself", node.start_mark.line + 1)
    if id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, yaml.MappingNode):
        names = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in names[:index]:
                raise InputError(path, f"`{key.value}` is given twice", key.start_mark.line + 1)
    for _, value in _entries(node).values():
        _refuse_tangles(path, value, (*above, id(node)), seen)
