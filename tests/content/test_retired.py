"""What a mod could say in the last release, it still can, and it means the same."""

import pytest

from game.content.mods import load_content
from game.errors import InputError


@pytest.fixture
def load(tmp_path):
    def load_mod(text):
        (tmp_path / "data").mkdir(exist_ok=True)
        (tmp_path / "data" / "mine.yaml").write_text(text, encoding="utf-8")
        return load_content([tmp_path])

    return load_mod


@pytest.mark.parametrize(("key", "status"), [("haste", "haste"), ("slow", "slowness")])
@pytest.mark.parametrize(
    ("pace", "percents"), [("2", [200]), ("'0.5'", [50]), ("1", []), ("1000", [100_000])]
)
def test_a_pace_of_walking_sets_its_statuss_speed(load, key, status, pace, percents):
    content = load(f"rules: {{walking: {{{key}: {pace}}}}}")
    assert [it.percent for it in content.statuses[status].modifiers] == percents


def test_a_pace_keeps_the_statuss_other_modifiers(load):
    content = load(
        "rules: {walking: {haste: 2}}\n"
        "statuses: {haste: {modifiers: [{figure: speed, percent: 120}, {figure: hp, add: 3}]}}"
    )
    modifiers = content.statuses["haste"].modifiers
    assert [(it.figure, it.add, it.percent) for it in modifiers] == [
        ("speed", 0, 200),
        ("hp", 3, 100),
    ]


@pytest.mark.parametrize("pace", ["fast", "true", "-1", "[2]", ".inf"])
def test_a_pace_that_is_no_factor_is_refused(load, pace):
    with pytest.raises(InputError, match="haste"):
        load(f"rules: {{walking: {{haste: {pace}}}}}")


def test_the_keys_of_the_throttle_change_nothing(load):
    rules = "{walking: {routes_per_tick: 2}, attention: {crowd: 1, most_slack: 2, listeners: 3}}"
    assert load(f"rules: {rules}") == load_content()


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("warrior", "habit: {splits_into: [slime]}"),
        ("bone_guard", "habit: {splits_into: [goblin]}"),
        ("worker", "phases: [{below_percent: 50, summons: [goblin]}]"),
        ("worker", "skills: {raise_dead: 1}"),
    ],
)
def test_keys_that_a_role_has_no_use_for_are_accepted_and_do_nothing(load, kind, keys):
    content = load(f"units: {{{kind}: {{{keys}}}}}")
    assert content.triggers_of(kind) == load_content().triggers_of(kind)
