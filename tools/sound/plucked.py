"""Strings that are plucked or hammered: partials that die sooner the higher they are."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tools.sound.dsp import Dice, Peak, Signal, clock, faded, frames, layer, resonating
from tools.sound.struck import tap

_TOP = 6500
_TAKES = 3
_DAMPING = 0.16


@dataclass(frozen=True)
class Strings:
    rings: float
    """Seconds, for the A below middle C."""
    place: float
    """Where it is plucked, as a share of its length."""
    slope: float
    dullness: float
    """How fast a partial at 1 kHz is lost."""
    body: tuple[Peak, ...]
    course: float = 0.0004
    """How far apart the two strings of a pair are tuned."""
    pick: float = 0.05

    def __call__(self, dice: Dice, pitch: float, seconds: float) -> Signal:
        note = _ringing(self, pitch, int(dice.integers(_TAKES)))
        return faded(note[: frames(seconds + _DAMPING)], 0, _DAMPING)


@lru_cache(maxsize=256)
def _ringing(strings: Strings, pitch: float, take: int) -> Signal:
    dice = np.random.default_rng([round(pitch * 100), take])
    rings = strings.rings * (220 / pitch) ** 0.4
    time, place = clock(min(rings, 4)), strings.place * dice.uniform(0.9, 1.1)
    sound = np.zeros(len(time))
    for number in range(1, min(int(_TOP / pitch), 28) + 1):
        partial = pitch * number * np.sqrt(1 + 2e-5 * number**2)
        loss = 6.9 / rings + strings.dullness * (partial / 1000) ** 1.5
        heard = time[: frames(9 / loss)]
        turns, apart = 2 * np.pi * partial * heard, strings.course * dice.uniform(0.6, 1.4)
        pair = np.sin(turns * (1 - apart / 3)) + 0.5 * np.sin(turns * (1 + apart))
        gain = np.sin(number * np.pi * place) / number**strings.slope
        sound[: len(heard)] += gain * pair * np.exp(-loss * heard)
    plucked = layer((0, 1, faded(sound, 0.002, 0.1)), (0, strings.pick, tap(dice, 0.03, 150, 2800)))
    return layer((0, 1, resonating(plucked, strings.body)))


LUTE = Strings(2.4, 0.17, 1.25, 4.5, ((130, 4, 0.7), (260, 5, 0.8), (520, 4, 0.6)), 0.0012, 0.1)
HARP = Strings(4.0, 0.36, 1.6, 3.0, ((190, 3, 0.5), (420, 3, 0.4)))
DULCIMER = Strings(3.4, 0.13, 1.2, 1.8, ((330, 3, 0.5), (880, 3, 0.4)), 0.0018, 0.07)
THEORBO = Strings(2.0, 0.22, 1.3, 7.0, ((110, 3, 0.5), (230, 3, 0.9)), pick=0.04)
BOWSTRING = Strings(0.22, 0.3, 1.0, 25.0, ((400, 3, 1.0),), 0.02, 0.4)
