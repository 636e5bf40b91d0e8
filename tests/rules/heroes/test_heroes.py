"""How heroes choose, and how each class can be told from the others."""

import math
from itertools import pairwise

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind, Reason
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.offers import quote
from game.rules.kingdom.queries.people import report_unit
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NEST,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    make_world,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
)

QUIET = [NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, DUMMY, NEST]


def first_choice(world, kind, x=12.5, y=12.5):
    hero = spawn(world, kind, x, y)
    run(world)
    return report_unit(world, crown(world), hero.id).hero.aim


@pytest.mark.parametrize(
    ("kind", "pursuit"),
    [("warrior", Pursuit.PROWL), ("ranger", Pursuit.EXPLORE), ("rogue", Pursuit.PILFER)],
)
def test_in_the_same_place_each_class_chooses_in_character(kind, pursuit):
    world = make_world((60, 40), changes=QUIET, buildings=[("smithy", 12, 3), ("nest", 3, 21)])
    give(world, building(world, "smithy").till, 200)
    assert first_choice(world, kind).pursuit is pursuit


@pytest.mark.parametrize(
    ("kind", "pursuit"), [("warrior", Pursuit.DEFEND), ("rogue", Pursuit.LOOT)]
)
def test_a_warrior_answers_an_attack_on_the_town_while_a_rogue_goes_for_the_gold(kind, pursuit):
    world = make_world(changes=QUIET, units=[("giant_rat", 9, 3)], chests=[(4.5, 22.5, 100)])
    assert first_choice(world, kind).pursuit is pursuit


def test_a_rogue_takes_a_bounty_for_less_than_a_warrior():
    def price(kind):
        world = make_world((200, 12), changes=QUIET, units=[(kind, 5, 9)])
        return quote(world, crown(world), PostBounty(1, spot=(198.5, 4.5))).enough

    assert price("rogue") < price("warrior")


def test_a_rogue_steals_a_part_of_a_till():
    world = make_world(changes=QUIET, buildings=[("smithy", 12, 3)], units=[("rogue", 9, 9)])
    till = building(world, "smithy").till
    give(world, till, 200)
    run_until(world, EventKind.TILL_ROBBED)
    assert (till.gold, crown(world).ledger.totals[Flow.PLUNDER]) == (150, 50)


def test_a_ranger_shoots_and_gives_ground_where_a_warrior_closes_in():
    def ground_gained(kind):
        world = make_world(changes=QUIET, units=[(kind, 20, 15), ("goblin", 26, 15)])
        [died] = of_kind(run_until(world, EventKind.DIED), EventKind.DIED)
        assert died.subject == "goblin"
        return world.position(unit(world, kind))[0] - 20

    assert ground_gained("ranger") < -0.5 < 1 < ground_gained("warrior")


def test_a_choice_keeps_its_reasons_and_what_it_beat():
    world = make_world(changes=QUIET, units=[("rogue", 12, 12), ("dummy", 4, 20)])
    do(world, PostBounty(400, unit(world, "dummy").id))
    run(world)
    hero = report_unit(world, crown(world), unit(world, "rogue").id).hero
    reasons = hero.aim.reasons
    assert hero.aim.pursuit is Pursuit.BOUNTY
    assert min(reasons[Reason.REWARD], reasons[Reason.CHARACTER]) > 0
    assert max(reasons[Reason.DANGER], reasons[Reason.DISTANCE]) < 0
    scores = [sum(option.reasons.values()) for option in [hero.aim, *hero.passed_over]]
    assert len(scores) == 4
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize(("second_offer", "switches"), [(220, False), (400, True)])
def test_a_hero_sticks_with_a_choice_unless_another_is_much_better(second_offer, switches):
    world = make_world((90, 30), changes=QUIET, units=[("warrior", 5, 15)])
    do(world, PostBounty(200, spot=(88.5, 10.5)))
    run(world)
    hero = unit(world, "warrior").hero
    first = hero.aim.key
    do(world, PostBounty(second_offer, spot=(88.5, 20.5)))
    run(world, 20)
    assert (hero.aim.key != first) is switches


