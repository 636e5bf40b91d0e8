"""Works out the notes of one part, from a tune and its chords."""

from collections.abc import Iterator

from tools.sound.band import Player
from tools.sound.dsp import Dice
from tools.sound.notation import (
    Chord,
    Note,
    read_chords,
    read_figure,
    read_key,
    read_notes,
    scale_of,
)
from tools.sound.score import Score, Tune

_PAD_FLOOR = 53
_GRACE_SECONDS = 0.06
_STRUM_SECONDS = 0.018


def bars_of(tune: Tune) -> int:
    return tune.chords.count("|") + 1


def notes_of(dice: Dice, score: Score, tune: Tune, player: Player, role: str) -> list[Note]:
    """A role is `melody`, `ornate`, `harmony`, `pad`, `drone`, or the name of a figure."""
    key, chords = read_key(score.key), read_chords(tune.chords, score.bar)
    if role == "pad":
        return _pad(chords)
    if role == "drone":
        tonic, length = read_notes(score.tonic, key)[0].pitch, bars_of(tune) * score.bar
        return [Note(0, length, tonic), Note(0, length, tonic + 7, 0.6)]
    if role not in ("melody", "ornate", "harmony"):
        return list(_figure(score, score.figures[role], chords, bars_of(tune), player))
    melody = [_phrased(note, score.bar) for note in read_notes(tune.melody, key, score.bar)]
    if role == "harmony":
        return [_under(note, chord_at(chords, note.start), scale_of(key)) for note in melody]
    return list(_ornate(dice, melody, scale_of(key), score.eighth)) if role == "ornate" else melody


def chord_at(chords: list[Chord], time: float) -> Chord:
    return next(chord for chord in reversed(chords) if chord.start <= time + 1e-6)


def _phrased(note: Note, bar: int) -> Note:
    """Four bars are a breath, which swells in its middle; a long note ends it a little early."""
    place = note.start / (4 * bar) % 1
    force = 0.82 + 0.6 * place * (1 - place) + 0.08 * (note.start % bar == 0)
    breathes = (note.start + note.length) % (4 * bar) == 0 and note.length > 1
    return note._replace(force=force, length=note.length - 0.45 * breathes)


def _under(note: Note, chord: Chord, scale: set[int]) -> Note:
    """A third or a sixth below: in the chord, unless the note only passes."""
    below = [note.pitch - it for it in (3, 4, 8, 9, 5, 7)]
    passes = not chord.holds(note.pitch) and note.length <= 1
    fits = (it for it in below if (it % 12 in scale if passes else chord.holds(it)))
    return note._replace(pitch=next(fits))


def _ornate(dice: Dice, melody: list[Note], scale: set[int], eighth: float) -> Iterator[Note]:
    """Some long notes are cut into from the step above, as a piper would."""
    grace = _GRACE_SECONDS / eighth
    for note in melody:
        if note.length > 1.5 and dice.random() < 0.35:
            above = next(it for it in range(note.pitch + 1, note.pitch + 4) if it % 12 in scale)
            yield Note(note.start, grace, above, note.force * 0.6)
            note = note._replace(start=note.start + grace, length=note.length - grace)
        yield note


def _pad(chords: list[Chord]) -> list[Note]:
    """Every chord lies in the same octave, so the voices move by step and common notes are held."""
    notes: list[Note] = []
    held: dict[int, int] = {}
    for chord in chords:
        pitches = [it for it in range(_PAD_FLOOR, _PAD_FLOOR + 12) if chord.holds(it)]
        held = {pitch: place for pitch, place in held.items() if pitch in pitches}
        for pitch in pitches:
            if pitch in held:
                tied = notes[held[pitch]]
                notes[held[pitch]] = tied._replace(length=tied.length + chord.length)
            else:
                held[pitch] = len(notes)
                notes.append(Note(chord.start, chord.length, pitch))
    return notes


def _figure(
    score: Score, figure: str, chords: list[Chord], bars: int, player: Player
) -> Iterator[Note]:
    for bar in range(bars):
        for stroke in read_figure(figure, score.bar):
            start = bar * score.bar + stroke.start
            chord = chord_at(chords, start)
            root = player.floor + (chord.root - player.floor) % 12 * (not player.is_a_drum)
            left = chord.start + chord.length - start
            length = left if player.rings else min(stroke.length, left)
            for place, degree in enumerate(stroke.degrees):
                late = place * _STRUM_SECONDS / score.eighth
                force = 1 if stroke.accented else 0.45 if player.is_a_drum else 0.7
                yield Note(start + late, length, root + chord.degree(degree), force)
