"""Brings a sound to a given loudness, tidies its ends and writes it."""

from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage, signal

from tools.sound.dsp import RATE, Signal, faded, frames, gain_of, high

_CEILING = 0.8  # Vorbis overshoots
SPEECH_RATE = 24_000  # Opus takes only a few rates
_SPEECH_COMPRESSION = 0.92  # about 32 kbit/s
_BLOCK = 16_384  # libsndfile crashes on one large write of Vorbis
_LEAD_IN = 0.012  # room for the codec's pre-echo, which would otherwise start with a click


def loudness(sound: Signal) -> float:
    """Of the whole, in decibels, weighted for the ear much as LUFS are."""
    return float(10 * np.log10(_power(sound).mean() + 1e-20))


def loudest_moment(sound: Signal) -> float:
    """Of the loudest fifth of a second, which is how a short sound is judged."""
    power = ndimage.uniform_filter1d(_power(sound), frames(0.2), mode="constant")
    return float(10 * np.log10(power.max() + 1e-20))


def mastered(sound: Signal, decibels: float, *, is_music: bool = False, least: float = 0) -> Signal:
    """`least` is how many seconds of it to keep, however faint its tail."""
    measure = loudness if is_music else loudest_moment
    sound = _trimmed(high(sound, 40), least)
    for _pass in range(4):  # limiting takes back some of the gain
        sound = _limited(sound * gain_of(decibels - measure(sound)))
    sound = faded(sound, 0.001, min(len(sound) / RATE / 4, 1.5 if is_music else 0.15))
    rest = np.zeros((frames(_LEAD_IN), *sound.shape[1:]))
    return np.concatenate([rest, sound, rest])


def write_ogg(path: Path, sound: Signal, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, sound.ndim, compression_level=compression) as file:
        for start in range(0, len(sound), _BLOCK):
            file.write(sound[start : start + _BLOCK])


def write_speech(path: Path, sound: Signal) -> None:
    """As Ogg Opus, which holds a short voice in three fifths of the bytes that Vorbis needs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = signal.resample_poly(sound, SPEECH_RATE, RATE)
    soundfile.write(path, samples, SPEECH_RATE, "OPUS", compression_level=_SPEECH_COMPRESSION)


def _power(sound: Signal) -> Signal:
    weighted = high(sound + 0.58 * high(sound, 1500, 1), 70)
    return np.asarray((weighted**2).reshape(len(sound), -1).sum(axis=1))


def _size(sound: Signal) -> Signal:
    return np.asarray(np.abs(sound).reshape(len(sound), -1).max(axis=1))


def _trimmed(sound: Signal, least: float) -> Signal:
    size = _size(sound)
    return sound[: max(np.flatnonzero(size > size.max() * gain_of(-48))[-1], frames(least))]


def _limited(sound: Signal) -> Signal:
    allowed = np.minimum(_CEILING / np.maximum(_size(sound), 1e-9), 1)
    held = ndimage.minimum_filter1d(allowed, frames(0.012))
    return np.asarray((sound.T * ndimage.uniform_filter1d(held, frames(0.01))).T)
