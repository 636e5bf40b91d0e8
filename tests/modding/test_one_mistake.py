"""One mistake in a sound mod gives one problem, with its line and a fix, and none is silent."""

import re
from pathlib import Path

import pytest

from game.content.levels.inspection import inspect_level
from game.content.mistakes.doubts import doubts_about_mod
from game.errors import InputError

DATA, MISSION, MAP = "data/marsh.yaml", "levels/marsh.yaml", "levels/marsh.tmx"
SOUND = {
    "mod.yaml": "name: Marsh\nversion: 1.10\n",
    DATA: """\
buildings:
  nest:
    name: Nest
    art: slime_pit
    size: [2, 2]
    levels: [{hp: 400}]
    lair: {brood: [toad], breed_ticks: 200, capacity: 3}
units:
  toad:
    name: Marsh toad
    description: Slow and hard to squash.  #TODO: a joke
    art: slime
    role: monster
    speed: 0.50
    weapon:
      attack: 6
      reach: 1
    hp: 70
  old_toad: {variant_of: toad, name: 007}
  wizard:
    skills: {frost: null}
""",
    MISSION: """\
name: The Marsh # for now
story: >
  The marsh has begun to croak, and the reeve
  said: go and look.
hint: Build a guild.
gold: 1000
roster: [toad]
goals:
  - {kind: destroy, targets: [north], text: Burn the nest}
  - kind: slay
    targets: [chief]
waves:
  - {at_seconds: 60, place: road, units: {toad: 2}, text: "Toads, toads!"}
events:
  - when: {entered: ford}
    then:
      gold: 200
""",
    MAP: """\
<map version="1.8" orientation="orthogonal" width="32" height="32" tilewidth="32" tileheight="32">
 <group visible="0"><objectgroup name="Objects">
  <object id="1" type="castle" x="256" y="272"/>
  <object id="2" type="nest" name="north" x="768" y="768"/>
  <object id="3" template="../toad.tx" name="chief" x="600" y="600"/>
  <object id="4" template="../toad.tx" x="632" y="600" visible="0"/>
  <object id="5" type="place" name="road" x="900" y="100"/>
  <object id="6" type="region" name="ford" x="500" y="100" width="64" height="64"/>
  <object id="7" type="cache" x="100" y="900"><properties>
   <property name="guards" value="toad"/></properties></object>
  <object id="8" name="note to myself" x="1" y="1"/>
  <object id="9" x="1" y="1"><text>North</text></object>
 </objectgroup></group>
</map>""",
    "toad.tx": """<template><tileset firstgid="1" source="objects.tsx"/>
 <object gid="1"/></template>""",
    "objects.tsx": """<tileset name="objects" objectalignment="center">
 <tile id="0" type="toad"><image source="toad.png"/></tile></tileset>""",
}
PICTURE = Path(__file__).parents[2] / "docs/example/marsh_toad.png"
PYDANTIC = re.compile("should (be|have)|Field required|Value error|validation|Unexpected")


@pytest.fixture
def inspect(tmp_path):
    def inspect_with(name=DATA, old="", new=""):
        assert old in SOUND[name]
        for path, text in (SOUND | {name: SOUND[name].replace(old, new, 1)}).items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(text, "utf-8")
        (tmp_path / "toad.png").write_bytes(PICTURE.read_bytes())
        found = inspect_level(tmp_path / MAP)
        found.warnings += [] if found.problems else doubts_about_mod(tmp_path)
        return found

    return inspect_with


def test_the_sound_mod_has_nothing_to_tell_and_means_what_it_says(inspect):
    found = inspect()
    assert (found.problems, found.warnings) == ([], [])
    level, old_toad = found.scenario.level, found.scenario.content.units["old_toad"]
    assert (level.mission.name, [it.kind for it in level.units]) == ("The Marsh", ["toad", "toad"])
    assert (old_toad.name, old_toad.hp, str(old_toad.speed)) == ("007", 70, "0.5")


