"""Events that repeat every second pile nothing up, and too many conditions are refused."""

from game import limits
from game.content.fields import TICKS_PER_SECOND as SECOND
from game.rules.kingdom.economy.gold import books_balance
from tests.stories import problems, story
from tests.worlds import crown, run


def each_second(*steps):
    return f"events: [{{when: {{seconds: 0}}, every_seconds: 1, then: [{', '.join(steps)}]}}]"


def test_land_that_is_revealed_again_is_kept_in_sight_by_one_vision():
    world = story(each_second("{reveal: den}", "{reveal: den}", "{reveal: ford}"))
    run(world, 4 * SECOND)
    ends = [it.until for it in crown(world).visions]
    assert len(ends) == 2
    assert min(ends) > world.tick + world.rules.script.reveal_ticks - 2 * SECOND


def test_gold_that_is_spawned_again_joins_the_chest_that_lies_there():
    world = story(each_second("{spawn: {at: road, gold: 5}}"))
    run(world, 4 * SECOND)
    assert [it.contents.gold for it in world.chests.values() if not it.name] == [20]
    assert books_balance(world)


def test_a_wave_past_the_limit_waits_its_turn_and_is_not_lost(monkeypatch):
    monkeypatch.setattr(limits, "ANNOUNCED_WAVES", 2)
    waves = ", ".join(["{wave: {place: road, units: {dummy: 1}}, add: {sent: 1}}"] * 3)
    world = story(f"events: [{{when: {{seconds: 0}}, then: [{waves}]}}]")
    run(world, 2 * SECOND)
    assert len(world.story.waves) == world.story.flags["sent"] == 2
    run(world, 30 * SECOND)
    assert (len(world.story.waves), world.story.flags["sent"]) == (1, 3)


def test_the_conditions_inside_others_count_towards_the_limit(monkeypatch):
    mission = "events: [{when: {any: [{gold: 1}, {not: {heroes: 1}}]}, then: {gold: 1}}]"
    monkeypatch.setattr(limits, "CONDITIONS", 4)
    assert not problems(mission)
    monkeypatch.setattr(limits, "CONDITIONS", 3)
    assert "events: a level may have 3 conditions" in problems(mission)[0]
