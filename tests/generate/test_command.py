"""`goldmarch generate`."""

import json
from dataclasses import replace

import pytest

from game.cli import main
from game.content.levels.inspection import load_scenario
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe
from game.generate.skirmish import make_skirmish

RECIPE = Recipe(64, "lakes", "weak", "boss", 5)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Returns the exit status, and what was printed."""
    monkeypatch.chdir(tmp_path)

    def generate(*options, out="level.tmx"):
        monkeypatch.setattr("sys.argv", ["goldmarch", "generate", "--out", out, *options])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, "".join(capsys.readouterr())

    return generate


def test_the_map_is_the_menus_level_wherever_its_folder_is_moved(run, tmp_path, content):
    assert run("--code", RECIPE.code, out="new/folder/mere.tmx")[0] == 0
    moved = (tmp_path / "new/folder").rename(tmp_path / "moved")
    written = load_scenario(moved / "mere.tmx", content)
    begun = scenario_of(make_skirmish(RECIPE, content), content)
    assert replace(written.level, id="skirmish") == begun.level
    assert written.scenery == begun.scenery
    assert 'source="tilesets/ground.tsx"' in (moved / "mere.tmx").read_text()


def test_options_change_parts_of_a_code(run):
    _status, printed = run("--code", RECIPE.code, "--seed", "0", "--goal", "gold", "--json")
    assert Recipe.from_code(json.loads(printed)["code"]) == replace(RECIPE, seed=0, goal="gold")


def test_it_replaces_its_own_files(run, tmp_path):
    run("--size", "64")
    assert run("--size", "65")[0] == 0
    assert 'width="65"' in (tmp_path / "level.tmx").read_text()
    assert sorted(it.name for it in tmp_path.iterdir()) == ["level.tmx", "level.yaml", "tilesets"]


@pytest.mark.parametrize("name", ["level.tmx", "level.yaml"])
def test_an_edited_file_is_replaced_only_by_force(run, tmp_path, name):
    run("--size", "64")
    edited = (tmp_path / name).read_bytes().replace(b"e", b"E", 1)
    (tmp_path / name).write_bytes(edited)
    status, printed = run("--size", "64")
    assert (status, (tmp_path / name).read_bytes()) == (2, edited)
    assert name in printed
    assert run("--size", "64", "--force")[0] == 0
    assert (tmp_path / name).read_bytes() != edited


def test_somebody_elses_yaml_stops_it_before_anything_is_written(run, tmp_path):
    (tmp_path / "level.yaml").write_text("mine: true")
    assert run()[0] == 2
    assert [it.read_text() for it in tmp_path.iterdir()] == ["mine: true"]


def test_other_tilesets_are_left_alone(run, tmp_path, content):
    (tmp_path / "tilesets").mkdir()
    (tmp_path / "tilesets/ground.tsx").write_text("mine")
    run("--size", "64")
    assert [it.read_text() for it in (tmp_path / "tilesets").iterdir()] == ["mine"]
    assert load_scenario(tmp_path / "level.tmx", content).level.bounds.width == 64


@pytest.mark.parametrize(
    ("options", "out", "cause"),
    [
        (["--size", "12"], "a.tmx", "--size"),
        (["--seed", "-1"], "a.tmx", "--seed"),
        (["--terrain", "lake"], "a.tmx", "lakes"),
        (["--code", "ABCDE-FGHJK"], "a.tmx", "not a skirmish code"),
        (["--mod", "nowhere"], "a.tmx", "not a mod"),
        ([], "a.png", ".tmx"),
        ([], "", ".tmx"),
        ([], "a" * 300 + ".tmx", "cannot be written"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(run, tmp_path, options, out, cause):
    status, printed = run(*options, out=out)
    assert status == 2
    assert cause in printed
    assert not list(tmp_path.iterdir())
