"""What changes or falls under the fog shows in nothing that a crown's people do, or its goals."""

import pytest

from game.rules.kingdom.entities import GoalState, Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.journeys import report_travellers
from game.rules.kingdom.scenario.land_changes import switch_layers
from game.storage.codec import state_hash
from tests.rules.scenario.test_changing_land import at, look_at, river
from tests.worlds import (
    QUIET,
    crown,
    march,
    of_kind,
    reloaded,
    reveal,
    run,
    run_until,
    unit,
    view,
)

SHORT_SIGHT = *QUIET, "buildings: {castle: {sight: 8}}"
JOURNEY = {
    "units": [("traveller", 6.5, 28.5, "bride")],
    "places": {"chapel": (40.5, 28.5)},
    "events": [at(1, send={"who": "bride", "to": "chapel"})],
}


def track(world, ticks):
    """Where the traveller is at each tick. She is never in the water."""
    places = []
    for _ in range(ticks):
        run(world)
        places.append(world.position(unit(world, "traveller")))
        assert world.open_grid.region_at(places[-1])
    return places


def test_a_traveller_waits_for_a_bridge_until_it_has_been_seen():
    world = river(**JOURNEY)
    run(world, 10)
    switch_layers(world, {"bridge": True})
    assert not of_kind(run(world, 20), EventKind.TRAVELLER_SET_OUT)
    assert unit(world, "traveller").task.step is Step.STRANDED
    look_at(world, 25, 8)
    run_until(world, EventKind.TRAVELLER_ARRIVED, 2000)


def test_a_traveller_who_is_cut_off_hears_of_a_bridge_at_last_and_of_nothing_else():
    world = river(**JOURNEY)
    switch_layers(world, {"bridge": True, "flood": True})
    run(world, 299)
    assert unit(world, "traveller").task.step is Step.STRANDED
    run(world, 10)
    assert unit(world, "traveller").task.step is Step.TRAVELLING
    assert world.grid_for(crown(world)).pace[20, 20]


def test_no_one_hears_of_a_bridge_who_is_not_cut_off():
    world = river(units=[("traveller", 6.5, 28.5, "bride")])
    switch_layers(world, {"bridge": True})
    run(world, 310)
    assert not world.grid_for(crown(world)).pace[8, 25]


def test_a_traveller_walks_into_sight_of_a_lost_bridge_before_she_knows():
    still, changed = (river(start=1, **JOURNEY) for _ in range(2))
    assert track(changed, 10) == track(still, 10)
    switch_layers(changed, {"bridge": False})
    assert track(changed, 40) == track(still, 40)
    assert report_travellers(changed, crown(changed)) == report_travellers(still, crown(still))
    run_until(changed, EventKind.TRAVELLER_STRANDED, 1000)
    assert 15 < changed.position(unit(changed, "traveller"))[0] < 24


@pytest.mark.parametrize("sight", [7, 1, 0])
def test_a_traveller_finds_her_way_round_a_flood_as_she_comes_upon_it(sight):
    world = river((*SHORT_SIGHT, f"units: {{traveller: {{sight: {sight}}}}}"), start=1, **JOURNEY)
    world.bodies.position[unit(world, "traveller").slot] = 20.5, 31.5
    switch_layers(world, {"flood": True})
    track(world, 900)
    assert unit(world, "traveller").journey is None
    assert not world.stuck_units


def test_a_blind_mule_stops_at_a_bridge_that_has_gone():
    changes = *SHORT_SIGHT, "units: {caravan: {sight: 0}}"
    world = river(changes, start=1, buildings=[("trading_post", 44, 4)])
    switch_layers(world, {"bridge": False})
    for _ in range(300):
        run(world)
        assert world.position(unit(world, "caravan"))[0] >= 28
    assert world.position(unit(world, "caravan"))[0] < 31


def test_a_bridge_of_which_one_end_is_seen_is_crossed():
    world = river(units=[("warrior", 18.5, 8.5)])
    switch_layers(world, {"bridge": True})
    assert not crown(world).in_sight((27.5, 8.5))
    assert not march(world, [(unit(world, "warrior"), (32.5, 8.5))], 150)


def test_monsters_know_the_real_land():
    world = river(units=[("dummy", 40.5, 8.5)])
    switch_layers(world, {"bridge": True})
    assert world.grid_of(unit(world, "dummy")).joined((40.5, 8.5), (20.5, 8.5))
    assert not world.grid_for(crown(world)).joined((40.5, 8.5), (20.5, 8.5))


def test_a_crown_that_has_seen_every_change_has_no_grid_of_its_own():
    world = river()
    assert world.grid_for(crown(world)) is world.barred_grid
    switch_layers(world, {"bridge": True})
    look_at(world, 25, 8)
    assert world.grid_for(crown(world)) is world.barred_grid


def test_a_game_that_is_reloaded_while_the_land_is_being_learnt_plays_the_same():
    events = [*JOURNEY["events"], at(2, show_layer="flood"), at(9, hide_layer="bridge")]
    straight, broken = (river(start=1, **JOURNEY | {"events": events}) for _ in range(2))
    for _ in range(40):
        broken = reloaded(broken)
        run(straight, 7)
        run(broken, 7)
    assert state_hash(broken) == state_hash(straight)


DENS = [("nest", 34, 4, "den"), ("nest", 48, 26, "den")]
WOLVES = [("dummy", 35.5, 5.5, "wolf"), ("dummy", 49.5, 27.5, "wolf")]


def count(world):
    (report,) = view(world).report_goals()
    return report.done, report.needed


def fell(world, name):
    if name == "den":
        min(world.lairs(), key=lambda it: it.id).hp = 0
    else:
        world.bodies.hp[world.monsters()[0].slot] = 0
    run(world, 2)


@pytest.mark.parametrize(
    ("goal", "name"),
    [
        ({"kind": "destroy"}, "den"),
        ({"kind": "destroy", "targets": ["den"]}, "den"),
        ({"kind": "slay", "targets": ["wolf"]}, "wolf"),
    ],
)
def test_a_goal_counts_a_fall_once_the_place_has_been_seen(goal, name):
    world = river(goals=[goal], **{"buildings": DENS} if name == "den" else {"units": WOLVES})
    fell(world, name)
    world = reloaded(world)
    assert count(world) == (0, 2)
    look_at(world, 35, 5)
    assert count(world) == (1, 2)
    fell(world, name)
    assert (count(world), crown(world).goals) == ((2, 2), [GoalState.MET])


def test_the_fall_of_a_lair_that_has_been_found_counts_at_once():
    world = river(goals=[{"kind": "destroy"}], buildings=DENS)
    reveal(world, world.lairs()[0])
    fell(world, "den")
    assert count(world) == (1, 2)


def test_a_removal_takes_an_unseen_fall_out_of_the_count_with_the_rest():
    dens, events = [*DENS, ("nest", 48, 4, "pit")], [at(2, remove="den")]
    world = river(goals=[{"kind": "destroy"}], buildings=dens, events=events)
    fell(world, "den")
    run(world, 15)
    assert count(world) == (0, 1)


def test_a_countdown_does_not_tell_of_the_fall_that_began_it():
    world = river(goals=[{"kind": "survive", "seconds": 60, "after": "den"}], buildings=DENS)
    fell(world, "den")
    run(world, 50)
    assert count(world) == (0, 60)
    look_at(world, 35, 5)
    assert count(world) == (10, 60)
