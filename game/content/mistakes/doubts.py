"""Finds valid YAML that is unlikely to mean what its writer meant. These make warnings."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from game.content.catalogue import Content
from game.content.key_types import KeyPath, entry_type, keys_of, may_be_null, type_at
from game.content.mistakes.syntax import is_blank, is_prose, lines_of
from game.content.mistakes.values import shown
from game.content.mods import MANIFEST, Manifest, data_files, realm_files, ruler_files
from game.content.names import plain, suggestion
from game.content.realm.catalogue import RealmContent
from game.content.rulers import RulerType
from game.content.yaml_file import YamlFile, mistake, read_yaml
from game.errors import InputError, Problem

_MOST = 200
_NO_COMMENT = re.compile(r"\s+(#(?:[^\s#]| \d).*)")
"""A comment has a space after its `#`, as people write them, and starts with no number."""
_REST_OF_SENTENCE = re.compile(r" (# (\w).*[.!?…])\s*")


def doubts(kind: Any, file: YamlFile) -> list[Problem]:
    """The warnings about a file that holds a `kind`."""
    found = _Doubter(kind, file).about(file.root, (), 0) if file.root else iter(())
    return [mistake([file], keys, words) for keys, words in islice(found, _MOST)]


def doubts_about_mod(mod: Path) -> Iterator[Problem]:
    """The warnings about a mod's YAML, except for that of its levels. It must be valid."""
    for kind, paths in (Content, data_files(mod)), (RealmContent, realm_files(mod)):
        files = [read_yaml(it) for it in paths]
        yield from (problem for file in files for problem in doubts(kind, file))
        yield from islice(_overridden(kind, files), _MOST)
    for path in ruler_files(mod):
        yield from doubts(RulerType, read_yaml(path))
    with suppress(InputError):  # a manifest may be missing, and a broken one is a problem already
        yield from doubts(Manifest, read_yaml(mod / MANIFEST))


def _overridden(kind: Any, files: Sequence[YamlFile]) -> Iterator[Problem]:
    """The definitions in which one of a mod's files undoes what another of them says."""
    values: dict[KeyPath, tuple[object, YamlFile]] = {}
    for file in files:
        told = set()
        for keys, value in _leaves(file.data, ()):
            first, other = values.get(keys, (value, file))
            if first != value and keys[:2] not in told and keys[0] in keys_of(kind):
                told.add(keys[:2])
                cause = f"it replaces what {other.path.name} says on line {other.find(keys)[1]}"
                yield mistake([file], keys, f"{cause}; remove one, or give this another id")
            values[keys] = value, file


def _leaves(data: dict[str, Any], keys: KeyPath) -> Iterator[tuple[KeyPath, object]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*keys, key))
        elif keys or value is not None:
            yield (*keys, key), value


