"""`goldmarch content` prints what a mod can paste."""

import json
from dataclasses import fields

import pytest
import yaml

from game.content.catalogue import Content
from game.content.fields import adapter_of
from game.content.mods import load_content


@pytest.fixture
def mod(tmp_path):
    def write_mod(name, text):
        (tmp_path / name / "data").mkdir(parents=True)
        (tmp_path / name / "data/all.yaml").write_text(text, encoding="utf-8")
        return tmp_path / name

    return write_mod


def test_all_of_it_is_the_whole_game_and_can_be_pasted(goldmarch, mod):
    text = goldmarch("content")[1]
    assert adapter_of(Content).validate_python(yaml.safe_load(text)) == load_content()
    assert load_content([mod("copy", text)]) == load_content()


def test_one_definition_has_no_defaults_and_works_under_a_new_id(goldmarch, mod):
    text = goldmarch("content Dire-Wolf")[1]
    assert "null" not in text
    assert "variant_of" not in text
    units = load_content([mod("copy", text.replace("  dire_wolf:", "  sea_wolf:"))]).units
    assert units["sea_wolf"] == units["dire_wolf"]


def test_a_mods_return_to_a_default_survives_the_pasting(goldmarch, mod):
    changes = (
        "buildings: {castle: {defence: 0, weapon: null}}\nunits: {wizard: {skills: {frost: null}}}"
    )
    first = mod("first", changes)
    assert load_content([mod("copy", goldmarch("content --mod first")[1])]) == load_content([first])


def test_json_has_every_table_and_every_value(goldmarch):
    assert list(json.loads(goldmarch("content --json")[1])) == [it.name for it in fields(Content)]
    assert json.loads(goldmarch("content house --json")[1])["buildings"]["house"]["defence"] == 0
    assert {"skills", "spells"} <= json.loads(goldmarch("content heal --json")[1]).keys()
    assert list(json.loads(goldmarch("content rules --json")[1])) == ["rules"]


def test_a_skirmish_is_made_without_the_homes_that_a_mod_has_removed(goldmarch, mod):
    mod("bare", "remove: {buildings: [house]}")
    assert goldmarch("generate --out map.tmx --mod bare")[0] == 0


def test_an_unknown_id_gets_a_suggestion(goldmarch):
    status, _, error = goldmarch("content wizzard")
    assert status == 2
    assert "did you mean `wizard`?" in error


def test_an_id_like_no_other_gets_the_list_of_tables(goldmarch):
    assert "choose from: terrain, units, buildings" in goldmarch("content qqqq")[2]


def test_a_removed_id_is_traced_to_its_line(goldmarch, mod):
    mod("bare", "\nremove: {buildings: [spire]}")
    assert "all.yaml, line 2" in goldmarch("content spire --mod bare")[2]


def test_check_warns_of_a_built_in_level_that_needs_what_a_mod_removes(goldmarch, mod):
    mod("bare", "remove: {buildings: [wolf_den]}")
    status, report, _ = goldmarch("check bare")
    assert status == 0
    assert "`alder_ford` cannot be played with this mod: the class `wolf_den` is still" in report
