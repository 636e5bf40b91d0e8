"""Warnings of raids and waves, calling a wave early, and the end of a last stand."""

import pytest

from game.content.levels.inspection import load_scenario
from game.content.levels.mission import GoalKind
from game.content.mods import load_content
from game.generate.tables import tables
from game.play.chronicler import keep_chronicle
from game.rulers import RULERS
from game.rules.kingdom.commands import Refusal, Why
from game.rules.kingdom.commands.waves import CallWave
from game.rules.kingdom.entities import Outcome, ThreatKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.random_events import befall
from game.storage.chronicle import Chronicle
from tests.test_shipped_maps import KINGDOMS
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    SECOND,
    crown,
    do,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    set_hp,
    units,
    view,
)

EAST, SOUTH = 2, 4
RAIDING_NEST = """
buildings:
  nest: {lair: {raids: {units: [dummy], first_seconds: 100, every_seconds: 40, size: 2, growth: 0}}}
"""
RAID = {"changes": [*QUIET, RAIDING_NEST], "buildings": [("nest", 70, 3)]}


def wave(at_seconds, place="east", count=3, **keys):
    return {"at_seconds": at_seconds, "place": place, "units": {"dummy": count}, **keys}


def town(*waves, changes=QUIET, **level):
    places = {"east": (75, 4), "south": (5, 55)}
    return make_world((80, 60), changes=changes, waves=waves, places=places, **level)


def first_known_at(world):
    run_until(world, view(world).report_threats)
    return world.tick


def slay(world, monsters):
    for each in monsters:
        set_hp(world, each, 0)
    return run(world, 5)


def test_a_wave_is_known_30_seconds_ahead_with_its_side_make_up_and_strength():
    world = town(wave(40), difficulty="easy")
    expected = view(world).report_next_wave()
    assert first_known_at(world) == 50
    [threat] = view(world).report_threats()
    assert (threat.kind, threat.heading, threat.ticks_left) == (ThreatKind.WAVE, EAST, 150)
    assert threat.might == expected.might > 0
    run(world, 150)
    assert threat.units == (("dummy", len(units(world, "dummy"))),)


@pytest.mark.parametrize(
    ("level", "seconds"),
    [
        ({}, 30),
        ({"buildings": [("tower", 3, 20)]}, 30),
        ({"buildings": [("tower", 20, 3)]}, 50),
        ({"buildings": [("tower", 20 + 4 * it, 3) for it in range(4)]}, 90),
    ],
)
def test_towers_on_its_side_make_a_wave_known_sooner(level, seconds):
    assert first_known_at(town(wave(100), **level)) == (100 - seconds) * 5


def test_a_ranger_abroad_is_a_lookout():
    world = town(wave(45), units=[("ranger", 40, 4)])
    [event] = of_kind(run(world, 5), EventKind.THREAT_SCOUTED)
    assert (event.name, event.amount) == (ThreatKind.WAVE, EAST)


def test_of_a_raid_from_an_unseen_lair_only_the_time_is_known():
    world = town(**RAID)
    first_known_at(world)
    [threat] = view(world).report_threats()
    assert (threat.ticks_left, threat.heading, threat.origin, threat.units) == (150, None, None, ())


def test_a_lookout_gives_an_unseen_raids_side_and_make_up_but_not_its_lair():
    world = town(changes=RAID["changes"], buildings=[*RAID["buildings"], ("tower", 20, 3)])
    first_known_at(world)
    [threat] = view(world).report_threats()
    assert (threat.heading, threat.units) == (EAST, (("dummy", 2),))
    assert (threat.at, threat.lair) == (None, 0)


def test_every_raid_is_news_though_the_chronicle_only_counts_it():
    world, chronicle = town(**RAID), Chronicle()
    for _ in range(3):
        horn = of_kind(run_until(world, EventKind.RAID_MUSTERING), EventKind.RAID_MUSTERING)
        assert keep_chronicle(chronicle, view(world), horn) == horn
    assert [it.count for it in chronicle.entries] == [3]


