"""Several crowns on one map: each has its own gold, fog, gates, research and fate."""

from dataclasses import is_dataclass

import numpy as np
import pytest

from game.content.definitions.units import Role
from game.content.geometry import Rect
from game.rulers import RULERS
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.commands import Refusal, Why
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Demolish, LayRoad, Upgrade
from game.rules.kingdom.commands.debug import LiftFog
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.taxes import SetUrgent
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.economy.chests import open_chest
from game.rules.kingdom.entities import Blow, Outcome
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.layers import Layer
from game.rules.kingdom.queries.registers import Register
from game.rules.kingdom.tick import tick
from game.rules.kingdom.town.sites import add_building, pave
from game.text.kingdom.recap import explanation
from tests.worlds import (
    NEST,
    NO_TRAITS,
    PLAIN_MARKET,
    QUIET,
    SECOND,
    building,
    crown,
    do,
    give,
    is_alive,
    make_world,
    march,
    of_kind,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
    view,
)

RIVAL = ("castle", 80, 2, SECOND)


def two_crowns(*buildings, changes=(), **level):
    return make_world((90, 40), changes=changes, buildings=[RIVAL, *buildings], **level)


def owned(world, kind, owner):
    things = (*world.buildings.values(), *world.units.values())
    return next(it for it in things if (it.kind, it.owner) == (kind, owner))


def test_each_crown_collects_its_own_taxes_into_its_own_books():
    world = two_crowns(("market", 70, 3, SECOND), changes=PLAIN_MARKET)
    run(world, 600)
    first, second = (it.ledger.totals[Flow.TAXES] for it in world.crowns.values())
    assert (first, second > 100) == (0, True)
    assert [it.treasury.gold for it in world.crowns.values()] == [2000, 2000 + second]


def test_a_command_is_paid_for_by_its_issuer_and_cannot_touch_anothers_things():
    world = two_crowns(("market", 70, 3, SECOND), ("ranger_guild", 70, 12, SECOND), mapped=True)
    market, guild = owned(world, "market", 2), owned(world, "ranger_guild", 2)
    for command in (
        Upgrade(market.id),
        Demolish(market.id),
        Hire(guild.id),
        SetUrgent(market.id, True),
    ):
        assert view(world).check(command) == Refusal(Why.GONE)
    do(world, Hire(guild.id), owner=2)
    assert (unit(world, "ranger").owner, crown(world).treasury.gold) == (2, 2000)
    assert crown(world, 2).treasury.gold < 2000


def test_a_crown_is_told_only_what_it_owns_or_sees():
    world = two_crowns(("ranger_guild", 70, 12, SECOND), ("house", 10, 3, SECOND))
    do(world, Hire(owned(world, "ranger_guild", 2).id), owner=2)
    assert [it.kind for it in view(world, 2).events] == [EventKind.RECRUITED]
    assert not view(world).events
    do(world, Demolish(owned(world, "house", 2).id), owner=2)
    assert [(it.kind, it.rival) for it in view(world).events] == [(EventKind.DEMOLISHED, 2)]


def test_two_crowns_with_as_many_researches_each_get_their_own():
    world = two_crowns(changes=QUIET, units=[("warrior", 9.5, 9.5), ("warrior", 79.5, 9.5, SECOND)])
    ours, theirs = units(world, "warrior")
    attack, health = stats.attack(world, ours), stats.max_hp(world, ours)
    crown(world).researched.append("tempered_steel")
    crown(world, 2).researched.append("field_medicine")
    figures = [(stats.attack(world, it), stats.max_hp(world, it)) for it in (ours, theirs)]
    assert figures == [(attack + 2, health), (attack, health + 15)]


def test_a_rivals_hero_does_not_show_its_crowns_research():
    drill = "research: {drill: {name: D, price: 1, seconds: 1, heroes: {attack: 5, hp: 9}}}"
    world = make_world(
        changes=drill, buildings=[("castle", 30, 2, SECOND)], units=[("warrior", 9, 9, SECOND)]
    )
    rival = unit(world, "warrior").id
    before, own = view(world).report_unit(rival), view(world, 2).report_unit(rival)
    crown(world, 2).researched.append("drill")
    assert before
    assert view(world).report_unit(rival) == before
    assert view(world, 2).report_unit(rival).attack == own.attack + 5


def test_a_gate_opens_only_to_its_own_crown():
    wall = [("gate" if y == 20 else "wall", 45, y) for y in range(40)]
    world = two_crowns(*wall, changes=QUIET, mapped=True)
    walkers = [spawn(world, "worker", 41.5, 20.5, owner=owner) for owner in (1, 2)]
    march(world, [(it, (50.5, 20.5)) for it in walkers], 100)
    assert [world.position(it)[0] > 46 for it in walkers] == [True, False]


