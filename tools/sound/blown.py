"""Notes that are held, by breath or by a bow. They brighten as they swell, and waver."""

from dataclasses import dataclass

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Dice, Peak, Signal

_TOP = 7000


@dataclass(frozen=True)
class Wind:
    slope: float
    """Of its harmonics: a sawtooth's is 1."""
    cutoff: float
    attack: float
    release: float
    evens: float = 1.0
    """A stopped pipe has few even harmonics."""
    body: tuple[Peak, ...] = ()
    vibrato: float = 0.0
    """In semitones, as `scoop` is."""
    scoop: float = 0.0
    breath: float = 0.0
    players: int = 1
    legato: float = 0.45
    """How much of its release runs on into the next note."""

    def __call__(self, dice: Dice, pitch: float, seconds: float) -> Signal:
        return self.gliding(dice, np.full(dsp.frames(seconds + self.release * self.legato), pitch))

    def gliding(self, dice: Dice, pitch: Signal) -> Signal:
        count = len(pitch)
        swell = np.interp(np.arange(count), [0, 0.4 * count, count], [0.85, 1, 0.75])
        rise = min(self.attack, count / dsp.RATE / 3)
        level = dsp.faded(swell, rise, min(self.release * 1.2, count / dsp.RATE / 2))
        sound = np.sum([self._player(dice, pitch, level) for _ in range(self.players)], axis=0)
        return dsp.unit(dsp.resonating(sound, self.body))

    def _player(self, dice: Dice, pitch: Signal, level: Signal) -> Signal:
        count, usual = len(pitch), float(pitch.mean())
        time = np.arange(count) / dsp.RATE
        shake = np.sin(2 * np.pi * (dice.uniform(4.7, 5.6) * time + dice.random()))
        shake *= np.clip((time - 0.18) / 0.4, 0, 1)
        bend = self.vibrato * shake - self.scoop * np.exp(-time / 0.035)
        bend += 0.022 * dsp.wander(dice, count, 7)
        bend += dice.normal(0, 0.015 if self.players == 1 else 0.05)
        phase = dsp.phase_of(pitch * 2 ** (bend / 12)) + dice.random()
        soft, full = (dsp.periodic(phase, self._harmonics(usual, it)) for it in (0.45, 1))
        tone = soft + (full - soft) * level**2
        air = dsp.noise(dice, count / dsp.RATE, min(usual, 1500), min(usual * 4 + 1200, _TOP))
        tone += self.breath * air * (1 + 2.5 * np.exp(-time / 0.04))
        unsteady = 1 + 0.035 * dsp.wander(dice, count, 9) + 0.5 * self.vibrato * shake
        return np.asarray(tone * level * unsteady)

    def _harmonics(self, pitch: float, force: float) -> Signal:
        numbers = np.arange(1, max(int(_TOP / pitch), 1) + 1)
        rolled_off = 1 / np.sqrt(1 + (numbers * pitch / (self.cutoff * force)) ** 4)
        gains = np.where(numbers % 2, 1, self.evens) * rolled_off / numbers**self.slope
        return np.asarray(gains / gains[0])


_BOX = (
    (285, 5, 1.0),
    (470, 5, 1.3),
    (760, 6, -0.4),
    (1080, 5, 0.8),
    (1550, 5, -0.5),
    (2400, 3, 0.7),
)
_MOUTH = ((520, 4, 2.5), (860, 6, 2.5), (2600, 9, 4))

RECORDER = Wind(1.7, 3000, 0.025, 0.06, evens=0.35, vibrato=0.06, scoop=0.15, breath=0.07)
FLUTE = Wind(1.7, 2400, 0.06, 0.1, vibrato=0.12, scoop=0.1, breath=0.11)
REED = Wind(1.0, 1700, 0.035, 0.07, 0.55, ((1100, 2.5, 1.2),), 0.07, 0.25, 0.03)
HORN = Wind(0.8, 1000, 0.07, 0.14, 1, ((450, 2, 0.9),), 0.02, 0.5, 0.02)
HORNS = Wind(0.8, 1150, 0.06, 0.16, 1, ((450, 2, 0.9),), 0.02, 0.4, 0.02, players=2)
TRUMPET = Wind(0.6, 1700, 0.035, 0.1, 1, ((1150, 2, 0.6),), 0.04, 0.4, 0.02)
FIDDLE = Wind(1.15, 2400, 0.06, 0.1, 1, _BOX, 0.14, 0.12, 0.05)
VIOL = Wind(1.1, 1400, 0.11, 0.18, 1, ((190, 4, 0.8), (400, 4, 1.0), (950, 4, 0.6)), 0.1, 0, 0.04)
CONSORT = Wind(1.2, 1500, 0.35, 0.45, 1, _BOX, 0.08, 0, 0.03, players=3, legato=1)
CHOIR = Wind(1.5, 1100, 0.4, 0.5, 1, _MOUTH, 0.13, 0, 0.03, players=4, legato=1)
GLASS = Wind(2.6, 3500, 0.18, 0.4, evens=0.5, vibrato=0.03, breath=0.015, legato=0.7)
ORGAN = Wind(1.5, 1300, 0.08, 0.2, evens=0.6, breath=0.02, legato=0.8)
