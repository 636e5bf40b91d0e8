"""The real window and OpenAL, in a process of their own. OpenAL writes its output to a file."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from scipy import signal

from tests.modding.small_mods import write_sounds
from tools.sound.effects.news import HORN_NOTES

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="elsewhere pyglet may not use OpenAL Soft"),
]
ROOT = Path(__file__).parents[2]
MISSION = """
import sys
from game.cli.graphics import run_window
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.storage.saves import Extras
from tests.audio.test_kingdom_heard import RAIDS, kingdom_with

def begin(window):
    import arcade
    window.settings.music_volume, window.settings.pause_unfocused = float(sys.argv[1]), False
    window.set_size(320, 200)
    kingdom = kingdom_with(RAIDS, buildings=[("nest", 100, 20)])
    window.navigator.play_kingdom(Game(kingdom, Extras(Scenery())))
    arcade.schedule(lambda _: kingdom.tick > 28 and window.on_close(), 0.1)

run_window((), begin)
"""
POOL = """
import time
from game.audio.library import Library
from game.audio.mixer import Cue, Play
from game.audio.speakers import open_output

speakers, library = open_output(), Library()
click, till = library.takes("interface/click")[0], library.takes("town/till")[0]
for number in range(400):
    speakers.play(Play(Cue("", ""), click, 0, 0, number))
for pan in (-0.75, 0.75):
    speakers.play(Play(Cue("", ""), till, 1, pan, 1000 + pan))
    time.sleep(1.5)
speakers.close()
"""
CHANGES_OF_MUSIC = """
from pyglet.media.drivers.openal.lib_openal import alIsBuffer
from game.audio.jukebox import Spin
from game.audio.library import Library
from game.audio.speakers import open_output
from game.audio.table import load_table

speakers, take = open_output(), Library().piece(load_table().music.playlists["menu"][0])
for second in range(100):
    speakers.update(second, [Spin("", take)], 1)
buffers = sum(map(alIsBuffer, range(1, 1000)))
speakers.close()
assert 0 < buffers < 10, buffers
"""
OF_A_MOD = """
import sys, time
from pathlib import Path
from game.audio.cues import SPEECH
from game.audio.mixer import Cue
from game.audio.speakers import open_output
from game.audio.studio import Studio

studio = Studio(open_output(), lambda _: 1)
studio.use_mods([Path(sys.argv[1])])
for _ in range(2):
    studio.hear([Cue("tone", SPEECH)])
    for _ in range(10):
        studio.advance(0.05, "tone")
        time.sleep(0.05)
    studio.hush()
time.sleep(2)
studio.output.close()
"""
UNPLUGGED = """
import resource, time
from game.audio import driver
from game.audio.library import Library
from game.audio.mixer import Cue, Play
from game.audio.speakers import open_output

speakers, till, now = open_output(), Library().takes("town/till")[0], 0
def play_until(is_there):
    global now
    while driver.has_a_device() != is_there:
        now += 1
        assert now < 400
        speakers.play(Play(Cue("", ""), till, 1, 0, now))
        speakers.update(now, [], 1)
        time.sleep(0.05)
most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (10, most[1]))  # to OpenAL, its device is gone
play_until(False)
speakers.update(now, [], 1)
resource.setrlimit(resource.RLIMIT_FSIZE, most)
play_until(True)
speakers.play(Play(Cue("", ""), till, 1, 0, now))
time.sleep(1)
speakers.close()
"""


def run(script, *arguments, folder, **settings):
    (folder / "alsoft.conf").write_text(
        "[general]\nchannels=stereo\nsample-type=int16\nfrequency=32000\nstereo-mode=speakers\n"
        f"[wave]\nfile={folder / 'heard.wav'}\n"
    )
    environment = os.environ | {"ALSOFT_CONF": str(folder / "alsoft.conf")}
    environment |= {"PYGLET_AUDIO": "openal,silent", "ALSOFT_DRIVERS": "wave"} | settings
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=240)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def captured(folder):
    """From the first sound to the last."""
    samples, rate = soundfile.read(folder / "heard.wav")
    loud = np.flatnonzero(np.abs(samples).max(axis=1) > 0.003)
    return samples[loud[0] : loud[-1]], rate


def strongest_pitch(samples, rate, below):
    pitches, power = signal.periodogram(samples.mean(axis=1), rate, "hann", nfft=4 * rate)
    return pitches[power[pitches < below].argmax()]


def test_the_horn_of_a_mustering_lair_reaches_the_device(display, tmp_path):
    run(MISSION, "0", folder=tmp_path)
    horn, rate = captured(tmp_path)
    notes = horn[rate // 6 : rate // 2], horn[rate : 2 * rate]
    pitches = [strongest_pitch(note, rate, 260) for note in notes]
    assert pitches == pytest.approx(HORN_NOTES, rel=0.015)
    assert 2.3 < len(horn) / rate < 3.6
    assert 0.15 < np.abs(horn).max() < 0.9


def test_music_streams_to_the_device_without_a_break(display, tmp_path):
    run(MISSION, "1", folder=tmp_path)
    music, rate = captured(tmp_path)
    assert len(music) > 5 * rate
    assert min(part.std() for part in np.array_split(music[2 * rate : -rate], 100)) > 0.002


def test_hundreds_of_sounds_share_the_pool_and_then_come_from_their_sides(display, tmp_path):
    run(POOL, folder=tmp_path)
    first, second = (half.std(axis=0) for half in np.array_split(captured(tmp_path)[0], 2))
    assert first[0] > 3 * first[1]
    assert second[1] > 3 * second[0]


def test_music_that_is_cut_short_leaves_nothing_behind_on_the_device(display, tmp_path):
    run(CHANGES_OF_MUSIC, folder=tmp_path)


@pytest.mark.parametrize(("folder", "least", "most"), [("sounds", 0.8, 2.2), ("music", 2.5, 9)])
def test_a_mods_mono_file_keeps_its_pitch_and_only_speech_is_cut_short(
    display, tmp_path, folder, least, most
):
    run(OF_A_MOD, write_sounds(tmp_path, f"{folder}/tone.flac", seconds=9), folder=tmp_path)
    tone, rate = captured(tmp_path)
    assert strongest_pitch(tone, rate, 2000) == pytest.approx(440, rel=0.01)
    assert least < len(tone) / rate < most


def test_a_device_that_is_lost_is_opened_again_and_heard(display, tmp_path):
    run(UNPLUGGED, folder=tmp_path, ALSOFT_LOGLEVEL="0")
    assert np.abs(captured(tmp_path)[0]).max() > 0.05


def test_with_no_device_the_game_runs_and_says_nothing(display, tmp_path):
    (tmp_path / "alsa.conf").write_text("")  # ALSA then knows no card, and complains of it
    config = str(tmp_path / "alsa.conf")
    run(MISSION, "1", folder=tmp_path, ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=config)


@pytest.mark.parametrize("command", ["simulate", "screenshot"])
def test_commands_without_a_window_open_no_device(command, tmp_path):
    script = (
        "import contextlib, io; from game.cli import main\n"
        "with contextlib.redirect_stdout(io.StringIO()): main()"
    )
    out = ["--out", str(tmp_path / "a.png"), "--size", "320x200"] if command == "screenshot" else []
    run(script, command, "alder_ford", "--ticks", "5", *out, folder=tmp_path)
    assert not (tmp_path / "heard.wav").exists()
