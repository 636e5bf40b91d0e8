"""A Tiled map and the YAML beside it become a level, or an error that says what is wrong."""

import json
import shutil

import pytest
from PIL import Image

from game.content.geometry import Rect
from game.content.levels.files import REALM, built_in_levels, is_a_realm
from game.content.levels.inspection import load_scenario
from game.content.realm.inspection import inspect_realm
from game.errors import InputError
from game.render.sprites.atlas import Atlas
from game.render.sprites.sheet_registry import frame_image
from game.render.sprites.sheets import stand_in
from game.resources import MAPS
from tests.worlds import make_content

MISSION = "name: Mine\ngold: 100\ngoals:\n  - {kind: destroy}\n"
CASTLE = {"type": "castle", "x": 32, "y": 32, "width": 192, "height": 160}
WARREN = {"type": "rat_warren", "name": "warren", "x": 320, "y": 64, "width": 96, "height": 96}


@pytest.fixture
def load(tmp_path):
    """A map of 16 × 12 whose last column is of `terrain`."""

    def load_level(*objects, mission=MISSION, terrain="water", changes=()):
        tile = {"id": 0, "properties": [{"name": "terrain", "type": "string", "value": terrain}]}
        size = {"width": 16, "height": 12, "tilewidth": 32, "tileheight": 32}
        layers = [
            {"type": "tilelayer", "name": "Ground", **size, "data": ([0] * 15 + [1]) * 12},
            {
                "type": "objectgroup",
                "objects": [{"id": n, **it} for n, it in enumerate(objects, 1)],
            },
        ]
        tileset = {"firstgid": 1, "name": "mine", "tilecount": 1, "tiles": [tile], **size}
        tileset |= {"image": "mine.png", "imagewidth": 32, "imageheight": 32, "columns": 1}
        tiled = {"orientation": "orthogonal", **size, "layers": layers, "tilesets": [tileset]}
        Image.new("RGB", (32, 32)).save(tmp_path / "mine.png")
        (tmp_path / "mine.tmj").write_text(json.dumps(tiled))
        if mission:
            (tmp_path / "mine.yaml").write_text(mission)
        return load_scenario(tmp_path / "mine.tmj", make_content(*changes)).level

    return load_level


def owned(thing, owner):
    kind = "string" if str(owner).strip().isalpha() else "int"
    return {**thing, "properties": [{"name": "owner", "type": kind, "value": owner}]}


@pytest.mark.parametrize("typed", [2, "2", " 2 ", 2.0])
def test_an_owner_gives_a_building_or_a_hero_to_another_crown(load, typed):
    rival = [{**CASTLE, "x": 256}, {"type": "warrior", "x": 48, "y": 304}]
    level = load(CASTLE, *(owned(it, typed) for it in rival), {**WARREN, "y": 224, "x": 128})
    assert [it.owner for it in (*level.buildings[:2], *level.units)] == [1, 2, 2]


RELIC = ("relics: {dawn: {name: Dawnblade, classes: [warrior]}}",)


def having(kind, **properties):
    listed = [{"name": key, "type": "string", "value": it} for key, it in properties.items()]
    return {"type": kind, "x": 48, "y": 304, "properties": listed}


@pytest.mark.parametrize(
    "items",
    ["weapon 2, healing_potion", "Weapon: 2\nHealing potion,", "weapon,weapon x1,healing_potion"],
)
def test_a_placed_hero_has_a_level_items_and_relics(load, items):
    placed = having("warrior", level="5", items=items, relics=" Dawn")
    [hero] = load(CASTLE, WARREN, placed, changes=RELIC).units
    assert (hero.kind, hero.level, hero.relics) == ("warrior", 5, ("dawn",))
    assert hero.items == {"weapon": 2, "healing_potion": 1}


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([having("warrior", level="13")], "`level` cannot be 13; give a whole number from 1 to 12"),
        ([having("warrior", items="weapon 4")], "`weapon` cannot be 4; give a number from 1 to"),
        ([having("warrior", items="dawn")], "`dawn` is a relic, and this needs an item"),
        ([having("ranger", relics="dawn")], "a ranger cannot bear `dawn`"),
        ([having("chest", relics="dwan", gold="0")], "did you mean `dawn`?"),
        ([having("chest", relics="dawn"), having("goblin", relics="dawn")], "holds `dawn` already"),
    ],
)
def test_wrong_belongings_are_one_problem(load, things, words):
    with pytest.raises(InputError) as error:
        load(CASTLE, WARREN, *things, changes=RELIC)
    [problem] = error.value.problems
    assert words in str(problem)


