"""Tourneys, fairs and the great work."""

import pytest

from game.content.definitions.checks import content_problems
from game.content.definitions.source import Source
from game.content.rulers import RulerType, Use
from game.rulers import steward
from game.rules.kingdom.combat.stats import building_stats
from game.rules.kingdom.commands import Why, check
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.revels import CryTourney, OpenFair
from game.rules.kingdom.commands.subscriptions import Subscribe
from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from game.text.kingdom.recap import recap_text
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_content,
    make_world,
    of_kind,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    statuses,
    unit,
    units,
    view,
)

BRISK = """
buildings:
  tourney_ground: {tourney: {gathering_seconds: 12, bout_seconds: 1}}
  fairground: {fair: {seconds: 30, thieves_after_seconds: 15}}
"""
CALM = [NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, BRISK]


def lists(heroes, purse=600):
    field = [("warrior", 11.5 + it, 10.5) for it in range(heroes)]
    world = make_world(changes=CALM, buildings=[("tourney_ground", 10, 4)], units=field)
    ground = building(world, "tourney_ground").id
    assert view(world).would_enter(ground, purse) == heroes
    do(world, CryTourney(ground, purse))
    return world, ground


def test_all_who_joust_gain_experience_and_the_champion_takes_the_purse():
    world, ground = lists(3)
    run_until(world, EventKind.TOURNEY_BEGAN, 70)
    heroes, copy = units(world, "warrior"), reloaded(world)
    assert all(it.inside == ground for it in heroes)
    (won,) = of_kind(run(world, 15), EventKind.TOURNEY_WON)
    run(copy, 15)
    assert state_hash(copy) == state_hash(world)
    assert [it.purse.gold for it in heroes] == [600 * (it.id == won.entity) for it in heroes]
    assert all(it.hero.level > 1 for it in heroes)
    assert "laurels" in statuses(world, world.units[won.entity])
    assert check(world, crown(world), CryTourney(ground, 200)).why is Why.TOO_SOON


def test_a_purse_comes_back_if_too_few_come_and_lies_on_the_ground_if_the_lists_fall():
    world, ground = lists(1)
    run_until(world, EventKind.TOURNEY_OFF, 70)
    assert crown(world).treasury.gold == 2000
    do(world, CryTourney(ground, 600))
    do(world, Demolish(ground))
    run(world)
    assert [it.contents.gold for it in world.chests.values()] == [600]


def test_a_fair_fills_its_own_till_from_crowds_and_heroes_and_draws_thieves():
    houses = [("house", 17, 4), ("house", 20, 4)]
    world = make_world(
        (60, 30), changes=CALM, buildings=[("fairground", 10, 4), *houses], mapped=True
    )
    ground, hero = building(world, "fairground"), spawn(world, "warrior", 12.5, 11.5)
    give(world, hero.purse, 400)
    do(world, OpenFair(ground.id))
    events = run_until(world, EventKind.THIEVES_DRAWN, 80)
    assert of_kind(events, EventKind.FAIR_TOOK)[-1].amount == (180 + 4 * 24) // 12
    assert (hero.purse.gold, crown(world).treasury.gold) == (300, 1750)
    assert ground.till.gold == reloaded(world).crowns[1].revels.fair.takings > 100
    thief = unit(world, "cutpurse")
    assert thief.haunt == ground.id
    assert not world.is_seen(crown(world), thief)
    run_until(world, EventKind.FAIR_ENDED, 80)
    assert view(world).fair_prospect(ground.id).thieves == 2


def test_a_great_work_is_paid_in_parts_and_begun_with_the_last():
    world = make_world(buildings=[("great_work", 10, 4)])
    work = building(world, "great_work")
    for _ in range(3):
        do(world, Subscribe(work.id))
    run(world)
    assert (crown(world).jobs, reloaded(world).buildings[work.id].subscribed) == ([], 1500)
    do(world, Subscribe(work.id))
    run(world)
    assert [it.paid for it in crown(world).jobs] == [2000]
    assert (view(world).report_subscription(work.id).level, work.subscribed) == (3, 0)


def test_there_is_no_second_great_work():
    world = make_world(buildings=[("great_work", 10, 4)])
    assert view(world).lock_on(Source("buildings", "great_work")).why is Why.EXCLUDED


def test_each_level_of_the_great_work_gives_its_marvel():
    town = [("great_work", 10, 2, 5), ("warrior_guild", 18, 4)]
    world = make_world(changes=[*CALM, DUMMY], buildings=town, units=[("dummy", 14.5, 22.5)])
    hall, enemy = building(world, "warrior_guild"), unit(world, "dummy")
    assert building_stats(world, hall).damage_taken
    assert crown(world).in_sight((39, 29))
    do(world, Hire(hall.id))
    hero = unit(world, "warrior")
    assert hero.hero.level == 6
    set_hp(world, hero, 0)
    run_until(world, lambda: "stun" in statuses(world, enemy), 80)
    run(world, max(50 - world.tick, 0))
    assert unit(world, "warrior").hero.name == hero.hero.name
    assert "Great work: The golden dome: Level 5 of 5" in recap_text(view(world))


def test_the_steward_pays_idle_gold_into_the_great_work():
    world = make_world(changes=CALM, buildings=[("great_work", 10, 2)], gold=1600)
    memory, ruler = {"rich since": -1000}, RulerType(name="Test", uses=(Use.JUDGEMENT,))
    council = steward.Council(view(world), memory, ruler)
    wishes = steward.splendours.spend_what_lies_idle(council)
    assert next(wishes) == Subscribe(building(world, "great_work").id)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("house: {levels: [{hp: 1}, {hp: 1, trainings: [reavers]}]}", "only a guild has trainings"),
        ("fairground: {till: false}", "add `till: true`"),
        ("fairground: {fair: {thief: warrior}}", "is a hero"),
    ],
)
def test_a_mistake_is_named(change, words):
    problems = content_problems(make_content(f"buildings: {{{change}}}"))
    assert words in " ".join(cause for _, cause in problems)
