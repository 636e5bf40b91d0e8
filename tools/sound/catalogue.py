"""Everything that the generator makes, by name, and the loudness of each folder."""

import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tools.sound.creatures import CALLS, DEATHS
from tools.sound.dsp import Dice, Signal, low
from tools.sound.effects.battle import BATTLE, WORK
from tools.sound.effects.interface import INTERFACE
from tools.sound.effects.magic import MAGIC
from tools.sound.effects.news import ALARMS, NEWS, THREATS
from tools.sound.effects.realm import REALM
from tools.sound.effects.town import TOWN
from tools.sound.heroes import ANSWERS, HERO_DEATHS
from tools.sound.master import mastered, write_ogg, write_speech
from tools.sound.performance import perform
from tools.sound.room import in_room
from tools.sound.score import SCORES, Score, read_score

_FOLDERS = {
    "town": (TOWN, -17),
    "battle": (BATTLE, -19),
    "work": (WORK, -22),
    "magic": (MAGIC, -17),
    "news": (NEWS, -16),
    "alarms": (ALARMS, -14),
    "threats": (THREATS, -16),
    "interface": (INTERFACE, -22),
    "realm": (REALM, -17),
    "answers": (ANSWERS, -16),
    "calls": (CALLS, -16),
    "deaths": ({**HERO_DEATHS, **DEATHS}, -16),
}
"""Each with its loudness in decibels."""
_VOICES, _SHORTEST_VOICE = ("answers", "calls", "deaths"), 1.1
SPEECH = "answers", "deaths"
_MUSIC_LOUDNESS = -18
_COMPRESSION, _MUSIC_COMPRESSION = 0.8, 0.97
_BRIGHTEST = 8000  # what is heard a thousand times must have no sting


def names() -> list[str]:
    sounds = [f"{folder}/{name}" for folder, (recipes, _) in _FOLDERS.items() for name in recipes]
    return [*sounds, *(f"music/{path.stem}" for path in sorted(SCORES.glob("*.yaml")))]


def loudness_of(name: str) -> float:
    """What a sound's loudest moment is brought to, in decibels."""
    folder, _, stem = name.partition("/")
    recipes, decibels = _FOLDERS[folder]
    return decibels - recipes[stem].quieter


def takes_of(name: str) -> Iterator[Signal]:
    """The same on every run, whatever else is made."""
    folder, _, stem = name.partition("/")
    if folder == "music":
        yield _piece(_dice(name), read_score(SCORES / f"{stem}.yaml"))
        return
    recipe, decibels = _FOLDERS[folder][0][stem], loudness_of(name)
    for number, make in enumerate(recipe.takes):
        dice = _dice(f"{name} {number}")
        sound = in_room(dice, low(make(dice), _BRIGHTEST), recipe.room, recipe.wet)
        yield mastered(sound, decibels, least=_SHORTEST_VOICE if folder in _VOICES else 0)


def write(name: str, assets: Path) -> None:
    takes = list(takes_of(name))
    if name.startswith("music/"):
        write_ogg(assets / f"{name}.ogg", takes[0], _MUSIC_COMPRESSION)
        return
    for stale in assets.glob(f"sounds/{name}_[0-9].ogg"):
        stale.unlink()
    for number, take in enumerate(takes, start=1):
        path = assets / f"sounds/{name}_{number}.ogg"
        if name.partition("/")[0] in SPEECH:
            write_speech(path, take)
        else:
            write_ogg(path, take, _COMPRESSION)


def write_piece(dice: Dice, score: Score, path: Path) -> None:
    """For music that is not the game's own."""
    write_ogg(path, _piece(dice, score), _MUSIC_COMPRESSION)


def _piece(dice: Dice, score: Score) -> Signal:
    return mastered(perform(dice, score), _MUSIC_LOUDNESS, is_music=True)


def _dice(name: str) -> Dice:
    return np.random.default_rng(zlib.crc32(name.encode()))
