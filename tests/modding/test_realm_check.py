"""Each mistake in a realm's map, tale or content is told with its place, and none breaks a game."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.content.levels.inspection import level_hash
from game.content.realm.level import Square
from game.modding.checkup import check_map
from game.modding.starter import FIRST_REALM
from game.play.realm_game import RealmGame
from game.render.sprites.sheets import SPRITES
from tests.modding.editing import change

TALE, LORE = FIRST_REALM.with_suffix(".yaml"), Path("realm", "changes.yaml")
ELVES = "peoples: {elf: {name: Elves, text: '{name}', gait: fey, art: %s, foot: 150}}"


def found_in(mod):
    return check_map(mod / FIRST_REALM, ())


def add(mod, kind="lord", at=(9, 11), more="", inner="", **properties):
    """Its properties are strings."""
    lines = "".join(f'<property name="{key}" value="{it}"/>' for key, it in properties.items())
    place = f'x="{at[0] * 32 + 16}" y="{at[1] * 32 + 16}" {more}'
    thing = (
        f'<object id="90" type="{kind}" {place}><properties>{lines}</properties>{inner}</object>'
    )
    change(mod / FIRST_REALM, "</map>", f'<objectgroup name="New">{thing}</objectgroup></map>')


def test_check_gives_the_keys_of_any_level_and_the_steward_wins_a_new_realm(goldmarch, mod):
    status, out, _ = goldmarch(f"check my_mod/{FIRST_REALM} --json")
    digest = level_hash(found_in(mod).scenario)
    verdict = {"ok": True, "level_hash": digest}
    paths = [{"path": f"my_mod/{FIRST_REALM}", **verdict}]
    assert json.loads(out) == {"problems": [], "warnings": [], "paths": paths, **verdict}
    assert status == 0
    play = f"realm simulate my_mod/{FIRST_REALM} --json --days 20 --seed"
    assert any(json.loads(goldmarch(f"{play} {it}")[1])["outcome"] == "victory" for it in range(5))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"kind": "lrod"}, "did you mean `lord`"),
        ({"kind": "city"}, "paint it on a tile layer"),
        ({"kind": "region"}, "the region has no name"),
        ({"kind": "home_gate", "at": (12, 19)}, "at most 1 of `home_gate`"),
        ({"kind": "mist", "radius": 4}, "`radius` has no use here"),
        ({"at": (0, 0)}, "it stands on wastes"),
        ({"at": (20, 3)}, "off the map"),
        ({"at": (8, 13)}, "goes by the same name"),
        ({"more": f'name="{"x" * 41}"'}, "its name is too long"),
        ({"peple": "fey"}, "did you mean `people`"),
        ({"people": "dwarves"}, "did you mean `dwarf`"),
        ({"role": "king"}, "its role `king` is unknown"),
        ({"men": "many"}, "`men` cannot be many"),
        ({"men": -5}, "from 0 to 100000"),
        ({"men": 2.5}, "`men` cannot be 2.5"),
        ({"men": "9" * 5000}, "from 0 to 100000"),
        ({"recklessness": 256}, "from 0 to 255"),
        ({"mounted": "maybe"}, "give true or false"),
        ({"traits": "brave, cowardly"}, "both brave and cowardly"),
        ({"traits": "braev"}, "did you mean `brave`"),
        ({"liege": "Edric"}, "make it an object property"),
        ({"liege": 90}, "is not another lord"),
        ({"foe": 13}, "is not another lord"),
    ],
)
def test_a_mistake_in_an_object_is_told_with_its_place(mod, given, words):
    add(mod, **given)
    (problem,) = found_in(mod).problems
    assert words in str(problem)
    assert (problem.file, problem.layer, problem.object) == (mod / FIRST_REALM, "New", 90)
    assert problem.line
    assert problem.tile == given.get("at", (9, 11))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('value="queen"', 'value="none"', "there is no queen"),
        ('value="prince"', 'value=""', "there is no prince"),
        ('value="sage"', 'value="seer"', "only one seer"),
        ("home_gate.tx", "lord.tx", "there is no home gate"),
        ('value="realm"', 'value="relm"', "give the map the property `kind`"),
        ('<object id="7" ', '<object id="1" ', "two objects have the id 1"),
        ("0,0,0,0,0,0,17,", "0,0,0,0,0,0,0,", "the prince cannot get here"),
        ("tilesets/realm.tsx", "tilesets/ground.tsx", "it has no class; paint with"),
        (
            '<property name="men" type="int" value="800"/>',
            '<property name="liege" value="9"/>',
            "go round in a circle",
        ),
    ],
)
def test_a_mistake_in_the_whole_map_is_told(mod, old, new, words):
    change(mod / FIRST_REALM, old, new)
    assert words in str(found_in(mod).problems[0])


@pytest.mark.parametrize(
    ("side", "tile", "words"), [(1, 1, "at least 4 each way"), (40, 6, "1,600 strongholds")]
)
def test_land_that_cannot_be_played_is_refused(mod, side, tile, words):
    size, cells = f'width="{side}" height="{side}"', ",".join([str(tile)] * side**2)
    text = (mod / FIRST_REALM).read_text().replace('width="20" height="20"', size)
    layer = f'<layer {size}><data encoding="csv">{cells}</data></layer>'
    (mod / FIRST_REALM).write_text(re.sub("<layer.*</layer>", layer, text, flags=re.DOTALL))
    assert any(words in str(it) for it in found_in(mod).problems)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('value="seer"', 'value="none"', "the heir cannot be freed"),
        ('<property name="liege" type="object" value="1"/>', "", "the seer can never join"),
        ('value="fey"', 'value="giant"', "has no riders"),
        ("0,0,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,0\n", "17" + ",0" * 19, "has no way in"),
    ],
)
def test_what_can_be_played_but_is_hardly_meant_is_a_warning(mod, old, new, words):
    change(mod / FIRST_REALM, old, new)
    found = found_in(mod)
    assert words in str(found.warnings[0])
    RealmGame.start(found.playable(), 1, "normal").play_day("steward")


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        (TALE, "story: No name.", "add `name`"),
        (TALE, "name: Mine\ngold: 5", "line 2: gold: there is no such key"),
        (LORE, "places: []", "places: this takes keys"),
        (LORE, "places: {plains: {kind: barrier}}", "it must be `wild`"),
        (LORE, "places: {forrest: {quarters: 2}}", "did you mean `forest`"),
        (LORE, "places: {hut: {holds: [imps]}}", "it needs 4 entries"),
        (LORE, "places: {city: {kind: barrier}}", "a stronghold cannot be a barrier"),
        (LORE, "places: {hut: {text: 'a {name'}}", "only `{name}` may stand in braces"),
        (LORE, "places: {hut: {text: the hut of {name}}}", "put the whole text in quotes"),
        (LORE, "roles:\n  queen:\n    text: {name} the Cold", "put the whole text in quotes"),
        (LORE, "places: {Hut: {name: Hut, text: a hut}}", "would take it for `hut`"),
        (LORE, "roles: {queen: {text: '{nmae}'}}", "only `{name}` may stand in braces"),
        (LORE, "peoples: {giant: {foot: 0}}", "it has no soldiers"),
        (LORE, "peoples: {giant: {gait: gaint}}", "did you mean `giant`"),
        (LORE, "naming: {openings: {names: []}}", "at least one entry"),
        (LORE, "day: {quarters: 1e30}", "day.quarters"),
        (LORE, "day: {nightfall: 0}", "it must come after dawn"),
        (LORE, "sight: {land: .nan}", "sight.land"),
        (
            LORE,
            "artefacts: {mist: {name: A, description: B, art: sun, owner: seer, power: seek}}",
            "would take it for `mist`",
        ),
    ],
)
def test_a_mistake_in_yaml_is_told_with_its_file_and_line(mod, file, text, words):
    (mod / file).write_text(text)
    found = found_in(mod)
    assert words in str(found.problems[0])
    assert (found.problems[0].file, found.warnings) == (mod / file, [])
    assert found.problems[0].line


def test_a_realm_that_is_kept_among_the_rules_is_told_to_move(mod):
    for file in (FIRST_REALM, TALE):
        (mod / file).rename(mod / "realm" / file.name)
    (problem,) = check_map(mod / "realm" / FIRST_REALM.name, ()).problems
    assert problem.fix == "move the map and its tale to `levels`"


@pytest.mark.parametrize(
    "given",
    [
        {"at": (9, 11), "People": " Ice Guard ", "men": "70.0", "note": "A {note}"},
        {"at": (8.5, 11.5), "more": 'gid="6" width="32" height="32"'},
        {"at": (9.5, 10.5), "more": 'width="32" height="32" rotation="90"'},
    ],
)
def test_a_lord_of_any_shape_stands_on_the_square_of_his_middle(mod, given):
    add(mod, **{"people": "ice_guard", "men": 70} | given)
    (lord,) = (it for it in found_in(mod).playable().level.lords if it.men == 70)
    assert (lord.at, lord.people) == (Square(9, 11), "ice_guard")


def test_an_area_turns_with_its_object(mod):
    bar = 'width="192" height="32" rotation="90"'
    add(mod, "region", (9.5, 10.5), f'name="{{Bar}}" {bar}')
    add(mod, "charted", (9.5, 10.5), bar)
    level = found_in(mod).playable().level
    names = [level.region_at(Square(*at)).name for at in ((9, 16), (12, 11))]
    assert (names, (9, 11, 1, 6) in level.charted) == (["{Bar}", "The Home Fields"], True)


def test_a_mods_own_people_and_places_are_named_in_any_case(mod):
    glade = "places: {Old Glade: {name: Glade, text: a glade, art: stones}}"
    (mod / LORE).write_text(f"{ELVES.replace('elf', 'Wood Elf') % 'fey'}\n{glade}")
    change(mod / "tilesets/realm.tsx", '"stones"', '"old_glade"')
    add(mod, people="wood-elf")
    level = (found := found_in(mod)).playable().level
    assert level.place_at(Square(3, 2)) == "Old Glade"
    assert "Wood Elf" in {it.people for it in level.lords}
    assert [it.cause for it in found.warnings] == ["its Tiled project is older than its data"]


def test_a_picture_that_a_mod_names_and_lacks_is_a_warning(goldmarch, mod):
    (mod / LORE).write_text(
        f"{ELVES % 'elf'}\n"
        "artefacts: {runes: {art: rune}}\nencounters: {imps: {art: bats}}\n"
        "places: {bog: {name: Bog, text: a bog, kind: wild}, inn: {name: Inn, text: an inn}}"
    )
    assert goldmarch("new my_mod --refresh")[0] == 0
    warnings = found_in(mod).warnings
    assert {it.file for it in warnings} == {mod / LORE}
    lacks = {re.sub(r".*realm_(\w+) .*`(\w+)`", r"\1/\2", it.cause) for it in warnings}
    assert lacks == {
        *("land/bog", "map/bog", "sites/inn", "map/inn", "figures/bats", "map/bats", "icons/rune"),
        *("faces/elf", "figures/elf_foot", "figures/elf_mounted", "figures/army_elf"),
    }


def test_a_sheet_in_the_games_place_may_add_pictures_and_must_keep_the_others(mod):
    index = json.loads((SPRITES / "realm_icons.json").read_text())
    index["clips"]["rune"] = index["clips"].pop("sword")
    (mod / "sprites/realm_icons.json").write_text(json.dumps(index))
    shutil.copy(SPRITES / "realm_icons.png", mod / "sprites")
    Image.new("RGB", (8, 8)).save(mod / "sprites/realm_map.png")
    (mod / LORE).write_text("artefacts: {runes: {art: rune}}")
    (mod / "realm/more.txt").write_text("")
    causes = {it.file.stem: it.cause for it in found_in(mod).warnings}
    assert causes.keys() == {"realm_icons", "realm_map", "more"}
    assert causes["realm_icons"].endswith("lacks sword")


def as_an_infinite_json_map(root):
    """With other ids, the objects in reverse, and everything moved north-west."""

    def thing(node):
        properties = [
            it.attrib | ({"value": 99 - int(it.get("value"))} if it.get("type") == "object" else {})
            for it in node.iter("property")
        ]
        place = {axis: int(node.get(axis)) - 16 * 32 for axis in "xy"}
        return node.attrib | place | {"id": 99 - int(node.get("id")), "properties": properties}

    size = {"width": 20, "height": 20}
    cells = (json.loads(f"[{it.text}]") for it in root.iter("data"))
    chunks = ({"x": -16, "y": -16, **size, "data": it} for it in cells)
    layers = [{"type": "tilelayer", "chunks": [it]} for it in chunks]
    layers.append({"type": "objectgroup", "objects": [*map(thing, root.iter("object"))][::-1]})
    return {
        "orientation": "orthogonal",
        "infinite": True,
        "tilewidth": 32,
        "tileheight": 32,
        **size,
        "properties": [{"name": "Kind", "type": "string", "value": "Realm"}],
        "tilesets": [{"firstgid": 1, "source": "../tilesets/realm.tsx"}],
        "layers": layers,
    }


def test_the_hash_is_of_what_the_rules_see_however_the_map_is_saved(mod):
    add(mod, "mist", (8, 2), 'width="128" height="128"')  # with the same middle as another
    other = shutil.copy(mod / TALE, mod / "levels/other.yaml").with_suffix(".tmj")
    other.write_text(json.dumps(as_an_infinite_json_map(ElementTree.parse(mod / FIRST_REALM))))
    first = level_hash(found_in(mod).playable())
    assert level_hash(check_map(other, ()).playable()) == first
    change(mod / FIRST_REALM, 'value="800"', 'value="801"')
    second = level_hash(found_in(mod).playable())
    (mod / LORE).write_text("day: {quarters: 30}")
    assert len({first, second, level_hash(found_in(mod).playable())}) == 3


def test_a_quest_needs_an_heir_to_free_or_a_queen_who_can_die(mod):
    (mod / LORE).write_text("roles: {queen: {recklessness: 255}}")
    assert not found_in(mod).problems
    change(mod / FIRST_REALM, 'value="seer"', 'value="none"')
    (problem,) = found_in(mod).problems
    assert "the quest cannot be won" in str(problem)
