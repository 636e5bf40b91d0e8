"""The command line: its JSON, its exit statuses and its messages."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.worlds import crown

FLOWS = """bounties construction research resurrection theft recruiting spells taxes trade refunds
demolition luck rewards loot chests plunder gear supplies study leisure"""


def in_new_process(line, **env):
    """Without a display, unless one is given."""
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | env
    command = [sys.executable, "-m", "game", *line.split()]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)


def test_levels_lists_the_first_mission(goldmarch):
    status, out, _ = goldmarch("levels --json")
    first = json.loads(out)[0]
    assert (status, first["id"], first["kind"]) == (0, "alder_ford", "story")
    assert Path(first["path"]).is_file()
    assert "Alder Ford" in goldmarch("levels")[1]


def test_simulate_reports_in_json_and_goes_on_from_a_save(goldmarch):
    goldmarch("simulate alder_ford --ticks 100 --save mine.json")
    status, out, err = goldmarch("simulate mine.json --ticks 150 --json")
    report = json.loads(out)
    assert (status, err, report["tick"], report["outcome"]) == (0, "", 250, "running")
    assert (report["books_balance"], report["stuck_units"]) == (True, 0)
    assert report["heroes"]["hired"] == report["heroes"]["alive"] + report["heroes"]["lost"] > 0
    assert report["flows"].keys() >= set(FLOWS.split())
    assert report["treasury"] < 2000


def test_simulate_heeds_ruler_seed_difficulty_and_mod(goldmarch, tmp_path):
    (tmp_path / "rich" / "data").mkdir(parents=True)
    (tmp_path / "rich/data/a.yaml").write_text("difficulties: {normal: {gold_percent: 200}}")
    idle = "simulate alder_ford --ticks 10 --ruler idle --json"
    options = ["", "--seed 2", "--difficulty easy", "--mod rich"]
    reports = [json.loads(goldmarch(f"{idle} {option}")[1]) for option in options]
    assert [it["treasury"] for it in reports] == [2000, 2000, 2500, 4000]
    assert len({it["state_hash"] for it in reports}) == len(options)


def test_simulate_notices_books_that_were_out_for_a_single_tick(goldmarch, monkeypatch):
    def embezzle(world):
        crown(world).treasury.gold += {3: -1, 4: 1}.get(world.tick, 0)

    monkeypatch.setattr("game.rules.kingdom.tick.SYSTEMS", [embezzle])
    report = json.loads(goldmarch("simulate alder_ford --ticks 9 --ruler idle --json")[1])
    assert (report["books_balance"], report["treasury"]) == (False, 2000)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate nowhere", "nowhere: no such file, and no built-in level (alder_ford"),
        ("simulate " + "x" * 300, "no such file"),
        ("play nowhere.tmx", "nowhere.tmx: no such file"),
        ("simulate alder_ford --ruler king", "--ruler: `king` is unknown"),
        ("simulate alder_ford --difficulty cruel", "--difficulty: `cruel` is unknown"),
        ("simulate alder_ford --ticks -1", "--ticks"),
        ("simulate alder_ford --ticks 0 --save .", ".: cannot be written"),
        ("simulate alder_ford --mod nowhere", "nowhere: is not a mod"),
        ("simulate wintermark", "wintermark.tmx: is a realm; use `goldmarch play`"),
        ("playtest wintermark", "wintermark.tmx: is a realm; use `goldmarch play`"),
        ("replay wintermark", "wintermark: is a realm, and a recording"),
        ("replay alder_ford --verify", "alder_ford: is a level, and a recording"),
        ("--mod nowhere", "nowhere: is not a mod"),
        ("screenshot alder_ford --out a.png --size big", "--size: `big` is not WIDTHxHEIGHT"),
        ("screenshot alder_ford --out a.png --zoom nan", "--zoom: nan is not between"),
        ("screenshot alder_ford --out a.png --layers gould", "did you mean `gold`"),
    ],
)
def test_input_that_cannot_be_used_exits_with_2_and_says_why(goldmarch, line, message):
    status, out, err = goldmarch(line)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("command", ["simulate", "replay", "replay --verify", "playtest"])
def test_a_saved_realm_is_refused_where_a_kingdom_is_needed(goldmarch, command):
    assert goldmarch("realm simulate wintermark --days 0 --save mine.goldmarch")[0] == 0
    status, out, err = goldmarch(f"{command} mine.goldmarch")
    assert (status, out, "mine.goldmarch: is a saved" in err) == (2, "", True)


@pytest.mark.opengl
def test_preview_draws_a_realm(tmp_path):
    done = in_new_process(f"preview wintermark --out {tmp_path / 'map.png'}")
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(tmp_path / "map.png") as image:
        assert image.size == (64 * 32, 96 * 32)
        assert len(image.getcolors(10**6)) > 100


@pytest.mark.opengl
def test_screenshot_needs_no_display_and_draws_the_layers_that_are_named(tmp_path):
    pictures = []
    for options in ("", "--layers supply,gold"):
        out = tmp_path / "shot.png"
        done = in_new_process(
            f"screenshot alder_ford --ticks 300 --size 1024x640 --out {out} {options}"
        )
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        with Image.open(out) as image:
            assert image.size == (1024, 640)
            pictures.append(image.crop((500, 200, 1000, 560)))
    assert len(pictures[0].getcolors(10**6)) > 1000
    assert pictures[0] != pictures[1]


def test_piped_output_and_errors_are_utf_8_whatever_the_code_page():
    assert "Ольх" in in_new_process("levels --language ru", PYTHONIOENCODING="cp1252").stdout
    assert "уровень" in in_new_process("simulate уровень", PYTHONIOENCODING="cp1252").stderr


@pytest.mark.parametrize(
    "line", ["new mod", "generate --out map.tmx", "simulate alder_ford --ticks 1 --save game"]
)
def test_no_file_is_read_or_written_in_the_systems_code_page(line, tmp_path):
    *command, name = line.split()
    done = in_new_process(f"{' '.join(command)} {tmp_path / name}", PYTHONWARNDEFAULTENCODING="1")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("ImportError('Library \"GL\" not found.')", "goldmarch: OpenGL 3.3 could not be started"),
        ("ImportError('DLL load failed')", "goldmarch: A library that the game needs could not"),
        ("KeyError('a mistake of ours')", "Traceback"),
    ],
)
def test_only_a_failure_of_opengl_is_blamed_on_opengl(error, words, tmp_path):
    (tmp_path / "arcade.py").write_text(f"raise {error}", "utf-8")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    done = in_new_process(f"screenshot alder_ford --out {tmp_path / 'a.png'}", PYTHONPATH=path)
    assert done.stderr.startswith(words)


if sys.platform == "linux":

    @pytest.mark.parametrize("env", [{}, {"DISPLAY": ":9876"}])
    def test_without_a_display_the_player_gets_one_sentence(env):
        done = in_new_process("", **env)
        assert done.returncode == 2
        assert done.stderr.startswith("goldmarch: There is no display")
        assert done.stderr.count("\n") == 1

    def test_without_opengl_3_3_the_player_gets_one_sentence(display):
        done = in_new_process("play alder_ford", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
        assert done.returncode == 2
        assert done.stderr.startswith("goldmarch: OpenGL 3.3 could not be started")
        assert done.stderr.count("\n") == 1
