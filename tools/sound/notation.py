"""Reads the scores' notation, which is close to ABC. Lengths are in eighths.

Notes: `C` is middle C, `c` and `C,` are an octave up and down, `^ _ =` are a sharp, a flat and
a natural for that note alone, `z` is a rest, and a number is a length: `D2 ^F A | d4`.
Chords: `Dm | Bb C | Dm:2 A:4`. Those with no length share their bar evenly.
Figures: degrees of the chord, `+` for together and `!` for an accent: `1!:2 5 8+10 z`.
"""

import re
from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = {"^": 1, "#": 1, "_": -1, "b": -1, "=": 0, "": 0}
_NOTE = re.compile(r"([_=^]?)([A-Ga-gz])([,']*)([\d.]*)")
_CHORD = re.compile(r"([A-G])([#b]?)(m?)(?::(\d+))?")
_STROKE = re.compile(r"(z|[\d+]+)(!?)(?::([\d.]+))?")
_MIDDLE_C = 60
_TONGUING = 0.25
Key = Mapping[str, int]


class Note(NamedTuple):
    start: float
    length: float
    pitch: int
    force: float = 1.0


class Chord(NamedTuple):
    start: float
    length: float
    root: int
    minor: bool

    def degree(self, number: int) -> int:
        """Semitones above the root, for 1, 3, 5, 8, 10, 12 and so on."""
        octaves, step = divmod(number - 1, 7)
        return 12 * octaves + {0: 0, 2: 3 if self.minor else 4, 4: 7}[step]

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in map(self.degree, (1, 3, 5))


class Stroke(NamedTuple):
    start: float
    length: float
    degrees: tuple[int, ...]
    accented: bool


def read_key(text: str) -> Key:
    """Such as `F# C#`."""
    return {name[0]: _SIGNS[name[1]] for name in text.split()}


def scale_of(key: Key) -> set[int]:
    return {(step + key.get(letter, 0)) % 12 for letter, step in _LETTERS.items()}


def read_notes(text: str, key: Key | None = None, bar: int = 0) -> list[Note]:
    notes, now = [], 0.0
    for number, measure in enumerate(text.split("|"), start=1):
        for sign, letter, octaves, written in _tokens(_NOTE, measure):
            length, name = float(written or 1), letter.upper()
            if letter != "z":
                octave = letter.islower() + octaves.count("'") - octaves.count(",")
                shift = _SIGNS[sign] if sign else (key or {}).get(name, 0)
                notes.append(Note(now, length, _MIDDLE_C + 12 * octave + _LETTERS[name] + shift))
            now += length
        _check_full(measure, now, number * bar or now)
    return [_tongued(note, after) for note, after in zip_longest(notes, notes[1:])]


def read_chords(text: str, bar: int) -> list[Chord]:
    chords, now = [], 0.0
    for number, measure in enumerate(text.split("|"), start=1):
        for letter, sign, minor, written in (tokens := _tokens(_CHORD, measure)):
            length = float(written or bar / len(tokens))
            chords.append(Chord(now, length, (_LETTERS[letter] + _SIGNS[sign]) % 12, bool(minor)))
            now += length
        _check_full(measure, now, number * bar)
    return chords


def read_figure(text: str, bar: int) -> list[Stroke]:
    strokes, now = [], 0.0
    for degrees, accent, written in _tokens(_STROKE, text):
        length = float(written or 1)
        if degrees != "z":
            strokes.append(Stroke(now, length, tuple(map(int, degrees.split("+"))), bool(accent)))
        now += length
    _check_full(text, now, bar)
    return strokes


def _tongued(note: Note, after: Note | None) -> Note:
    """Two of one pitch would run together into one."""
    runs_on = after and after.pitch == note.pitch and after.start == note.start + note.length
    return note._replace(length=note.length - _TONGUING) if runs_on else note


def _tokens(pattern: re.Pattern[str], text: str) -> list[tuple[str, ...]]:
    matches = [pattern.fullmatch(word) for word in text.split()]
    if not all(matches):
        raise ValueError(f"cannot read `{text.strip()}`")
    return [match.groups("") for match in matches if match]


def _check_full(measure: str, now: float, due: float) -> None:
    if abs(now - due) > 1e-6:
        raise ValueError(f"the bar `{measure.strip()}` is out by {now - due:+g} eighths")
