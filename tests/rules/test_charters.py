"""Charters: how they are drawn, and what each kind of term does."""

import pytest

from game.content.rulers import RulerType, Use
from game.rulers.steward import rule
from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.charters import TakeCharter
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.lairs import next_raid_at
from game.storage import codec
from tests.worlds import (
    DUMMY,
    NO_ONES,
    NO_TRAITS,
    building,
    crown,
    do,
    give,
    is_known,
    make_content,
    make_world,
    of_kind,
    pursuit,
    reloaded,
    run,
    run_until,
    spawn,
    unit,
    units,
    view,
)

MINUTE = 300
CHANGES = NO_TRAITS, DUMMY


def on_offer(world):
    return view(world).report_charters().on_offer


def under(name, **level):
    """A world whose crown has just taken this charter."""
    world = make_world(changes=CHANGES, charters=1, **level)
    crown(world).charters.draws, crown(world).charters.on_offer = 1, [name]
    do(world, TakeCharter(name))
    return world


def ever_drawn(**level):
    world, drawn = make_world(changes=CHANGES, charters=1, **level), set()
    for seed in range(90):
        world.seed, crown(world).charters.draws, crown(world).charters.on_offer = seed, 0, []
        run(world)
        drawn.update(on_offer(world))
    return drawn


def delivered(world, gold):
    """What the treasury gains when this much is fetched from the tavern."""
    before = crown(world).treasury.gold
    give(world, building(world, "tavern").till, gold)
    run_until(world, EventKind.TAXES_DELIVERED)
    return crown(world).treasury.gold - before


def test_three_are_drawn_by_the_seed_at_the_start_and_at_each_level_of_the_castle():
    world, same, other = (make_world(changes=CHANGES, charters=3, seed=it) for it in (1, 1, 2))
    for each in (world, same, other):
        run(each)
    first = on_offer(world)
    assert len(set(first)) == 3
    assert first == on_offer(same) != on_offer(other)
    do(world, TakeCharter(first[1]))
    run(world, 3)
    assert on_offer(world) == ()
    assert view(world).check(TakeCharter(first[0])).why is Why.NOT_OFFERED
    building(world, "castle").level = 2
    assert of_kind(run(world), EventKind.CHARTERS_OFFERED)
    assert len(set(on_offer(world)) - {first[1]}) == 3


def test_a_level_has_none_unless_it_asks():
    world = make_world(changes=CHANGES)
    run(world, 2)
    assert on_offer(world) == ()


def test_there_are_at_least_thirty_and_each_can_be_drawn():
    charters = set(make_content().charters)
    assert len(charters) >= 30
    assert ever_drawn(buildings=[("wolf_den", 34, 24), ("mine", 34, 4, NO_ONES)]) == charters


def test_none_is_drawn_that_would_be_useless_or_would_spoil_the_mission():
    drawn = ever_drawn(
        buildable=["house", "temple", "market"],
        buildings=[("tower", 12, 3)],
        spells=[],
        without_charters=["counting_houses"],
        goals=[{"kind": "raise", "building": "temple"}],
    )
    useless = {"road_tolls", "court_magus", "kings_peace", "bought_peace", "royal_survey"}
    assert drawn.isdisjoint({*useless, "blood_oath", "free_town", "counting_houses"})
    assert "marcher_towers" in drawn


def test_armed_collectors_keep_a_tenth_and_knock_out_what_strikes_them():
    world = under("armed_collectors", buildings=[("tavern", 14, 3)])
    assert delivered(world, 300) == 270
    [collector] = units(world, "collector")
    assert stats.max_hp(world, collector) == world.hp(collector) == 150
    assert stats.derived(world, collector).triggers


def test_upkeep_takes_at_most_half_of_each_load_until_it_is_paid():
    world = under("usurers_loan", buildings=[("tavern", 14, 3)], gold=0)
    assert crown(world).treasury.gold == 2000
    run(world, MINUTE)
    assert view(world).report_charters().owed == 180
    assert [delivered(world, 200), delivered(world, 200)] == [100, 120]
    assert crown(world).ledger.totals[Flow.UPKEEP] == 180


