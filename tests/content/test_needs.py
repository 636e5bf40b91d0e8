"""A mod's manifest, and the mods that it needs."""

import pytest

from game.content.installed import mods_folder
from game.content.levels.inspection import inspect_level
from game.content.mods import read_manifest
from game.content.needs import with_needs
from game.errors import InputError
from tests.modding.small_mods import write_files, write_marsh, write_zip


def mod(folder, needs=""):
    return write_files(folder, {"mod.yaml": f"name: Mod {folder.name}\nneeds: [{needs}]\n"})


def order(*mods):
    return [it.name for it in with_needs(mods)]


def test_needs_come_first_and_once_wherever_they_are(tmp_path):
    top = mod(tmp_path / "work/top", "beside, Mod Far, installed")
    mod(tmp_path / "work/beside", "installed")
    far = mod(tmp_path / "elsewhere/far")
    write_zip(mods_folder() / "v2.zip", {"installed/mod.yaml": "name: I"})
    assert order(top, far) == ["installed", "beside", "far", "top"]


def test_a_zip_finds_a_need_that_lies_beside_it(tmp_path):
    write_zip(tmp_path / "base.zip", {"mod.yaml": "name: B"})
    assert order(write_zip(tmp_path / "top.zip", {"mod.yaml": "needs: base"})) == ["base", "top"]


def test_a_missing_need_is_named_with_its_line_and_where_to_put_it(tmp_path):
    mod(tmp_path / "middle", "gone")
    with pytest.raises(InputError) as error:
        order(mod(tmp_path / "top", "middle"))
    (problem,) = error.value.problems
    assert (problem.file, problem.line) == (tmp_path / "middle/mod.yaml", 2)
    assert ("“gone”" in problem.cause, problem.fix) == (True, f"put it in {mods_folder()}")


def test_a_circle_is_spelt_out(tmp_path):
    mod(tmp_path / "a", "b")
    mod(tmp_path / "b", "a")
    with pytest.raises(InputError, match=r"\(b › a › b\)"):
        order(mod(tmp_path / "top", "a"))
    with pytest.raises(InputError, match=r"\(me › me\)"):
        order(mod(tmp_path / "me", "me"))


def test_a_level_is_played_with_what_its_own_mod_needs(tmp_path):
    marsh = write_files(write_marsh(tmp_path / "marsh"), {"mod.yaml": "name: M\nneeds: [base]"})
    write_files(mods_folder(), {"base/data/a.yaml": "units: {giant_rat: {hp: 50, name: Vole}}"})
    scenario = inspect_level(marsh / "levels/level.tmj").playable()
    rat = scenario.content.units["giant_rat"]
    assert (rat.name, rat.hp, len(scenario.scenery.mods)) == ("Vole", 3, 2)


def test_a_manifest_is_read_as_it_was_typed(tmp_path):
    text = "name: 1066\nversion: 1.10\ndescription:\nauthor: true\nneeds: a, b\n"
    manifest = read_manifest(write_files(tmp_path, {"mod.yaml": text}))
    assert [*vars(manifest).values()] == ["1066", "", "true", "1.10", ("a", "b")]


def test_a_misspelt_need_is_put_right(tmp_path):
    mod(tmp_path / "stokers")
    with pytest.raises(InputError, match="or write “stokers”"):
        order(mod(tmp_path / "top", "stoker"))
