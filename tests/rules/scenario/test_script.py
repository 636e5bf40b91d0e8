"""A level's events: when a time, a sighting, a region entered or a death; then what it says."""

import pytest

from game.rules.kingdom.events import EventKind
from tests.stories import told
from tests.worlds import (
    QUIET,
    building,
    crown,
    is_known,
    make_world,
    of_kind,
    place,
    reloaded,
    run,
    set_hp,
    spawn,
    unit,
    units,
)


def scripted(when, delay=0, difficulty="normal", **then):
    return make_world(
        (70, 40),
        changes=QUIET,
        gold=0,
        difficulty=difficulty,
        buildings=[("nest", 60, 30, "den")],
        units=[("dummy", 50.5, 5.5, "chief")],
        places={"road": (40.5, 35.5)},
        regions={"ford": (30, 10, 4, 4)},
        events=[{"when": when, "delay_seconds": delay, "then": then or {"gold": 7}}],
    )


CAUSES = {
    "a lair seen": ({"seen": "den"}, lambda it: spawn(it, "warrior", 57, 30)),
    "a unit seen": ({"seen": "chief"}, lambda it: spawn(it, "warrior", 46, 5)),
    "a place seen": ({"seen": "road"}, lambda it: spawn(it, "warrior", 38, 33)),
    "a region seen": ({"seen": "ford"}, lambda it: spawn(it, "warrior", 26, 11)),
    "a region entered": ({"entered": "ford"}, lambda it: spawn(it, "warrior", 32, 12)),
    "a death": ({"fallen": "chief"}, lambda it: set_hp(it, unit(it, "dummy"), 0)),
    "a fall": ({"fallen": "den"}, lambda it: setattr(building(it, "den"), "hp", 0)),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_an_event_waits_for_its_cause_and_happens_once(cause):
    when, bring_about = CAUSES[cause]
    world = scripted(when)
    run(world, 5)
    assert crown(world).treasury.gold == 0
    bring_about(world)
    run(world)
    assert crown(world).treasury.gold == 7
    world = reloaded(world)
    assert not of_kind(run(world, 10), EventKind.SCRIPTED)


def test_only_a_hero_enters_a_region():
    world = scripted({"entered": "ford"})
    place(world, unit(world, "dummy"), 32, 12)
    spawn(world, "villager", 31, 11)
    assert not of_kind(run(world, 3), EventKind.SCRIPTED)


def test_a_hint_comes_after_its_time_and_delay_and_is_told_as_it_was_typed():
    world = scripted({"seconds": 2}, 1, hint="{gold} %s <b>[red]")
    assert told(world, run(world, 14)) == []
    assert told(world, run(world)) == ["{gold} %s <b>[red]"]


def test_what_is_revealed_is_in_sight_for_30_seconds():
    world = scripted({"seconds": 0}, reveal="den")
    run(world, 150)
    assert (is_known(world, building(world, "den")), crown(world).in_sight((61, 31))) == (
        True,
        True,
    )
    run(world, 2)
    assert not crown(world).in_sight((61, 31))


@pytest.mark.parametrize(("difficulty", "count"), [("normal", 4), ("hard", 5)])
def test_a_wave_is_announced_with_the_hint_and_comes_30_seconds_later(difficulty, count):
    wave = {"place": "road", "units": {"goblin": 4}}
    world = scripted({"seconds": 0}, difficulty=difficulty, wave=wave, hint="Drums!")
    assert (told(world, run(world, 150)), units(world, "goblin")) == (["Drums!"], [])
    run(world)
    assert [each.raiding for each in units(world, "goblin")] == [True] * count


def test_what_is_spawned_at_a_building_appears_before_its_door():
    world = scripted({"seconds": 1}, spawn={"at": "den", "gold": 5})
    run(world, 10)
    assert [it.at for it in world.chests.values()] == [building(world, "den").footprint.door]
