"""Looks up what a definition allows at a path of YAML keys."""

from collections.abc import Iterator, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

KeyPath = tuple[str | int, ...]


def type_at(kind: Any, path: Sequence[object]) -> Any:
    """The type that is found by following `path` down from `kind`, or None."""
    for key in path:
        if not (isinstance(key, int) and entry_type(kind) is None):  # an index into a list
            kind = keys_of(kind).get(str(key)) or entry_type(kind)
    return kind


def keys_of(kind: Any) -> dict[str, Any]:
    """The keys of a definition, or of those in a list, with their types."""
    found = (_fields(it) for it in _members(kind) if isinstance(it, type) and is_dataclass(it))
    return {key: it for each in found for key, it in each.items()}


def required_keys(kind: Any) -> set[str]:
    found = (it for each in _members(kind) if is_dataclass(each) for it in fields(each))
    return {_key(it.name) for it in found if it.default is it.default_factory is MISSING}


def entry_type(kind: Any) -> Any:
    """The type of the values in a table whose keys are ids, or None if this is no such table."""
    return next((get_args(it)[1] for it in _members(kind) if get_origin(it) is dict), None)


def id_type(kind: Any) -> Any:
    """The type of the keys in a table whose keys are ids, or None if this is no such table."""
    return next((get_args(it)[0] for it in _members(kind) if get_origin(it) is dict), None)


def may_be_null(kind: Any) -> bool:
    return type(None) in _members(kind)


def _members(kind: Any) -> Iterator[Any]:
    """The plain types within unions, lists and annotations."""
    if get_origin(kind) in (Annotated, tuple, list, frozenset):
        yield from _members(get_args(kind)[0])
    elif get_origin(kind) in (Union, UnionType):
        yield from (it for each in get_args(kind) for it in _members(each))
    else:
        yield kind


@cache
def _fields(kind: type) -> dict[str, Any]:
    return {_key(name): it for name, it in get_type_hints(kind).items()}


def _key(field: str) -> str:
    """A key that is a Python keyword has a field whose name ends in an underscore."""
    return field.removesuffix("_")