def test_wages_are_due_for_each_hero():
    world = under("kings_shilling", units=[("warrior", 10, 10), ("ranger", 11, 10)])
    assert view(world).charter_upkeep("kings_shilling") == 24


def test_gold_grows_in_a_counting_house_past_the_usual_brim():
    world = under("counting_houses", buildings=[("tavern", 14, 3)])
    tavern = building(world, "tavern")
    tavern.off_rounds = True
    give(world, tavern.till, 600)
    run(world, MINUTE)
    assert tavern.till.gold == 726


def test_a_post_rider_carries_little():
    assert delivered(under("post_riders", buildings=[("tavern", 14, 3)]), 400) == 150


@pytest.mark.parametrize(("name", "places", "level"), [("champions", 2, 4), ("the_levy", 6, 1)])
def test_guilds_have_other_places_and_recruits(name, places, level):
    world = under(name, buildings=[("ranger_guild", 14, 3)])
    hire = Hire(building(world, "ranger_guild").id)
    for _ in range(places):
        do(world, hire)
    assert view(world).check(hire).why is Why.GUILD_FULL
    assert {it.hero.level for it in units(world, "ranger")} == {level}


def test_what_is_forbidden_cannot_be_built():
    assert view(under("free_town")).check(Build("tower", (14, 10))).why is Why.NOT_OFFERED


def test_heroes_take_up_a_calling():
    world = under("letters_of_marque", buildings=[("tavern", 14, 3)], units=[("wizard", 14, 9)])
    tavern = building(world, "tavern")
    tavern.off_rounds = True
    give(world, tavern.till, 500)
    run_until(world, lambda: pursuit(unit(world, "wizard")) == "pilfer", MINUTE)
    assert "pilfer" not in world.content.units["wizard"].hero.callings


def test_buildings_answer_a_blow():
    world = under("hue_and_cry", buildings=[("house", 26, 20)])
    orc = spawn(world, "orc_brute", 27, 23)
    orc.raiding = True
    run_until(world, lambda: building(world, "house").hurt_at > 0)
    run(world, 2)
    assert world.hp(orc) < stats.max_hp(world, orc)


def test_a_survey_marks_the_lairs_and_brings_an_announced_band():
    world = under("royal_survey", land=(60, 30), buildings=[("wolf_den", 54, 24)])
    assert is_known(world, building(world, "wolf_den"))
    crown(world).charters.held["royal_survey"] -= 209 * 5
    assert [it.subject for it in of_kind(run(world, 10), EventKind.FORTUNE)] == ["followed_home"]


def test_bought_peace_puts_off_two_raids():
    lairs = {"buildings": [("wolf_den", 34, 24)]}
    usual, bought = make_world(changes=CHANGES, **lairs), under("bought_peace", **lairs)
    first, later = (next_raid_at(it, building(it, "wolf_den")) for it in (usual, bought))
    assert later - first == 2 * 5 * usual.content.buildings["wolf_den"].lair.raids.every_seconds


@pytest.mark.slow
@pytest.mark.parametrize("name", make_content().charters)
def test_each_is_kept_by_a_save(name):
    world = under(
        name,
        buildings=[("market", 14, 3), ("tower", 14, 12), ("goblin_camp", 24, 16)],
        units=[("warrior", 18, 14), ("ranger", 17, 13), ("goblin", 20, 15)],
    )
    run(world, 100)
    copy = reloaded(world)
    for each in (world, copy):
        run(each, 250)
    assert codec.state_hash(copy) == codec.state_hash(world)
    assert books_balance(world)


@pytest.mark.parametrize(
    ("uses", "goal", "taken"),
    [
        ((), {"kind": "destroy"}, "thin_coin"),
        ((Use.CHOICES,), {"kind": "destroy"}, "right_of_sack"),
        ((Use.CHOICES,), {"kind": "survive", "seconds": 900}, "hue_and_cry"),
    ],
)
def test_a_ruler_takes_the_first_or_the_one_that_suits_the_level(uses, goal, taken):
    world = make_world(changes=CHANGES, goals=[goal], buildings=[("wolf_den", 34, 24)])
    crown(world).charters.on_offer = ["thin_coin", "right_of_sack", "hue_and_cry"]
    assert [*rule(view(world), {}, RulerType(name="Test", uses=uses))] == [TakeCharter(taken)]
