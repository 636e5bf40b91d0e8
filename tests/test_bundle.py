"""The bundle as a player meets it: unpacked in an awkward folder, with no Python to be found."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image

from game.resources import ROOT
from game.storage.saves import read_save
from tools.bundle import licences

PROGRAM = {
    "win32": "goldmarch-console.exe",
    "darwin": "Goldmarch.app/Contents/MacOS/goldmarch",
}.get(sys.platform, "goldmarch")
PATIENCE = 180  # seconds

pytestmark = pytest.mark.slow
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it is about Linux's bundle")


@pytest.fixture(scope="module")
def archive(request, tmp_path_factory):
    if given := request.config.getoption("--archive"):
        return Path(given).resolve()
    out = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "tools.bundle", "--out", out], cwd=ROOT, check=True)
    (built,) = out.glob("goldmarch-*")
    return built


@pytest.fixture(scope="module")
def folder(archive, tmp_path_factory):
    games = tmp_path_factory.mktemp("player") / "Мои игры"
    shutil.unpack_archive(archive, games)
    return games / "goldmarch"


@pytest.fixture
def environment(tmp_path, goldmarch_home):
    """The PATH holds one empty folder."""
    (tmp_path / "bin").mkdir()
    hidden = ("PYTHON", "VIRTUAL_ENV", "DISPLAY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    return kept | {"PATH": str(tmp_path / "bin")}


@pytest.fixture
def goldmarch(folder, environment, tmp_path):
    def run(line):
        done = subprocess.run(
            [folder / PROGRAM, *shlex.split(line)],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout) if "--json" in line else done.stdout

    return run


def test_the_archive_is_at_most_150_megabytes(archive):
    assert archive.stat().st_size <= 150e6


def test_the_licences_are_those_of_what_is_inside(folder):
    text = (folder / licences.FILE_NAME).read_text("utf-8")
    named = {name.lower() for name in re.findall(r"^={80}\n(\S+) \d", text, re.MULTILINE)}
    assert named >= {"python", "arcade", "pyglet", "numpy", "soundfile", "fontpkg-pt-serif"}
    assert not named & {"goldmarch", "hypothesis", "mypy", "pip", "pytest", "setuptools"}
    for words in ("PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE", "libsndfile"):
        assert words in text


@linux_only
def test_it_leaves_the_graphics_drivers_libraries_to_the_system(folder):
    shared = re.compile(r"lib(GL|EGL|X\w+|xcb|stdc\+\+|gcc_s|z|ffi|expat|fontconfig|openal)\.so")
    assert [it.name for it in folder.rglob("lib*") if shared.match(it.name)] == []


def test_the_commands_that_do_not_draw_work(goldmarch):
    assert goldmarch("--version").strip() == version("goldmarch")
    assert "playtest" in goldmarch("--help")
    assert "Ольх" in goldmarch("levels --language ru")
    played = goldmarch("simulate alder_ford --ticks 100 --save 'моя игра' --json")
    assert goldmarch("replay 'моя игра' --verify --json")["state_hash"] == played["state_hash"]
    assert goldmarch("realm simulate wintermark --days 2 --json")["day"] == 3
    goldmarch("generate --out skirmish.tmx")
    assert goldmarch("check skirmish.tmx --json")["ok"]
    assert goldmarch("bench tick_200 --ticks 5 --json")["tick_200"]["median_ms"] > 0


def test_playtest_starts_its_workers(goldmarch):
    assert goldmarch("playtest alder_ford --seeds 2 --jobs 2 --minutes 1 --json")["games"] == 2


@pytest.mark.parametrize("language", ["ru", "ru_RU", "de"])
def test_a_mods_translation_is_read_whatever_its_header_says(goldmarch, tmp_path, language):
    level = goldmarch("new mod --json")["level"]
    (tmp_path / "mod/locale").mkdir()
    catalogue = f'msgid ""\nmsgstr "Language: {language}\\n"\n\nmsgid "Imp"\nmsgstr "Бес"\n'
    (tmp_path / "mod/locale/ru.po").write_text(catalogue, "utf-8")
    checked = goldmarch(f"check '{level}' --json")
    assert (checked["problems"], checked["warnings"]) == ([], [])


def test_a_new_mod_has_described_schemas_and_the_guide(goldmarch, tmp_path):
    assert (tmp_path / goldmarch("new mod --json")["guide"]).is_file()
    assert "Tiles a tick" in (tmp_path / "mod/schemas/data.json").read_text()
    assert (tmp_path / "mod/guide/reference/data.md").is_file()


@pytest.fixture
def tileds_f5(goldmarch, tmp_path):
    """The command that Tiled would run for a new mod's level."""
    made = goldmarch("new 'мой мод' --json")
    (command,) = json.loads((tmp_path / made["project"]).read_bytes())["commands"]
    level = str(tmp_path / made["level"])
    return [
        command["command"],
        *(it.replace("%mapfile", level) for it in command["arguments"].split()),
    ]


