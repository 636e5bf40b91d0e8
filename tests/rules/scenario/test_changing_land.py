"""Events show and hide layers, and the land changes with them."""

from dataclasses import replace

import numpy as np
import pytest

from game.content.goals.prospects import Obstacle
from game.content.levels.files import Scenario
from game.content.levels.overlays import Layers, Overlay
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.rulers import RULERS
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, LayRoad
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.entities import Fog, Outcome, Vision
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.scenario.land_changes import switch_layers
from game.rules.kingdom.town.sites import pave
from game.storage.codec import state_hash
from game.storage.validation import first_flaw
from tests.worlds import (
    FAR_SIGHT,
    NEST,
    QUIET,
    building,
    crown,
    do,
    make_content,
    make_level,
    march,
    of_kind,
    reloaded,
    reveal,
    run,
    run_until,
    unit,
    view,
)

BRIDGE = Overlay(needs=1, corner=(24, 8), rows=("cccc",) * 2)
FLOOD = Overlay(needs=2, corner=(18, 16), rows=("ffffff",) * 12)
DESTROY = [{"kind": "destroy", "targets": ["den"]}]
DEN = "nest", 34, 6, "den"


def at(seconds, **step):
    return {"when": {"seconds": seconds}, "then": step}


def river_level(content, start=0, size=(56, 32), **more):
    """A river runs down x = 24 to 27. The layer `bridge` crosses it, and `flood` widens it."""
    level = make_level(content, size, paint=[("~", 24, 0, 4, size[1])], **more)
    return replace(
        level, layers=Layers(names=("bridge", "flood"), start=start, overlays=(BRIDGE, FLOOD))
    )


def river(changes=(*QUIET, "buildings: {castle: {sight: 8}}"), **more):
    content = make_content(*changes)
    world = create_world(content, river_level(content, **more), 1, "normal")
    crown(world).fog[crown(world).fog == Fog.UNSEEN] = Fog.REMEMBERED
    crown(world).relieved_at = 10**9
    return world


def look_at(world, x, y):
    crown(world).visions.append(Vision((x, y), 9, world.tick + 2))
    return run(world, 3)


def test_a_walker_who_waits_at_the_bank_crosses_once_the_bridge_is_there():
    world = river(units=[("warrior", 20.5, 12.5)])
    errand = [(unit(world, "warrior"), (32.5, 12.5))]
    assert march(world, errand, 40)
    switch_layers(world, {"bridge": True})
    assert not march(world, errand, 150)


def test_a_walker_who_is_making_for_a_bridge_that_goes_keeps_out_of_the_water():
    world = river(start=1, units=[("warrior", 18.5, 8.5)])
    errand = [(unit(world, "warrior"), (32.5, 8.5))]
    march(world, errand, 5)
    switch_layers(world, {"bridge": False})
    assert march(world, errand, 60)
    assert world.position(unit(world, "warrior"))[0] < 24


def test_those_on_a_bridge_that_goes_are_put_ashore_and_a_hero_on_his_own_side():
    world = river(
        start=1, units=[("warrior", 27.5, 8.5), ("dummy", 27.5, 9.5)], chests=[(24.5, 8.5, 70)]
    )
    switch_layers(world, {"bridge": False})
    (chest,) = world.chests.values()
    assert world.position(unit(world, "warrior"))[0] < 24
    assert world.position(unit(world, "dummy"))[0] >= 28
    assert (chest.at, chest.contents.gold) == ((23.5, 8.5), 70)


def test_a_flood_fells_buildings_takes_roads_and_refunds_what_was_unfinished():
    world = river(
        (*QUIET, FAR_SIGHT),
        buildings=[("house", 19, 17, "mill"), ("house", 14, 17, "dry")],
        events=[at(1, show_layer="flood")],
    )
    pave(world, crown(world), (22, 26))
    gold = crown(world).treasury.gold
    do(world, Build("house", (19, 22)))
    do(world, RaiseWall("wall", ((22, 24), (22, 25))))
    do(world, LayRoad(((16, 27), (17, 27), (18, 27), (19, 27))))
    events = run(world, 8)
    assert [it.name for it in world.town(crown(world))] == ["", "dry"]
    assert "mill" in world.fell_at
    assert [it.tiles for it in crown(world).jobs] == [[(16, 27), (17, 27)]]
    assert crown(world).treasury.gold == gold - 2 * world.rules.works.road_price
    assert (world.open_grid.pace[26, 22], crown(world).roads[26, 22]) == (0, False)
    assert len(of_kind(events, EventKind.SITE_LOST)) == 2


