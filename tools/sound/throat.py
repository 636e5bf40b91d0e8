"""A wordless voice: a glottal buzz and breath, through moving formants.

An utterance is syllables between commas. Each is its sounds, its length in seconds, and the
semitones that its pitch passes through: `ha .2 0 3, _ .1, ho .5 5 7 2`. The vowels are
`a e i o u` and `y` (as in "the"); `m n l w j` glide, `r` growls, `h` breathes and `_` is a pause.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from tools.sound import dsp
from tools.sound.dsp import Dice, Signal

_VOWELS: dict[str, tuple[float, ...]] = {
    "a": (730, 1150, 2500),
    "e": (520, 1800, 2500),
    "i": (320, 2150, 2900),
    "o": (500, 860, 2450),
    "u": (340, 780, 2300),
    "y": (580, 1280, 2450),
}
_GLIDES: dict[str, tuple[tuple[float, ...], float]] = {
    "m": ((250, 1000, 2200), 0.45),
    "n": ((260, 1500, 2500), 0.45),
    "l": ((360, 1100, 2700), 0.6),
    "w": ((310, 640, 2250), 0.5),
    "j": ((280, 2100, 2950), 0.55),
    "r": ((450, 1150, 1750), 0.75),
}
"""The formants of each, and its loudness beside a vowel's."""
_UPPER_FORMANTS = (3400, 4400, 5500, 6600)
_BANDWIDTHS = (90, 110, 170, 280, 400, 700, 1000)
_CONSONANT_SECONDS = 0.07
_BRIGHTEST = 4000


@dataclass(frozen=True)
class Throat:
    pitch: float
    size: float = 1.0
    """Its formants against a man's: a smaller head has higher ones."""
    breath: float = 0.08
    growl: float = 0.0
    quaver: float = 0.1
    """In semitones."""
    edge: float = 2200
    """Above this its buzz falls away. A shout is high, and a murmur low."""
    compass: float = 1.0
    """Scales the tune."""
    pace: float = 1.0


def utter(dice: Dice, throat: Throat, utterance: str) -> Signal:
    syllables = [_syllable(dice, throat, *text.split()) for text in utterance.split(",")]
    tracks = np.concatenate([*syllables, _syllable(dice, throat, "_", "0.06")], axis=1)
    formants = [_smooth(_bridged(track), 0.05) * throat.size for track in tracks[:3]]
    tune, level = _smooth(_bridged(tracks[3]), 0.05), _smooth(tracks[4], 0.025)
    voicing, growl, nasal = (_smooth(track, 0.025) for track in tracks[5:])
    formants += [np.full(len(level), it * throat.size) for it in _UPPER_FORMANTS]
    source = _source(dice, throat, tune, voicing, np.minimum(growl + throat.growl, 1))
    damping = (1 + 1.2 * (1 - voicing) + throat.pitch / 600) * throat.size**0.5
    widths = [it * damping * (1 + 3 * nasal * (n > 0)) for n, it in enumerate(_BANDWIDTHS)]
    sound = dsp.moving_filter(source, list(zip(formants, widths, strict=True)))
    # A large throat's formants are all low, and without this it would sound muffled.
    presence = 7 * max(1.5 - throat.size, 0) * (1 - throat.breath) ** 3
    sound = dsp.low(sound + presence * dsp.high(sound, 2500, 1), _BRIGHTEST, 4)
    # A harmonic that crosses a formant would otherwise leap out.
    evened = sound / np.sqrt(_smooth(sound**2, 0.06) + 1e-12)
    return dsp.faded(evened * level, 0.02, 0.03)


def _syllable(dice: Dice, throat: Throat, sounds: str, seconds: str, *tune: str) -> Signal:
    """Rows: three formants, pitch, level, voicing, growl and nasality. A gap is NaN."""
    count = dsp.frames(float(seconds) / throat.pace * dice.uniform(0.96, 1.08))
    tracks = np.zeros((8, count))
    tracks[:4] = np.nan
    if sounds == "_":
        return tracks
    brief = min(dsp.frames(_CONSONANT_SECONDS), count // (len(sounds) + 1))
    held = [it in _VOWELS for it in sounds]
    held[-1] |= not any(held)
    long = (count - brief * held.count(False)) // held.count(True)
    start = 0
    for sound, is_held in zip(sounds, held, strict=True):
        formants, level = _GLIDES.get(sound) or (_VOWELS.get(sound, (np.nan,) * 3), 1)
        level = 0.3 if sound == "h" else level
        column = [*formants, np.nan, level, sound != "h", 0.7 * (sound == "r"), sound in "mn"]
        tracks[:, start:] = np.array(column)[:, None]
        start += long if is_held else brief
    tracks[3] = dsp.curve(count, *(float(it) + dice.normal(0, 0.25) for it in tune))
    tracks[4] *= dsp.curve(count, 0.6, 1, 0.95, 0.75, 0.25) * 2 ** (tracks[3] / 24)
    return tracks


def _source(dice: Dice, throat: Throat, tune: Signal, voicing: Signal, growl: Signal) -> Signal:
    count = len(tune)
    shake = np.sin(2 * np.pi * dsp.phase_of(5.6 + 0.5 * dsp.wander(dice, count, 3)))
    jitter = (0.1 + 0.7 * growl) * dsp.wander(dice, count, 70) + 0.12 * dsp.wander(dice, count, 9)
    pitch = throat.pitch * 2 ** ((tune * throat.compass + throat.quaver * shake + jitter) / 12)
    phase, numbers = dsp.phase_of(pitch), np.arange(1, int(9000 / pitch.max()) + 1)
    slope = 1 / numbers / np.sqrt(1 + (numbers * throat.pitch / throat.edge) ** 2)
    buzz = dsp.periodic(phase, slope)
    buzz *= 1 + 0.6 * growl * np.sin(np.pi * phase)  # every other pulse is weak
    buzz *= 1 + (0.05 + 0.3 * growl) * dsp.wander(dice, count, 55)
    air = dsp.low(dsp.noise(dice, count / dsp.RATE, 250, 8000), 2000 * throat.size, 1)
    air *= (1 + 0.5 * voicing * np.cos(2 * np.pi * phase)) * buzz.std() / air.std()
    breathy = np.maximum(throat.breath, 0.6 * (1 - voicing))
    return np.asarray(buzz * voicing * (1 - throat.breath) + air * breathy)


def _bridged(track: Signal) -> Signal:
    known = np.flatnonzero(~np.isnan(track))
    return np.asarray(np.interp(np.arange(len(track)), known, track[known]))


def _smooth(track: Signal, seconds: float) -> Signal:
    once = ndimage.uniform_filter1d(track, dsp.frames(seconds), mode="nearest")
    return np.asarray(np.maximum(once, track.min()))
