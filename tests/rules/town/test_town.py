"""Building, the crew's jobs, villagers and hiring."""

import math

import pytest

from game.content.definitions.units import Role
from game.rules.kingdom.commands import Refusal, Why, check, issue
from game.rules.kingdom.commands.construction import Build, Demolish, LayRoad, Upgrade
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.jobs import CancelJob, MoveJob, PauseJob
from game.rules.kingdom.entities import JobKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.queries.people import report_people
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import report_jobs
from game.storage.codec import state_hash
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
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
    units,
)

QUIET = [FAR_SIGHT, UNARMED_CASTLE, DUMMY]
SAME_PRICES = "rules: {works: {guild_growth: 1}}"


@pytest.mark.parametrize(
    ("kind", "prices"),
    [("market", [400, 600, 900]), ("warrior_guild", [600, 900, 1350]), ("tavern", [300] * 3)],
)
def test_each_further_market_or_guild_of_a_kind_costs_half_as_much_again(kind, prices):
    world = make_world(
        changes=[*QUIET, SAME_PRICES], gold=sum(prices), buildings=[("rogue_guild", 2, 20)]
    )
    for index, price in enumerate(prices):
        build = Build(kind, (12 + 6 * index, 3))
        assert check(world, crown(world), build) == price
        do(world, build)
    assert crown(world).treasury.gold == 0


@pytest.mark.parametrize(("gold", "verdict"), [(400, 400), (399, Refusal(Why.NO_GOLD, 1))])
def test_a_refusal_says_how_much_gold_is_short(gold, verdict):
    assert (
        check(make_world(gold=gold), crown(make_world(gold=gold)), Build("market", (12, 3)))
        == verdict
    )


@pytest.mark.parametrize(
    ("kind", "corner", "paint", "why"),
    [
        ("castle", (12, 3), [], Why.NOT_OFFERED),
        ("wolf_den", (12, 3), [], Why.NOT_OFFERED),
        ("palace", (12, 3), [], Why.NOT_OFFERED),
        ("house", (12, 0), [], Why.OFF_MAP),
        ("house", (-5, 900), [], Why.OFF_MAP),
        ("house", (34, 24), [], Why.UNSEEN),
        ("house", (8, 3), [], Why.TOO_CLOSE),
        ("house", (3, 7), [], Why.TOO_CLOSE),
        ("house", (12, 3), [("T", 13, 4, 1, 1)], Why.BAD_GROUND),
        ("house", (12, 3), [("H", 13, 4, 1, 1)], Why.BAD_GROUND),
        ("house", (12, 3), [("~", 12, 5, 1, 1)], Why.DOOR_BLOCKED),
        ("house", (14, 3), [("~", 11, 0, 1, 30)], Why.UNREACHABLE),
        ("house", (12, 3), [("#", 12, 0, 2, 3), ("#", 13, 5, 1, 25)], Why.BLOCKS_THE_WAY),
        ("house", (4, 15), [], Why.MONSTER_THERE),
    ],
)
def test_a_bad_spot_is_refused_with_its_reason_and_changes_nothing(kind, corner, paint, why):
    world = make_world(paint=paint, units=[("goblin", 5, 16)])
    before = state_hash(world)
    assert issue(world, crown(world), Build(kind, corner)) == Refusal(why)
    assert state_hash(world) == before


def test_a_mission_offers_only_what_it_lists():
    world = make_world(buildable=["house"])
    assert check(world, crown(world), Build("house", (9, 3))) == 80
    assert check(world, crown(world), Build("market", (9, 3))) == Refusal(Why.NOT_OFFERED)


def test_a_town_built_as_densely_as_it_may_be_keeps_every_door_joined_to_the_castle():
    crags = [("#", 12, 0, 1, 9), ("#", 12, 12, 1, 8), ("~", 16, 8, 6, 2)]
    world = make_world((26, 20), paint=crags, changes=QUIET, gold=10**6)
    for y in range(20):
        for x in range(26):
            issue(world, crown(world), Build("house" if (x + y) % 3 else "smithy", (x, y)))
    gate = building(world, "castle").footprint.door
    assert len(world.buildings) > 15
    assert all(
        world.grid_for(crown(world)).joined(gate, each.footprint.door)
        for each in world.town(crown(world))
    )
    assert nearest_site(world, crown(world), "house", gate) is None


