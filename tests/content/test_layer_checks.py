"""Layers that events show and hide, as a level's reader and `check` see them."""

import pytest

from game.content.levels.inspection import inspect_level
from tests.river_maps import (
    BRIDGE,
    CRAG,
    GRASS,
    WATER,
    at,
    bridge,
    events,
    group,
    inspected,
    objects,
    thing,
    tiles,
    write_map,
)

DEN = thing("wolf_den", 40, 10, "den")
SHOW, HIDE = events(at(5, "show_layer: bridge")), events(at(5, "hide_layer: bridge"))
DESTROY = "goals: [{kind: destroy, targets: [den]}]\n"
ROCKS = [
    {"id": 90 + y, "gid": CRAG, "x": 25 * 32, "y": (y + 1) * 32, "width": 32, "height": 32}
    for y in (8, 9)
]


def terrain_at(level, x, y, **shown):
    return level.legend[level.terrain(level.layers.after(shown))[y, x]]


def test_a_named_layer_counts_only_while_shown_and_any_other_hidden_one_always(tmp_path):
    ford = tiles("ford", (GRASS, 24, 20, 4, 1), visible=False)
    level = inspected(tmp_path, [bridge(), ford], mission=SHOW).playable().level
    assert [terrain_at(level, 25, 8), terrain_at(level, 25, 8, bridge=True)] == ["water", "bridge"]
    assert terrain_at(level, 25, 20) == "grass"


def test_a_fixed_layer_above_still_decides(tmp_path):
    layers = [bridge(), tiles("crag", (CRAG, 25, 8, 1, 1))]
    level = inspected(tmp_path, layers, mission=SHOW).playable().level
    assert [terrain_at(level, 25, y, bridge=True) for y in (8, 9)] == ["rock", "bridge"]


def test_a_layer_in_a_named_group_needs_both(tmp_path):
    mission = events(at(5, "show_layer: works"), at(9, "hide_layer: bridge"))
    layers = [group("works", bridge(visible=True), visible=False)]
    level = inspected(tmp_path, layers, mission=mission).playable().level
    states = {}, {"works": True}, {"works": True, "bridge": False}
    assert [terrain_at(level, 25, 8, **it) for it in states] == ["water", "bridge", "water"]


def test_a_layer_in_a_hidden_group_starts_hidden_and_is_drawn_once_shown(tmp_path):
    layers = [group("later", bridge(visible=True), visible=False)]
    scenario = inspected(tmp_path, layers, mission=SHOW).playable()
    assert terrain_at(scenario.level, 25, 8) == "water"
    assert [(len(it.tiles), it.needs) for it in scenario.scenery.props] == [(8, 1)]


@pytest.mark.parametrize(
    ("layers", "mission"),
    [
        ([bridge()], SHOW),
        ([bridge(visible=True)], HIDE),
        ([bridge("old", True), objects("rocks", *ROCKS)], events(at(5, "hide_layer: rocks"))),
    ],
)
def test_a_goal_may_lie_beyond_a_way_that_is_open_at_some_time(tmp_path, layers, mission):
    found = inspected(tmp_path, layers, [DEN], mission + DESTROY)
    assert found.problems + found.warnings == []


@pytest.mark.parametrize(
    ("layers", "mission", "words"),
    [
        ([tiles("bridge", (BRIDGE, 24, 8, 3, 2), visible=False)], SHOW, "cannot be reached"),
        ([bridge("brigde")], SHOW, "no layer or group is named `bridge`; did you mean `brigde`?"),
        ([bridge(), group("bridge")], SHOW, "2 layers are named `bridge`; rename"),
        ([bridge(visible=True)], SHOW, "shown from the start; hide the layer in Tiled"),
        ([bridge()], HIDE, "hidden from the start; make the layer visible"),
        (
            [
                group(
                    "bridge",
                    bridge("deck", True),
                    tiles("moat", (WATER, 4, 7, 1, 1)),
                    visible=False,
                )
            ],
            SHOW,
            "the castle is on land that an event closes",
        ),
        (
            [bridge("deck"), *(tiles(f"t{it}", visible=False) for it in range(33))],
            events(at(5, f"show_layer: {[f't{it}' for it in range(33)]}")),
            "may show and hide 32 layers",
        ),
    ],
)
def test_one_mistake_with_a_layer_is_one_problem(tmp_path, layers, mission, words):
    (problem,) = inspected(tmp_path, layers, [DEN], mission + DESTROY).problems
    assert words in f"{problem.cause}; {problem.fix}"


def test_only_what_an_event_places_may_stand_on_land_that_opens_later(tmp_path):
    troll = thing("troll", 25.5, 8.5, "grub")
    (problem,) = inspected(tmp_path, [bridge()], [troll], SHOW).problems
    assert "move it off the water" in problem.fix
    mission = events(at(5, "show_layer: bridge, place: grub"))
    assert not inspected(tmp_path, [bridge()], [troll], mission).problems


def test_a_monster_on_such_a_layer_is_warned_of(tmp_path):
    guards = objects("guards", {"id": 99, **thing("troll", 20.5, 8.5)})
    layers = [group("bridge", bridge("deck", True), guards, visible=False)]
    (warning,) = inspected(tmp_path, layers, mission=SHOW).warnings
    assert "whether or not its layer is shown" in warning.cause


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hide_layer", "hide_layr"),
        ("layer: rocks", "layer: rock"),
        ("events:", "evnts:"),
        ("goals:", "story: Listen: go\ngoals:"),
        ("[den]}", "[den], text: Go, now}"),
    ],
)
def test_a_mistake_in_the_mission_does_not_blame_the_land_that_it_opens(tmp_path, old, new):
    layers = [bridge("old", True), objects("rocks", *ROCKS)]
    things = [DEN, thing("place", 25, 8, "slide"), thing("chest", 40, 20)]
    mission = events(at(5, "hide_layer: rocks")) + DESTROY
    path = write_map(tmp_path, layers, things, mission)
    assert inspect_level(path).problems == []
    (tmp_path / "river.yaml").write_text(f"name: River\ngold: 900\n{mission.replace(old, new)}")
    found = inspect_level(path)
    assert [it.file.suffix for it in found.problems + found.warnings] == [".yaml"]


def test_the_map_is_still_checked_beside_a_broken_mission_that_changes_no_land(tmp_path):
    found = inspected(tmp_path, [], [DEN], events(at(5, "hnit: Go")) + DESTROY)
    assert "cannot be reached" in found.problems[0].cause


def test_a_renamed_layer_is_one_problem_with_each_of_its_uses(tmp_path):
    mission = events(at(1, "show_layer: bridge"), at(9, "hide_layer: bridge"))
    [problem] = inspected(tmp_path, [bridge("span")], [], mission).problems
    assert len(problem.likewise) == 1