def test_a_wounded_hero_sleeps_in_its_guild_until_it_is_whole():
    world = make_world(changes=QUIET, buildings=[("warrior_guild", 12, 3)])
    guild = building(world, "warrior_guild")
    warrior = spawn(world, "warrior", 20, 12, guild)
    set_hp(world, warrior, 30)
    run_until(world, lambda: warrior.inside == guild.id)
    run_until(world, lambda: not warrior.inside)
    assert world.hp(warrior) == 90


@pytest.mark.parametrize(("trait", "flees"), [("timid", True), ("brave", False)])
def test_a_timid_hero_runs_from_odds_that_a_brave_one_faces(trait, flees):
    goblins = [("goblin", 24, y) for y in (14, 15, 16)]
    world = make_world(changes=QUIET, units=[("warrior", 20, 15), *goblins])
    hero = unit(world, "warrior").hero
    hero.traits = (trait,)
    run(world)
    assert (hero.aim.pursuit is Pursuit.FLEE) is flees


def test_a_hero_who_runs_in_time_gets_away_even_from_wolves():
    wolves = [("dire_wolf", 36, y) for y in (14, 15, 16)]
    world = make_world(changes=QUIET, units=[("rogue", 30, 15), *wolves])
    rogue = unit(world, "rogue")
    run_until(world, lambda: rogue.inside, 300)


def test_an_explorer_turns_back_from_a_fort_that_it_stumbles_on():
    world = make_world(
        (70, 14), changes=QUIET, units=[("ranger", 20, 7)], buildings=[("goblin_fort", 52, 4)]
    )
    do(world, PostBounty(100, spot=(60.5, 6.5)))
    events = run_until(world, EventKind.LAIR_SIGHTED) + run(world, 150)
    assert not of_kind(events, EventKind.HERO_FELL)
    assert not of_kind(events, EventKind.BOUNTY_WON)


def test_a_hero_with_a_lair_to_watch_keeps_on_the_move_between_it_and_the_town():
    world = make_world(
        changes=[*QUIET, FAR_SIGHT], units=[("warrior", 5, 9)], buildings=[("nest", 33, 23)]
    )
    warrior, trail = unit(world, "warrior"), []
    for _ in range(12):
        run(world, 25)
        trail.append(world.position(warrior))
    assert all(math.dist(at, (34.5, 24.5)) < 18 for at in trail[4:])
    assert sum(math.dist(*leg) for leg in pairwise(trail[4:])) > 3


def test_recruits_have_their_own_names_and_traits_that_fit_together():
    world = make_world(buildings=[("rogue_guild", 12, 3), ("rogue_guild", 18, 3)])
    for guild in list(world.town(crown(world)))[1:] * 4:
        do(world, Hire(guild.id))
    heroes = [hero for _, hero in world.heroes(crown(world))]
    assert len({hero.name for hero in heroes}) == 8
    assert len({hero.traits for hero in heroes}) > 3
    for hero in heroes:
        assert len(set(hero.traits)) == 2
        assert set(hero.traits) not in ({"brave", "timid"}, {"greedy", "loyal"})


def test_a_hero_levels_up_and_its_story_tells_what_happened():
    lesson = "units: {dummy: {hp: 20, habit: {experience: 120}}}"
    world = make_world(changes=[*QUIET, lesson], units=[("warrior", 9, 9), ("dummy", 12, 9)])
    do(world, PostBounty(100, unit(world, "dummy").id))
    run_until(world, EventKind.LEVEL_GAINED)
    report = report_unit(world, crown(world), unit(world, "warrior").id)
    assert (report.hero.level, report.seen.max_hp, report.attack) == (3, 110, 12)
    assert [(deed.kind, deed.amount) for deed in report.hero.story] == [
        (DeedKind.HIRED, 0),
        (DeedKind.WON_BOUNTY, 100),
        (DeedKind.LEARNT, 0),
        (DeedKind.LEVELLED, 3),
        (DeedKind.FIRST_KILL, 0),
    ]


def test_a_hero_whose_guild_is_gone_joins_the_next_one_built():
    world = make_world(buildings=[("rogue_guild", 12, 3)])
    do(world, Hire(building(world, "rogue_guild").id))
    do(world, Demolish(building(world, "rogue_guild").id))
    do(world, Build("rogue_guild", (3, 10)))
    run_until(world, EventKind.BUILT)
    run(world)
    assert (
        report_unit(world, crown(world), unit(world, "rogue").id).home
        == building(world, "rogue_guild").id
    )
