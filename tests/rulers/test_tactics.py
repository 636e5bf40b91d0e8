"""What the word `tactics` in a ruler file makes it do."""

import pytest

from game.content.definitions.units import BountyKind, Pursuit
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.commands.bounties import PostBounty
from tests.rulers.test_ruler_files import commands_of, ruler
from tests.rules.heroes.test_heralds import against_a_far_lair
from tests.rules.heroes.test_keep_away import in_a_fight
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    crown,
    do,
    make_world,
    pursuit,
    run,
    run_until,
    set_hp,
    unit,
)

TACTICIAN = ruler(uses=["tactics", "spells"])
WARRIORS = [("warrior", 46, y) for y in (14, 16)]


def battered():
    world, _, band = in_a_fight(bounty=900, band=WARRIORS)
    for hero in band:
        set_hp(world, hero, max_hp(world, hero) * 0.55)
    return world, band


def raided():
    return make_world(
        (90, 60),
        changes=[*QUIET, FAR_SIGHT],
        units=[("warrior", x, 50) for x in (8, 10, 12)],
        places={"road": (85, 6)},
        waves=[{"at_seconds": 1, "place": "road", "units": {"goblin": 7}}],
    )


def test_it_calls_a_battered_band_back_and_lifts_the_flag_once_they_are_well():
    world, band = battered()
    run_until(world, lambda: crown(world).keep_aways, 30, TACTICIAN)
    assert {pursuit(it) for it in band} == {Pursuit.WITHDRAW}
    for hero in band:
        set_hp(world, hero, max_hp(world, hero))
    run(world, 26, TACTICIAN)
    assert not crown(world).keep_aways


def test_it_leaves_a_healthy_band_to_fight():
    world, _, _ = in_a_fight(bounty=900, band=WARRIORS)
    assert "PlantKeepAway" not in commands_of(world, TACTICIAN, 30)


def test_it_rallies_scattered_heroes_on_the_side_that_a_raid_comes_from_and_then_lets_them_go():
    world = raided()
    run_until(world, lambda: crown(world).bounties, 60, TACTICIAN)
    [rally] = crown(world).bounties.values()
    assert (rally.kind, len(rally.pledged)) == (BountyKind.RALLY, 3)
    assert rally.spot[0] > world.castle_of(crown(world)).footprint.door[0] + 5
    for raider in world.monsters():
        set_hp(world, raider, 0)
    run(world, 30, TACTICIAN)
    assert not crown(world).bounties


@pytest.mark.parametrize("uses", [["tactics"], ["tactics", "spells"]])
def test_it_sends_a_herald_with_an_expedition_only_if_it_casts_spells(uses):
    world, _, _ = against_a_far_lair()
    assert ("HireHerald" in commands_of(world, ruler(uses=uses), 60)) == ("spells" in uses)


def test_it_strikes_a_lairs_defenders_through_its_herald():
    world, _, _ = against_a_far_lair()
    assert "Cast" in commands_of(world, TACTICIAN, 350)


def test_during_an_attack_it_leaves_exploring_to_scouts():
    world = make_world(
        (70, 32), changes=QUIET, units=[*WARRIORS, ("ranger", 42, 15), ("dummy", 50, 15)]
    )
    do(world, PostBounty(300, unit(world, "dummy").id))
    do(world, PostBounty(30, spot=(25, 30)))
    run(world, 1, TACTICIAN)
    assert [it.classes for it in crown(world).bounties.values()] == [(), ("ranger",)]


@pytest.mark.parametrize("world", [lambda: battered()[0], raided, lambda: against_a_far_lair()[0]])
def test_without_the_word_a_ruler_uses_none_of_it(world):
    given = commands_of(world(), ruler(uses=["bounties", "spells"]), 60)
    assert given <= {"PostBounty", "RaiseBounty", "CancelBounty", "Cast"}
