"""Ruler files on the command line, in mods, and as a level's rivals."""

import json
import shutil
from pathlib import Path

import pytest

from game.play.opening import open_game
from game.storage.codec import state_hash
from tests.extremes.stage import building, point, tiled_map

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format_1.goldmarch"
MISSION = "name: Two\ngold: 2000\ngoals: [{kind: survive, seconds: 900}]\n"
LEVEL = "mod/levels/two.tmj"


@pytest.fixture
def mod(tmp_path):
    for folder in ("levels", "rulers"):
        (tmp_path / "mod" / folder).mkdir(parents=True)
    (tmp_path / "mod/rulers/mason.yaml").write_text("name: Mason\nbuild: [house, House, smithy]")
    castles = building("castle", 6, 6), building("castle", 44, 24, owner="2")
    (tmp_path / LEVEL).write_text(tiled_map(castles))
    (tmp_path / "mod/levels/two.yaml").write_text(MISSION + "crowns: [{owner: 2, ruler: mason}]")
    return tmp_path / "mod"


def town(game, owner):
    return [it.seen.kind for it in game.views[owner].report_town()]


@pytest.mark.parametrize("ruler", ["mason", "mod/rulers/mason.yaml"])
def test_a_ruler_is_chosen_by_name_or_by_path(goldmarch, mod, tmp_path, ruler):
    assert goldmarch(f"simulate {LEVEL} --ruler {ruler} --ticks 30 --save s.goldmarch")[0] == 0
    game = open_game(str(tmp_path / "s.goldmarch"), 1, "normal")
    assert town(game, 1) == ["castle", "house", "house", "smithy"]


def test_playtest_takes_a_file(goldmarch, mod):
    line = f"playtest {LEVEL} --ruler mod/rulers/mason.yaml --seeds 1 --minutes 1 --json"
    assert json.loads(goldmarch(line)[1])["heroes_hired"] == 0


def test_a_save_carries_its_rivals_ruler(mod, tmp_path):
    game = open_game(str(tmp_path / LEVEL), 1, "normal")
    game.save(tmp_path / "s.goldmarch")
    shutil.rmtree(mod)
    loaded = open_game(str(tmp_path / "s.goldmarch"), 1, "normal")
    games = game, loaded, loaded.restarted()
    for each in games * 30:
        each.step()
    assert town(loaded, 2) == ["castle", "house", "house", "smithy"]
    assert len({state_hash(each.world) for each in games}) == 1


def test_a_rival_that_is_not_named_is_the_steward(mod, tmp_path):
    (mod / "levels/two.yaml").write_text(MISSION)
    assert open_game(str(tmp_path / LEVEL), 1, "normal").world.level.rulers[2].name == "Steward"


@pytest.mark.parametrize("ruler", ["steward", "by_rote"])
def test_a_save_of_the_first_format_plays_on(goldmarch, tmp_path, ruler):
    shutil.copy(FORMAT_1, tmp_path)
    report = goldmarch(f"simulate {FORMAT_1.name} --ruler {ruler} --ticks 60 --json")[1]
    assert json.loads(report)["books_balance"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "name: A\nbuild:\n  - market\n  - markit",
            "line 4: build.1: `markit` is unknown here; did",
        ),
        ("name: A\nuses: [bountys]", "did you mean `bounties`?"),
        ("name: A\nbuilds: []", "line 2: builds: there is no such key; did you mean `build`?"),
        ("name: A\nbuild: [wall]", "add `walls` to `uses`"),
        ("name: A\nfavours: [market]", "`market` is no shrine or quarter"),
        ("name: A\nbuild: [castle]", "add `upgrades` to `uses`"),
        ("name: A\nbuild: [wolf_den]", "line 2: build.0: `wolf_den` is a lair"),
        ("name: A\nbuild: market", "line 2: build: a list is needed"),
        ("name: A\ntemperament: {explore_flags: 999}", "line 2: temperament.explore_flags"),
        ("uses: []", "add `name`"),
    ],
)
def test_a_bad_file_is_told_by_line(goldmarch, mod, text, message):
    (mod / "rulers/bad.yaml").write_text(text)
    status, _, error = goldmarch("simulate alder_ford --ruler mod/rulers/bad.yaml")
    assert status == 2
    assert "bad.yaml" in error
    assert message in error
    for target in ("mod", LEVEL):
        status, report, _ = goldmarch(f"check {target}")
        assert (status, report.count(message)) == (1, 1)


@pytest.mark.parametrize(
    ("crowns", "message"),
    [
        ("{owner: 2, ruler: masson}", "did you mean `mason`?"),
        ("{owner: 3}", "the map has no castle of this crown"),
        ("{owner: 1}", "at least 2"),
        ("{owner: 2}, {owner: 2}", "has a ruler already"),
    ],
)
def test_a_missions_crowns_are_checked(goldmarch, mod, crowns, message):
    assert goldmarch("check mod")[0] == 0
    (mod / "levels/two.yaml").write_text(f"{MISSION}crowns: [{crowns}]")
    status, report, _ = goldmarch("check mod")
    assert status == 1
    assert "two.yaml, line 4" in report
    assert message in report


@pytest.mark.parametrize(("owner", "warnings"), [("1", 0), ("2", 1)])
def test_a_goal_that_only_a_rival_can_meet_gets_a_warning(goldmarch, mod, owner, warnings):
    castles = building("castle", 6, 6), building("castle", 44, 24, owner="2")
    market = building("market", 30, 6, owner=owner)
    (mod / "levels/two.tmj").write_text(tiled_map([*castles, market]))
    mission = "name: Two\ngold: 2000\nbuildable: [house]\ngoals: [{kind: raise, building: market}]"
    (mod / "levels/two.yaml").write_text(mission)
    status, report, _ = goldmarch(f"check {LEVEL}")
    assert (status, report.count("line 4: goals.0: by the player's crown alone")) == (0, warnings)


def test_a_monster_with_an_owner_is_one_mistake(goldmarch, mod):
    things = building("castle", 6, 6), point("goblin", 30, 20, owner="2")
    (mod / "levels/two.tmj").write_text(tiled_map(things))
    (mod / "levels/two.yaml").write_text(MISSION)
    (problem,) = json.loads(goldmarch(f"check {LEVEL} --json")[1])["problems"]
    assert problem["fix"] == "remove `owner`"


def test_an_unknown_name_or_a_missing_file_is_refused(goldmarch):
    assert "did you mean `steward`?" in goldmarch("simulate alder_ford --ruler stewart")[2]
    assert "none.yaml: cannot be read" in goldmarch("simulate alder_ford --ruler none.yaml")[2]
