"""What needs attention, where gold lies idle, and the registers."""

import pytest

from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.commands.construction import Build, Demolish, Upgrade
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.jobs import MoveJob, PauseJob
from game.rules.kingdom.commands.taxes import SetOnRounds, SetTaxPolicy
from game.rules.kingdom.queries.concerns import Matter, idle_gold, needs_attention
from game.rules.kingdom.queries.registers import FILTERS, Filter, Register, read_register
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
    run,
    run_until,
    set_hp,
    spawn,
    unit,
)

QUIET = [NO_TRAITS, UNARMED_CASTLE, FAR_SIGHT, DUMMY, NEST]
DARK = (58.5, 28.5)


def town(*buildings, gold=0, changes=QUIET, **more):
    return make_world((60, 30), buildings=buildings, changes=changes, gold=gold, **more)


def concerns(world, matter):
    found = [*needs_attention(world, crown(world)), *idle_gold(world, crown(world))]
    return [(it.entity, it.subject, it.amount) for it in found if it.matter is matter]


def passing(world, register):
    """The places in the register of the rows that each of its filters keeps."""
    rows = read_register(world, crown(world), register)
    return {
        each: [place for place, row in enumerate(rows) if each in row.passes]
        for each in FILTERS[register]
    }


def test_a_quiet_kingdom_has_no_concerns():
    world = town(("market", 14, 3))
    assert needs_attention(world, crown(world)) == idle_gold(world, crown(world)) == []


def test_the_castle_can_be_upgraded_once_the_gold_is_there_and_until_it_is_ordered():
    world = town(gold=799)
    assert not concerns(world, Matter.CASTLE_UPGRADE)
    give(world, crown(world).treasury, 1)
    assert concerns(world, Matter.CASTLE_UPGRADE) == [(crown(world).castle, "castle", 800)]
    do(world, Upgrade(crown(world).castle))
    give(world, crown(world).treasury, 5000)
    assert not concerns(world, Matter.CASTLE_UPGRADE)


def test_it_is_a_concern_when_gold_waits_and_no_collector_is_on_the_road():
    world = town(("smithy", 14, 3))
    give(world, building(world, "smithy").till, 40)
    run(world, 3)
    assert not concerns(world, Matter.NO_COLLECTOR)
    set_hp(world, unit(world, "collector"), 0)
    run(world)
    assert concerns(world, Matter.NO_COLLECTOR) == [(crown(world).castle, "castle", 40)]


def test_a_lost_caravan_is_a_concern_until_it_is_replaced():
    world = town(("trading_post", 48, 4))
    run(world, 5)
    set_hp(world, unit(world, "caravan"), 0)
    run(world, 400)
    post = building(world, "trading_post")
    assert concerns(world, Matter.CARAVAN_LOST) == [(post.id, "trading_post", 0)]
    run(world)
    assert not concerns(world, Matter.CARAVAN_LOST)


@pytest.mark.parametrize(("gap", "beset"), [(8.0, True), (8.1, False)])
@pytest.mark.parametrize("kind", ["market", "tavern", "library", "house"])
def test_a_monster_within_8_tiles_of_a_shop_is_a_concern(kind, gap, beset):
    world = town((kind, 24, 3))
    x, y = building(world, kind).footprint.centre
    spawn(world, "dummy", x, y + gap)
    assert bool(concerns(world, Matter.MONSTER_AT_SHOP)) is (beset and kind != "house")


@pytest.mark.parametrize(("gold", "full"), [(599, False), (600, True)])
def test_a_till_is_full_at_600(gold, full):
    world = town(("smithy", 14, 3))
    give(world, building(world, "smithy").till, gold)
    assert bool(concerns(world, Matter.TILL_FULL)) is full


def test_goods_are_wanted_when_a_hero_could_pay_for_them_and_no_building_sells_them():
    def unsold(*shops, gold, **items):
        world = town(*shops)
        hero = spawn(world, "warrior", 30.5, 20.5)
        hero.hero.items.update(items)
        give(world, hero.purse, gold)
        return {subject for _, subject, _ in concerns(world, Matter.NOT_SOLD)}

    shops = ("smithy", 14, 3), ("market", 20, 3), ("library", 26, 3)
    assert unsold(gold=99) == set()
    assert unsold(gold=100) == {"weapon", "armour", "healing_potion"}
    assert unsold(*shops, gold=199, weapon=1) == set()
    assert unsold(*shops, gold=200, weapon=1) == {"weapon", "speed_potion"}


