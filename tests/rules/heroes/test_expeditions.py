"""Heroes who band together against what would kill each alone, and who recover after a retreat."""

import math

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.expeditions import Readiness
from game.rules.kingdom.queries.expeditions import report_expedition
from game.rules.kingdom.queries.offers import Objection, quote
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    apart,
    building,
    crown,
    do,
    give,
    hero_of_level,
    make_world,
    of_kind,
    pursuit,
    reloaded,
    reveal,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

DEN = """
buildings:
  nest: {levels: [{hp: 500}], lair: {brood: [dire_wolf], sallies: [7]}}
"""
HOMEBODIES = "units: {dire_wolf: {habit: {roams: 2, experience: 0}}}"
STRUNG_OUT = [("warrior", x, 12) for x in (6, 30, 52, 74)]
NO_EXPEDITIONS = "rules: {expeditions: {least_odds: 1000}}"
HEEDLESS = """
rules:
  judgement: {flee_odds: 1000, flee_below_percent: 0, sleep_below_percent: 0, danger: 0}
"""


def against_the_den(heroes=STRUNG_OUT, changes=(), buildings=(), gold=1500):
    world = make_world(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN, *changes],
        buildings=[("nest", 92, 10), *buildings],
        units=heroes,
    )
    do(world, PostBounty(gold, building(world, "nest").id))
    return world, next(iter(crown(world).bounties.values()))


def states(world, bounty):
    return [
        member.readiness for member in report_expedition(world, crown(world), bounty.id).members
    ]


def test_an_expedition_beats_a_lair_that_kills_its_members_one_by_one():
    """No one flees here, so that the only difference is whether they wait for each other."""

    def outcome(*changes):
        band = [("warrior", x, 12) for x in (4, 24, 44, 64, 82)]
        world, _ = against_the_den(band, [HEEDLESS, HOMEBODIES, *changes], gold=2000)
        run_until(
            world,
            lambda: crown(world).tally.lairs_destroyed or not any(world.heroes(crown(world))),
            1200,
        )
        return crown(world).tally.lairs_destroyed, crown(world).tally.heroes_lost

    assert outcome(NO_EXPEDITIONS) == (0, 5)
    assert outcome() in [(1, 0), (1, 1)]


def test_with_their_wits_about_them_they_win_and_all_come_home():
    world, _ = against_the_den([*STRUNG_OUT, ("cleric", 8, 14), ("wizard", 10, 14)])
    run_until(world, EventKind.BOUNTY_WON, 1200)
    assert crown(world).tally.heroes_lost == 0
    assert DeedKind.MARCHED in [deed.kind for deed in unit(world, "warrior").hero.story]


def test_they_muster_first_and_then_keep_together_at_the_pace_of_the_slowest():
    world, bounty = against_the_den(
        [("rogue", 70, 12), ("dwarf", 6, 12), ("ranger", 40, 5), ("warrior", 20, 20)]
    )
    band = [each for each, _ in world.heroes(crown(world))]
    run_until(world, EventKind.EXPEDITION_LEFT)
    assert all(math.dist(world.position(it), bounty.expedition.muster) < 5 for it in band)
    while max(xs := [world.position(each)[0] for each in band]) < 82:
        assert max(xs) - min(xs) < 8
        run(world)


def test_they_buy_potions_and_sleep_off_wounds_before_they_muster():
    world, bounty = against_the_den(buildings=[("market", 12, 3)])
    buyer, hurt, *_ = units(world, "warrior")
    give(world, buyer.purse, 200)
    set_hp(world, hurt, 68)
    run_until(world, EventKind.EXPEDITION_FORMED)
    assert states(world, bounty)[1] is Readiness.RESTING
    run_until(world, EventKind.EXPEDITION_LEFT)
    assert (buyer.hero.items["healing_potion"], world.hp(hurt)) == (2, 90)


