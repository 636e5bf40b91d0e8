"""The one encoding of state. Saves store it and the hash digests it, so they cannot disagree."""

import hashlib
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.rules.kingdom.state import Kingdom


@cache
def _adapter() -> TypeAdapter[Kingdom]:
    return TypeAdapter(Kingdom)


def encode(kingdom: Kingdom) -> Any:
    """Plain JSON data."""
    return _adapter().dump_python(kingdom, mode="json", warnings="error")


def decode(data: Any) -> Kingdom:
    return _adapter().validate_python(data)


def as_json(kingdom: Kingdom, without: set[str] | None = None) -> bytes:
    return _adapter().dump_json(kingdom, exclude=without, warnings="error")


def state_hash(kingdom: Kingdom) -> str:
    return hashlib.sha256(as_json(kingdom)).hexdigest()