SYNTAX = [
    (DATA, "buildings:", "My marsh.\n# Its nests\nbuildings:", 1, "start a comment with `#`"),
    (MISSION, "name: The Marsh", " name: The Marsh", 2, "indent all top-level keys alike"),
    (MISSION, "Burn the nest", "Burn the nest, quickly", 9, "put text with a comma in quotes"),
    (MISSION, "Burn the nest", "Burn it, burn it, burn it", 9, "put text with a comma in quotes"),
    (MISSION, "Burn the nest", "Go, my lord: burn it", 9, "put text with a comma in quotes"),
    (MISSION, "Burn the nest", "жги, быстро", 9, "put text with a comma in quotes"),
    (MISSION, "at_seconds: 60", "at_seconds: 1,000", 13, "without commas"),
    (MISSION, "at_seconds: 60", "at_seconds:60", 13, "as `key: value`"),
    (MISSION, "targets: [north]", "targets: north, chief", 9, "a list in brackets"),
    (DATA, "{frost: null}", "{frost}", 21, "`frost` has no value"),
    (MISSION, "gold: 1000", "gold:1000", 6, "a space after the colon"),
    (MISSION, "gold: 200", "gold:200", 16, "a space after the colon"),
    (MISSION, "gold: 1000", "---\ngold: 1000", 6, "remove the line of `---`"),
    (MISSION, "gold: 1000", "gold: 1000\ngold: 5", 7, "the one on line 6"),
    (MISSION, "Build a guild.", '"Build a guild.', 5, "close it"),
    (MISSION, "Build a guild.", "'Tis time", 5, "close it"),
    (MISSION, "Build a guild.", '"Build," he said.', 5, "the whole text in quotes"),
    (MISSION, "Build a guild.", "First: build", 5, "in quotes"),
    (MISSION, "Build a guild.", "*sigh* Build", 5, "in quotes"),
    (MISSION, "Build a guild.", "[Aside] Build", 5, "in quotes"),
    (MISSION, "Build a guild.", '"C:\\games"', 5, "single quotes"),
    (MISSION, "nest}", "nest", 9, "close it"),
    (MISSION, "    targets: [chief]", "   targets: [chief]", 11, "indent it"),
    (MISSION, "    targets: [chief]", "\ttargets: [chief]", 11, "spaces, not tabs"),
]
KEYS = [
    (DATA, "    size:", "    defense: 1\n    size:", 5, "did you mean `defence`"),
    (DATA, "hp: 70", "health: 70", 18, "did you mean `hp`"),
    (DATA, "    role:", "    rol:", 13, "did you mean `role`"),
    (DATA, "variant_of:", "varient_of:", 19, "did you mean `variant_of`"),
    (DATA, "variant_of: toad, ", "", 19, "from another with `variant_of`"),
    (DATA, "    hp: 70\n", "", 9, "add `hp`"),
    (DATA, "  wizard:", "  wizzard:", 20, "did you mean `wizard`"),
    (DATA, "    hp: 70", "      hp: 70", 18, "move it out, to be a key of `toad`"),
    (DATA, "    hp: 70", "  hp: 70", 18, "indent a definition's keys under its id"),
    (DATA, "      attack: 6\n      reach", "    attack: 6\n    reach", 16, "in, under `weapon`"),
    (DATA, "  old_toad:", "    old_toad:", 19, "move it out, to be a key of `units`"),
    (DATA, "  wizard:\n    skills", "wizard:\n    skills", 20, "move it in, under `units`"),
    (DATA, "    skills: {frost", "  skills: {frost", 20, "indent its keys under it"),
    (DATA, "units:", "unit:", 8, "did you mean `units`"),
    (MISSION, "gold: 1000", "glod: 1000", 6, "did you mean `gold`"),
    (MISSION, "goals:", "gaols:", 8, "did you mean `goals`"),
    (MISSION, "targets: [chief]", "target: [chief]", 11, "did you mean `targets`"),
    (MISSION, "    targets: [chief]", "targets: [chief]", 11, "under an entry of `goals`"),
    (MISSION, "    targets: [chief]", "  - targets: [chief]", 11, "remove its dash"),
    (MISSION, "    then:", "  - then:", 16, "remove its dash"),
    (MISSION, "      gold: 200", "    gold: 200", 17, "move it in, under `then`"),
    (MISSION, "      gold: 200", "      glod: 200", 17, "did you mean `gold`"),
    (MISSION, "waves:", "    spells: []\nwaves:", 12, "to the top level"),
]
VALUES = [
    (DATA, "hp: 70", "hp: 0", 18, "give at least 1"),
    (DATA, "hp: 70", "hp: 7.5", 18, "round it"),
    (DATA, "hp: 70", "hp:", 18, "it is empty"),
    (DATA, "hp: 400", "hp: many", 6, "in digits"),
    (DATA, "speed: 0.50", "speed: 0,5", 14, "write it as `0.5`"),
    (DATA, "[{hp: 400}]", "[]", 6, "give at least one entry"),
    (DATA, "[{hp: 400}]", "{hp: 400}", 6, "start each entry with `- `"),
    (DATA, "[2, 2]", "[2]", 5, "give 2"),
    (DATA, "[2, 2]", "[2, 2, 2]", 5, "give at most 2"),
    (DATA, "role: monster", "role: monstre", 13, "did you mean `monster`"),
    (DATA, "name: Nest", "name: true", 3, "put it in quotes"),
    (DATA, "name: Nest", "name: #1 nest", 3, "in quotes if that starts with `#`"),
    (DATA, "{frost: null}", "{xyz: null}", 21, "choose from: "),
    (MISSION, "gold: 1000", "gold: 1,000", 6, "write it as `1000`"),
    (MISSION, "gold: 1000", "gold:", 6, "it is empty"),
    (MISSION, "at_seconds: 60", "at_seconds: 1:30", 13, "that is `90`"),
    (MISSION, "at_seconds: 60", "at_seconds: 60s", 13, "the number alone"),
    (MISSION, "gold: 1000", "gold: 1000\nrandom_events: maybe", 7, "`true` or `false`"),
    (MISSION, "{toad: 2}", "[toad]", 13, "in braces"),
]
NAMES = [
    (DATA, "brood: [toad]", "brood: [wizard]", 7, "is a hero, and this needs a monster"),
    (DATA, "    hp: 70", "    hp: 70\n    immune_to: [hast]", 19, "did you mean `haste`"),
    (DATA, "variant_of: toad", "variant_of: nest", 19, "name one of the `units`"),
    (DATA, "units:", "remove: {units: [market]}\nunits:", 8, "list it under `buildings`"),
    (MISSION, "kind: destroy", "kind: slay", 9, "is a lair.*use `destroy`"),
    (MISSION, "kind: slay", "kind: destroy", 11, "is a monster.*use `slay`"),
    (MISSION, "[north]", "[nest]", 9, "is a class.*write `north`"),
    (MISSION, "[north]", "[ford]", 9, "is a region.*north"),
    (MISSION, "place: road", "place: ford", 13, "is a region.*road"),
    (MISSION, "roster: [toad]", "roster: [nest]", 7, "is a lair, and this needs a monster"),
    (MISSION, "{toad: 2}", "{wizard: 2}", 13, "is a hero, and this needs a monster"),
]
OBJECTS = [
    ("objects.tsx", '"toad"', '"frog"', 5, r"`frog` is unknown here \(likewise object 4\)"),
    ("toad.tx", "<object", '<object type="toads"', 5, "did you mean `toad`"),
    (MAP, '"castle"', '"casle"', 3, "did you mean `castle`"),
    (MAP, '"nest"', '"nets"', 4, "did you mean `nest`"),
    (MAP, '"nest"', '"stoker"', 4, "under `needs`"),
    (MAP, '"place"', '"caravan"', 7, "is a caravan, which cannot be placed"),
    (MAP, ' name="road"', "", 7, "give it one"),
    (MAP, 'value="toad"', 'value="tod"', 9, "did you mean `toad`"),
]


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "words"), [*SYNTAX, *KEYS, *VALUES, *NAMES, *OBJECTS]
)
def test_one_mistake_gives_one_problem(inspect, name, old, new, line, words):
    [problem] = inspect(name, old, new).problems
    assert re.search(words, str(problem))
    assert (problem.line, bool(problem.fix)) == (line, True)
    assert not PYDANTIC.search(str(problem))


