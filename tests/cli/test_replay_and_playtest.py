"""Recording, verifying and playtesting from the command line."""

import json
import shutil
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.cli import playtest, replay
from game.play.trial import run_trial
from game.storage.saves import read_save
from tests.storage.test_saves import rewrite

TESTS = Path(__file__).parents[1]


def test_a_recording_verifies_to_the_same_hash(goldmarch):
    played = json.loads(goldmarch("simulate alder_ford --ticks 350 --record game.rec --json")[1])
    status, out, err = goldmarch("replay game.rec --verify --json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {"tick": 350, "state_hash": played["state_hash"], "ok": True}


def lose_an_order(recording):
    recording["orders"].pop()


def play_elsewhere(recording):
    lose_an_order(recording)
    recording["made_by"] = ["Goldmarch 0.0.1 on Amiga"]


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        (
            lose_an_order,
            1,
            "does not end as recorded: the file or the game's rules have been changed",
        ),
        (play_elsewhere, 1, "it was played by Goldmarch 0.0.1 on Amiga"),
        (lambda it: it["orders"][0].update(name="conjure"), 2, "`conjure` is no command"),
        (lambda it: it["orders"][0].update(arguments={}), 2, "holds a damaged recording"),
        (lambda it: it["snapshots"][0].update(packed="AAAA"), 2, "snapshot of tick 0 is corrupted"),
        (lambda it: it["snapshots"].clear(), 2, "holds no recording"),
    ],
)
def test_a_recording_that_does_not_verify_says_why(goldmarch, tmp_path, change, status, message):
    goldmarch("simulate alder_ford --ticks 30 --record game.rec")
    rewrite(tmp_path / "game.rec", lambda document: change(document["extras"]["recording"]))
    result, _, err = goldmarch("replay game.rec --verify")
    assert (result, message in err, "game.rec" in err) == (status, True, True)


def test_a_recording_of_the_last_release_says_why_it_cannot_be_verified(
    goldmarch, monkeypatch, tmp_path
):
    project = tomllib.loads((TESTS.parent / "pyproject.toml").read_text(encoding="utf-8"))
    build = f"Goldmarch {project['project']['version']} on Linux x86_64"  # as the fixture's system
    monkeypatch.setattr(replay, "this_build", lambda: build)
    shutil.copy(TESTS / "fixtures/fight_format_1.goldmarch", tmp_path)
    status, _, err = goldmarch("replay fight_format_1.goldmarch --verify")
    assert status == 1
    assert f"played by Goldmarch 0.1.0 on Linux x86_64, and this is {build}" in err
    assert "cannot be verified here" in err


def test_playtest_reports_each_seed_in_order(goldmarch):
    status, out, _ = goldmarch("playtest alder_ford --seeds 2 --seed 7 --minutes 1 --json")
    report = json.loads(out)
    assert (status, report["games"], report["victories"]) == (0, 2, 0)
    assert [(it["seed"], it["ticks"]) for it in report["seeds"]] == [(7, 300), (8, 300)]


def test_playtest_asks_windows_for_no_more_workers_than_it_allows(monkeypatch):
    pool = Mock(wraps=ThreadPoolExecutor)
    monkeypatch.setattr(playtest, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(playtest, "sys", SimpleNamespace(platform="win32", stderr=sys.stderr))
    games = playtest._play_all(str, range(100), jobs=128)
    pool.assert_called_once_with(61)
    assert [it.result() for it in games.values()] == [str(it) for it in range(100)]


def fail_on_seed_8(*arguments):
    if arguments[-1] == 8:
        raise KeyError("no such unit")
    return run_trial(*arguments)


@pytest.mark.parametrize("first", [7, 8])
def test_an_error_in_a_playtest_is_reported_and_costs_no_other_game(
    goldmarch, goldmarch_home, monkeypatch, first
):
    monkeypatch.setattr("game.cli.playtest.run_trial", fail_on_seed_8)
    status, out, err = goldmarch(
        f"playtest alder_ford --seed {first} --seeds {9 - first} --minutes 1"
    )
    assert (status, "seed 7: running" in out) == (3, first == 7)
    assert ("seed 8 of alder_ford" in err, "Traceback" in err) == (True, False)
    (report,) = goldmarch_home.glob("reports/*/report.txt")
    assert "fail_on_seed_8" in report.read_text()


@pytest.mark.parametrize(
    ("ruler", "allowed"),
    [("steward", {"market", "bounty"}), ("no_bounties", {"market"}), ("no_shops", {"bounty"})],
)
def test_a_steward_can_be_barred_from_bounties_or_shops(goldmarch, tmp_path, ruler, allowed):
    goldmarch(f"simulate alder_ford --ticks 900 --ruler {ruler} --record game.rec")
    orders = read_save(tmp_path / "game.rec")[1].recording.orders
    given = {"bounty" if it.name == "post_bounty" else it.arguments.get("kind") for it in orders}
    assert "warrior_guild" in given
    assert given & {"market", "bounty"} == allowed
