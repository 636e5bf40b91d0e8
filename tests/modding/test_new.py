"""A new mod, its Tiled project, and the guide that leads through them."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.content.levels.placing import MARKERS, placeable
from game.content.mods import load_content
from game.content.realm.files import load_realm_content
from game.modding.kit import type_files
from game.modding.starter import FIRST_REALM
from game.modding.tiled_project import PROJECT
from game.resources import MAPS, ROOT
from game.tiled import read_map
from tests.modding.editing import LEVEL, change

IMP = """units:
  aaa_imp: {name: Imp, art: goblin, role: monster, hp: 7, speed: 1, weapon: {attack: 1}}"""


def classes(mod):
    return {it["name"]: it for it in json.loads((mod / PROJECT).read_text())["propertyTypes"]}


@pytest.mark.parametrize("level", [LEVEL, FIRST_REALM])
def test_a_new_mod_names_no_file_outside_itself(mod, level):
    assert [it for it in read_map(mod / level).files if not it.is_relative_to(mod)] == []


def test_every_kind_has_a_class_and_a_template_that_is_placed_by_its_middle(mod):
    kinds = [*placeable(load_content()), *MARKERS]
    things = "".join(f'<object template="../templates/{it}.tx" x="64" y="96"/>' for it in kinds)
    change(mod / LEVEL, "</map>", f"<objectgroup>{things}</objectgroup></map>")
    placed = read_map(mod / LEVEL).objects[-len(kinds) :]
    assert [it.kind for it in placed] == kinds
    assert {it.centre for it in placed if it.kind != "region"} == {(2, 3)}
    assert set(kinds) <= classes(mod).keys()
    assert {"name": "hp", "type": "int", "value": 2600} in classes(mod)["wolf_den"]["members"]


def test_all_that_a_realm_holds_has_a_class_and_a_template(mod):
    kinds, types = (
        ["lord", "home_gate", "mist", "charted", *load_realm_content().artefacts],
        classes(mod),
    )
    assert {it.kind for it in read_map(mod / FIRST_REALM).objects} == {*kinds, "region"}
    assert sorted(it.stem for it in mod.glob("templates/realm/*")) == sorted(kinds)
    assert set(kinds) <= types.keys()
    lord = {it["name"]: it for it in types["lord"]["members"]}
    assert [lord[it]["type"] for it in ("liege", "foe", "riders")] == ["object", "object", "bool"]
    assert "fey" in types[lord["people"]["propertyType"]]["values"]
    assert "seer" in types[lord["role"]["propertyType"]]["values"]
    assert "kind" in [it["name"] for it in types["level"]["members"]]
    assert "realm" in types["kind"]["values"]


def test_a_refresh_gives_an_older_mod_the_realms_tileset_and_keeps_a_changed_one(goldmarch, mod):
    (mod / "tilesets/realm.png").unlink()
    change(mod / "tilesets/realm.tsx", '"hut"', '"inn"')
    assert goldmarch("new my_mod --refresh")[0] == 0
    assert (mod / "tilesets/realm.png").exists()
    assert '"inn"' in (mod / "tilesets/realm.tsx").read_text()


def test_a_realms_schemas_describe_its_keys(mod):
    realm, tale = (json.loads((mod / f"schemas/{it}.json").read_text()) for it in ("realm", "tale"))
    assert (tale["required"], "required" in realm["$defs"]["People"]) == (["name"], False)
    assert "{name}" in realm["$defs"]["People"]["properties"]["text"]["description"]
    assert realm["$defs"]["Vigour"]["properties"]["start"]["maximum"] == 255
    assert "fey" in realm["properties"]["peoples"]["properties"]


def test_a_refresh_adds_what_is_new_and_keeps_tile_numbers_and_the_modders_own(goldmarch, mod):
    def numbers():
        return {gid: tile.kind for gid, tile in read_map(mod / LEVEL).tiles.items() if tile.kind}

    change(mod / "templates/troll.tx", 'type="troll"', 'type="troll" name="Mine"')
    before, project = numbers(), json.loads((mod / PROJECT).read_text())
    project["propertyTypes"].append({"id": 900, "name": "mine", "type": "enum", "values": []})
    (mod / PROJECT).write_text(json.dumps(project))
    (mod / "data/imp.yaml").write_text(IMP)
    assert "--refresh" in goldmarch(f"check my_mod/{LEVEL}")[1]
    assert goldmarch("new my_mod --refresh")[0] == 0
    assert "warning" not in goldmarch(f"check my_mod/{LEVEL}")[1]
    assert numbers() == before | {max(before) + 1: "aaa_imp"}
    assert "Mine" in (mod / "templates/troll.tx").read_text()
    assert {"mine", "aaa_imp"} <= classes(mod).keys()
    assert "aaa_imp" in (mod / "schemas/mission.json").read_text()


def test_new_leaves_a_folder_that_holds_anything_alone(goldmarch, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").write_text("mine")
    status, _, error = goldmarch("new mine")
    assert (status, "not an empty folder" in error) == (2, True)
    assert [it.name for it in (tmp_path / "mine").iterdir()] == ["notes.txt"]


def test_the_schemas_describe_keys_and_let_a_mod_name_only_what_it_changes(mod):
    mission, data = (
        json.loads((mod / f"schemas/{it}.json").read_text()) for it in ("mission", "data")
    )
    assert (mission["required"], mission["additionalProperties"]) == (["name", "gold"], False)
    assert "market" in mission["properties"]["buildable"]["anyOf"][0]["items"]["enum"]
    assert data["$defs"]["UnitType"]["properties"]["speed"]["description"].startswith(
        "Tiles a tick"
    )
    assert "description" in mission["$defs"]["Goal"]["properties"]["targets"]
    assert "required" not in data["$defs"]["UnitType"]


def test_the_project_in_maps_is_that_of_todays_content():
    files = type_files(MAPS, load_content(), load_realm_content(), portable=True)
    files = {name: data for name, data in files.items() if not name.startswith("schemas")}
    stale = [name for name, data in files.items() if (MAPS / name).read_bytes() != data]
    assert stale == [], "run `python -m tools.tiled_project`"


@pytest.mark.slow
def test_the_guide_leads_to_a_level_with_a_new_building_and_a_new_monster(tmp_path):
    def run(line):
        command = [sys.executable, "-m", "game", *line.split()[1:]]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    guide, said = (ROOT / "docs/modding.md").read_text("utf-8"), ""
    for language, block in re.findall(r"```(\w+)\n(.*?)```", guide, re.DOTALL):
        if language == "sh":
            said += "".join(map(run, block.splitlines()))
            continue
        (tmp_path / block.splitlines()[0].removeprefix("# ")).write_text(block)
        for picture in re.findall(r"\]\((example/.*?)\)", guide):
            shutil.copy(ROOT / "docs" / picture, tmp_path / "my_mod/sprites")
    assert ("It can be played" in said, "warning" in said) == (True, False)
    assert "victory" in said
    assert (tmp_path / "my_mod/templates/marsh_toad.tx").exists()
    pictures = sorted((tmp_path / "report").iterdir())
    assert [it.name for it in pictures] == ["first gold.png", "first walks.png", "map.png"]
    assert Image.open(pictures[2]).size == (64 * 32, 48 * 32)


def test_the_example_campaign_has_no_problem_and_no_text_left_untranslated(goldmarch):
    made = json.loads(goldmarch("new tale --campaign --json")[1])
    assert [it for it in made.values() if not Path(it).exists()] == []
    report = json.loads(goldmarch("check tale --json")[1])
    assert (report["problems"], report["warnings"]) == ([], [])
    assert goldmarch("new tale --campaign --refresh")[0] == 2
