"""Things that are hit, as sums of dying modes with a breath of noise at the blow."""

from collections.abc import Iterable

import numpy as np

from tools.sound.dsp import RATE, Dice, Signal, clock, dying, faded, layer, noise, phase_of

Mode = tuple[float, float, float]
"""Its ratio to the pitch, its loudness, and its share of the time that the thing rings."""

_CHURCH_BELL = ((0.5, 0.5, 1), (1, 0.8, 0.7), (1.19, 0.5, 0.55), (1.5, 0.2, 0.4), (2, 0.8, 0.45),
                (2.51, 0.15, 0.2), (3.01, 0.3, 0.2), (4.1, 0.15, 0.12))  # fmt: skip
_HAND_BELL = ((1, 1, 1), (2.0, 0.12, 0.5), (3.0, 0.22, 0.3), (5.4, 0.05, 0.1))
_DISC = ((1, 1, 1), (1.73, 0.6, 0.8), (2.33, 0.4, 0.6), (3.91, 0.15, 0.3))
_PLANK = ((1, 1, 1), (1.58, 0.6, 0.7), (2.57, 0.55, 0.5), (3.9, 0.3, 0.3), (5.6, 0.15, 0.2))
_IRON = ((1, 1, 1), (1.47, 0.5, 0.6), (2.09, 0.6, 0.7), (2.76, 0.45, 0.5), (3.43, 0.25, 0.3),
         (4.6, 0.15, 0.2), (5.4, 0.1, 0.15))  # fmt: skip
_SKIN = ((1, 1, 1), (1.59, 0.6, 0.6), (2.14, 0.45, 0.45), (2.65, 0.3, 0.3), (3.5, 0.2, 0.2),
         (4.6, 0.12, 0.14))  # fmt: skip


def ring(dice: Dice, pitch: float, seconds: float, modes: Iterable[Mode], sag: float = 0) -> Signal:
    """Each mode is a close pair, which beats. A slack skin starts sharp by `sag`."""
    time = clock(seconds)
    turns = 2 * np.pi * phase_of(pitch * (1 + sag * np.exp(-time / 0.03)))
    sound = np.zeros(len(time))
    for ratio, gain, share in modes:
        if ratio * pitch < 0.4 * RATE:
            pair = np.sin(ratio * turns) + 0.3 * np.sin(ratio * turns * dice.uniform(1.001, 1.004))
            sound += gain * dice.uniform(0.8, 1.2) * pair * np.exp(-6.9 * time / (seconds * share))
    return faded(sound, 0.0008, 0.01)


def tap(dice: Dice, seconds: float, bottom: float, top: float) -> Signal:
    return faded(noise(dice, seconds, bottom, top) * dying(seconds), 0.001, 0.002)


def bell(dice: Dice, pitch: float, seconds: float = 3) -> Signal:
    metal = ring(dice, pitch, seconds, _CHURCH_BELL)
    return layer((0, 1, metal), (0, 0.1, tap(dice, 0.03, 500, 3000)))


def chime(dice: Dice, pitch: float, seconds: float = 1.2) -> Signal:
    return faded(ring(dice, pitch, seconds, _HAND_BELL), 0.003, 0)


def coin(dice: Dice, pitch: float = 2100) -> Signal:
    metal = ring(dice, pitch * dice.uniform(0.82, 1.22), dice.uniform(0.12, 0.3), _DISC)
    return layer((0, 1, metal), (0, 0.3, tap(dice, 0.015, 1200, 5000)))


def wood(dice: Dice, pitch: float, seconds: float = 0.14) -> Signal:
    modes = [(ratio * dice.uniform(0.95, 1.05), gain, share) for ratio, gain, share in _PLANK]
    return layer((0, 1, ring(dice, pitch, seconds, modes)), (0, 0.5, tap(dice, 0.03, pitch, 3500)))


def iron(dice: Dice, pitch: float, seconds: float = 0.5) -> Signal:
    modes = [(ratio * dice.uniform(0.97, 1.03), gain, share) for ratio, gain, share in _IRON]
    return layer((0, 1, ring(dice, pitch, seconds, modes)), (0, 0.5, tap(dice, 0.04, 700, 4500)))


def stone(dice: Dice, pitch: float) -> Signal:
    return layer((0, 1, tap(dice, 0.11, pitch, pitch * 4)), (0, 0.5, wood(dice, pitch, 0.06)))


def drum(dice: Dice, pitch: float, seconds: float = 0.5, slap: float = 0.3) -> Signal:
    skin = ring(dice, pitch * dice.uniform(0.99, 1.01), seconds, _SKIN, sag=0.3)
    return layer((0, 1, skin), (0, slap, tap(dice, 0.09, 250, 2200)))


def thud(dice: Dice, pitch: float = 110) -> Signal:
    return layer((0, 1, drum(dice, pitch, 0.2)), (0, 0.8, tap(dice, 0.16, 140, 900)))


def jingles(dice: Dice) -> Signal:
    """A tambourine's, or a shirt of mail."""
    discs = [(dice.uniform(0, 0.035), dice.uniform(0.3, 1), coin(dice, 3600)) for _ in range(7)]
    return layer((0, 1, tap(dice, 0.14, 3000, 7000)), (0, 0.7, layer(*discs)))
