"""Renaming one thing in the example campaign gives one problem, which lists each use."""

import re
import shutil

import pytest

from game.cli.reporting import findings_as_data
from game.content.mistakes.folding import folded
from game.errors import Problem
from game.modding.checkup import check_mod
from game.modding.starter import EXAMPLE_CAMPAIGN, start_mod

ROAD, TOLL, BELL = (f"levels/{it}" for it in ("brides_road", "toll", "sunken_bell"))
DATA, CAMPAIGN = "data/bell.yaml", "campaigns/bell.yaml"


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example") / "bell"
    start_mod(folder, EXAMPLE_CAMPAIGN)
    return folder


@pytest.fixture
def renamed(example, tmp_path):
    def problems_after(file, old, name):
        path = shutil.copytree(example, tmp_path / "bell") / file
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, old.replace(name, "zzq")), "utf-8")
        return check_mod(tmp_path / "bell", []).problems

    return problems_after


@pytest.mark.parametrize(
    ("file", "old", "name", "uses"),
    [
        (f"{TOLL}.tmx", 'name="warren"', "warren", 4),
        (f"{TOLL}.tmx", 'name="ferry_chest"', "ferry_chest", 2),
        (f"{ROAD}.tmx", 'name="chapel_yard"', "chapel_yard", 6),
        (f"{ROAD}.tmx", 'name="hideout"', "hideout", 2),  # a goal has this name too
        (f"{BELL}.tmx", 'name="Gulper"', "Gulper", 4),  # and a class this
        (f"{BELL}.tmx", 'name="east_fen"', "east_fen", 2),
        (f"{TOLL}.yaml", "name: lantern", "lantern", 2),
        (f"{TOLL}.yaml", "name: last_pack", "last_pack", 2),
        (f"{ROAD}.yaml", "name: wood", "wood", 2),
        (f"{TOLL}.yaml", "set: {troll_friend", "troll_friend", 2),
        (DATA, "sedge_bell:", "sedge_bell", 2),
        (DATA, "odda:", "odda", 7),
        (DATA, "gulper:", "gulper", 2),
        (CAMPAIGN, "flags: {troll_friend", "troll_friend", 4),
    ],
)
def test_a_renamed_thing_is_one_problem(renamed, file, old, name, uses):
    [problem] = renamed(file, old, name)
    assert f"`{name}`" in problem.cause
    assert len(problem.likewise) == uses - 1
    for use in problem.likewise:
        assert name in use.file.read_text("utf-8").splitlines()[use.line - 1]
        assert re.search(rf"\(likewise .*\b{use.line}\b", str(problem))


def test_a_renamed_mission_is_one_problem(renamed):
    [problem] = renamed(CAMPAIGN, "  toll:", "toll")
    assert "there is no level `zzq`" in problem.cause


def test_other_files_are_named_and_json_has_each_place(renamed):
    problems = renamed(DATA, "odda:", "odda")
    assert re.search(r"likewise sunken_bell.yaml lines [\d, ]+ and toll.yaml lines", str(*problems))
    [data] = findings_as_data(problems, [])["problems"]
    assert [type(it["file"]) for it in data["likewise"]] == [str] * 6


def test_different_mistakes_stay_apart():
    causes = [
        "`den` is unknown here",
        "`pit` is unknown here",
        "`ford` is a region, and a place is needed here",
        "`ford` is a region, and a chest is needed here",
        *["it does nothing"] * 2,
    ]
    problems = [Problem("a.yaml", it, line) for line, it in enumerate(causes, 1)]
    assert folded(problems) == problems
