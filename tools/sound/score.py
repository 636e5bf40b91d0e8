"""A piece as it is written in `scores/`: tunes, accompanying figures, and who plays what when."""

from dataclasses import field
from pathlib import Path

from game.content.fields import definition
from game.content.yaml_file import read_yaml, validate

SCORES = Path(__file__).parent / "scores"


@definition
class Tune:
    chords: str
    melody: str = ""


@definition
class Section:
    tune: str
    parts: tuple[str, ...]
    """Each is an instrument, a role or figure, and any octaves to move by: `flute melody 1`."""
    level: float = 0.0
    """In decibels."""


@definition
class Score:
    key: str = ""
    tonic: str
    """The note of the drone."""
    bar: int
    """In eighths."""
    eighth: float
    """In seconds."""
    slows: bool = True
    """At its end. One that is played round and round does not."""
    hall: float = 1.9
    """Seconds of reverberation."""
    echo: float = 0.0
    """In eighths: how long a far wall takes to answer, if there is one."""
    figures: dict[str, str] = field(default_factory=dict)
    tunes: dict[str, Tune]
    form: tuple[Section, ...]


def read_score(path: Path) -> Score:
    file = read_yaml(path)
    return validate(Score, file.data, [file])
