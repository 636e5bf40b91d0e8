"""Loaded definitions as plain data again, for `goldmarch content`."""

from typing import Any

from game.content.catalogue import Content
from game.content.fields import adapter_of
from game.content.merging import VARIANT_OF, content_tables


def full_data(content: Content) -> dict[str, Any]:
    """Every table, with every value written out."""
    data: dict[str, Any] = adapter_of(Content).dump_python(content, mode="json", by_alias=True)
    for entry in (it for table in content_tables() for it in data[table].values()):
        if isinstance(entry, dict):
            entry.pop(VARIANT_OF, None)
    return data


def short_data(content: Content, base: Content) -> dict[str, Any]:
    """What a data file must say to give these definitions, under their own ids or under new ones.

    A default is left out, unless `base` has another value that would then show through.
    """
    short = adapter_of(Content).dump_python(
        content, mode="json", by_alias=True, exclude_defaults=True
    )
    data: dict[str, Any] = _with_resets(short, full_data(content), full_data(base))
    return {key: data.get(key, {}) for key in full_data(content)}


def part_named(data: dict[str, Any], name: str) -> dict[str, Any]:
    """The definitions with this id, each in its table, or else the table with this name."""
    found = {table: {name: data[table][name]} for table in content_tables() if name in data[table]}
    return found or {key: it for key, it in data.items() if key == name}


def _with_resets(short: Any, full: Any, base: Any, depth: int = 0) -> Any:
    if not (isinstance(full, dict) and isinstance(base, dict)):
        return short
    result = {}
    for key, value in full.items():
        if key in short:
            result[key] = _with_resets(short[key], value, base.get(key), depth + 1)
        elif base.get(key, value) != value:
            is_a_table = isinstance(value, dict)
            result[key] = _with_resets({}, value, base[key], depth + 1) if is_a_table else value
    is_in_a_definition = depth > 1
    return result | {key: None for key in base if key not in full and is_in_a_definition}
