"""The one encoding of state, used by both saves and hashes so that they cannot disagree."""

import hashlib
from typing import Any

from game.content.fields import adapter_of
from game.rules.kingdom.world import World
from game.rules.realm.state import Realm

State = World | Realm


def encode(state: State) -> Any:
    """The state as plain JSON data."""
    return adapter_of(type(state)).dump_python(state, mode="json", warnings="error")


def decode(data: Any) -> World:
    world: World = adapter_of(World).validate_python(data)
    return world


def decode_realm(data: Any) -> Realm:
    realm: Realm = adapter_of(Realm).validate_python(data)
    return realm


def as_json(state: State, without: set[str] | None = None) -> bytes:
    return adapter_of(type(state)).dump_json(state, exclude=without, warnings="error")


def state_hash(state: State) -> str:
    return hashlib.sha256(as_json(state)).hexdigest()