def test_tileds_f5_names_the_bundle(folder, tileds_f5):
    program, *arguments, _level = tileds_f5
    assert (Path(program).samefile(folder / PROGRAM), arguments) == (True, ["play", "--watch"])


@pytest.mark.opengl
@pytest.mark.parametrize(
    "line", ["screenshot alder_ford --ticks 50", "screenshot wintermark", "preview alder_ford"]
)
def test_the_commands_that_draw_work(goldmarch, tmp_path, line):
    goldmarch(f"{line} --out picture.png")
    with Image.open(tmp_path / "picture.png") as picture:
        assert len(picture.convert("RGB").getcolors(picture.width * picture.height)) > 100


@linux_only
def test_a_player_who_double_clicked_is_shown_why_it_cannot_start(folder, environment, tmp_path):
    viewer = tmp_path / "bin/xdg-open"
    viewer.write_text('#!/bin/sh\n/bin/cat "$1"\n', "utf-8")
    viewer.chmod(0o755)
    done = subprocess.run(folder / PROGRAM, env=environment, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout.startswith(b"There is no display")) == (2, True)


@contextmanager
def window_of(command, environment):
    """Start the game, and give a function that presses keys in its window."""

    def xdotool(*arguments):
        return subprocess.check_output(["xdotool", *arguments], text=True, timeout=PATIENCE)

    with subprocess.Popen(command, env=environment) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Goldmarch$").strip()
            xdotool("windowfocus", "--sync", window)
            yield lambda *keys: xdotool("key", *keys)
            assert game.poll() is None
        finally:
            game.kill()


def press_until(press, keys, found):
    """The game takes no keys while it loads, so they are repeated until they have their effect."""
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"{keys} had no effect"
        press(*keys)
        time.sleep(2)
    return result


@linux_only
def test_it_opens_its_window_plays_saves_and_loads(
    goldmarch, folder, environment, display, goldmarch_home, tmp_path
):
    saves, start = goldmarch_home / "saves", tmp_path / "start.goldmarch"
    goldmarch("simulate alder_ford --ticks 50 --save start.goldmarch")

    def ticks(slot):
        return [read_save(path)[0].tick for path in saves.glob(f"* {slot}.goldmarch")]

    with window_of([folder / PROGRAM, "play", start], environment | {"DISPLAY": display}) as press:
        press_until(press, ["F5"], lambda: ticks("quick save"))
        press_until(press, ["space", "F5"], lambda: max(ticks("quick save"), default=0) > 50)
        assert press_until(press, ["F9"], lambda: ticks("before load"))[0] > 50
    assert not (goldmarch_home / "reports").exists()


@linux_only
def test_tileds_f5_opens_the_level(tileds_f5, environment, display, goldmarch_home):
    with window_of(tileds_f5, environment | {"DISPLAY": display}) as press:
        saves = press_until(press, ["F5"], lambda: list(goldmarch_home.glob("saves/* quick*")))
    assert read_save(saves[0])[0].level.id == "first"