def test_a_name_on_an_object_without_a_class_is_explained(inspect):
    [problem] = inspect(MAP, 'type="region" ', "").problems
    assert (problem.file.name, problem.fix) == ("marsh.yaml", "set its Class (or Type) in Tiled")


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (MISSION, "Build a guild.", "Build guild #1 first", "`#1 first` is left out"),
        (MISSION, "Build a guild.", "Open door # 3", "`# 3` is left out"),
        (MISSION, "Build a guild.", "#1 is a guild", "`#1 is a guild` is left out"),
        (MISSION, "Build a guild.", "Build guild\n  #1 first", "`#1 first` is left out"),
        (MISSION, "Build a guild.", "Guild # one is first.", "`# one is first.` is left out"),
        (MISSION, "[north]", "[]", "every lair must be destroyed"),
        (DATA, "Marsh toad", "Toad #2", "`#2` is left out"),
        ("mod.yaml", "Marsh", "Marsh #2", "`#2` is left out"),
        (MISSION, "Build a guild.", "&c and so on", "`&c` is left out"),
        (MISSION, "hint:", "  hint:", "`hint:` on line 5 is read as part of this text"),
        (MISSION, "gold: 1000", "gold: 1.000", "write `1` or `1000`"),
        (MISSION, "gold: 1000", "gold: 1000\nspells:", "write `[]` for none"),
        (MISSION, "gold: 1000", "gold: 1000\nhnts:", "did you mean `hints`"),
        (MISSION, "{toad: 2}", "{toad: 2, Toad: 3}", "keep only one"),
        (DATA, "{frost: null}", "\n      frost:", "write `null` if you mean that"),
        (MAP, "<group", '<properties><property name="thme"/></properties><group', "`theme`?"),
        (MAP, "note to myself", "ambush", "it has no class"),
        (MAP, "note to myself", "Goblin", "to `goblin`"),
    ],
)
def test_what_is_valid_but_left_out_gives_one_warning(inspect, name, old, new, words):
    found = inspect(name, old, new)
    assert found.problems == []
    [warning] = found.warnings
    assert words in str(warning)
    assert warning.fix


def test_an_unknown_class_in_the_modders_own_tileset_is_scenery_with_a_warning(inspect, tmp_path):
    inspect(MISSION, "kind: slay\n    targets: [chief]", "{kind: hold_gold, gold: 1}")
    (tmp_path / "objects.tsx").write_text(
        SOUND["objects.tsx"].replace('"objects"', '"mine"').replace('"toad"', '"toads"')
    )
    found = inspect_level(tmp_path / MAP)
    assert (found.problems, [it.fix for it in found.warnings]) == ([], ["did you mean `toad`?"])


def test_an_id_that_two_files_of_a_mod_define_is_warned_of(inspect, tmp_path):
    inspect()
    (tmp_path / "data/newt.yaml").write_text("units:\n  toad: {name: Newt, hp: 5, defence: 1}")
    [warning] = doubts_about_mod(tmp_path)
    assert "newt.yaml, line 2: units.toad.name: it replaces what marsh.yaml says" in str(warning)


def test_a_missing_template_is_named_with_the_object_that_uses_it(inspect):
    with pytest.raises(InputError, match=r"frog\.tx: .*object 3 .*restore it"):
        inspect(MAP, "toad.tx", "frog.tx")