@pytest.mark.parametrize("typed", [0, "0", " Neutral "])
def test_a_building_or_a_hero_can_be_neutral(load, typed):
    folk = [{"type": "house", "x": 288, "y": 288}, {"type": "warrior", "x": 48, "y": 304}]
    house, hero = (owned(it, typed) for it in folk)
    house["properties"].append({"name": "claim", "type": "int", "value": 250})
    level = load(CASTLE, house, hero, WARREN)
    assert level.buildings[1].claim == 250
    assert [it.owner for it in (*level.buildings[:2], *level.units)] == [1, 0, 0]


def test_objects_become_buildings_and_units_and_tile_properties_become_terrain(load):
    level = load(CASTLE, WARREN, {"type": "goblin", "name": "Snag", "x": 48, "y": 304})
    assert [it.footprint for it in level.buildings] == [Rect(1, 1, 6, 5), Rect(10, 2, 3, 3)]
    assert [(it.kind, it.name, it.at) for it in level.units] == [("goblin", "Snag", (1.5, 9.5))]
    assert [level.legend[ord(it) - ord("a")] for it in level.rows[0][-2:]] == ["grass", "water"]


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([WARREN], "needs a castle for the player"),
        ([owned(CASTLE, 2)], "needs a castle for the player"),
        ([CASTLE, {**CASTLE, "x": 256}], "crown 1 has a castle already.*another `owner`"),
        ([CASTLE, owned({**WARREN, "type": "market"}, 3)], "crown 3 has no castle"),
        ([CASTLE, owned({**CASTLE, "x": 256}, 5)], "`owner` cannot be 5.*from 1 to 4"),
        ([CASTLE, owned({**CASTLE, "x": 256}, 0)], "a castle cannot be neutral"),
        (
            [CASTLE, {**WARREN, "type": "market", "properties": [{"name": "claim", "value": "9"}]}],
            "only a neutral building can be claimed",
        ),
        ([CASTLE, owned(WARREN, 1)], "belongs to no crown"),
        ([CASTLE, {**WARREN, "x": 96}], "overlaps another building"),
        ([CASTLE, {**WARREN, "x": 480}], "sticks out of the map"),
        ([CASTLE, {**WARREN, "x": 64, "y": 192}], "has its door, on its south side, blocked"),
        ([CASTLE, {**WARREN, "type": "ratwarren"}], "did you mean `rat_warren`"),
        (
            [CASTLE, WARREN, {"type": "goblin", "x": 496, "y": 16}],
            "not on ground that can be walked",
        ),
        ([{**CASTLE, "properties": [{"name": "level", "type": "int", "value": 7}]}], "from 1 to 3"),
    ],
)
def test_a_mistake_on_the_map_is_named(load, objects, message):
    with pytest.raises(InputError, match=rf"mine\.tmj.*{message}"):
        load(*objects)


def test_an_unknown_terrain_is_named(load):
    with pytest.raises(InputError, match="did you mean `forest`"):
        load(CASTLE, WARREN, terrain="forrest")


@pytest.mark.parametrize(
    ("mission", "message"),
    [
        ("", "cannot be read"),
        (MISSION + "  - {kind: destroy, targets: [waren]}", "line 5: .*did you mean `warren`"),
        (MISSION + "  - {kind: survive}", "line 5: .*needs `seconds`"),
        (MISSION + "  - {kind: conquer}", "line 5: .*choose from: destroy"),
        (MISSION + "  - {kind: raise, building: house, level: 2}", "line 5: .*highest level is 1"),
        (MISSION + "  - {kind: hold_gold, gold: 9, seconds: 60}", "use `deadline_seconds`"),
        (MISSION + "  - {kind: survive, seconds: 60, deadline_seconds: 9}", "before the goal can"),
        (MISSION + "  - {kind: raise, building: wolf_den}", "`wolf_den` is a lair"),
        (MISSION + "  - {kind: raise, building: house}\nbuildable: []", "`house` is unknown here"),
        (
            MISSION + "waves: [{after: fort, at_seconds: 1, place: pass, units: {goblin: 1}}]",
            "after: `fort` is unknown",
        ),
        (
            MISSION
            + "plans: [{name: A, goals: [{kind: survive, seconds: 9, deadline_seconds: 9}]}]",
            "before the goal can",
        ),
        (MISSION + "hints: [{text: A, heroes_from: 5, heroes_below: 3}]", "never be shown"),
        (MISSION + "hints: [{text: A, has: [house], lacks: [house]}]", "`house` is in both"),
        (
            MISSION + "hints: [{text: A, found: warren, gone: [warren]}]",
            "`warren` can be only one of",
        ),
        (MISSION + "hints: [{text: A, after_seconds: 9, before_seconds: 9}]", "must be more than"),
        (MISSION + "hints: [{text: A, standing: [warren], gone: [warren]}]", "`warren` is in both"),
        (MISSION + "hints: [{text: A, after: fort}]", "`fort` is unknown"),
        (MISSION + "  - {kind: trade, trips: 1}", "line 5: .*cannot be met: no spot"),
        (MISSION + "hints: [{text: A, fewer: {kiln: 2}}]", "`kiln` is unknown"),
        (MISSION + "  - {kind: survive, seconds: 9, after: fort}", "after: `fort` is unknown"),
        (MISSION + "buildable: [kiln]", "line 5: buildable: `kiln` is unknown"),
        (
            MISSION + "waves: [{at_seconds: 1, place: pass, units: {goblin: 1}}]",
            "`pass` is unknown",
        ),
    ],
)
def test_a_mistake_in_the_mission_is_named(load, mission, message):
    with pytest.raises(InputError, match=rf"mine\.yaml.*{message}"):
        load(CASTLE, WARREN, mission=mission)