def test_one_who_saves_for_gear_spends_it_on_potions_for_an_expedition():
    world, bounty = against_the_den(buildings=[("market", 12, 3), ("smithy", 18, 3)])
    saver = units(world, "warrior")[1]
    saver.hero.items |= {"weapon": 1, "armour": 1}
    building(world, "smithy").level = 2
    give(world, saver.purse, 150)
    run_until(world, EventKind.EXPEDITION_FORMED)
    assert states(world, bounty)[1] is Readiness.STOCKING
    run_until(world, EventKind.EXPEDITION_LEFT)
    assert saver.hero.items["healing_potion"] == 1


def test_a_safe_bounty_needs_no_expedition():
    world = make_world(
        (100, 24), changes=[*QUIET, FAR_SIGHT], buildings=[("nest", 92, 10)], units=STRUNG_OUT
    )
    do(world, PostBounty(900, building(world, "nest").id))
    assert not of_kind(run_until(world, EventKind.BOUNTY_WON), EventKind.EXPEDITION_FORMED)


def test_no_one_musters_against_a_monster_that_is_at_the_gates():
    world = make_world(
        changes=QUIET, units=[("troll", 12, 5), *[("warrior", 20 + x, 20) for x in range(4)]]
    )
    do(world, PostBounty(900, unit(world, "troll").id))
    events = run_until(world, lambda: len(unit(world, "troll").attackers) > 1, 80)
    assert not of_kind(events, EventKind.EXPEDITION_FORMED)


def test_one_whom_no_one_joins_gives_up_rather_than_die_and_says_so():
    world, bounty = against_the_den(STRUNG_OUT[:1])
    events = run_until(world, EventKind.EXPEDITION_DISBANDED, 500)
    assert not of_kind(events, EventKind.EXPEDITION_LEFT)
    [answer] = quote(world, crown(world), RaiseBounty(bounty.id, 0)).answers
    assert answer.objection is Objection.GAVE_UP


def test_the_report_gives_readiness_what_can_be_reached_and_the_healing_that_is_known():
    places = [("market", 12, 3), ("tavern", 18, 3), ("market", 44, 19), ("tavern", 50, 19)]
    world = make_world(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 92, 10), *places],
        paint=[("~", 42, 17, 14, 7), (".", 43, 18, 12, 6)],
        units=STRUNG_OUT,
    )
    hero_of_level(world, "cleric", 8, 14, 5)
    do(world, PostBounty(2000, building(world, "nest").id))
    run_until(world, EventKind.EXPEDITION_FORMED)
    report = report_expedition(world, crown(world), max(crown(world).bounties))
    assert report.potion_shops == (building(world, "market").id,)
    assert [(it.id, it.free_beds) for it in report.resting_places] == [
        (building(world, "tavern").id, 3)
    ]
    assert [member.aid for member in report.members] == [()] * 4 + [("heal", "shield", "prayer")]
    assert report.might > report.enemy_might > 0


def routed_warrior():
    pack = [("goblin", 34, y) for y in (19, 20, 21, 22)]
    world = make_world(changes=QUIET, units=[("warrior", 30, 20), *pack])
    warrior = unit(world, "warrior")
    set_hp(world, warrior, 75)
    run_until(world, lambda: pursuit(warrior) is Pursuit.FLEE)
    run_until(world, lambda: pursuit(warrior) is not Pursuit.FLEE)
    return world, warrior


def test_a_hero_who_fled_recovers_before_it_takes_dangerous_work_at_any_price():
    world, warrior = routed_warrior()
    dummy = spawn(world, "dummy", 4, 22)
    [answer] = quote(world, crown(world), PostBounty(2000, dummy.id)).answers
    assert (answer.objection, answer.price) == (Objection.RECOVERING, None)
    do(world, PostBounty(2000, dummy.id))
    run_until(world, lambda: pursuit(warrior) is Pursuit.BOUNTY)
    assert world.hp(warrior) >= 81


def test_a_hero_as_badly_hurt_who_has_not_fled_takes_the_same_bounty():
    world = make_world(changes=QUIET, units=[("warrior", 20, 15), ("dummy", 4, 22)])
    set_hp(world, unit(world, "warrior"), 60)
    assert quote(world, crown(world), PostBounty(2000, unit(world, "dummy").id)).willing


