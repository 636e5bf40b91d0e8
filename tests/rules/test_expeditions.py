"""Heroes who band together against what would kill each alone, and who recover after a retreat."""

import math

import pytest

from game.content.units import Pursuit
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import DeedKind
from game.rules.kingdom.minds.expeditions import Readiness
from game.rules.kingdom.queries.expeditions import report_expedition
from game.rules.kingdom.queries.offers import Objection, quote
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    apart,
    building,
    do,
    give,
    hero_of_level,
    make_kingdom,
    of_kind,
    pursuit,
    reloaded,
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
    kingdom = make_kingdom(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN, *changes],
        buildings=[("nest", 92, 10), *buildings],
        units=heroes,
    )
    do(kingdom, PostBounty(gold, building(kingdom, "nest").id))
    return kingdom, next(iter(kingdom.bounties.values()))


def states(kingdom, bounty):
    return [member.readiness for member in report_expedition(kingdom, bounty.id).members]


def test_an_expedition_beats_a_lair_that_kills_its_members_one_by_one():
    """No one flees here, so that the only difference is whether they wait for each other."""

    def outcome(*changes):
        band = [("warrior", x, 12) for x in (4, 24, 44, 64, 82)]
        kingdom, _ = against_the_den(band, [HEEDLESS, HOMEBODIES, *changes], gold=2000)
        run_until(kingdom, lambda: kingdom.tally.lairs_destroyed or not any(kingdom.heroes()), 1200)
        return kingdom.tally.lairs_destroyed, kingdom.tally.heroes_lost

    assert outcome(NO_EXPEDITIONS) == (0, 5)
    assert outcome() in [(1, 0), (1, 1)]


def test_with_their_wits_about_them_they_win_and_all_come_home():
    kingdom, _ = against_the_den([*STRUNG_OUT, ("cleric", 8, 14), ("wizard", 10, 14)])
    run_until(kingdom, Happening.BOUNTY_WON, 1200)
    assert kingdom.tally.heroes_lost == 0
    assert DeedKind.MARCHED in [deed.kind for deed in unit(kingdom, "warrior").hero.story]


def test_they_muster_first_and_then_keep_together_at_the_pace_of_the_slowest():
    kingdom, bounty = against_the_den(
        [("rogue", 70, 12), ("dwarf", 6, 12), ("ranger", 40, 5), ("warrior", 20, 20)]
    )
    band = [each for each, _ in kingdom.heroes()]
    run_until(kingdom, Happening.EXPEDITION_LEFT)
    assert all(math.dist(kingdom.position(it), bounty.expedition.muster) < 5 for it in band)
    while max(xs := [kingdom.position(each)[0] for each in band]) < 82:
        assert max(xs) - min(xs) < 8
        run(kingdom)


def test_they_buy_potions_and_sleep_off_wounds_before_they_muster():
    kingdom, bounty = against_the_den(buildings=[("market", 12, 3)])
    buyer, hurt, *_ = units(kingdom, "warrior")
    give(kingdom, buyer.purse, 200)
    set_hp(kingdom, hurt, 68)
    run_until(kingdom, Happening.EXPEDITION_FORMED)
    assert states(kingdom, bounty)[1] is Readiness.RESTING
    run_until(kingdom, Happening.EXPEDITION_LEFT)
    assert (buyer.hero.items["healing_potion"], kingdom.hp(hurt)) == (2, 90)


def test_one_who_saves_for_gear_spends_it_on_potions_for_an_expedition():
    kingdom, bounty = against_the_den(buildings=[("market", 12, 3), ("smithy", 18, 3)])
    saver = units(kingdom, "warrior")[1]
    saver.hero.items |= {"weapon": 1, "armour": 1}
    building(kingdom, "smithy").level = 2
    give(kingdom, saver.purse, 150)
    run_until(kingdom, Happening.EXPEDITION_FORMED)
    assert states(kingdom, bounty)[1] is Readiness.STOCKING
    run_until(kingdom, Happening.EXPEDITION_LEFT)
    assert saver.hero.items["healing_potion"] == 1