def test_a_goal_of_destroying_every_lair_needs_a_lair(load):
    with pytest.raises(InputError, match=r"line 4: .*the map has no lair"):
        load(CASTLE)


def test_every_built_in_level_loads():
    levels = [
        inspect_realm(it.path).playable().level
        if it.kind == REALM
        else load_scenario(it.path, make_content()).level
        for it in built_in_levels()
    ]
    assert all(is_a_realm(it.path) == (it.kind == REALM) for it in built_in_levels())
    assert levels[0].bounds == Rect(0, 0, 128, 128)


def test_the_thaw_is_the_last_challenge_and_the_only_secret():
    *_, last = (it for it in built_in_levels() if it.kind == "challenge")
    assert (last.id, [it for it in built_in_levels() if it.secret]) == ("the_thaw", [last])


def test_everything_in_the_base_game_has_its_art():
    content, atlas = make_content(), Atlas()
    pictures = [("icons", item.art) for item in content.items.values()]
    for kind in [*content.units.values(), *content.buildings.values()]:
        pictures += [(kind.art, "icon"), (kind.art, "portrait")]
    for building in content.buildings.values():
        for number, level in enumerate(building.levels, start=1):
            if not level.trainings:  # such a level is shown by a banner
                atlas.clip(building.art, f"level_{number}")
    assert atlas.missing == set()
    assert [it for it in pictures if frame_image(*it) == stand_in().read_image()] == []


def test_a_copy_of_a_built_in_level_is_another_level(tmp_path):
    shutil.copytree(MAPS, tmp_path / "mine")
    paths = MAPS / "high_gate.tmx", tmp_path / "mine" / "high_gate.tmx"
    ids = [load_scenario(path, make_content()).level.id for path in paths]
    assert ids == ["high_gate", "high_gate (copy)"]


def test_a_lair_over_a_treasure_is_no_lair_to_destroy(load):
    treasure = {"type": "treasure", "x": 368, "y": 112}
    with pytest.raises(InputError, match="no lair to destroy but what hides a treasure"):
        load(CASTLE, WARREN, treasure)


def test_a_level_hides_at_most_two_finds(load):
    guard = [{"name": "guards", "type": "string", "value": "goblin"}]
    caches = [{"type": "cache", "x": x, "y": 320, "properties": guard} for x in (64, 160, 256)]
    assert len(load(CASTLE, WARREN, *caches[:2]).finds) == 2
    with pytest.raises(InputError, match="may hide 2 finds, and this has 3"):
        load(CASTLE, WARREN, *caches)


@pytest.mark.parametrize(("place", "finds"), list(enumerate([1, 1, 2])))
def test_a_story_mission_has_its_finds_names_what_roams_it_and_springs_no_ambush(place, finds):
    content = make_content()
    level = load_scenario(built_in_levels()[place].path, content).level
    lairs = [lair for it in level.buildings if (lair := content.buildings[it.kind].lair)]
    met = {kind for lair in lairs for kind in (*lair.brood, *lair.raids.units)}
    met |= {kind for wave in level.mission.waves for kind in wave.units}
    met |= {kind for find in level.finds for kind in find.guards}
    met |= {it.kind for it in level.units if not content.units[it.kind].boss}
    assert (len(level.finds), set(level.mission.roster)) == (finds, met)
    assert not level.mission.hostile_events