def test_whoever_and_whatever_is_on_a_new_site_ends_up_beside_it():
    world = make_world(changes=QUIET, chests=[(14.5, 4.5, 50)])
    ranger = spawn(world, "ranger", 13.5, 4.5)
    do(world, Build("market", (12, 3)))
    run_until(world, EventKind.LOOTED, 60)
    assert not building(world, "market").footprint.holds(world.position(ranger))


def test_nothing_rises_until_the_crew_has_walked_out_and_then_it_goes_home():
    world = make_world(changes=QUIET)
    do(world, Build("market", (30, 20)))
    site = building(world, "market")
    run_until(world, lambda: report_jobs(world, crown(world))[0].progress)
    assert min(site.footprint.gap(world.position(it)) for it in units(world, "worker")) < 1
    assert (site.level, world.tick > 70) == (0, True)
    run_until(world, EventKind.BUILT)
    assert (site.level, site.hp, report_jobs(world, crown(world))) == (1, 800, [])
    run_until(world, lambda: all(it.inside for it in units(world, "worker")))


def test_a_building_has_three_levels_one_at_a_time():
    world = make_world(buildings=[("smithy", 10, 3)])
    smithy = building(world, "smithy")
    for price, level in [(500, 2), (900, 3)]:
        assert check(world, crown(world), Upgrade(smithy.id)) == price
        do(world, Upgrade(smithy.id))
        assert check(world, crown(world), Upgrade(smithy.id)) == Refusal(Why.UNFINISHED)
        run_until(world, EventKind.UPGRADED)
        assert smithy.level == level
    assert check(world, crown(world), Upgrade(smithy.id)) == Refusal(Why.TOP_LEVEL)


def two_sites():
    world = make_world(changes=QUIET)
    do(world, Build("house", (10, 3)))
    do(world, Build("tower", (4, 16)))
    return world, *(job.id for job in report_jobs(world, crown(world)))


def first_built(world):
    return of_kind(run_until(world, EventKind.BUILT), EventKind.BUILT)[0].subject


def test_jobs_are_done_in_the_order_of_the_list_which_the_player_can_change():
    assert first_built(two_sites()[0]) == "house"
    world, house, tower = two_sites()
    do(world, MoveJob(tower, 0))
    assert [job.id for job in report_jobs(world, crown(world))] == [tower, house]
    assert first_built(world) == "tower"


def test_a_paused_job_waits_until_it_is_resumed():
    world, house, _ = two_sites()
    do(world, PauseJob(house, True))
    assert first_built(world) == "tower"
    run(world, 60)
    assert report_jobs(world, crown(world))[0].progress == 0
    do(world, PauseJob(house, False))
    assert first_built(world) == "house"


def test_the_crew_passes_over_a_job_with_a_monster_beside_it():
    world, *_ = two_sites()
    spawn(world, "dummy", 16, 3)
    assert [job.threatened for job in report_jobs(world, crown(world))] == [True, False]
    assert first_built(world) == "tower"


def test_cancelling_refunds_everything_and_clears_the_site():
    world = make_world(buildings=[("smithy", 10, 3)])
    do(world, Build("market", (3, 10)))
    do(world, Upgrade(building(world, "smithy").id))
    run(world, 30)
    for job in report_jobs(world, crown(world)):
        do(world, CancelJob(job.id))
    assert (crown(world).treasury.gold, crown(world).ledger.totals[Flow.REFUNDS]) == (2000, 900)
    assert check(world, crown(world), Build("market", (3, 10))) == 400


def test_demolishing_returns_a_part_and_the_castle_cannot_be_demolished():
    world = make_world(buildings=[("smithy", 10, 3, 2)], gold=0)
    smithy = building(world, "smithy").id
    do(world, Demolish(smithy))
    assert (
        crown(world).treasury.gold
        == crown(world).ledger.totals[Flow.DEMOLITION]
        == (350 + 500) * 0.4
    )
    assert check(world, crown(world), Demolish(smithy)) == Refusal(Why.GONE)
    assert check(world, crown(world), Demolish(crown(world).castle)) == Refusal(Why.NEEDED)