class _Doubter:
    def __init__(self, kind: Any, file: YamlFile) -> None:
        self._kind, self._text, self._lines = kind, file.text, lines_of(file.text)
        self._seen: set[int] = set()

    def about(self, node: yaml.Node, keys: KeyPath, indent: int) -> Iterator[tuple[KeyPath, str]]:
        """`indent` is that of the key which the node belongs to."""
        if id(node) in self._seen:
            return
        self._seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            names: dict[str, str] = {}
            for key, value in node.value:
                if (twin := names.setdefault(plain(key.value), key.value)) != key.value:
                    yield (*keys, key.value), f"it may be taken for `{twin}`; keep only one of them"
                yield from self.about(value, (*keys, key.value), key.start_mark.column)
            values = {key.value: value.value for key, value in node.value}
            if values.get("kind") == "destroy" and values.get("targets") == []:
                fix = "name the targets or, if you mean that, leave the key out"
                yield (*keys, "targets"), f"it is empty, so every lair must be destroyed; {fix}"
        elif isinstance(node, yaml.SequenceNode):
            for index, value in enumerate(node.value):
                yield from self.about(value, (*keys, index), node.start_mark.column)
        elif keys and (words := self._of_value(node, keys, indent)):
            yield keys, words

    def _of_value(self, node: yaml.Node, keys: KeyPath, indent: int) -> str:
        start, end = node.start_mark, node.end_mark
        if (is_prose(node) or is_blank(node)) and (lost := self._comment_after(end, indent)):
            fix = (
                "put the text in quotes or, if that is a comment, a space and a word after its `#`"
            )
            return f"{shown(lost)} is left out, since `#` starts a comment; {fix}"
        if is_prose(node) and (lost := self._rest_of_sentence(node)):
            fix = "put the text in quotes or, if that is a comment, two spaces before its `#`"
            return f"{shown(lost)} is left out, since `#` starts a comment; {fix}"
        if node.tag.endswith(":null"):
            return self._of_nothing(keys, is_blank(node))
        first = self._line(start.line)[start.column :]
        if (anchor := re.match(r"&([\w-]+)", first)) and f"*{anchor[1]}" not in self._text:
            return f"`{anchor[0]}` is left out, since `&` names a value; put the text in quotes"
        if node.tag.endswith(":float") and re.fullmatch(r"[1-9]\d{0,2}\.000", node.value):
            whole = node.value.partition(".")[0]
            return f"{node.value} is read as {whole}; write `{whole}` or `{whole}000`"
        return self._of_swallowed_keys(node, keys)

    def _comment_after(self, end: Any, indent: int) -> str:
        rest, below = self._line(end.line)[end.column :], self._line(end.line + 1)
        if rest.startswith("  ") and rest.strip():  # a comment that is set apart is meant as one
            return ""
        if not rest.strip() and len(below) - len(below.lstrip()) > indent and ": " not in below:
            rest = below
        found = _NO_COMMENT.match(rest)
        return found[1] if found else ""

    def _rest_of_sentence(self, node: yaml.Node) -> str:
        """A comment that begins in lower case, and has the full stop that the text lacks."""
        found = _REST_OF_SENTENCE.fullmatch(self._line(node.end_mark.line)[node.end_mark.column :])
        return found[1] if found and found[2].islower() and node.value[-1] not in ".!?…" else ""

    def _of_nothing(self, keys: KeyPath, is_blank: bool) -> str:
        known = keys_of(self._kind)
        if len(keys) == 1 and keys[0] not in (*known, "remove"):
            return f"there is no such key; {suggestion(str(keys[0]), known)}"
        if not is_blank:
            return ""
        can_be_null = may_be_null(type_at(self._kind, keys))
        if len(keys) == 1 and can_be_null and keys_of(type_at(self._kind, keys)):
            return "it is empty, and counts as left out; give its keys, or `{}` for the defaults"
        if len(keys) == 1:
            return "it is empty, and counts as left out; write `[]` for none" * can_be_null
        if can_be_null or entry_type(type_at(self._kind, keys[:-1])):
            return (
                "it is empty, so there will be none; fill it in, or write `null` if you mean that"
            )
        return ""

    def _of_swallowed_keys(self, node: yaml.Node, keys: KeyPath) -> str:
        """A key that is indented under a long text, or follows an open quote, is more text."""
        for number in range(node.start_mark.line + 1, node.end_mark.line + 1):
            line = self._line(number)
            if number == node.end_mark.line:
                line = line[: node.end_mark.column]
            if key := re.match(r"\s*([a-z_]+):(\s|$)", line):
                outer = (type_at(self._kind, keys[:depth]) for depth in range(len(keys)))
                if any(key[1] in keys_of(it) for it in outer):
                    cause = f"`{key[1]}:` on line {number + 1} is read as part of this text"
                    return f"{cause}; indent that line less, or close the quote before it"
        return ""

    def _line(self, number: int) -> str:
        return self._lines[number] if number < len(self._lines) else ""