def test_a_safe_bounty_needs_no_expedition():
    kingdom = make_kingdom(
        (100, 24), changes=[*QUIET, FAR_SIGHT], buildings=[("nest", 92, 10)], units=STRUNG_OUT
    )
    do(kingdom, PostBounty(900, building(kingdom, "nest").id))
    assert not of_kind(run_until(kingdom, Happening.BOUNTY_WON), Happening.EXPEDITION_FORMED)


def test_no_one_musters_against_a_monster_that_is_at_the_gates():
    kingdom = make_kingdom(
        changes=QUIET, units=[("troll", 12, 5), *[("warrior", 20 + x, 20) for x in range(4)]]
    )
    do(kingdom, PostBounty(900, unit(kingdom, "troll").id))
    events = run_until(kingdom, lambda: len(unit(kingdom, "troll").attackers) > 1, 80)
    assert not of_kind(events, Happening.EXPEDITION_FORMED)


def test_one_whom_no_one_joins_gives_up_rather_than_die_and_says_so():
    kingdom, bounty = against_the_den(STRUNG_OUT[:1])
    events = run_until(kingdom, Happening.EXPEDITION_DISBANDED, 500)
    assert not of_kind(events, Happening.EXPEDITION_LEFT)
    [answer] = quote(kingdom, RaiseBounty(bounty.id, 0)).answers
    assert answer.objection is Objection.GAVE_UP


def test_the_report_gives_readiness_what_can_be_reached_and_the_healing_that_is_known():
    places = [("market", 12, 3), ("tavern", 18, 3), ("market", 44, 19), ("tavern", 50, 19)]
    kingdom = make_kingdom(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 92, 10), *places],
        paint=[("~", 42, 17, 14, 7), (".", 43, 18, 12, 6)],
        units=STRUNG_OUT,
    )
    hero_of_level(kingdom, "cleric", 8, 14, 5)
    do(kingdom, PostBounty(2000, building(kingdom, "nest").id))
    run_until(kingdom, Happening.EXPEDITION_FORMED)
    report = report_expedition(kingdom, max(kingdom.bounties))
    assert report.potion_shops == (building(kingdom, "market").id,)
    assert [(it.id, it.free_beds) for it in report.resting_places] == [
        (building(kingdom, "tavern").id, 3)
    ]
    assert [member.aid for member in report.members] == [()] * 4 + [("heal", "shield", "prayer")]
    assert report.might > report.enemy_might > 0


def routed_warrior():
    pack = [("goblin", 34, y) for y in (19, 20, 21, 22)]
    kingdom = make_kingdom(changes=QUIET, units=[("warrior", 30, 20), *pack])
    warrior = unit(kingdom, "warrior")
    set_hp(kingdom, warrior, 75)
    run_until(kingdom, lambda: pursuit(warrior) is Pursuit.FLEE)
    run_until(kingdom, lambda: pursuit(warrior) is not Pursuit.FLEE)
    return kingdom, warrior


def test_a_hero_who_fled_recovers_before_it_takes_dangerous_work_at_any_price():
    kingdom, warrior = routed_warrior()
    dummy = spawn(kingdom, "dummy", 4, 22)
    [answer] = quote(kingdom, PostBounty(2000, dummy.id)).answers
    assert (answer.objection, answer.price) == (Objection.RECOVERING, None)
    do(kingdom, PostBounty(2000, dummy.id))
    run_until(kingdom, lambda: pursuit(warrior) is Pursuit.BOUNTY)
    assert kingdom.hp(warrior) >= 81


def test_a_hero_as_badly_hurt_who_has_not_fled_takes_the_same_bounty():
    kingdom = make_kingdom(changes=QUIET, units=[("warrior", 20, 15), ("dummy", 4, 22)])
    set_hp(kingdom, unit(kingdom, "warrior"), 60)
    assert quote(kingdom, PostBounty(2000, unit(kingdom, "dummy").id)).willing


def test_a_save_in_the_midst_of_it_all_changes_nothing():
    kingdom, _ = against_the_den(
        [*STRUNG_OUT, ("cleric", 8, 14), ("wizard", 10, 14), ("necromancer", 9, 9)]
    )
    saved = reloaded(kingdom)
    while kingdom.bounties:
        run(kingdom, 23)
        run(saved, 23)
        saved = reloaded(saved)
    assert state_hash(saved) == state_hash(kingdom)