def test_idle_gold_names_the_fullest_till_off_the_rounds_and_each_under_the_threshold():
    sums = {"off": 90, "fullest": 200, "under": 39, "enough": 40, "small": 1, "empty": 0}
    world = town(*(("smithy", 12 + 6 * place, 3, name) for place, name in enumerate(sums)))
    for name, gold in sums.items():
        give(world, building(world, name).till, gold)
        do(world, SetOnRounds(building(world, name).id, name not in ("off", "fullest")))

    def named():
        return [
            (it.matter, world.buildings[it.entity].name) for it in idle_gold(world, crown(world))
        ]

    small = Matter.BELOW_THRESHOLD
    assert named() == [(Matter.OFF_ROUNDS, "fullest"), (small, "under"), (small, "small")]
    assert idle_gold(world, crown(world))[0].at == building(world, "fullest").footprint.centre
    do(world, SetTaxPolicy(20, 6))
    assert named()[1:] == [(small, "small")]


def test_idle_gold_names_the_largest_bounty_that_no_hero_has_taken_for_two_minutes():
    world = town(gold=900, changes=[EMPTY_CASTLE, NO_TRAITS])
    for gold in (50, 300, 100):
        do(world, PostBounty(gold, spot=DARK))
    small, largest, _ = crown(world).bounties
    run(world, 599)
    assert not idle_gold(world, crown(world))
    run(world)
    assert [(it.entity, it.amount, it.at) for it in idle_gold(world, crown(world))] == [
        (largest, 300, DARK)
    ]
    do(world, CancelBounty(largest))
    do(world, RaiseBounty(small, 400))
    spawn(world, "ranger", 30.5, 20.5)
    run(world)
    assert [it.amount for it in idle_gold(world, crown(world))] == [100]


def test_the_heroes_filters():
    world = town(("warrior_guild", 14, 3), ("nest", 50, 20), gold=900)
    guild = building(world, "warrior_guild")
    spawn(world, "warrior", 40.5, 20.5, guild)
    do(world, PostBounty(300, building(world, "nest").id))
    run(world)
    idle, wounded, restless = (spawn(world, "warrior", 9.5, y, guild) for y in (12, 14, 16))
    spawn(world, "rogue", 9.5, 18.5)
    set_hp(world, wounded, 89)
    restless.hero.discontent = 600
    assert passing(world, Register.HEROES) == {
        Filter.IDLE: [],
        Filter.ON_A_BOUNTY: [0],
        Filter.WOUNDED: [2],
        Filter.RESTLESS: [3],
        Filter.GUILDLESS: [4],
    }
    do(world, Demolish(guild.id))
    building(world, "nest").hp = 0
    run_until(world, lambda: 1 in passing(world, Register.HEROES)[Filter.IDLE], 200)
    assert read_register(world, crown(world), Register.HEROES)[1].report.seen.id == idle.id
    assert passing(world, Register.HEROES)[Filter.GUILDLESS] == [0, 1, 2, 3, 4]


def test_the_guilds_filters():
    world = town(("rogue_guild", 14, 3), ("ranger_guild", 40, 3), ("market", 24, 3), gold=2000)
    for kind, count in (("rogue_guild", 4), ("ranger_guild", 3)):
        for _ in range(count):
            do(world, Hire(building(world, kind).id))
    do(world, Build("warrior_guild", (14, 20)))
    spawn(world, "dummy", 42, 12.5)
    expected = {Filter.WITH_ROOM: [1], Filter.FULL: [0], Filter.MONSTERS_NEAR: [1]}
    assert passing(world, Register.GUILDS) == expected


def test_the_jobs_filters_keep_the_crews_order():
    world = town(("smithy", 30, 3), ("market", 40, 3), gold=2000)
    do(world, Build("house", (20, 20)))
    do(world, Upgrade(building(world, "smithy").id))
    building(world, "market").hp -= 50
    run(world)
    house, _, repair = crown(world).jobs
    do(world, MoveJob(repair.id, 0))
    do(world, PauseJob(house.id, True))
    assert passing(world, Register.JOBS) == {
        Filter.DAMAGED: [0],
        Filter.BUILDING: [1],
        Filter.PAUSED: [1],
        Filter.UPGRADING: [2],
    }


def test_the_incomes_filters_and_that_no_register_lists_the_enemy():
    tills = ("market", 14, 3), ("house", 36, 3), ("smithy", 40, 3)
    world = town(*tills, ("tower", 24, 3), ("nest", 50, 20))
    give(world, building(world, "market").till, 1)
    do(world, SetOnRounds(building(world, "house").id, False))
    spawn(world, "dummy", 39, 9)
    expected = {Filter.WITH_GOLD: [0], Filter.OFF_ROUNDS: [1], Filter.SHOP_BESET: [2]}
    assert passing(world, Register.INCOMES) == expected
    listed = [
        row.report.seen.kind
        for each in Register
        for row in read_register(world, crown(world), each)
    ]
    assert listed == ["market", "house", "smithy"]
