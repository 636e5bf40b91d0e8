"""What a unit's call and death are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sound.dsp import RATE, Dice, Signal, layer
from tools.sound.foley import bones, coins, rubble
from tools.sound.recipe import Recipe
from tools.sound.struck import thud
from tools.sound.throat import Throat, utter

Noise = Callable[[Dice], Signal]

RATTLE, HEAP = partial(bones, count=18, seconds=0.9), partial(bones, count=14, seconds=0.5)
PURSE, CRASH = partial(coins, count=6, seconds=0.4), partial(rubble, seconds=0.7)
HEAVY = partial(thud, pitch=70)


@dataclass(frozen=True)
class Creature:
    throat: Throat
    calls: tuple[str, ...]
    deaths: tuple[str, ...]
    noise: tuple[float, Noise] | None = None
    """What is heard with its voice, and how loud."""
    fall: Noise = thud
    room: float = 0.7
    wet: float = 0.14

    def recipes(self) -> tuple[Recipe, Recipe]:
        """Of its call and of its death."""
        calls = tuple(partial(self._call, line) for line in self.calls)
        deaths = tuple(partial(self._death, line) for line in self.deaths)
        return Recipe(calls, self.room, self.wet), Recipe(deaths, self.room, self.wet)

    def _call(self, line: str, dice: Dice) -> Signal:
        voice = utter(dice, self.throat, line)
        if not self.noise:
            return voice
        gain, noise = self.noise
        return layer((0, 1, voice), (0, gain, noise(dice)))

    def _death(self, line: str, dice: Dice) -> Signal:
        cry = self._call(line, dice)
        return layer((0, 1, cry), (0.8 * len(cry) / RATE, 0.6, self.fall(dice)))


@dataclass(frozen=True)
class Thing:
    """A voice that is no utterance of one throat: a machine's, a spider's or a totem's."""

    call: Noise
    death: Noise
    room: float = 0.7
    wet: float = 0.14
    deaths: int = 1
    """How many takes of its death. What dies often needs two."""

    def recipes(self) -> tuple[Recipe, Recipe]:
        """Of its call, in two takes, and of its death."""
        room = self.room, self.wet
        return Recipe((self.call,) * 2, *room), Recipe((self.death,) * self.deaths, *room)


def mixed(*parts: tuple[float, float, Noise]) -> Noise:
    """Each part is a start, a gain and a noise."""
    return lambda dice: layer(*((start, gain, noise(dice)) for start, gain, noise in parts))


def saying(throat: Throat, utterance: str) -> Noise:
    return partial(utter, throat=throat, utterance=utterance)


Voices = dict[str, Creature | Thing]
"""By art."""
