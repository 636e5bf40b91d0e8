"""A mod starts one definition from another, and removes definitions."""

from dataclasses import replace

import pytest

from game.content.levels.inspection import inspect_level
from game.content.merging import content_tables
from game.content.mods import load_content
from game.errors import InputError
from game.text.handbook import Handbook
from tests.extremes.stage import building, point, tiled_map


@pytest.fixture
def load(tmp_path):
    def load_mods(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}/data").mkdir(parents=True, exist_ok=True)
            (tmp_path / f"{number}/data/mine.yaml").write_text(text)
        return load_content([tmp_path / str(number) for number in range(len(texts))])

    return load_mods


@pytest.mark.parametrize("table", content_tables())
def test_a_variant_in_any_table_equals_its_parent(load, table):
    first = "characters: {odda: {name: Odda}}\nrelics: {bell: {name: Bell}}"  # the game has none
    parent, definition = list(getattr(load(first), table).items())[-1]
    content = load(first, f"{table}: {{twin: {{variant_of: {parent}}}}}")
    assert getattr(content, table)["twin"] == definition


def test_a_chain_takes_in_later_changes_to_its_root(load):
    chain = """
units:
  old_wolf: {variant_of: sea_wolf, weapon: {attack: 99}}
  sea_wolf: {variant_of: dire_wolf, name: Sea wolf}
"""
    units = load(chain, "units: {dire_wolf: {hp: 77}}").units
    wolf = units["dire_wolf"]
    assert (wolf.hp, wolf.name) == (77, load_content().units["dire_wolf"].name)
    assert units["old_wolf"] == replace(
        wolf, name="Sea wolf", weapon=replace(wolf.weapon, attack=99)
    )


def test_an_old_id_that_becomes_a_variant_keeps_nothing_of_its_own(load):
    units = load("units: {goblin: {variant_of: troll}}").units
    assert units["goblin"] == units["troll"]


def test_null_takes_an_entry_out_of_a_table_of_numbers(load):
    units = load("units: {hedge: {variant_of: wizard, skills: {frost: null}}}").units
    assert units["wizard"].skills.keys() - units["hedge"].skills.keys() == {"frost"}


def test_a_variant_is_a_kind_of_its_own_with_its_own_page(load):
    content = load("units: {sea_wolf: {variant_of: dire_wolf, name: Sea wolf}}")
    assert not content.units["sea_wolf"].variant_of
    assert len(Handbook(content).pages) == len(Handbook(load_content()).pages) + 1


def test_what_is_removed_is_gone_but_can_still_be_a_parent(load):
    removal = "remove: {buildings: [spire]}"
    content = load(f"{removal}\nbuildings: {{mast: {{variant_of: spire}}}}", removal)
    assert "spire" not in content.buildings
    assert content.buildings["mast"] == load_content().buildings["spire"]


def test_a_removed_id_can_be_defined_afresh(load):
    fresh = "{name: Hut, art: house, size: [2, 2], levels: [{hp: 9}]}"
    content = load(f"remove: {{buildings: [house]}}\nbuildings: {{house: {fresh}}}")
    assert not content.buildings["house"].residents


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("units:\n  a:\n    variant_of: dire_wolv", "line 3: .*did you mean `dire_wolf`"),
        ("units:\n  a: {variant_of: market}", "line 2: .*`market` is one of the `buildings`"),
        ("units:\n  a: {variant_of: [goblin]}", "line 2: .*is unknown"),
        ("units:\n  goblin: {variant_of: goblin}", "line 2: .*a variant of itself"),
        (
            "units:\n  a: {variant_of: b}\n  b: {variant_of: a}",
            "line 3: .*`a` and `b` are variants",
        ),
        ("units:\n  a:\n    variant_of: goblin\n    hpp: 3", "line 4: .*did you mean `hp`"),
        ("remove:\n  unit: [goblin]", "line 2: .*did you mean `units`"),
        ("remove:\n  units:\n    - goblim", "line 3: .*did you mean `goblin`"),
        ("remove:\n  units: goblin", "line 2: .*a list is needed"),
        ("remove: {difficulties: [normal]}", "line 1: .*the default difficulty"),
        ("buildings:\n  spire: null", r"line 2: .*write `remove: {buildings: \[spire\]}`"),
        ("buildings:\n  spire: {remove: true}", "line 2: .*at the top level"),
        (
            "units:\n  a:\n    variant_of: wizard\n    skills: {frots: null}",
            "line 4: .*did you mean `frost`",
        ),
        ("units:\n  a:\n    variant_of: goblin\n    description:", "line 4: .*it is empty"),
        ("remove: [goblin]", "line 1: .*by table"),
        ("\nremove: {units: [giant_rat]}", "rat_warren.lair.brood: .*removed in .*yaml, line 2"),
        ("remove: {skills: [frost]}", "units.wizard.skills: `frost` is still used"),
    ],
)
def test_a_mistake_is_told_by_file_and_line(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_variants_cannot_multiply_a_definition_without_limit(load):
    root = f"  a: {{variant_of: wizard, hero: {{names: [{'x, ' * 20_000}]}}}}\n"
    with pytest.raises(InputError, match="the variants have more than"):
        load("units:\n" + root + "".join(f"  v{it}: {{variant_of: a}}\n" for it in range(500)))


def test_a_level_that_uses_what_is_removed_is_refused(load, tmp_path):
    load("remove: {buildings: [spire, crypt]}")
    level = tmp_path / "level.tmj"
    level.write_text(tiled_map([building("castle", 3, 3), point("spire", 20, 20)]))
    mission = "name: L\ngold: 9\ngoals: [{kind: survive, seconds: 9}]\nbuildable: [crypt]"
    level.with_suffix(".yaml").write_text(mission)
    on_the_map, in_the_mission = inspect_level(level, [tmp_path / "0"]).problems
    assert (on_the_map.object, in_the_mission.line) == (2, 4)
    assert "`spire` is still used here, but is removed in" in on_the_map.cause
    assert "`crypt` is still used here, but is removed in" in in_the_mission.cause
