"""Custom properties, turned into typed values."""

from pathlib import Path
from typing import Any

from game.errors import InputError
from game.tiled.documents import Node, is_true, joined
from game.tiled.model import Value


def read_properties(owner: Node, path: Path) -> dict[str, Value]:
    properties = owner.get("properties", [])
    if isinstance(properties, dict):  # JSON from before Tiled 1.2.
        return {name: _untyped(value, path) for name, value in properties.items()}
    return {str(node["name"]): _typed(node, path) for node in properties}


def _typed(node: Node, path: Path) -> Value:
    value = node.get("value", "")
    match node.get("type"):
        case "int" | "object":
            return _number(int, node, path)
        case "float":
            return _number(float, node, path)
        case "bool":
            return is_true(value)
        case "file":
            return joined(value, beside=path) if value else ""
        case "class" if not isinstance(value, dict):
            return read_properties(node, path)
        case _:
            return _untyped(value, path)


def _untyped(value: Any, path: Path) -> Value:
    """Convert a JSON class member, which has no declared type. The items of a list do have one."""
    if isinstance(value, dict):
        return {name: _untyped(member, path) for name, member in value.items()}
    if isinstance(value, list):
        return tuple(_typed(item, path) for item in value)
    return value if isinstance(value, int | float) else str(value)


def _number(convert: type[int] | type[float], node: Node, path: Path) -> float:
    try:
        number = float(node.get("value") or 0)
        return convert(number) if number.is_integer() else number
    except (ValueError, OverflowError):
        cause = (
            f"property {node.get('name')!r} is not a valid {node['type']}: {node['value']!r}; "
            "give it a number"
        )
        raise InputError(path, cause) from None