def test_a_change_under_the_fog_shows_in_nothing_until_it_is_seen():
    def known(world):
        seen = view(world)
        return (
            seen.survey().layers.tobytes(),
            seen.check(Build("house", (19, 22))),
            seen.tiles_to_pave(LayRoad(((20, 20), (30, 8)))),
            seen.nearest_site("house", (20, 22)),
            seen.quote(PostBounty(900, building(world, "den").id)),
            seen.seeming_reach().tobytes(),
        )

    still, changed = (river(buildings=[DEN], units=[("warrior", 4.5, 9.5)]) for _ in range(2))
    for world in (still, changed):
        reveal(world, building(world, "den"))
    switch_layers(changed, {"bridge": True, "flood": True})
    assert run(changed, 3) == run(still, 3)
    assert known(changed) == known(still)
    assert not known(changed)[4].willing

    look_at(changed, 25, 8)
    assert known(changed)[4].willing
    assert known(changed)[1] == known(still)[1]
    look_at(changed, 20, 22)
    assert known(changed)[1].why is Why.BAD_GROUND


def test_a_building_ordered_on_land_that_has_closed_unseen_costs_nothing():
    world = river()
    switch_layers(world, {"flood": True})
    do(world, Build("house", (19, 22)))
    assert of_kind(run(world), EventKind.SITE_LOST)
    assert (crown(world).treasury.gold, crown(world).jobs) == (2000, [])
    assert view(world).check(Build("house", (19, 22))).why is Why.BAD_GROUND


def test_a_lair_holds_its_raids_until_it_has_a_way():
    raids = "raids: {first_seconds: 40, every_seconds: 40, size: 2, units: [giant_rat], largest: 2}"
    nest = NEST.replace("capacity: 0", f"capacity: 0, {raids}")
    world = river((*QUIET, nest), buildings=[DEN], events=[at(60, show_layer="bridge")])
    assert not of_kind(run(world, 300), EventKind.RAID_MUSTERING)
    assert not world.monsters()
    run_until(world, lambda: any(world.position(it)[0] < 24 for it in world.monsters()), 600)


def test_a_wave_whose_bridge_has_gone_gives_up():
    waves = [{"at_seconds": 1, "place": "road", "units": {"goblin": 5}}]
    more = {"waves": waves, "places": {"road": (36.5, 8.5)}, "goals": [{"kind": "repel"}]}
    world = river(start=1, events=[at(2, hide_layer="bridge")], **more)
    run_until(world, lambda: world.waves_beaten, 300)
    assert len(world.monsters()) == 5


def test_a_goal_fails_once_its_way_is_seen_to_be_gone_for_good():
    def state_after(*events):
        far = [("nest", 72, 6, "den")]
        more = {"size": (80, 32), "spells": [], "goals": DESTROY, "events": events}
        world = river(start=1, buildings=far, units=[("warrior", 4.5, 9.5)], **more)
        reveal(world, building(world, "den"))
        run(world, 15)
        assert crown(world).outcome is Outcome.RUNNING
        crown(world).fog_lifted = True
        run(world, 10)
        return crown(world).obstacles

    assert state_after(at(1, hide_layer="bridge")) == {0: Obstacle.NO_WAY}
    assert state_after(at(1, hide_layer="bridge"), at(900, show_layer="bridge")) == {}


