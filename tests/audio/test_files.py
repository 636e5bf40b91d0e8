"""The files as they are shipped, and the generator that makes them."""

import numpy as np
import pytest
import soundfile
from scipy import signal

from game.audio.library import Library
from game.resources import ASSETS
from tools import soundgen
from tools.sound.catalogue import SPEECH, loudness_of, names, takes_of
from tools.sound.dsp import RATE, hertz
from tools.sound.master import SPEECH_RATE, loudest_moment, loudness
from tools.sound.notation import read_chords, read_notes
from tools.sound.performance import parts_of
from tools.sound.room import answered
from tools.sound.score import SCORES, read_score

FOLDERS = sorted(path.name for path in (ASSETS / "sounds").iterdir())
MUSIC = sorted((ASSETS / "music").glob("*.ogg"))
VOICES = "answers", "calls", "deaths"


def read(path):
    samples, rate = soundfile.read(path)
    assert rate == (SPEECH_RATE if path.parent.name in SPEECH else RATE)
    return signal.resample_poly(samples, RATE, rate)


def check_clean(path, samples):
    size = np.abs(samples)
    assert 0.05 < size.max() < 0.98, f"{path.name} is silent or clips"
    assert max(size[:16].max(), size[-16:].max()) < 0.005, f"{path.name} clicks"
    pitches, power = signal.welch(samples.reshape(len(samples), -1).sum(axis=1), RATE)
    assert power[pitches > 5000].sum() < 0.1 * power.sum(), f"{path.name} is shrill"


@pytest.mark.parametrize(
    "folder", [pytest.param(it, marks=[pytest.mark.slow] * (it in VOICES)) for it in FOLDERS]
)
def test_sounds_are_clean_and_evenly_loud(folder):
    levels = []
    for path in (ASSETS / "sounds" / folder).iterdir():
        check_clean(path, samples := read(path))
        meant = loudness_of(f"{folder}/{path.stem.rpartition('_')[0]}")
        levels.append(loudest_moment(samples) - meant)
    assert max(levels) - min(levels) < 2


@pytest.mark.slow
def test_music_is_clean_evenly_loud_and_never_falls_silent():
    levels = []
    for path in MUSIC:
        check_clean(path, samples := read(path))
        levels.append(loudness(samples))
        bars = np.array_split(samples[: -4 * RATE], len(samples) // (2 * RATE))
        assert min(map(loudness, bars)) > levels[-1] - 15, path.name
    assert max(levels) - min(levels) < 1


@pytest.mark.slow
def test_no_unit_sound_is_shorter_than_a_second_not_counting_silence():
    for path in (path for folder in VOICES for path in (ASSETS / "sounds" / folder).iterdir()):
        size = np.abs(read(path))
        audible = np.flatnonzero(size > size.max() / 100)
        assert audible[-1] - audible[0] >= RATE, path.name


def test_it_all_fits_in_fifteen_megabytes():
    files = [*ASSETS.glob("sounds/*/*"), *MUSIC]
    assert sum(path.stat().st_size for path in files) < 15e6


def test_every_file_is_the_generators():
    assert sorted(names()) == sorted([*Library().files, *(f"music/{it.stem}" for it in MUSIC)])


@pytest.mark.parametrize("name", ["town/till", "calls/dire_wolf", "alarms/horn", "realm/hooves"])
def test_the_generator_makes_what_is_shipped(name):
    for made, take in zip(takes_of(name), Library().takes(name), strict=True):
        assert np.corrcoef(made, read(take.path))[0, 1] > 0.95


def test_the_command_makes_only_what_is_named(tmp_path, capsys):
    soundgen.main(["town/gear", "--out", str(tmp_path)])
    assert sorted(path.name for path in tmp_path.rglob("*.ogg")) == ["gear_1.ogg", "gear_2.ogg"]
    with pytest.raises(SystemExit):
        soundgen.main(["town/bagpipes"])
    assert "unknown name town/bagpipes" in capsys.readouterr().err


@pytest.mark.parametrize("path", sorted(SCORES.rglob("*.yaml")), ids=lambda path: path.stem)
def test_a_score_has_several_instruments_and_keeps_to_a_gentle_range(path):
    parts = list(parts_of(np.random.default_rng(1), read_score(path)))
    pitches = [hertz(note.pitch) for part in parts for note in part.notes]
    assert len({part.player for part in parts}) >= 5
    assert 65 < min(pitches) < max(pitches) < 1700


def test_a_far_wall_answers_in_time_from_each_side_in_turn_and_ever_fainter():
    clap = np.zeros((4 * RATE, 2))
    clap[0, 0] = 1
    seconds = np.abs(answered(clap, 1)).reshape(4, RATE, 2)[:, :16].max(axis=1)
    assert list(seconds.argmax(axis=1)) == [0, 1, 0, 1]
    assert all(np.diff(seconds.max(axis=1)) < 0)


def test_notation():
    notes = read_notes("C2 ^c F, z | =F _B4", {"F": 1}, bar=5)
    assert [note[:3] for note in notes] == [
        (0, 2, 60),
        (2, 1, 73),
        (3, 1, 54),
        (5, 1, 65),
        (6, 4, 70),
    ]
    assert read_chords("Dm Bb | A:1 F#m:3", 4) == [
        (0, 2, 2, True), (2, 2, 10, False), (4, 1, 9, False), (5, 3, 6, True),
    ]  # fmt: skip
    with pytest.raises(ValueError, match="`E3` is out by -1"):
        read_notes("C4 | E3", bar=4)
    with pytest.raises(ValueError, match="cannot read `H2`"):
        read_notes("H2")
