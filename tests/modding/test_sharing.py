"""`pack`, and `check` on whole mods and several paths."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest

from game import limits
from game.content.installed import mods_folder
from game.content.zips.cache import cache_folder
from game.modding.shelf import find_moved_mods
from game.play.opening import open_game
from tests.modding.editing import change
from tests.modding.small_mods import report_of, write_files, write_marsh, zip_folder

PNG = Path(__file__).parents[2].joinpath("docs/example/apiary.png").read_bytes()


@pytest.fixture
def marsh(tmp_path):
    return write_marsh(tmp_path / "marsh")


def test_a_packed_mod_plays_as_its_folder_and_always_packs_alike(goldmarch, marsh, tmp_path):
    litter = ".git/config", "data/rats.yaml~", "goldmarch.tiled-project", "schemas/mod.json"
    write_files(marsh, dict.fromkeys([*litter, "README.md"], "{}"))
    status, report = report_of(goldmarch, "pack marsh --out marsh/a.zip")
    assert (status, report["path"]) == (0, str(Path("marsh/a.zip")))
    assert report["left_out"] == [".git", *litter[1:]]
    first = (marsh / "a.zip").read_bytes()
    assert "marsh/README.md" in zipfile.ZipFile(marsh / "a.zip").namelist()
    os.utime(marsh / "mod.yaml", (0, 10**9))
    assert "Left out (zips): a.zip" in goldmarch("pack marsh --out marsh/a.zip")[1]
    assert (marsh / "a.zip").read_bytes() == first
    _, both = report_of(goldmarch, "check marsh/levels/level.tmj marsh/a.zip/levels/level.tmj")
    (digest,) = {it["level_hash"] for it in both["paths"]}
    assert (len(digest), both["ok"], both["level_hash"]) == (64, True, None)
    _, data = report_of(goldmarch, "content giant_rat --mod marsh/a.zip")
    assert data["units"]["giant_rat"]["hp"] == 3


def test_pack_replaces_another_file_only_by_force(goldmarch, tmp_path):
    mine = zip_folder(tmp_path / "a.zip", write_files(tmp_path / "m", {"mod.yaml": "name: M"}))
    before = mine.read_bytes()
    status, _, error = goldmarch("pack m --out a.zip")
    assert (status, "--force" in error, mine.read_bytes()) == (2, True, before)
    assert goldmarch("pack m --out a.zip --force")[0] == 0
    assert mine.read_bytes() != before


def test_a_tileset_outside_the_mod_is_a_warning_that_stops_pack(goldmarch, marsh, tmp_path):
    shutil.copytree(marsh / "levels", tmp_path / "art")
    change(marsh / "levels/level.tmj", "tiles.tsx", "../../art/tiles.tsx")
    _, report = report_of(goldmarch, "check marsh/levels/level.tmj")
    assert sum("outside the mod" in it["cause"] for it in report["warnings"]) == 1
    status, report = report_of(goldmarch, "pack marsh --out a.zip")
    (problem,) = report["problems"]
    assert "../../art/tiles.tsx, which is outside the mod" in problem["cause"]
    assert (status, report["path"], (tmp_path / "a.zip").exists()) == (1, None, False)


def test_pack_refuses_what_would_not_work_on_another_machine(goldmarch, marsh, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_PATH_BYTES", 40)
    change(marsh / "levels/level.tmj", "den.tx", (marsh / "levels/den.tx").as_posix())
    write_files(marsh, {"a" * 40 + ".md": ""})
    status, report = report_of(goldmarch, "pack marsh --out a.zip")
    full_path, long_name = (it["cause"] for it in report["problems"])
    assert (status, "by a full path" in full_path, "longer than" in long_name) == (1, True, True)


def test_every_file_that_the_game_ignores_gets_a_word(goldmarch, marsh):
    advice = {
        "units.yaml": "definitions go in `data`",
        "data/more.yaml.txt": "end its name with .yaml",
        "Sprite/toad.png": "name its folder `sprites`",
        "sprites/toad.jpg": "save it as .png",
        "sprites/deep/toad.png": "move it up into `sprites`",
        "sprites/newt.png": "give something `art: newt`",
        "maps/second.tmx": "move it into `levels`",
        "roar.ogg": "move it into `sounds` or `music`",
        "locale/russian.po": "name it en.po or ru.po",
    }
    fine = "README.md", "LICENSE", ".gitignore", "sprites/eft.png", "sprites/giant_rat.png"
    write_files(marsh, {it: PNG * it.endswith(".png") for it in (*advice, *fine)})
    write_files(marsh, {"data/eft.yaml": "units: {goblin: {art: eft}}"})
    status, report = report_of(goldmarch, "check marsh")
    told = {Path(it["file"]).relative_to(marsh).as_posix(): it["fix"] for it in report["warnings"]}
    told = {name: fix for name, fix in told.items() if not name.startswith("levels")}
    assert (status, told.keys()) == (0, advice.keys())
    assert [name for name, words in advice.items() if words not in told[name]] == []


def test_several_paths_are_all_checked_and_a_zip_is_named_as_itself(goldmarch, tmp_path):
    files = {
        "m/data/a.yaml": "units: {troll: {hp: x}}",
        "good.yaml": "name: G",
        "bad.yaml": "name: B\nbuild: [moat]",
    }
    zip_folder(tmp_path / "m.zip", write_files(tmp_path, files) / "m")
    status, report = report_of(goldmarch, "check m.zip good.yaml bad.yaml")
    assert (status, [it["ok"] for it in report["paths"]]) == (1, [False, True, False])
    places = [(Path(it["file"]), it["line"]) for it in report["problems"]]
    assert places == [(Path("m.zip/data/a.yaml"), 1), (Path("bad.yaml"), 2)]
    status, out, _ = goldmarch("check gone.tmx good.yaml")
    assert (status, "good.yaml: It can be played." in out) == (2, True)


def test_a_missing_need_is_one_problem(goldmarch, marsh):
    write_files(marsh, {"mod.yaml": "name: M\nneeds: [base]"})
    status, report = report_of(goldmarch, "check marsh marsh/levels/level.tmj")
    assert (status, [it["line"] for it in report["problems"]]) == (1, [2])


def test_a_save_follows_its_mod_from_a_folder_into_a_zip(marsh):
    game = open_game(str(marsh / "levels/level.tmj"), 1, "normal")
    zip_folder(mods_folder() / "marsh-2.zip", marsh)
    shutil.rmtree(marsh)
    find_moved_mods(game)
    scenery = game.extras.scenery
    (folder,), (image,) = map(Path, scenery.mods), scenery.collage.images
    assert (folder.is_relative_to(cache_folder()), folder.name) == (True, "marsh")
    assert Path(image.file) == folder / "levels/tiles.png"


def test_pack_names_the_mods_that_players_need_too(goldmarch, marsh, tmp_path):
    write_files(tmp_path, {"top/mod.yaml": "name: Top\nneeds: [marsh]"})
    assert goldmarch("pack top --out top.zip")[1].rstrip().endswith("not in it: marsh")


def test_a_translation_is_not_called_left_over_while_its_level_cannot_be_read(goldmarch, marsh):
    catalogue = 'msgid "Go on"\nmsgstr "Иди"\n'
    write_files(marsh, {"levels/level.yaml": "name: Go on\ngold: many", "locale/ru.po": catalogue})
    status, report = report_of(goldmarch, "check marsh")
    assert (status, report["warnings"]) == (1, [])
