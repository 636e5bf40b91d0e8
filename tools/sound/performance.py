"""Plays a score. Each part is measured and set to its level, so any instruments can be paired."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tools.sound import dsp
from tools.sound.arrangement import bars_of, notes_of
from tools.sound.band import BAND, Player
from tools.sound.dsp import Dice, Signal
from tools.sound.master import loudest_moment, loudness
from tools.sound.notation import Note
from tools.sound.room import answered, echoes
from tools.sound.score import Score

_LEVELS = {"melody": 0, "ornate": 0, "harmony": -6, "pad": -9, "drone": -13}
_DOUBLING = -5  # for each instrument after the first that has the melody
_LEAP = 6  # how far above its level a part may rise, as a lone plucked chord would
_TAIL_SECONDS = 6
_SLOWING_BARS, _SLOWING = 3, 0.3
_LOOSENESS = 0.006  # seconds
_WET = 0.42
_PRESENCE = 0.7


class Part(NamedTuple):
    """What one player plays in one section. Its notes are timed in seconds."""

    player: Player
    notes: list[Note]
    level: float


def parts_of(dice: Dice, score: Score) -> Iterator[Part]:
    start = 0
    for section in score.form:
        tune, has_a_lead = score.tunes[section.tune], False
        for name, role, *octaves in map(str.split, section.parts):
            player, shift = BAND[name], 12 * int(octaves[0]) if octaves else 0
            notes = []
            for note in notes_of(dice, score, tune, player, role):
                on, off = (_seconds(score, start + note.start + it) for it in (0, note.length))
                notes.append(Note(on, off - on, note.pitch + shift, note.force))
            level = _LEVELS.get(role, player.level)
            yield Part(player, notes, section.level + (level or _DOUBLING * has_a_lead))
            has_a_lead |= level == 0
        start += bars_of(tune) * score.bar


def perform(dice: Dice, score: Score) -> Signal:
    """In stereo."""
    dry = np.zeros((dsp.frames(_seconds(score, _eighths(score)) + _TAIL_SECONDS), 2))
    for part in parts_of(dice, score):
        sound, angle = _played(dice, part), (part.player.pan + 1) * np.pi / 4
        place = dry[dsp.frames(min(note.start for note in part.notes)) :][: len(sound)]
        place += sound[: len(place), None] * [np.cos(angle), np.sin(angle)]
    if score.echo:
        dry = answered(dry, score.echo * score.eighth)
    sides = (0.7 * dry[:, side] + 0.3 * dry[:, 1 - side] for side in (0, 1))
    hall = [echoes(dice, dsp.high(side, 160), score.hall)[: len(dry)] for side in sides]
    mix = dry + _WET * np.stack(hall, axis=1)
    return dsp.low(mix + _PRESENCE * dsp.high(mix, 2200, 1), 9000)


def _played(dice: Dice, part: Part) -> Signal:
    first = min(note.start for note in part.notes)
    span = max(note.start + note.length for note in part.notes) - first
    strokes = [
        (
            max(note.start - first + dice.normal(0, _LOOSENESS), 0),
            note.force * dice.uniform(0.9, 1.05),
            part.player.instrument(dice, dsp.hertz(note.pitch), note.length),
        )
        for note in part.notes
    ]
    sound = dsp.layer(*strokes)
    heard = max(loudness(sound[: dsp.frames(span)]), loudest_moment(sound) - _LEAP)
    return sound * dsp.gain_of(part.level - heard)


def _eighths(score: Score) -> int:
    return sum(bars_of(score.tunes[section.tune]) for section in score.form) * score.bar


def _seconds(score: Score, eighths: float) -> float:
    stretch = _SLOWING_BARS * score.bar
    into = max(eighths - _eighths(score) + stretch, 0) * score.slows
    return (eighths + _SLOWING * into**2 / (2 * stretch)) * score.eighth
