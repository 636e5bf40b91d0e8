"""`goldmarch check` tells all that is wrong at once, and where."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from game.content.levels.files import built_in_levels
from game.content.levels.inspection import inspect_level, level_hash
from game.modding.checkup import check_map
from game.play.game import Game
from tests.modding.editing import LEVEL, add_object, change
from tests.worlds import building, unit, units


@pytest.fixture
def check(goldmarch, mod):
    def run():
        status, out, _ = goldmarch(f"check my_mod/{LEVEL} --json")
        report = json.loads(out)
        assert (status, report["ok"]) == ((1, False) if report["problems"] else (0, True))
        return report

    return run


def test_a_new_level_and_every_built_in_one_have_nothing_to_tell(check):
    assert check()["problems"] == check()["warnings"] == []
    for listing in built_in_levels():
        found = check_map(listing.path, ())
        assert found.problems == found.warnings == []


def test_every_problem_is_told_at_once_with_its_place_and_a_fix(check, mod):
    add_object(mod, "gobblin", 30, 30, id_=50)
    add_object(mod, "troll", 31, 30, id_=51, atack=9)
    add_object(mod, "slime_pit", 41, 33, id_=52)
    change(mod / "levels/first.yaml", "targets: [den]", "targets: [dem]")
    problems = check()["problems"]
    assert [(it["layer"], it["object"], it["tile"], it["fix"]) for it in problems] == [
        ("Objects", 50, [30, 30], "did you mean `goblin`?"),
        ("Objects", 51, [31, 30], "did you mean `attack`?"),
        ("Objects", 52, [41, 33], "move it, or paint grass under it"),
        (None, None, None, "did you mean `den`?"),
    ]
    for problem, words in zip(problems, ("gobblin", "atack", "slime_pit", "dem"), strict=True):
        lines = (mod.parent / problem["file"]).read_text().splitlines()
        assert words in lines[problem["line"] - 1]


def test_a_level_without_a_castle_is_told_so(check, mod):
    change(mod / LEVEL, "castle.tx", "house.tx")
    assert [it["fix"] for it in check()["problems"]] == ["place an object whose class is `castle`"]


def test_a_lair_beyond_a_river_without_a_bridge_cannot_be_reached(check, mod):
    change(
        mod / "tilesets/scenery.tsx",
        'name="terrain" value="bridge"',
        'name="terrain" value="Water "',
    )
    report = check()
    assert [(it["object"], it["cause"]) for it in report["problems"]] == [
        (5, "the wolf_den cannot be reached from the castle")
    ]
    assert [it["object"] for it in report["warnings"]] == [6, 7]


def test_mistakes_in_the_data_and_in_the_mission_come_together(check, mod):
    (mod / "data/a.yaml").write_text("units:\n  goblin: {hpp: 1, speed: -1}\n")
    change(mod / "levels/first.yaml", "gold: 2400", "glod: 2400")
    fixes = [it["fix"] for it in check()["problems"]]
    assert fixes == ["did you mean `hp`?", "give at least 0.000001", "did you mean `gold`?"]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ("{when: {}, then: {gold: 1}}", "it needs one cause"),
        ("{when: {seconds: 1, seen: den}, then: {gold: 1}}", "it needs one cause"),
        ("{when: {seconds: 1}, then: {}}", "it does nothing"),
        ("{when: {entered: den}, then: {gold: 1}}", "choose from: bridge"),
        ("{when: {fallen: bridge}, then: {gold: 1}}", "`bridge` is a region"),
        ("{when: {seen: dem}, then: {gold: 1}}", "did you mean `den`"),
        ("{when: {seen: den}, then: {reveal: waren}}", "did you mean `warren`"),
        ("{when: {seen: den}, then: {wave: {place: x, units: {goblin: 1}}}}", "east_road"),
    ],
)
def test_a_mistake_in_an_event_is_named(check, mod, event, message):
    change(mod / "levels/first.yaml", "events:\n", f"events:\n  - {event}\n")
    [problem] = check()["problems"]
    assert message in problem["message"]


def test_a_building_snaps_to_the_grid_and_the_shift_is_told(check, mod):
    before = check()["level_hash"]
    change(mod / LEVEL, 'x="544"', 'x="552"')
    report = check()
    assert [it["cause"] for it in report["warnings"]] == [
        "the castle is shifted by -0.25, +0.00 tiles to fit the grid"
    ]
    assert report["level_hash"] == before


def test_tiles_without_a_terrain_count_as_grass_with_one_warning(check, mod):
    tileset = mod / "tilesets/ground.tsx"
    tileset.write_text(
        re.sub('<property name="terrain" value="(grass|road)"/>', "", tileset.read_text())
    )
    [warning] = check()["warnings"]
    assert "count as grass" in warning["cause"]
    assert inspect_level(mod / LEVEL).scenario.level.rows[22][5] == "a"


def test_missing_and_broken_pictures_are_warned_of(check, mod):
    (mod / "data/a.yaml").write_text("units:\n  goblin: {art: imp}\n")
    (mod / "sprites/torn.png").write_text("not a picture")
    messages = " ".join(it["message"] for it in check()["warnings"])
    assert "a.yaml, line 2" in messages
    assert "add sprites/imp.png" in messages
    assert "torn.png cannot be read" in messages


def test_a_familys_missing_icon_is_warned_of(check, mod):
    (mod / "data/a.yaml").write_text("families: {cult: {name: Cult, art: skul}}")
    assert any("skul" in it["message"] for it in check()["warnings"])


def test_names_and_numbers_may_be_typed_loosely(check, mod):
    tidy = shutil.copytree(mod, mod.parent / "tidy")
    add_object(tidy, "goblin_archer", 30, 30, hp=50, speed=0.5)
    add_object(mod, " Goblin Archer ", 30, 30, **{"HP ": " 50.0", "Speed": ".5", "note": "mine"})
    change(mod / LEVEL, 'value="meadow"', 'value=" MEADOW"')
    mission = mod / "levels/first.yaml"
    text = (
        mission.read_text()
        .replace("kind: destroy", "kind: ' Destroy'")
        .replace("goblin: 4", "Goblin: 4")
        .replace("2400", "'2400'")
    )
    mission.write_text(text, "utf-16", newline="\r\n")
    assert check()["level_hash"] == level_hash(inspect_level(tidy / LEVEL).scenario)


def test_the_hash_follows_the_rules_and_not_the_name_or_the_looks(check, mod):
    before = check()["level_hash"]
    change(mod / LEVEL, 'value="meadow"', 'value="snow"')
    copy = shutil.copy(mod / LEVEL, mod / "levels/other name.tmx")
    assert level_hash(inspect_level(copy).scenario) == before
    add_object(mod, "goblin", 30, 30)
    assert check()["level_hash"] != before


def test_an_object_overrides_the_numbers_of_its_own_lair_or_unit_only(mod):
    add_object(mod, "goblin", 30, 30, "big", 50, hp=500, **{"weapon.attack": 40})
    add_object(mod, "goblin", 32, 30, id_=51)
    add_object(mod, "rat_warren", 30, 10, "quick", 52, hp=77, breed_ticks=2, capacity=3)
    game = Game.start(inspect_level(mod / LEVEL).scenario, 1, "normal")
    for _ in range(10):
        game.step()
    game.save(mod / "game")
    world = Game.load(mod / "game").world
    big = next(it for it in world.units.values() if it.name == "big")
    assert (world.hp(big), world.unit_type(big).weapon.attack) == (500, 40)
    assert world.hp(unit(world, "goblin")) == world.content.units["goblin"].hp < 500
    assert (building(world, "quick").hp, len(units(world, "giant_rat"))) == (77, 3)
    assert building(world, "warren").hp == 1200


@pytest.mark.parametrize("value", ["-3", "many", "nan", "true", ""])
def test_a_number_that_does_not_fit_is_named(check, mod, value):
    add_object(mod, "goblin", 30, 30, hp=value)
    [problem] = check()["problems"]
    assert (problem["object"], problem["cause"][:14]) == (50, "`hp` cannot be")


@pytest.mark.parametrize("kind", ["isometric", "hexagonal", "staggered", "oblique"])
@pytest.mark.parametrize("command", ["check", "preview --out a.png"])
def test_a_map_that_is_not_orthogonal_is_refused(goldmarch, mod, kind, command):
    change(mod / LEVEL, "orthogonal", kind)
    status, _, error = goldmarch(f"{command} my_mod/{LEVEL}")
    assert (status, f"the map is {kind}; it must be orthogonal" in error) == (2, True)


def test_a_map_that_is_saved_elsewhere_finds_its_mission_and_its_mod(check, mod):
    (mod / "data/a.yaml").write_text("units: {goblin: {hp: 1}}")
    moved = mod.parent / "мои карты" / "уровень 1.tmx"
    moved.parent.mkdir()
    text = (mod / LEVEL).read_text().replace('"../', '"..\\my_mod\\')
    moved.write_text(text.replace("first.yaml", "../my_mod/levels/first.yaml"), "utf-8-sig")
    assert level_hash(inspect_level(moved).scenario) == check()["level_hash"]


def test_one_mistake_hides_no_other_and_what_a_broken_mod_defines_is_not_blamed(check, mod):
    (mod / "data/a.yaml").write_text("units: {giant_rats: {hp: 3}, imp: {name: Imp, art: goblin}}")
    add_object(mod, "imp", 30, 30, id_=50)
    add_object(mod, "trol", 31, 30, id_=51)
    change(mod / "levels/first.yaml", "story:", "stroy:")
    change(mod / "levels/first.yaml", "[den]", "[dem]")
    fixes = [it["fix"] for it in check()["problems"] if not it["fix"].startswith("add")]
    assert fixes == [f"did you mean `{it}`?" for it in ("giant_rat", "story", "troll", "den")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("buildings: {wolf_den: {lair: {raids: {size: 100000}}}}", "at most 200"),
        ("units: {House: {name: A, art: goblin, role: villager, hp: 1, speed: 1}}", "id already"),
        ("buildings: {wolf_den: {lair: {brood: goblin}}}", "in brackets"),
        ("units:\n  goblin:\n    name: Act one: rats", "in quotes"),
    ],
)
def test_a_mods_data_is_read_from_any_depth_even_without_a_manifest(check, mod, data, message):
    (mod / "mod.yaml").unlink()
    (mod / "data/deep").mkdir()
    (mod / "data/deep/a.yml").write_text(data)
    assert message in check()["problems"][0]["message"]


def test_walls_follow_lines_share_corners_and_give_way_to_gates(mod):
    things = """<objectgroup>
     <object type="wall" x="208" y="336"><polyline points="0,0 96,0 96,64"/></object>
     <object type="wall" x="288" y="384" width="64" height="32"/>
     <object template="../templates/gate.tx" x="240" y="336"/>
     <object template="../templates/wall.tx" x="240" y="464" width="96"/></objectgroup>"""
    change(mod / LEVEL, "</map>", f"{things}</map>")
    pieces = inspect_level(mod / LEVEL).playable().level.buildings[5:]
    assert [it.footprint[:2] for it in pieces] == [
        (6, 10), (7, 10), (8, 10), (9, 10), (9, 11), (9, 12), (10, 12), (6, 14), (7, 14), (8, 14)
    ]  # fmt: skip
    assert [it.kind for it in pieces[:3]] == ["wall", "gate", "wall"]


def test_a_building_that_is_stamped_on_a_tile_layer_is_a_problem(check, mod):
    data = '<data encoding="csv">4145</data>'
    change(mod / LEVEL, "</map>", f'<layer name="Oops" width="1" height="1">{data}</layer></map>')
    assert [it["fix"] for it in check()["problems"]] == ["put it on an object layer"]


def test_a_problem_is_told_in_utf_8_whatever_the_code_page(mod):
    add_object(mod, "гоблин", 30, 30)
    command = [sys.executable, "-m", "game", "check", mod / LEVEL]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, b"object 50" in done.stdout, done.stderr) == (1, True, b"")
    assert "гоблин".encode() in done.stdout
