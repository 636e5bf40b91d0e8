"""The project offers the same classes in Tiled 1.8 and later, and keeps the modder's own."""

import json
from xml.etree import ElementTree

import pytest

from game.content.mods import load_content
from game.content.realm.files import load_realm_content
from game.modding.kit import type_files
from game.modding.tiled_project import OBJECT_TYPES, PROJECT
from tests.modding.editing import change

NOTE = {"name": "note_mood", "type": "string", "propertyType": "mood", "value": "calm"}
MOOD = {"id": 900, "name": "mood", "type": "enum", "values": ["calm"]}
OWN_TYPE = '<objecttype name="signpost" color="#ffffff"/>'


@pytest.fixture
def renew(mod):
    def renewed():
        files = type_files(mod, load_content(), load_realm_content(), portable=True)
        project, root = json.loads(files[PROJECT]), ElementTree.fromstring(files[OBJECT_TYPES])
        listed = {it.get("name"): {each.get("name"): each.attrib for each in it} for it in root}
        return project, {it["name"]: it for it in project["propertyTypes"]}, listed

    return renewed


def edit_project(mod, edit):
    project = json.loads((mod / PROJECT).read_text())
    edit(project, {it["name"]: it for it in project["propertyTypes"]})
    (mod / PROJECT).write_text(json.dumps(project))


def test_the_object_types_that_replace_the_projects_classes_keep_their_drop_downs(renew):
    _, types, listed = renew()
    for name, members in listed.items():
        assert [(it["name"], it["type"], it.get("propertytype")) for it in members.values()] == [
            (it["name"], it["type"], it.get("propertyType")) for it in types[name]["members"]
        ]
    assert types[listed["cache"]["guards"]["propertytype"]]["values"][:2] == ["", "giant_rat"]
    assert "fey" in types[listed["lord"]["people"]["propertytype"]]["values"]
    assert types[listed["lord"]["traits"]["propertytype"]]["valuesAsFlags"]
    assert (listed["lord"]["seat"]["default"], listed["chest"]["gold"]["default"]) == (
        "false",
        "100",
    )


def test_what_the_modder_added_in_tiled_1_8_is_kept(mod, renew):
    note = '<property name="note_seen" type="bool" default="true"/>'
    castle = '<objecttype name="castle" color="#3f7fe0">'
    change(mod / OBJECT_TYPES, castle, OWN_TYPE + castle + note)
    _, types, listed = renew()
    assert ("signpost" in listed, listed["castle"]["note_seen"]["default"]) == (True, "true")
    assert {"name": "note_seen", "type": "bool", "value": True} in types["castle"]["members"]


def test_what_the_modder_added_in_a_later_tiled_is_kept_and_not_replaced(mod, renew):
    def edit(project, types):
        del project["objectTypesFile"]
        project["compatibilityVersion"] = 1100
        project["commands"].append({"name": "Mine"})
        project["propertyTypes"].append(MOOD)
        types["troll"]["members"].append(NOTE)

    change(mod / OBJECT_TYPES, "</objecttypes>", f"{OWN_TYPE}</objecttypes>")  # since imported
    edit_project(mod, edit)
    project, types, listed = renew()
    assert (project["compatibilityVersion"], project["commands"][-1]) == (1100, {"name": "Mine"})
    assert (types["mood"], types["troll"]["members"][-1]) == (MOOD, NOTE)
    assert (listed["troll"]["note_mood"]["propertytype"], "signpost" in listed) == ("mood", False)
    assert project["objectTypesFile"] == OBJECT_TYPES


def test_a_class_that_the_data_no_longer_has_is_no_longer_offered(mod, renew):
    change(mod / "tilesets/objects.tsx", '"troll"', '"old_troll"')
    change(mod / OBJECT_TYPES, '"troll"', '"old_troll"')
    edit_project(mod, lambda _, types: types["troll"].update(name="old_troll"))
    _, types, listed = renew()
    assert ("old_troll" in types, "old_troll" in listed, "troll" in listed) == (False, False, True)