def test_the_crew_repairs_damage_unasked():
    world = make_world(buildings=[("smithy", 10, 3)])
    building(world, "smithy").hp = 800
    run(world)
    assert [job.kind for job in report_jobs(world, crown(world))] == [JobKind.REPAIR]
    run_until(world, EventKind.REPAIRED)
    assert building(world, "smithy").hp == 900


def test_a_road_costs_only_the_tiles_that_need_paving_and_is_laid_by_the_crew():
    world = make_world(paint=[("=", 8, 9, 2, 1), ("~", 12, 9, 1, 1)])
    road = LayRoad(tuple((x, 9) for x in range(-2, 14)))
    assert check(world, crown(world), road) == 11 * 4
    do(world, road)
    assert check(world, crown(world), road) == Refusal(Why.NOTHING_TO_PAVE)
    assert (
        len(survey(world, crown(world)).planned_roads),
        survey(world, crown(world)).roads.sum(),
    ) == (11, 0)
    run_until(world, lambda: not report_jobs(world, crown(world)))
    assert (survey(world, crown(world)).roads.sum(), world.grid_for(crown(world)).pace[9, 3]) == (
        11,
        1.5,
    )


def test_cancelling_a_road_refunds_what_is_not_yet_laid():
    world = make_world()
    do(world, LayRoad(tuple((x, 9) for x in range(4, 20))))
    run_until(world, lambda: world.roads.sum() == 5)
    do(world, CancelJob(report_jobs(world, crown(world))[0].id))
    assert crown(world).treasury.gold == 2000 - 5 * 4


def test_villagers_wander_near_home_flee_indoors_and_die_with_it():
    world = make_world(buildings=[("house", 24, 14)], changes=QUIET)
    house, villagers = building(world, "house"), units(world, "villager")
    distances = []
    for _ in range(100):
        run(world)
        distances.append(math.dist(world.position(villagers[0]), house.footprint.door))
    assert 2 < max(distances) < 10
    for corner in [(21, 12), (29, 12), (21, 20), (29, 20)]:
        spawn(world, "dummy", *corner)
    run_until(world, lambda: all(each.inside for each in villagers), 100)
    house.hp = 0
    assert [it.subject for it in of_kind(run(world), EventKind.DIED)] == ["villager"] * 2
    assert not report_people(world, crown(world), Role.VILLAGER)


def test_a_guild_holds_four_heroes_and_has_room_again_when_one_dies():
    world = make_world(buildings=[("warrior_guild", 10, 3)])
    hire = Hire(building(world, "warrior_guild").id)
    assert [issue(world, crown(world), hire) for _ in range(5)] == [None] * 4 + [
        Refusal(Why.GUILD_FULL)
    ]
    assert crown(world).treasury.gold == 2000 - 4 * 150
    set_hp(world, unit(world, "warrior"), 0)
    run(world)
    assert check(world, crown(world), hire) == 150


@pytest.mark.parametrize(("castle", "level", "hp"), [(1, 1, 90), (2, 3, 110), (3, 5, 130)])
def test_a_greater_castle_draws_more_seasoned_recruits(castle, level, hp):
    world = make_world(buildings=[("warrior_guild", 10, 3)])
    building(world, "castle").level = castle
    do(world, Hire(building(world, "warrior_guild").id))
    [recruit] = report_people(world, crown(world), Role.HERO)
    assert (recruit.hero.level, recruit.seen.hp, recruit.seen.max_hp) == (level, hp, hp)


def test_only_a_finished_guild_hires():
    world = make_world()
    do(world, Build("rogue_guild", (10, 3)))
    assert check(world, crown(world), Hire(building(world, "rogue_guild").id)) == Refusal(
        Why.UNFINISHED
    )
    assert check(world, crown(world), Hire(crown(world).castle)) == Refusal(Why.NOT_OFFERED)


def test_a_guild_hires_by_itself_only_above_its_floor():
    world = make_world(buildings=[("warrior_guild", 10, 3)], gold=649)
    guild = building(world, "warrior_guild").id
    do(world, SetHireFloor(guild, 500))
    assert not of_kind(run(world, 5), EventKind.RECRUITED)
    give(world, crown(world).treasury, 1)
    assert len(of_kind(run(world, 5), EventKind.RECRUITED)) == 1
    do(world, SetHireFloor(guild, None))
    give(world, crown(world).treasury, 1000)
    assert not of_kind(run(world, 5), EventKind.RECRUITED)
