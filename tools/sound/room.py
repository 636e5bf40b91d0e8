"""Reverberation, by convolution with noise that dies sooner the higher it is."""

import numpy as np
from scipy import signal

from tools.sound.dsp import Dice, Signal, dying, faded, frames, high, low, noise

_BANDS = ((120, 500, 1.0, 0.5), (500, 1800, 0.85, 0.8), (1800, 4000, 0.55, 0.6),
          (4000, 9000, 0.3, 0.4))  # fmt: skip
"""From, to, how long it rings and how loud it starts."""
_FIRST_ECHO = 0.018
_ANSWERS, _ANSWER_GAIN, _ANSWER_TOP = 3, 0.45, 2200


def echoes(dice: Dice, sound: Signal, seconds: float) -> Signal:
    """What the walls give back, about as loud as the sound itself."""
    response = np.zeros(frames(seconds + _FIRST_ECHO) + 1)
    for bottom, top, share, gain in _BANDS:
        band = faded(noise(dice, seconds * share, bottom, top) * dying(seconds * share), 0.012, 0)
        response[frames(_FIRST_ECHO) :][: len(band)] += gain * band
    wet = signal.oaconvolve(sound, response)
    return np.asarray(wet * np.linalg.norm(sound) / np.linalg.norm(wet))


def answered(stereo: Signal, seconds: float) -> Signal:
    """With distinct echoes `seconds` apart, each duller, and from the other side than the last."""
    mix, answer = stereo.copy(), high(stereo, 200)
    for number in range(1, _ANSWERS + 1):
        answer = _ANSWER_GAIN * low(answer[:, ::-1], _ANSWER_TOP, 1)
        later = mix[frames(number * seconds) :]
        later += answer[: len(later)]
    return mix


def in_room(dice: Dice, sound: Signal, seconds: float, wet: float) -> Signal:
    mix = wet * echoes(dice, sound, seconds)
    mix[: len(sound)] += sound
    return mix
