"""How a sound is described to the generator."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tools.sound.dsp import Dice, Signal


class Maker(Protocol):
    __name__: str

    def __call__(self, dice: Dice) -> Signal: ...


@dataclass(frozen=True)
class Recipe:
    takes: tuple[Callable[[Dice], Signal], ...]
    room: float = 0.6
    """Seconds of reverberation."""
    wet: float = 0.16
    quieter: float = 0
    """Decibels below the rest of its folder."""


class Folder(dict[str, Recipe]):
    """As a decorator, it files a function as the sound of that name."""

    def __call__(
        self, takes: int = 2, room: float = 0.6, wet: float = 0.16, quieter: float = 0
    ) -> Callable[[Maker], None]:
        def file(make: Maker) -> None:
            self[make.__name__] = Recipe((make,) * takes, room, wet, quieter)

        return file
