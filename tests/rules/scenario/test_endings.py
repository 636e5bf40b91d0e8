"""A built-in level that has nothing else left to do brings on its last fight."""

from functools import cache

import pytest

from game.content.fields import TICKS_PER_MINUTE as MINUTE
from game.content.mods import load_content
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe
from game.generate.skirmish import make_skirmish
from game.play.opening import open_scenario
from game.rules.kingdom.commands.waves import CallWave
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.founding import create_world
from tests.stories import answer, said
from tests.worlds import crown, do, give, of_kind, reloaded, run, run_until, set_hp, view


@cache
def scenario(name):
    if name != "gold":
        return open_scenario(name, "normal")
    content = load_content()
    return scenario_of(make_skirmish(Recipe(64, "valley", "even", "gold", 1), content), content)


def cleared(name, minute=0):
    """The level at that minute, as its last lair falls and with its timed waves beaten."""
    world = create_world(scenario(name).content, scenario(name).level, 1, "normal")
    world.tick = minute * MINUTE
    for index, wave in enumerate(world.level.mission.waves):
        if not wave.after:
            world.waves_called[index] = 0
            world.waves_beaten.append(index)
    for lair in world.lairs():
        lair.hp = 0
    slay_all(world)
    return world


def slay_all(world):
    """All but those that a goal may name."""
    for monster in [it for it in world.monsters() if not it.name]:
        set_hp(world, monster, 0)


def win_the_fights_until(world, sign, limit):
    run_until(world, lambda: slay_all(world) or sign(), limit)


def win_the_last_fight(world):
    do(world, CallWave())
    win_the_fights_until(world, lambda: crown(world).outcome is Outcome.VICTORY, MINUTE)


def open_goals(world):
    return {it.goal.name for it in view(world).report_goals() if it.state is GoalState.OPEN}


def choose(world, words):
    report = view(world).report_line()
    answer(world, next(it for it in report.answers if words in report.line.answers[it].text))


@pytest.mark.parametrize(
    ("trips", "minute", "bid", "enemies"),
    [
        (17, 0, None, {"bandits", "wreckers"}),
        (18, 0, None, {"bandits"}),
        (18, 15, "Come and earn it", {"bandits", "orcs"}),
        (18, 15, "Here is more", {"bandits"}),
    ],
)
def test_the_salt_roads_last_fight_depends_on_the_choices_made(trips, minute, bid, enemies):
    world = cleared("salt_road", minute)
    crown(world).tally.caravan_trips = trips
    run(world, 2)
    choose(world, "tonight")
    answer(world)
    if bid:
        choose(world, bid)
    world = reloaded(world)
    assert (open_goals(world), said(world)) == (enemies, None)
    win_the_last_fight(world)


def test_the_salt_is_offered_again_and_its_last_load_brings_the_bandits_anyway():
    world = cleared("salt_road")
    run(world, 2)
    choose(world, "Load by load")
    win_the_fights_until(world, lambda: said(world), 2 * MINUTE)
    choose(world, "Load by load")
    crown(world).tally.caravan_trips = 36
    run(world, 2)
    assert (crown(world).outcome, open_goals(world)) == (Outcome.RUNNING, {"bandits"})


def test_in_a_skirmish_for_gold_each_beaten_band_pays_and_another_follows():
    world = cleared("gold")
    before = crown(world).treasury.gold
    assert of_kind(run(world, 2), EventKind.WAVE_COMING)
    answer(world)
    win_the_fights_until(world, lambda: crown(world).treasury.gold >= before + 1000, MINUTE)
    run_until(world, EventKind.WAVE_COMING, MINUTE // 2)


@pytest.mark.parametrize(("words", "goals"), [("cart", {"host"}), ("Not a coin", {"host", "rear"})])
def test_in_a_skirmish_for_gold_the_hosts_plunder_makes_up_the_sum(words, goals):
    world = cleared("gold", minute=10)
    give(world, crown(world).treasury, 4500 - crown(world).treasury.gold)
    run(world)
    choose(world, words)
    assert open_goals(world) == {"hoard", *goals}
    win_the_last_fight(world)
    assert crown(world).treasury.gold >= 6000


@pytest.mark.parametrize("name", ["the_thaw", "three_banners"])
def test_the_last_wave_follows_the_other_goals_without_waiting_for_its_hour(name):
    world = cleared(name)
    world.castle_of(crown(world)).level = 3
    run(world, 5)
    assert view(world).report_next_wave().ticks_left <= 1.5 * MINUTE
    assert crown(world).outcome is Outcome.RUNNING


def test_in_a_skirmish_for_gold_the_counsel_says_how_to_meet_the_host():
    world = cleared("gold", minute=10)
    assert view(world).present_hint() is None
    give(world, crown(world).treasury, 4500 - crown(world).treasury.gold)
    run(world, 2)
    assert "rally flag" in world.level.mission.hints[view(world).present_hint()].text


def test_the_host_of_a_skirmish_for_gold_keeps_to_one_road():
    host = [it for it in cleared("gold").level.mission.waves if it.after]
    assert len(host) == 3
    assert len({it.place for it in host}) == 1
