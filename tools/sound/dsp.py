"""Signals, envelopes and filters. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import interpolate, signal

RATE = 32_000
Signal = NDArray[np.float64]
Dice = np.random.Generator
Peak = tuple[float, float, float]
"""A resonance: its frequency, its Q, and how much it adds."""
_BLOCK = 32  # frames for which a moving filter stands still
_TABLE = 2048


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds)) / RATE


def hertz(note: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def gain_of(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def curve(count: int, *points: float) -> Signal:
    """Smoothly through evenly spaced points, without overshoot."""
    if len(points) == 1:
        return np.full(count, float(points[0]))
    through = interpolate.PchipInterpolator(np.linspace(0, 1, len(points)), points)
    return np.asarray(through(np.linspace(0, 1, count)))


def wander(dice: Dice, count: int, rate: float) -> Signal:
    """A random drift of about ±1, which turns about `rate` times a second."""
    knots = dice.normal(size=int(count / RATE * rate) + 3)
    return np.asarray(np.interp(np.arange(count) * rate / RATE, np.arange(len(knots)), knots))


def dying(seconds: float) -> Signal:
    """Falls by 60 dB."""
    return np.exp(-6.9 * clock(seconds) / seconds)


def faded(sound: Signal, rise: float, fall: float) -> Signal:
    gain = np.ones(len(sound))
    up, down = (min(frames(it), len(sound)) for it in (rise, fall))
    gain[:up] *= np.sin(np.linspace(0, np.pi / 2, up)) ** 2
    gain[len(gain) - down :] *= np.cos(np.linspace(0, np.pi / 2, down)) ** 2
    return np.asarray((sound.T * gain).T)


def shaped(sound: Signal, *levels: float) -> Signal:
    return sound * curve(len(sound), *levels)


def unit(sound: Signal) -> Signal:
    """With a peak of one, so that gains in a recipe can be compared."""
    return np.asarray(sound / max(np.abs(sound).max(), 1e-12))


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is a start, a gain and a sound."""
    mix = np.zeros(max(frames(start) + len(sound) for start, _, sound in parts))
    for start, gain, sound in parts:
        mix[frames(start) :][: len(sound)] += gain * unit(sound)
    return mix


def low(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return _butter(sound, order, cutoff, "lowpass")


def high(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return _butter(sound, order, cutoff, "highpass")


def noise(dice: Dice, seconds: float, bottom: float, top: float) -> Signal:
    return unit(_butter(dice.normal(size=frames(seconds)), 2, (bottom, top), "bandpass"))


def resonating(sound: Signal, peaks: Iterable[Peak]) -> Signal:
    rings = (gain * signal.lfilter(*signal.iirpeak(at, q, RATE), sound) for at, q, gain in peaks)
    return np.asarray(sound + sum(rings))


def moving_filter(sound: Signal, poles: Sequence[tuple[Signal, Signal]]) -> Signal:
    """Resonators in series, each with a frequency and a bandwidth for every frame."""
    centres, widths = (np.array([pole[it][::_BLOCK] for pole in poles]).T for it in (0, 1))
    radius = np.exp(-np.pi * widths / RATE)
    first, second = -2 * radius * np.cos(2 * np.pi * centres / RATE), radius**2
    nil = np.zeros_like(first)
    sections = np.stack([1 + first + second, nil, nil, nil + 1, first, second], axis=-1)
    filtered, state = np.empty(len(sound)), np.zeros((len(poles), 2))
    for index, section in enumerate(np.ascontiguousarray(sections)):
        block = slice(index * _BLOCK, (index + 1) * _BLOCK)
        filtered[block], state = signal.sosfilt(section, sound[block], zi=state)
    return filtered


def phase_of(pitch: Signal) -> Signal:
    """In cycles."""
    return np.cumsum(pitch) / RATE


def periodic(phase: Signal, harmonics: Signal) -> Signal:
    spectrum = np.zeros(_TABLE // 2 + 1, complex)
    spectrum[1 : len(harmonics) + 1] = -1j * harmonics * _TABLE / 2
    table = np.fft.irfft(spectrum)
    place = phase * _TABLE
    index = place.astype(np.int64)
    between, index = place - index, index % _TABLE
    return np.asarray(table[index] + np.diff(table, append=table[0])[index] * between)


def _butter(sound: Signal, order: int, edges: float | tuple[float, float], kind: str) -> Signal:
    return np.asarray(signal.sosfilt(_sections(order, edges, kind), sound, axis=0))


@cache
def _sections(order: int, edges: float | tuple[float, float], kind: str) -> Signal:
    return np.asarray(signal.butter(order, edges, kind, fs=RATE, output="sos"))