@pytest.mark.parametrize("hostile", [False, True])
def test_the_table_of_hostility_says_whether_crowns_fight(hostile):
    heroes = [("warrior", 40.5, 20.5), ("warrior", 42.5, 20.5, SECOND)]
    world = two_crowns(("tower", 44, 16, SECOND), changes=QUIET, units=heroes)
    world.set_hostile(1, 2, hostile=hostile)
    hits = of_kind(run(world, 30), EventKind.HIT)
    assert {it.rival for it in hits} == ({0, 2} if hostile else set())


def test_a_bounty_is_paid_to_its_own_crowns_heroes_or_else_refunded():
    heroes = [("warrior", 37.5, 20.5, SECOND)]
    world = two_crowns(changes=QUIET, units=[*heroes, ("dummy", 36.5, 20.5)])
    do(world, LiftFog(True))
    dummy = unit(world, "dummy")
    for owner in world.crowns:
        do(world, PostBounty(300, dummy.id), owner)
    world.bodies.hp[dummy.slot] = 1
    run_until(world, lambda: not is_alive(world, dummy))
    assert [it.ledger.totals[Flow.REWARDS] for it in world.crowns.values()] == [0, 300]
    assert [it.tally.monsters_killed for it in world.crowns.values()] == [0, 1]
    assert crown(world).treasury.gold == 2000


def test_a_load_that_a_rivals_hero_picks_up_counts_as_its_spoils():
    world = two_crowns(changes=QUIET, units=[("rogue", 42.5, 20.5, SECOND)])
    collector = spawn(world, "collector", 40.5, 20.5)
    give(world, collector.purse, 80)
    set_hp(world, collector, 0)
    run_until(world, lambda: unit(world, "rogue").purse.gold)
    assert [it.tally.spoils for it in world.crowns.values()] == [0, 80]


def test_raiders_make_for_the_castle_that_is_nearest_to_where_they_came_from():
    waves = [{"at_seconds": 1, "place": "east", "units": {"goblin": 2}}]
    world = two_crowns(changes=QUIET, waves=waves, places={"east": (60.5, 30.5)})
    run(world, 300)
    assert [world.castle_of(it).hurt_at > 0 for it in world.crowns.values()] == [False, True]


def test_an_event_is_the_players_unless_it_names_its_crowns():
    then = {"gold": 7, "wave": {"place": "south", "units": {"dummy": 3}}}
    events = [
        {"when": {"seconds": 1}, "then": then},
        {"when": {"seconds": 1}, "crowns": [1, 2], "then": {"gold": 50}},
    ]
    world = two_crowns(changes=QUIET, events=events, places={"south": (45.5, 35.5)})
    run(world, 200)
    assert [it.treasury.gold for it in world.crowns.values()] == [2057, 2050]
    assert len(world.monsters()) == 3


def test_the_first_crown_to_meet_the_goals_wins_and_the_rest_are_told_so():
    goals = [{"kind": "hold_gold", "gold": 2100}]
    world = two_crowns(
        ("house", 12, 3), ("market", 70, 3, SECOND), goals=goals, changes=PLAIN_MARKET
    )
    run_until(world, lambda: world.is_over)
    assert [it.outcome for it in world.crowns.values()] == [Outcome.DEFEAT, Outcome.VICTORY]
    assert explanation(view(world)) == "The Violet Crown has met the goals first."


def test_a_crown_whose_castle_falls_is_out_and_the_rest_play_on():
    world = two_crowns(("market", 70, 3, SECOND), units=[("warrior", 60.5, 20.5, SECOND)])
    give(world, unit(world, "warrior").purse, 70)
    do(world, PostBounty(100, spot=(45.5, 35.5)), owner=2)
    forfeit = 100 * world.rules.bounties.forfeit_percent // 100
    world.castle_of(crown(world, 2)).hp = 0
    [news] = of_kind(run(world, 50), EventKind.CROWN_FELL)
    assert (news.rival, view(world).outcome, world.tick) == (2, Outcome.RUNNING, 50)
    assert {it.owner for it in (*world.units.values(), *world.buildings.values())} == {1}
    assert [it.contents.gold for it in world.chests.values()] == [70 + forfeit]
    run(reloaded(world), 5)


def test_a_site_that_a_rival_has_taken_unseen_costs_nothing_and_is_then_known():
    world = two_crowns(("market", 40, 20, SECOND), mapped=True)
    do(world, order := Build("house", (40, 20)))
    assert [it.kind for it in view(world).events] == [EventKind.SITE_TAKEN]
    assert (crown(world).treasury.gold, crown(world).jobs) == (2000, [])
    assert view(world).check(order) == Refusal(Why.TOO_CLOSE)


