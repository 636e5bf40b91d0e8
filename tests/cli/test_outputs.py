"""Without --force, a command replaces only what it could have written itself."""

import shutil

import pytest
from PIL import Image

from game.cli.outputs import check_picture_target, write_picture
from game.errors import InputError
from game.play.game import Game
from game.resources import MAPS
from tools.sample_level import write_sample

RUNS = [
    "simulate alder_ford --ticks 1 --save",
    "simulate alder_ford --ticks 1 --record",
    "realm simulate border_war --days 0 --save",
]


@pytest.mark.parametrize("run", RUNS)
def test_a_file_of_another_kind_is_replaced_only_by_force_and_then_by_the_same_command(
    goldmarch, tmp_path, run
):
    (tmp_path / "notes").write_text("Dear diary")
    status, out, err = goldmarch(f"{run} notes")
    assert (status, out, (tmp_path / "notes").read_text()) == (2, "", "Dear diary")
    assert "notes: is not a saved game; choose another name, or replace it with --force" in err
    assert [goldmarch(f"{run} notes {flag}")[0] for flag in ("--force", "")] == [0, 0]


def test_the_map_that_is_being_played_is_not_replaced(goldmarch, tmp_path):
    shutil.copytree(MAPS, tmp_path / "maps")
    level = "maps/alder_ford.tmx"
    assert goldmarch(f"simulate {level} --ticks 1 --save {level}")[0] == 2
    assert (tmp_path / level).read_bytes() == (MAPS / "alder_ford.tmx").read_bytes()


@pytest.mark.parametrize("other", ["simulate salt_road --ticks 1 --save", RUNS[2]])
def test_a_save_of_another_level_is_not_replaced(goldmarch, other):
    goldmarch(f"{RUNS[0]} mine")
    status, _, err = goldmarch(f"{other} mine")
    assert (status, "mine: is a save of another level, “Alder Ford”" in err) == (2, True)


def test_a_players_own_save_is_replaced_only_by_playing_it_on(goldmarch, tmp_path):
    goldmarch(f"{RUNS[0]} mine")
    Game.load(tmp_path / "mine").save(tmp_path / "mine", "Mine", picture="abcd")
    assert "is a game that a player has saved" in goldmarch(f"{RUNS[0]} mine")[2]
    assert goldmarch("simulate mine --ticks 1 --save mine")[0] == 0
    assert "is a game that a player has saved" in goldmarch(f"{RUNS[0]} mine")[2]


def test_two_maps_of_one_name_are_two_levels_and_an_edited_map_is_one(goldmarch, tmp_path):
    for folder in "ab":
        write_sample(tmp_path / folder)
    runs = [f"simulate {folder}/level.tmx --ticks 1 --save mine" for folder in "aba"]
    assert goldmarch(runs[0])[0] == 0
    story = tmp_path / "a/level.yaml"
    story.write_text(story.read_text().replace("900", "950"))
    assert [goldmarch(it)[0] for it in runs[1:]] == [2, 0]


def test_an_empty_file_is_free_and_a_folder_never_is(goldmarch, tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "folder").mkdir()
    assert [goldmarch(f"{RUNS[0]} {it}")[0] for it in ("empty", "folder --force")] == [0, 2]


@pytest.mark.parametrize(
    ("run", "name"),
    [
        ("screenshot alder_ford --out art.png", "art.png"),
        ("preview alder_ford --out art.png", "art.png"),
        ("playtest alder_ford --out .", "alder_ford gold.png"),
    ],
)
def test_someone_elses_picture_is_not_replaced(goldmarch, tmp_path, run, name):
    Image.new("RGB", (3, 3)).save(tmp_path / name)
    status, _, err = goldmarch(run)
    assert (status, f"{name}: was not written by `goldmarch {run.split()[0]}`" in err) == (2, True)


def test_a_picture_is_known_to_the_command_that_wrote_it(tmp_path):
    write_picture(path := tmp_path / "it.png", Image.new("RGB", (3, 3)), "screenshot")
    check_picture_target(path, "screenshot", force=False)
    with pytest.raises(InputError, match="--force"):
        check_picture_target(path, "preview", force=False)