def test_a_save_in_the_midst_of_it_all_changes_nothing():
    world, _ = against_the_den(
        [*STRUNG_OUT, ("cleric", 8, 14), ("wizard", 10, 14), ("necromancer", 9, 9)]
    )
    saved = reloaded(world)
    while crown(world).bounties:
        run(world, 23)
        run(saved, 23)
        saved = reloaded(saved)
    assert state_hash(saved) == state_hash(world)


@pytest.mark.parametrize("level", [1, 3, 4])
def test_at_the_least_price_a_hero_sets_out_or_gives_up_just_as_the_quote_says(level):
    world = make_world((100, 24), changes=[*QUIET, FAR_SIGHT, DEN], buildings=[("nest", 92, 10)])
    hero_of_level(world, "warrior", 70, 12, level)
    nest = building(world, "nest").id
    offer = PostBounty(quote(world, crown(world), PostBounty(1, nest)).enough, nest)
    terms = quote(world, crown(world), offer)
    do(world, offer)
    told = [event.kind for event in run(world, 480) if "expedition" in event.kind]
    end = EventKind.EXPEDITION_DISBANDED if terms.too_few else EventKind.EXPEDITION_LEFT
    assert told == [EventKind.EXPEDITION_FORMED, end]


def test_the_quote_names_the_sum_that_draws_enough_to_set_out():
    world = make_world(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 92, 10)],
        units=[("dwarf", 70, 12), ("wizard", 8, 12), ("cleric", 6, 12)],
    )
    nest = building(world, "nest").id
    terms = quote(
        world,
        crown(world),
        PostBounty(quote(world, crown(world), PostBounty(1, nest)).enough, nest),
    )
    assert (len(terms.willing), terms.too_few) == (1, True)
    do(world, PostBounty(terms.enough_for_a_band, nest))
    run_until(world, EventKind.EXPEDITION_LEFT, 460)


def test_no_one_leaves_the_muster_to_hunt_its_very_quarry():
    world = make_world(
        (70, 24),
        changes=[*QUIET, FAR_SIGHT],
        units=[("troll", 50, 12), ("warrior", 36, 12), ("warrior", 5, 12)],
    )
    troll = unit(world, "troll")
    do(world, PostBounty(quote(world, crown(world), PostBounty(1, troll.id)).enough, troll.id))
    run_until(world, EventKind.EXPEDITION_FORMED, 10)
    for _ in range(100):
        run(world)
        assert Pursuit.HUNT not in map(pursuit, units(world, "warrior"))


def test_they_keep_together_where_the_road_leads_away_from_the_enemy():
    switchback = [("~", 40, 0, 2, 50), ("~", 46, 8, 2, 52)]
    band = [("rogue", 8, 12), ("dwarf", 6, 12), ("ranger", 8, 14), ("warrior", 6, 14)]
    world = make_world(
        (80, 60),
        changes=[*QUIET, FAR_SIGHT, DEN, "rules: {expeditions: {muster_percent: 0}}"],
        paint=switchback,
        buildings=[("nest", 72, 4)],
        units=band,
    )
    do(world, PostBounty(2000, building(world, "nest").id))
    heroes = [each for each, _ in world.heroes(crown(world))]
    while world.position(heroes[0])[0] < 55:
        run(world, 5)
        assert max(apart(world, heroes[0], each) for each in heroes) < 11
        assert world.tick < 700


@pytest.mark.parametrize("percent", [35, 100])
def test_the_banner_tells_nothing_of_unseen_land(percent):
    def banner(*paint):
        world = make_world(
            (100, 40),
            changes=[*QUIET, DEN, f"rules: {{expeditions: {{muster_percent: {percent}}}}}"],
            paint=paint,
            buildings=[("nest", 92, 4)],
            units=[("warrior", 6, 10), ("warrior", 7, 10)],
        )
        reveal(world, building(world, "nest"))
        do(world, PostBounty(1500, building(world, "nest").id))
        return of_kind(run(world, 5), EventKind.EXPEDITION_FORMED)[0].at

    assert banner() == banner(("~", 30, 0, 2, 36))
