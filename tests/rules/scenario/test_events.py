"""What sets an event off, how it repeats, and what its steps do."""

from dataclasses import fields

import pytest

from game import limits
from game.content.fields import key_of
from game.content.geometry import Rect
from game.content.script.conditions import BOUNDS, QUALIFIERS, Condition
from game.content.script.steps import FLOW, Step
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.script.actions import ACTIONS, DEALINGS, HINT
from game.rules.kingdom.scenario.script.conditions import QUESTIONS, WITH_A_SUBJECT
from game.rules.kingdom.town.sites import add_building
from tests.stories import story, told
from tests.worlds import (
    SECOND,
    building,
    crown,
    do,
    give,
    of_kind,
    place,
    reloaded,
    reveal,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
    view,
)


def flag(world, name="n"):
    return world.story.flags.get(name, 0)


def test_every_key_has_its_rule():
    assert {key_of(it.name) for it in fields(Step)} == {*ACTIONS, *DEALINGS, HINT, *FLOW}
    assert {key_of(it.name) for it in fields(Condition)} == {
        *QUESTIONS,
        *WITH_A_SUBJECT,
        *QUALIFIERS,
        *BOUNDS,
    }


def kill_a_goblin(world):
    set_hp(world, spawn(world, "goblin", 40, 20), 0)


def build_a_market(world, level=1, x=10):
    add_building(world, 1, "market", Rect(x, 20, *world.content.buildings["market"].size), level)


CAUSES = {
    "{built: market}": build_a_market,
    "{built: market, level: 2}": lambda it: build_a_market(it, 2),
    "{died: goblin}": kill_a_goblin,
    "{gold: 600}": lambda it: give(it, crown(it).treasury, 100),
    "{heroes: 1}": lambda it: spawn(it, "warrior", 9, 20),
    "{trips: 3}": lambda it: setattr(crown(it).tally, "caravan_trips", 3),
    "{lairs_left: 0}": lambda it: setattr(building(it, "den"), "hp", 0),
    "{entered: ford, by: chief}": lambda it: place(it, unit(it, "dummy"), 32, 12),
    "{standing: chief, at_most: 0}": lambda it: set_hp(it, unit(it, "dummy"), 0),
    "{opened: box}": lambda it: spawn(it, "rogue", 12, 12),
    "{all: [{gold: 500}, {not: {standing: chief}}]}": lambda it: set_hp(it, unit(it, "dummy"), 0),
    "{any: [{difficulty: hard}, {died: goblin}]}": kill_a_goblin,
}


@pytest.mark.parametrize("when", CAUSES)
def test_an_event_waits_for_its_condition(when):
    world = story(f"events: [{{when: {when}, then: {{add: {{n: 1}}}}}}]")
    build_a_market(world, level=0, x=30)
    run(world, 3)
    assert flag(world) == 0
    CAUSES[when](world)
    run_until(world, lambda: flag(world), 150)


def test_a_repeating_event_happens_each_time_that_its_count_rises_up_to_its_times():
    world = story("events: [{when: {died: goblin, at_least: 2}, times: 2, then: {add: {n: 1}}}]")
    seen = []
    for _ in range(4):
        kill_a_goblin(world)
        run(world, 6)
        seen.append(flag(world))
    assert seen == [0, 1, 2, 2]


def test_an_event_repeats_by_the_clock_only_while_its_cause_holds():
    world = story("events: [{when: {gold: 300}, every_seconds: 2, then: {take_gold: 100}}]")
    run(world, 11)
    assert crown(world).treasury.gold == 300
    assert told(world, run(world, 50)) == ["The treasury loses 100 gold."]


def test_an_event_whose_condition_fails_waits_to_be_set_off_again():
    world = story("events: [{when: {died: goblin}, if: {gold: 600}, then: {add: {n: 1}}}]")
    kill_a_goblin(world)
    run(world, 6)
    give(world, crown(world).treasury, 100)
    run(world, 6)
    assert flag(world) == 0
    kill_a_goblin(world)
    run(world)
    assert flag(world) == 1


def test_steps_branch_and_wait_in_order():
    world = story("""
        flags: {rich: true}
        events:
          - when: {seconds: 0}
            then:
              - {if: {flag: rich}, hint: one, then: [{wait_seconds: 1}, {hint: two}],
                 else: {hint: no1}}
              - {chance_percent: 0, hint: no2, else: {hint: three}}
    """)
    assert told(world, run(world, 5)) == ["one"]
    assert told(world, run(world)) == ["two", "three"]


def test_events_that_set_each_other_off_run_once_a_second():
    world = story("""
        events:
          - {when: {flag: a, at_most: 0}, repeat: true, then: {set: {a: 1}, add: {n: 1}}}
          - {when: {flag: a}, repeat: true, then: {set: {a: 0}}}
          - {when: {flag: b, at_least: 0}, repeat: true, then: {add: {b: 1000000000}}}
          - {when: {flag: c, at_least: 0}, repeat: true, then: {add: {c: 1}}}
    """)
    run(world, 50)
    assert (flag(world), flag(world, "b"), flag(world, "c")) == (10, limits.NUMBER, 10)


