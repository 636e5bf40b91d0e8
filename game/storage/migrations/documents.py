"""Helpers for changing a save's JSON data in place."""

import base64
import json
from typing import Any

import zstandard

from game.content.fields import adapter_of
from game.rules.arrays import Array

Document = dict[str, Any]
DAMAGE = zstandard.ZstdError, ValueError, LookupError, TypeError, AttributeError
"""What reading a damaged snapshot may raise."""


def taken_from(table: Document, *keys: str) -> Document:
    """Remove those of these keys that the table has, and return them as a table."""
    return {key: table.pop(key) for key in keys if key in table}


def unpacked(array: Document) -> Array:
    values: Array = adapter_of(Array).validate_python(array)
    return values


def packed(values: Array) -> Document:
    array: Document = adapter_of(Array).dump_python(values, mode="json")
    return array


def opened(snapshot: Document) -> Document:
    document: Document = json.loads(zstandard.decompress(base64.b64decode(snapshot["packed"])))
    return document


def refill(snapshot: Document, document: Document) -> None:
    snapshot["packed"] = base64.b64encode(
        zstandard.compress(json.dumps(document).encode())
    ).decode()
