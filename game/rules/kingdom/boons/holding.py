"""Which boons a crown has, and the choices that it has made for good."""

from collections.abc import Callable
from typing import TypeVar

from game.content.definitions.boons import Boon
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World

T = TypeVar("T")


def boon_of(world: World, crown: Crown, key: Callable[[Boon], T | None]) -> tuple[str, T] | None:
    """The kind of the oldest finished building whose boon has this key, and the key's value."""
    for kind, boon in world.index.estate(crown.id).favours.items():
        if terms := key(boon):
            return kind, terms
    return None


def note_vows(world: World, crown: Crown) -> None:
    for kind in world.index.estate(crown.id).binding:
        if kind not in crown.vows:
            crown.vows.append(kind)