def test_a_long_chain_of_events_is_spread_over_ticks():
    links = [f"{{when: {{flag: n, at_least: {it}}}, then: {{add: {{n: 1}}}}}}" for it in range(20)]
    world = story(f"events: [{', '.join(reversed(links))}]")
    run(world)
    assert flag(world) == limits.SCRIPT_PASSES
    run(world, 2)
    assert flag(world) == 20


def test_what_is_placed_is_absent_until_then_and_comes_once():
    world = story(
        "events: [{when: {seconds: 1}, every_seconds: 1, then: {place: [den, chief, box]}}]"
    )
    assert (world.lairs(), units(world, "dummy"), world.chests) == ([], [], {})
    run(world, 16)
    assert [len(it) for it in (world.lairs(), units(world, "dummy"), world.chests)] == [1, 1, 1]


def test_a_building_whose_ground_is_taken_is_placed_beside_it():
    world = story("events: [{when: {seconds: 1}, then: {place: mill}}]")
    squatter = add_building(world, 1, "house", world.level.area_of("mill"), 1)
    run(world, 5)
    mill = building(world, "mill").footprint
    assert not mill.grown(1).overlaps(squatter.footprint)
    assert mill.distance(squatter.footprint) < 6


def test_a_lair_that_is_placed_late_counts_its_raids_from_then():
    world = story(
        "events: [{when: {gold: 501}, then: {place: den}}]",
        buildings=[("goblin_camp", 60, 30, "den")],
    )
    world.tick = 20_000
    give(world, crown(world).treasury, 1)
    assert not of_kind(run(world, 5), EventKind.RAID_MUSTERING)
    assert building(world, "den").raids_sent == 0


def test_what_is_removed_has_not_fallen_and_its_bounty_is_refunded():
    world = story("""
        goals: [{kind: keep, targets: [mill]}, {kind: survive, seconds: 99}]
        events:
          - {when: {seconds: 1}, then: {remove: [den, chief, box, mill]}}
          - {when: {any: [{fallen: den}, {fallen: chief}, {opened: box}]}, then: {add: {n: 1}}}
    """)
    reveal(world, den := building(world, "den"))
    do(world, PostBounty(100, den.id))
    run(world, 7)
    assert (len(world.buildings), units(world, "dummy"), world.chests) == (1, [], {})
    assert (flag(world), crown(world).treasury.gold, world.is_over) == (0, 500, False)


def test_spawned_heroes_serve_the_crown_and_monsters_do_not():
    world = story("""
        events:
          - when: {seconds: 0}
            then: [{spawn: {at: yard, units: {warrior: 2}}},
                   {spawn: {at: road, units: {goblin: 1}, gold: 70}}]
    """)
    run(world)
    assert [it.owner for it in units(world, "warrior")] == [1, 1]
    assert unit(world, "goblin") in world.monsters()
    assert sorted(it.contents.gold for it in world.chests.values()) == [50, 70]


def test_buildings_and_spells_are_offered_and_withdrawn():
    world = story("""
        buildable: [house]
        spells: []
        events: [{when: {seconds: 0}, then: {offer: [market, heal], withdraw: house}}]
    """)
    assert view(world).objection(Build("market", (10, 3))) is Why.NOT_OFFERED
    assert "Now on offer: market." in told(world, run(world))
    seen = view(reloaded(world))
    assert (seen.offered_buildings(), seen.offered_spells()) == (["market"], ["heal"])
    assert seen.objection(Build("market", (10, 3))) is None


def test_the_camera_does_not_give_away_where_an_unseen_unit_has_gone():
    world = story("events: [{when: {seconds: 1}, then: {look: chief}}]")
    place(world, unit(world, "dummy"), 30, 30)
    assert [it.at for it in of_kind(run(world, 5), EventKind.LOOK)] == [(50.5, 5.5)]


def test_waves_can_come_after_an_event_and_are_repelled_once_all_are_beaten():
    world = story(
        """
        waves: [{after: alarm, at_seconds: 40, place: road, units: {dummy: 1}}]
        events:
          - {name: alarm, when: {seconds: 2}, then: {wave: {place: road, units: {dummy: 2}}}}
          - {when: {repelled: alarm}, then: {add: {n: 1}}}
    """,
        units=[],
    )
    for ticks, count in ((165, 2), (50, 1)):
        run(world, ticks)
        assert (len(units(world, "dummy")), flag(world)) == (count, 0)
        for each in units(world, "dummy"):
            set_hp(world, each, 0)
    run(world, 6)
    assert flag(world) == 1


def test_an_event_is_the_players_unless_it_names_its_crowns():
    world = story(
        "events: [{when: {seconds: 0}, then: {gold: 1}},"
        " {when: {seconds: 0}, crowns: [1, 2], then: {gold: 10}}]",
        buildings=[("castle", 50, 20, SECOND)],
    )
    run(world)
    assert [it.treasury.gold for it in world.crowns.values()] == [511, 510]
