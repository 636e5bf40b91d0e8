"""The steward's choice of shrines, and its use of their spells."""

import pytest

from game.content.fields import adapter_of
from game.content.rulers import RulerType
from game.rulers import ruler_of
from game.rulers.steward.council import Council
from game.rulers.steward.faiths import best_of, reach_for_a_faith
from game.rules.kingdom.commands.construction import Build, Upgrade
from game.rules.kingdom.commands.spells import Cast
from tests.worlds import (
    FAR_SIGHT,
    NEST,
    QUIET,
    building,
    give,
    make_world,
    run,
    set_hp,
    spawn,
    view,
)

PAIRS = ("hearth", "hunt"), ("sun", "moon"), ("storm", "grave")
SIEGE, HUNT = {"kind": "survive", "seconds": 900}, {"kind": "slay", "targets": ["chief"]}
TRADE = {"kind": "trade", "trips": 9}
SPOT = 20.5, 12.5


def ruler(**keys):
    return adapter_of(RulerType).validate_python({"name": "Test", **keys})


def orders(world, **keys):
    return list(ruler_of(ruler(**keys))(view(world), {}))


def kingdom(goal=SIEGE, heroes=1):
    people = [("warrior", 8.5 + it % 6, 12.5 + it // 6) for it in range(heroes)]
    level = {"goals": [goal], "gold": 9000, "mapped": True}
    return make_world((70, 24), changes=NEST, units=[("goblin", 66, 20, "chief"), *people], **level)


@pytest.mark.parametrize(
    ("goal", "faiths"),
    [(SIEGE, "hearth moon storm"), (HUNT, "hunt sun grave"), (TRADE, "moon storm")],
)
def test_it_picks_each_faith_by_the_level(goal, faiths):
    council = Council(view(kingdom(goal)), {}, ruler(uses=["choices", "spells"]))
    picked = {best_of(council, [f"{it}_shrine" for it in pair]) for pair in PAIRS}
    assert picked >= {f"{it}_shrine" for it in faiths.split()}


def test_it_takes_a_faith_only_with_choices_or_from_its_list():
    def built(**keys):
        return [it.kind for it in orders(kingdom(), **keys) if isinstance(it, Build)]

    assert built(uses=["choices"]) == ["hearth_shrine"]
    assert built(build=["hunt_shrine"]) == built(build=["hunt_shrine"], uses=["choices"])
    council = Council(view(kingdom()), {}, ruler(uses=["judgement"]))
    assert not council.on_offer(lambda it: it.boon)


@pytest.mark.parametrize(("deadline", "upgrades"), [(3000, True), (200, False)])
def test_it_raises_the_castle_for_a_faith_only_if_there_is_time(deadline, upgrades):
    world = kingdom(HUNT | {"deadline_seconds": deadline}, heroes=6)
    council = Council(view(world), {}, ruler(uses=["choices", "upgrades"]))
    assert list(reach_for_a_faith(council)) == [Upgrade(building(world, "castle").id)] * upgrades


def battle(faith, spell, foes):
    shrine = f"{faith}_shrine", 12, 3
    world = make_world(changes=[*QUIET, FAR_SIGHT], buildings=[shrine], spells=[spell])
    for place, kind in enumerate(foes):
        spawn(world, kind, SPOT[0] + place % 3, SPOT[1] + place // 3)
    return world, [spawn(world, "warrior", SPOT[0] - 2, SPOT[1] + it) for it in range(3)]


def casts(world):
    return any(isinstance(it, Cast) for it in orders(world, uses=["spells"]))


@pytest.mark.parametrize(
    ("faith", "spell", "right", "wrong"),
    [
        ("hearth", "call_to_arms", ["orc_brute"] * 5, ["giant_rat"]),
        ("hearth", "sanctuary", ["orc_brute"] * 6, ["giant_rat"]),
        ("hunt", "quarry", ["gnashtooth"], ["goblin"]),
        ("hunt", "snare", ["goblin"] * 6, ["goblin"]),
        ("sun", "sunburst", ["orc_brute"] * 5, ["orc_brute"]),
        ("moon", "slumber", ["orc_brute"] * 5, ["gnashtooth"]),
        ("moon", "lunacy", ["orc_brute"] * 5, ["skeleton"] * 5),
        ("storm", "tempest", ["goblin"] * 9, ["gnashtooth"]),
        ("grave", "wither", ["gnashtooth"], ["orc_brute"] * 3),
    ],
)
def test_it_casts_a_spell_at_what_it_answers_and_not_otherwise(faith, spell, right, wrong):
    assert [casts(battle(faith, spell, it)[0]) for it in (right, wrong)] == [True, False]


@pytest.mark.parametrize(("faith", "spell"), [("sun", "daybreak"), ("grave", "last_stand")])
def test_it_saves_a_dying_band(faith, spell):
    world, heroes = battle(faith, spell, ["orc_brute"] * 2)
    assert not casts(world)
    for hero in heroes:
        set_hp(world, hero, 20)
    assert casts(world)


def test_it_waits_for_full_tills_to_double_them():
    world, _ = battle("sun", "golden_hour", [])
    give(world, building(world, "sun_shrine").till, 100)
    assert not casts(world)
    give(world, building(world, "sun_shrine").till, 200)
    assert casts(world)


def test_it_raises_the_dead_only_where_there_are_both_dead_and_foes():
    world, _ = battle("grave", "rise", ["orc_brute"] * 9)
    assert not casts(world)
    for monster in world.monsters()[:5]:
        set_hp(world, monster, 0)
    run(world)
    world.tick = 25
    assert casts(world)


def test_it_takes_the_rival_that_it_favours():
    built = [it.kind for it in orders(kingdom(), uses=["choices"], favours=["hunt_shrine"])]
    assert built == ["hunt_shrine"]