@pytest.mark.parametrize(("changes", "left"), [(QUIET, 3), ((*QUIET, FAR_SIGHT), 2)])
def test_a_death_is_taken_off_a_wave_only_if_it_is_seen(changes, left):
    world = town(wave(1), changes=changes)
    run(world, 15)
    slay(world, units(world, "dummy")[:1])
    assert view(world).report_threats()[0].units == (("dummy", left),)


def test_a_random_events_monsters_and_a_scripted_wave_are_announced():
    band = {"place": "south", "units": {"dummy": 1}}
    world = town(events=[{"when": {"seconds": 1}, "then": {"wave": band}}])
    befall(world, crown(world), "adventurers")
    run(world, 20)
    kinds = [it.kind for it in view(world).report_threats()]
    assert (kinds, world.monsters()) == ([ThreatKind.FORTUNE, ThreatKind.SCRIPTED], [])
    run(world, 140)
    assert {it.kind for it in world.monsters()} == {"renegade", "warlock", "dummy"}


def test_the_towns_strength_leaves_out_heroes_who_are_away():
    level = {"units": [("warrior", 6, 9), ("warrior", 70, 50)], "buildings": [("tower", 12, 3)]}
    garrison = view(town(**level)).report_garrison()
    assert garrison.heroes == garrison.abroad > 0
    assert garrison.at_home == garrison.heroes + garrison.defences > garrison.heroes


def test_a_called_wave_comes_with_its_fellows_and_pays_once_all_are_beaten():
    world = town(wave(130), wave(140, "south"), wave(400), gold=0)
    assert view(world).report_next_wave().prize == 120
    do(world, CallWave())
    assert [(it.heading, it.ticks_left) for it in view(world).report_threats()] == [
        (EAST, 50),
        (SOUTH, 100),
    ]
    assert view(world).check(CallWave()) == Refusal(Why.WAVE_ON_ITS_WAY)
    assert len(of_kind(run(world, 60), EventKind.WAVE_COMING)) == 2
    slay(world, units(world, "dummy"))
    assert crown(world).ledger.totals[Flow.PRIZES] == 0
    world = reloaded(world)
    run(world, 40)
    [beaten] = of_kind(slay(world, units(world, "dummy")), EventKind.WAVE_BEATEN)
    assert beaten.amount == crown(world).ledger.totals[Flow.PRIZES] == 120
    run(world, 700 - world.tick)
    assert not units(world, "dummy")
    assert view(world).report_next_wave().ticks_left == 2000 - 700


def test_a_wave_that_waits_for_a_fall_or_is_shared_cannot_be_called():
    waiting = town(wave(90, after="den"), buildings=[("nest", 70, 30, "den")])
    assert view(waiting).check(CallWave()) == Refusal(Why.NO_WAVE)
    shared = town(wave(90), buildings=[("castle", 60, 40, SECOND)])
    assert view(shared).check(CallWave()) == Refusal(Why.SHARED_WAVES)


def test_a_last_stand_is_won_as_the_last_of_its_last_wave_dies():
    world = town(wave(1), wave(4), goals=[{"kind": "repel"}])
    run(world, 10)
    slay(world, units(world, "dummy"))
    run(world, 10)
    slay(world, units(world, "dummy")[1:])
    [goal] = view(world).report_goals()
    assert (goal.done, goal.needed, crown(world).outcome) == (1, 2, Outcome.RUNNING)
    slay(world, units(world, "dummy"))
    assert crown(world).outcome is Outcome.VICTORY


@pytest.mark.parametrize(("count", "calls"), [(1, True), (60, False)])
def test_the_steward_calls_only_a_wave_that_its_town_far_outmatches(count, calls):
    heroes = [("warrior", 5 + it, 9) for it in range(4)]
    world = town(wave(300, count=count), units=heroes, goals=[{"kind": "repel"}], gold=0)
    run(world, 25, RULERS["steward"])
    assert bool(world.waves_called) is calls


def test_no_built_in_level_or_skirmish_asks_for_a_clock_to_be_waited_out():
    goals = [it.goal for it in tables().goals.values()]
    for path in KINGDOMS:
        goals += load_scenario(path, load_content()).level.mission.all_goals
    kinds = {it.kind for it in goals}
    assert (GoalKind.REPEL in kinds, GoalKind.SURVIVE in kinds) == (True, False)