@pytest.mark.parametrize("holder", ["chest", "hero"])
def test_a_relic_that_is_seen_to_be_cut_off_for_good_fails_its_goal(holder):
    def state_after(*events):
        relic, goals = {"relics": ["dawn"]}, [{"kind": "recover", "relics": ["dawn"]}]
        far = {"chests": [(50.5, 8.5, 0, relic)], "units": [("warrior", 4.5, 9.5)]}
        far = far if holder == "chest" else {"units": [("warrior", 50.5, 8.5, relic)]}
        changes = *QUIET, "buildings: {castle: {sight: 8}}", "relics: {dawn: {name: Dawnblade}}"
        world = river(changes, start=1, goals=goals, events=events, **far)
        run(world, 15)
        assert crown(world).outcome is Outcome.RUNNING
        crown(world).fog_lifted = True
        run(world, 10)
        return crown(world).obstacles

    assert state_after(at(1, hide_layer="bridge")) == {0: Obstacle.NO_WAY}
    assert state_after(at(1, hide_layer="flood")) == {}


def test_a_caravan_that_is_cut_off_goes_on_when_the_bridge_is_back():
    events = [at(4, hide_layer="bridge"), at(40, show_layer="bridge")]
    world = river(start=1, buildings=[("trading_post", 36, 4)], events=events)
    assert not of_kind(run(world, 200), EventKind.CARAVAN_PAID)
    run_until(world, EventKind.CARAVAN_PAID)


def test_the_steward_finds_a_bridge_that_has_opened_under_the_fog():
    heroes = [("warrior", 4.5 + it, 9.5) for it in range(2)]
    world = river(buildings=[DEN], units=heroes, goals=DESTROY, buildable=[], spells=[])
    reveal(world, building(world, "den"))
    run(world, 30, RULERS["steward"])
    assert all(it.target != building(world, "den").id for it in crown(world).bounties.values())
    switch_layers(world, {"bridge": True})
    run_until(world, EventKind.LAIR_DESTROYED, 1500, RULERS["steward"])


def test_the_steward_takes_up_a_site_that_the_crew_could_not_get_to():
    world = river((FAR_SIGHT,), start=1, buildable=["house"], gold=400)
    do(world, Build("house", (31, 8)))
    job = crown(world).jobs[0]
    switch_layers(world, {"bridge": False})
    run_until(world, lambda: job.paused)
    assert job.done == 0
    switch_layers(world, {"bridge": True})
    run_until(world, lambda: not job.paused, 310, RULERS["steward"])


BUSY = {
    "start": 1,
    "buildings": [("house", 19, 17), ("wolf_den", 32, 6)],
    "units": [("ranger", 22.5, 8.5), ("warrior", 20.5, 22.5), *[("goblin", 26.5, 8.5)] * 3],
    "chests": [(21.5, 25.5, 40)],
    "events": [
        at(1, show_layer="flood"),
        at(2, hide_layer="bridge"),
        at(6, show_layer="bridge", hide_layer="flood"),
    ],
}


def test_a_game_that_is_reloaded_at_every_tick_of_a_change_plays_the_same():
    straight, broken = river((), **BUSY), river((), **BUSY)
    for _ in range(50):
        broken = reloaded(broken)
        run(straight)
        run(broken)
    assert straight.story.layers == {"flood": False, "bridge": True}
    assert state_hash(broken) == state_hash(straight)


def test_a_changed_land_is_saved_rewound_and_replayed(tmp_path):
    content = make_content()
    game = Game.start(Scenario(content, river_level(content, **BUSY), Scenery()), 3, "normal")
    for _ in range(20):
        game.step()
    game.save(tmp_path / "flood.goldmarch")
    loaded = Game.load(tmp_path / "flood.goldmarch")
    assert state_hash(loaded.replayed().world) == state_hash(game.world)
    assert not loaded.world.open_grid.pace[8, 25]
    assert loaded.rewound(loaded.extras.recording.snapshots[0]).world.open_grid.pace[8, 25]


@pytest.mark.parametrize("memory", [None, np.zeros((3, 3), np.uint32), np.zeros((32, 56))])
def test_a_save_whose_memory_of_the_land_is_damaged_is_refused(memory):
    world = river()
    crown(world).known_layers = memory
    assert "memory of the land" in first_flaw(world)
