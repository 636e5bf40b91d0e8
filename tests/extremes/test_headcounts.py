"""Numbers that are each in range, and too many together, are refused by name."""

import pytest

from game.content.levels.inspection import inspect_level
from game.errors import InputError
from tests.extremes.stage import building, point, tiled_map

RAIDS = "buildings: {goblin_camp: {lair: {raids: {size: 200, largest: 200, every_seconds: %d}}}}"


@pytest.fixture
def load(tmp_path):
    def load_level(data="", mission="", objects=()):
        for folder in ("data", "levels"):
            (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / "data/mine.yaml").write_text(data)
        usual = building("castle", 3, 3), point("place", 50.5, 30.5) | {"name": "edge"}
        (tmp_path / "levels/mine.tmj").write_text(tiled_map([*usual, *objects]))
        story = "name: Mine\ngold: 0\ngoals: [{kind: survive, seconds: 900}]\n"
        (tmp_path / "levels/mine.yaml").write_text(story + mission)
        return inspect_level(tmp_path / "levels/mine.tmj").playable()

    return load_level


def waves(*seconds, size=2000):
    listed = (f"{{at_seconds: {it}, place: edge, units: {{goblin: {size}}}}}" for it in seconds)
    return f"waves: [{', '.join(listed)}]\n"


def horde(count, **numbers):
    return [point("goblin", 15.5 + it % 40, 2.5 + it // 40 % 30, **numbers) for it in range(count)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (RAIDS % 6, "goblin_camp.lair.raids.every_seconds: .*has 202.*at least 7"),
        ("fortunes: {ambush: {forces: {goblin: 200, troll: 1}}}", "fortunes.ambush.forces"),
        (
            f"units: {{troll: {{habit: {{splits_into: {['slime'] * 50}}}}},"
            f" slime: {{habit: {{splits_into: {['slimelet'] * 50}}}}}}}",
            "units.troll: .*`splits_into`.*2,550",
        ),
        (
            "skills: {raise_dead: {summons: {most: 99}}, call: {name: Call, art: heal, aim: self,"
            " cooldown_ticks: 1, summons: {unit: warlock, most: 99}}}\n"
            "units: {troll: {skills: {call: 1}}, warlock: {skills: {raise_dead: 1}}}",
            "units.troll: .*`most`.*9,900",
        ),
        ("units: {goblin: {radius: '300'}}", "units.goblin.radius: .*at most 4"),
        ("units: {goblin: {radius: .nan}}", "units.goblin.radius"),
        ("units: {goblin: {sight: .inf}}", "units.goblin.sight: .*at most 128"),
        ("units: {goblin: {speed: 1.0e-320}}", "units.goblin.speed"),
    ],
)
def test_content_that_would_run_away_is_refused(load, data, message):
    with pytest.raises(InputError, match=rf"mine\.yaml, line \d: .*{message}"):
        load(data)


def test_the_largest_raids_and_waves_are_accepted_with_the_games_own_difficulties(load):
    scenario = load(RAIDS % 7, waves(60, 61, 200))
    assert len(scenario.level.mission.waves) == 3


def test_a_wave_is_measured_at_the_hardest_difficulty(load):
    with pytest.raises(InputError, match=r"waves.0.units: .*easy.wave_percent this has 3,000"):
        load("difficulties: {easy: {wave_percent: 1000}}", waves(60, size=300))


def test_the_waves_and_events_of_one_minute_are_counted_together(load):
    event = "events: [{when: {seconds: 90}, then: {wave: {place: edge, units: {troll: 500}}}}]"
    with pytest.raises(InputError, match=r"events.0.then.wave.units: .*these have 5,625"):
        load(mission=waves(60, 70) + event)


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        (horde(5500), "may start with 5,500 units.*5,500 of `goblin`"),
        (horde(90, radius="4"), "may start with 5,500 units.*`radius`"),
        ([point("goblin", 30.5, 20.5)] * 201, "more than 200 units stand on one tile"),
        ([point("wagon", 30.5, 20.5, guards="goblin," * 201)], "200 `guards`"),
        (horde(1, radius="300"), "`radius` cannot be 300"),
        (
            [building("goblin_camp", 40, 20, every_seconds="1", largest="200")],
            "goblin_camp.*`every_seconds` at least 7",
        ),
    ],
    ids=["many", "broad", "heaped", "guards", "own radius", "own raids"],
)
def test_a_map_that_brings_too_many_is_refused(load, objects, message):
    with pytest.raises(InputError, match=rf"mine\.tmj.*{message}"):
        load(objects=objects)


def test_residents_count_among_the_units_that_a_level_starts_with(load):
    data = "buildings: {house: {residents: [{unit: villager, counts: [200], replace_ticks: 1}]}}"
    houses = [building("house", 12 + it % 7 * 5, 2 + it // 7 * 6) for it in range(28)]
    with pytest.raises(InputError, match="5,600 of `villager`"):
        load(data, objects=houses)
