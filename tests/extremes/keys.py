"""Finds every numeric key in a JSON Schema, and every place where some data can hold it."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from game.content.merging import REMOVE, VARIANT_OF
from game.resources import MAPS

_NUMERIC = ("integer", "number")


@dataclass(frozen=True)
class Key:
    """A field of one definition, which holds a number, or a list or table of them."""

    schema: str
    table: str
    name: str
    least: float | None
    most: float | None

    def __str__(self):
        return f"{self.schema}.{self.table}.{self.name}"

    def allows(self, value):
        return self.least <= value <= self.most


@cache
def _schema(name):
    return json.loads((MAPS / "schemas" / f"{name}.json").read_text())


def _tables(schema):
    root = _schema(schema)
    return {root["title"]: root, **root.get("$defs", {})}


@cache
def numeric_keys(schema):
    """By the name of the definition and of the field."""
    return {
        (table, name): Key(schema, table, name, *_bounds(number))
        for table, definition in _tables(schema).items()
        for name, field in definition.get("properties", {}).items()
        for number in _numbers_in(field)
    }


def _numbers_in(node):
    if node.get("type") in _NUMERIC:
        yield node
    inner = node.get("items"), node.get("additionalProperties")
    for each in (*node.get("anyOf", ()), *node.get("prefixItems", ()), *inner):
        if isinstance(each, dict):
            yield from _numbers_in(each)


def _bounds(number):
    below = number.get("exclusiveMaximum")
    return number.get("minimum"), number.get("maximum", below and below - 1)


def places_in(schema, data):
    """For each key, the paths in `data` at which it stands."""
    places, root = defaultdict(list), {"$ref": _schema(schema)["title"]}
    for owner, path in _walk(_tables(schema), root, data, (), None):
        places[numeric_keys(schema)[owner]].append(path)
    return places


def _walk(tables, node, value, path, owner):
    """Yields the definition and field that own each number, with its path."""
    if table := node.get("$ref", "").rpartition("/")[2]:
        for name, field in tables[table].get("properties", {}).items():
            if isinstance(value, dict) and name in value and name not in (VARIANT_OF, REMOVE):
                yield from _walk(tables, field, value[name], (*path, name), (table, name))
    elif node.get("type") in _NUMERIC and not isinstance(value, list):
        yield owner, path
    elif isinstance(value, dict) and "additionalProperties" in node:
        for name, entry in value.items():
            yield from _walk(tables, node["additionalProperties"], entry, (*path, name), owner)
    elif isinstance(value, list) and node.get("type") == "array":
        for index, entry in enumerate(value):
            item = node.get("items") or node["prefixItems"][index]
            yield from _walk(tables, item, entry, (*path, index), owner)
    for option in node.get("anyOf", ()):
        yield from _walk(tables, option, value, path, owner)