@pytest.mark.parametrize("level", [1, 3, 4])
def test_at_the_least_price_a_hero_sets_out_or_gives_up_just_as_the_quote_says(level):
    kingdom = make_kingdom(
        (100, 24), changes=[*QUIET, FAR_SIGHT, DEN], buildings=[("nest", 92, 10)]
    )
    hero_of_level(kingdom, "warrior", 70, 12, level)
    nest = building(kingdom, "nest").id
    offer = PostBounty(quote(kingdom, PostBounty(1, nest)).enough, nest)
    terms = quote(kingdom, offer)
    do(kingdom, offer)
    told = [event.kind for event in run(kingdom, 480) if "expedition" in event.kind]
    end = Happening.EXPEDITION_DISBANDED if terms.too_few else Happening.EXPEDITION_LEFT
    assert told == [Happening.EXPEDITION_FORMED, end]


def test_the_quote_names_the_sum_that_draws_enough_to_set_out():
    kingdom = make_kingdom(
        (100, 24),
        changes=[*QUIET, FAR_SIGHT, DEN],
        buildings=[("nest", 92, 10)],
        units=[("dwarf", 70, 12), ("wizard", 8, 12), ("cleric", 6, 12)],
    )
    nest = building(kingdom, "nest").id
    terms = quote(kingdom, PostBounty(quote(kingdom, PostBounty(1, nest)).enough, nest))
    assert (len(terms.willing), terms.too_few) == (1, True)
    do(kingdom, PostBounty(terms.enough_for_a_band, nest))
    run_until(kingdom, Happening.EXPEDITION_LEFT, 460)


def test_no_one_leaves_the_muster_to_hunt_its_very_quarry():
    kingdom = make_kingdom(
        (70, 24),
        changes=[*QUIET, FAR_SIGHT],
        units=[("troll", 50, 12), ("warrior", 36, 12), ("warrior", 5, 12)],
    )
    troll = unit(kingdom, "troll")
    do(kingdom, PostBounty(quote(kingdom, PostBounty(1, troll.id)).enough, troll.id))
    run_until(kingdom, Happening.EXPEDITION_FORMED, 10)
    for _ in range(100):
        run(kingdom)
        assert Pursuit.HUNT not in map(pursuit, units(kingdom, "warrior"))


def test_they_keep_together_where_the_road_leads_away_from_the_enemy():
    switchback = [("~", 40, 0, 2, 50), ("~", 46, 8, 2, 52)]
    band = [("rogue", 8, 12), ("dwarf", 6, 12), ("ranger", 8, 14), ("warrior", 6, 14)]
    kingdom = make_kingdom(
        (80, 60),
        changes=[*QUIET, FAR_SIGHT, DEN, "rules: {expeditions: {muster_percent: 0}}"],
        paint=switchback,
        buildings=[("nest", 72, 4)],
        units=band,
    )
    do(kingdom, PostBounty(2000, building(kingdom, "nest").id))
    heroes = [each for each, _ in kingdom.heroes()]
    while kingdom.position(heroes[0])[0] < 55:
        run(kingdom, 5)
        assert max(apart(kingdom, heroes[0], each) for each in heroes) < 11
        assert kingdom.tick < 700


@pytest.mark.parametrize("percent", [35, 100])
def test_the_banner_tells_nothing_of_unseen_land(percent):
    def banner(*paint):
        kingdom = make_kingdom(
            (100, 40),
            changes=[*QUIET, DEN, f"rules: {{expeditions: {{muster_percent: {percent}}}}}"],
            paint=paint,
            buildings=[("nest", 92, 4)],
            units=[("warrior", 6, 10), ("warrior", 7, 10)],
        )
        building(kingdom, "nest").known = True
        do(kingdom, PostBounty(1500, building(kingdom, "nest").id))
        return of_kind(run(kingdom, 5), Happening.EXPEDITION_FORMED)[0].at

    assert banner() == banner(("~", 30, 0, 2, 36))
