"""Mods are merged over the base game, and each mistake is told by file, line and cause."""

from pathlib import Path

import pytest

from game.content.mods import load_content
from game.errors import InputError
from game.text.handbook import Handbook
from game.text.handbook.page import Address, Chapter


@pytest.fixture
def load(tmp_path):
    def load_mod(text):
        (tmp_path / "data").mkdir(exist_ok=True)
        (tmp_path / "data" / "mine.yaml").write_bytes(
            text if isinstance(text, bytes) else text.encode()
        )
        return load_content([tmp_path])

    return load_mod


def test_a_mod_changes_only_what_it_names(load):
    base, modded = load_content(), load("units: {warrior: {hp: 010, name: no}}")
    assert (modded.units["warrior"].hp, modded.units["warrior"].name) == (10, "no")
    assert modded.units["warrior"].weapon == base.units["warrior"].weapon
    assert modded.buildings == base.buildings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_read_however_it_was_pasted_and_saved(load, encoding):
    pasted = "units:\r\n\xa0\xa0warrior:\xa0{name:\xa0Zoe\u0308}\r\n"
    assert load(pasted.encode(encoding)).units["warrior"].name == "Zoë"


def test_an_empty_file_changes_nothing(load):
    assert load("# later\n") == load_content()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("units:\n  warrior:\n    hpp: 3", "line 3: units.warrior.hpp: there is no such key"),
        (
            "units:\n  warrior:\n    hp: -3",
            "line 3: units.warrior.hp: .*at least 1",
        ),
        ("units:\n  warrior:\n    hp: true", "line 3: .*not true or false"),
        ("units:\n  warrior:\n    speed: .inf", "line 3: units.warrior.speed"),
        ("units:\n  warrior:\n    speed: .nan", "line 3: units.warrior.speed"),
        ("units:\n  warrior:\n    hp: 1\n    hp: 2", "line 4: `hp` is given twice"),
        ("units:\n  warrior:\n    weapon: null", "line 2: .*a hero needs a weapon"),
        ("units:\n  imp: {name: Imp}", "line 2: units.imp: it lacks `art`"),
        ("buildings:\n  smithy:\n    shop: {wares: [armor]}", "line 3: .*did you mean `armour`"),
        (
            "buildings:\n  castle:\n    lair: {brood: [goblin], breed_ticks: 1, capacity: 1}",
            "line 2: .*lair",
        ),
        ("units:\n\twarrior: {}", "line 2: .*indent with spaces, not tabs"),
        ("```yaml\nunits: {}\n```", "line 1: .*backticks.*remove each such line"),
        ("traits:\n  brave: {excludes: [timmid]}", "line 2: .*did you mean `timid`"),
        ("items:\n  healing_potion: {limit: 9999999}", "line 2: .*at most 99"),
        ("units:\n  wizard: {skills: {firebal: 1}}", "line 2: .*did you mean `fireball`"),
        ("units:\n  slime: {habit: {splits_into: [slime]}}", "line 2: .*would never end"),
        ("units:\n  skeleton: {skills: {raise_dead: 1}}", "line 2: .*would never end"),
        ("units:\n  wizard: {skills: {raise_dead: 1}}", "line 2: .*must summon a follower"),
        ("units:\n  wizard: {hero: {callings: [hunt]}}", "line 2: .*open to every hero"),
        (
            "units:\n  troll: {phases: [{below_percent: 9}, {below_percent: 50}]}",
            "line 2: .*lower health",
        ),
        ("units:\n  wizard: {phases: [{below_percent: 9}]}", "line 2: .*only a monster"),
        ("skills:\n  heal: {reach: 0}", "line 2: .*needs a `reach`"),
        ("skills:\n  shield: {effect: {reveals: true}}", "line 2: .*needs a `radius`"),
        ("spells:\n  lightning: {effect: {attack_percent: 50}}", "line 2: .*only have `attack`"),
        (
            "units:\n  troll: {triggers: [{when: hit, effect: {status: hast}}]}",
            "line 2: .*did you mean `haste`",
        ),
        ("units:\n  troll: {triggers: [{when: hit}]}", "line 2: .*it does nothing"),
        (
            "units:\n  troll: {triggers: [{when: every, effect: {heals: 1}}]}",
            "line 2: .*`ticks` goes with",
        ),
        (
            "units:\n  troll: {triggers: [{when: below, effect: {heals: 1}}]}",
            "line 2: .*`percent` goes with",
        ),
        (
            "units:\n  troll: {triggers: [{when: aura, effect: {heals: 1}}]}",
            "line 2: .*needs a `radius`",
        ),
        (
            "units:\n  troll: {triggers: [{when: death, effect: {summons: {unit: troll}}}]}",
            "line 2: .*never end",
        ),
        ("units:\n  troll: {resists: {fier: 50}}", "line 2: .*fire"),
        (
            "statuses:\n  haste: {modifiers: [{figure: income, add: 1}]}",
            "line 2: .*a unit has no `income`",
        ),
        ("research:\n  masonry: {modifiers: [{figure: hp, add: 1}]}", "line 2: .*it needs `of`"),
        ("buildings:\n  tavern: {requires: [markt]}", "line 2: .*did you mean `market`"),
        ("buildings:\n  tavern: {requires: [tavern]}", "line 2: .*require each other"),
        ("buildings:\n  tavern: {grants: [cheer]}", "line 2: .*nothing requires or excludes it"),
        ("buildings:\n  gate: {till: true}", "line 2: .*no other trait"),
        ("buildings:\n  house: {research: [ley_lines]}", "line 2: .*no level high enough"),
        ("skills:\n  heal: {aim: foe}", "line 2: .*aimed at a `foe`"),
        ("spells:\n  ward: {effect: {ticks: 0}}", "line 2: .*how long it lasts"),
        ("spells:\n  heal: {effect: {attack: 5}}", "line 2: .*not both"),
        ("buildings:\n  wall: {size: [2, 1]}", "line 2: .*one tile square"),
        ("buildings:\n  wall: {wall: {gate: tower}}", "line 2: .*choose from: gate"),
        ("buildings:\n  library: {research: [leylines]}", "line 2: .*did you mean `ley_lines`"),
        ("terrain:\n  swamp: {pace: 1.0e-320}", "line 2: .*at least 0.01"),
        ("a: !!int", "does not fit its tag"),
        ("a: !!float x", "does not fit its tag"),
        ("units: [", "line 1: is not valid YAML"),
        ("a: !!python/object/apply:os.getcwd []", "line 1: is not valid YAML"),
        ("- warrior", "should hold `key: value` pairs"),
        ("units: &a {warrior: *a}", "refers to itself"),
        ("name: Брод".encode("cp1251"), "save it as UTF-8"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(InputError, match=rf"mine\.yaml.*{message}"):
        load(text)


TROLL, MARKET, WARREN = "units: {troll: ", "buildings: {market: ", "buildings: {rat_warren: "


@pytest.mark.parametrize(
    ("bearer", "trigger", "message"),
    [
        (TROLL, "when: hit, effect: {damage: fire, radius: 2}", "it does nothing"),
        (TROLL, "when: hit, effect: {heals: 1}, also: [{radius: 2}]", "it does nothing"),
        (TROLL, "when: hit, effect: [{heals: 1}]", "not a list"),
        (TROLL, "when: hit, effect: {heals: 1, drains_percent: 50}", "go with `attack`"),
        (TROLL, "when: hit, effect: {attack: 1, strength: 3}", "goes with `status`"),
        (TROLL, "when: hit, effect: {attack: 1, ticks: 30}", "it gives none"),
        (TROLL, "when: hit, effect: {status: daze}", "`harmful: true`"),
        (TROLL, "when: death, effect: {revives_percent: 50}", "could never be killed"),
        (TROLL, "when: death, effect: {heals: 50}", "dead by then"),
        (TROLL, "when: every, ticks: 5, effect: {attack: 5, touches: foes}", "needs a `radius`"),
        (TROLL, "when: every, ticks: 5, effect: {leaps: 5}", "only a unit leaps"),
        (TROLL, "when: hurry, effect: {heals: 5}", "a monster has no `hurry`"),
        (MARKET, "when: every, ticks: 5, effect: {heals: 5}", "cannot be healed"),
        (MARKET, "when: hit, effect: {attack: 5}", "without a `weapon`"),
    ],
)
def test_a_trigger_that_would_not_do_what_it_says_is_refused(load, bearer, trigger, message):
    daze = "statuses: {daze: {name: Daze, art: skull, flags: [stunned]}}"
    with pytest.raises(InputError, match=rf"mine\.yaml, line 2.*{message}"):
        load(daze + "\n" + bearer + "{triggers: [{" + trigger + "}]}}")


@pytest.mark.parametrize(
    ("bearer", "keys", "message"),
    [
        (MARKET, "modifiers: [{figure: hp, add: 1, of: [monsters]}]", "its own side"),
        (WARREN, "modifiers: [{figure: hp, add: 1, of: [warrior]}]", "its own side"),
        (WARREN, "modifiers: [{figure: tax_share, add: 1}]", "a lair has no crown"),
        (MARKET, "modifiers: [{figure: price, add: 1, of: [wall]}]", "has no `price`"),
        (MARKET, "modifiers: [{figure: loot, add: 1, of: [heroes]}]", "has no `loot`.*luck"),
        (MARKET, "modifiers: [{figure: greed, add: 1, of: [followers]}]", "has no `greed`"),
        (MARKET, "requires: [smithy], grants: [smithy]", "never be had: it needs `smithy`"),
        (MARKET, "requires: [rat_warren]", "never be had: it needs `rat_warren`"),
        (MARKET, "requires: [smithy]}, smithy: {excludes: [market]", "never be had"),
    ],
)
def test_an_idle_modifier_or_a_hopeless_prerequisite_is_refused(load, bearer, keys, message):
    with pytest.raises(InputError, match=rf"mine\.yaml, line 1.*{message}"):
        load(bearer + "{" + keys + "}}")


def test_a_folder_without_data_is_no_mod(tmp_path):
    with pytest.raises(InputError, match="is not a mod"):
        load_content([tmp_path / "nowhere"])


def test_a_mod_that_tunes_a_rule_which_is_gone_still_loads(tmp_path):
    (tmp_path / "data").mkdir()
    text = "rules: {attention: {crowd: 90, busy_ticks: 4}, walking: {routes_per_tick: 3}}"
    (tmp_path / "data/old.yaml").write_text(text)
    assert load_content([tmp_path]).rules.attention.busy_ticks == 4


def test_the_example_of_abilities_loads_and_the_handbook_tells_of_each():
    book = Handbook(load_content([Path(__file__).parents[2] / "docs/example/fens"]))

    def page(chapter, key):
        found = book.pages[Address(chapter, key)]
        return " ".join([found.prose, *(book.pages[it.to].title for it in found.links)])

    assert "When it lands a blow Status Poison Lasts 8 s" in page(Chapter.MONSTERS, "fen_rat")
    assert "When it dies Attack 20 Kind of damage Fire" in page(Chapter.MONSTERS, "bloater")
    assert "Aura, each second Heals 2" in page(Chapter.BUILDINGS, "spring_shrine")
    assert "Shrine of the Spring" in page(Chapter.BUILDINGS, "barrow_shrine")
    assert "Can do nothing." in page(Chapter.STATUSES, "dazed")
    assert "Summons Bone guard × 2" in page(Chapter.SPELLS, "bone_watch")


def test_a_mods_own_ogre_owes_nothing_to_the_games_but_a_change_to_ours_is_merged(load):
    own = "{name: Ogre, art: troll, role: monster, hp: 50, speed: 0.3, weapon: {attack: 5}}"
    units = load(f"units: {{ogre: {own}, yeti: {{hp: 7}}}}").units
    assert (units["ogre"].weapon.projectile, units["ogre"].skills) == ("", {})
    assert (units["yeti"].hp, units["yeti"].family) == (7, "ice")