def test_a_wall_leaves_out_the_tiles_that_a_rival_has_built_on_and_refunds_them():
    world = two_crowns(mapped=True)
    do(world, RaiseWall("wall", tuple((x, 16) for x in range(8, 16))))
    add_building(world, 2, "house", Rect(12, 15, 2, 2), 1)
    run_until(world, lambda: not crown(world).jobs, 3000)
    assert [it.footprint.x for it in world.walls(crown(world))] == [8, 9, 10, 11, 14, 15]
    assert crown(world).treasury.gold == 2000 - 6 * world.content.buildings["wall"].levels[0].price


def test_a_rivals_building_is_remembered_as_it_was_last_seen():
    world = two_crowns(("market", 40, 20, SECOND), changes=QUIET)
    market, scout = owned(world, "market", 2), spawn(world, "worker", 38.5, 20.5)
    place(world, scout, 5.5, 10.5)
    do(world, Demolish(market.id), owner=2)
    run(world)
    assert view(world).report_building(market.id).seen.owner == 2
    place(world, scout, 38.5, 20.5)
    assert view(world).report_building(market.id) is None


def test_a_rivals_hero_shows_its_looks_and_not_its_purse_or_its_plans():
    world = two_crowns(units=[("warrior", 9.5, 9.5, SECOND)])
    warrior = unit(world, "warrior")
    give(world, warrior.purse, 90)
    run(world, 2)
    theirs, ours = (view(world, it).report_unit(warrior.id) for it in (2, 1))
    assert (theirs.gold, bool(theirs.seen.aim)) == (90, True)
    assert (ours.gold, ours.hero, ours.seen.aim, ours.seen.name) == (
        0,
        None,
        None,
        theirs.seen.name,
    )


def plain(value):
    if isinstance(value, np.ndarray):
        return value.tolist()
    if is_dataclass(value) and hasattr(value, "__dict__"):
        value = vars(value)
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if key != "type"}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def all_that_is_shown(it):
    """Every query of a view, with the verdicts on commands all over the map."""
    tiles = [(x, y) for x in range(2, 86, 4) for y in range(2, 36, 4)]
    orders = [Build("house", at) for at in tiles] + [
        LayRoad(tuple(tiles)),
        RaiseWall("wall", tuple(tiles)),
    ]
    reports = (it.survey, it.report_gold, it.report_books, it.report_goals, it.report_finds)
    reports += (it.report_town, it.report_lairs, it.report_jobs, it.needs_attention, it.idle_gold)
    return plain(
        [
            [report() for report in reports],
            [it.marks(layer) for layer in Layer],
            [it.read_register(each) for each in Register],
            [it.report_people(role) for role in Role],
            [(it.report_unit(each), it.report_building(each)) for each in range(60)],
            it.report_foes(),
            [it.quote(PostBounty(200, each)) for each in range(60) if it.is_known_enemy(each)],
            [it.check(order) for order in orders],
            it.nearest_site("market", (50, 20)),
            it.trade_prospect("trading_post", Rect(70, 20, 3, 3)),
            list(it.events),
        ]
    )


@pytest.mark.parametrize("stance", ["peace", "war"])
def test_what_a_rival_does_under_the_fog_changes_neither_the_view_nor_the_stewards_commands(stance):
    def a_world():
        world = two_crowns(
            ("market", 60, 10, SECOND),
            ("nest", 60, 30),
            changes=[NO_TRAITS, NEST],
            units=[("warrior", 9.5, 9.5)],
            chests=[(66.5, 20.5, 90)],
            stances=[{"with": 2, "is": stance}],
        )
        for lifted in (True, False):
            do(world, LiftFog(lifted))
        return world

    quiet, busy = a_world(), a_world()
    rogue = spawn(busy, "rogue", 66.5, 20.5, owner=2)
    open_chest(busy, next(iter(busy.chests.values())), rogue)
    hit(busy, Blow(rogue.id, 40, 2), building(busy, "nest"))
    do(busy, Demolish(owned(busy, "market", 2).id), owner=2)
    crown(busy, 2).researched.append("ballistae")
    for y in range(1, 12):
        pave(busy, crown(busy, 2), (54, y))
        add_building(busy, 2, "wall", Rect(50, y, 1, 1), 1)
    quiet.last_id = busy.last_id  # ids are dealt from one pack, and mean nothing
    assert all_that_is_shown(view(quiet, 2)) != all_that_is_shown(view(busy, 2))

    given = {quiet: [], busy: []}
    memories = {quiet: {}, busy: {}}
    for _ in range(4):
        assert all_that_is_shown(view(quiet)) == all_that_is_shown(view(busy))
        for world in (quiet, busy):
            for _ in range(15):
                for command in RULERS["steward"](view(world), memories[world]):
                    given[world].append(command)
                    do(world, command)
                tick(world)
    assert given[quiet] == given[busy] != []
