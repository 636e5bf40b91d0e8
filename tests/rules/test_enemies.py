"""The habits of the stronger monsters, hostile adventurers, and the phases of bosses."""

import pytest

from game.content.geometry import gap_to_line
from game.rules.kingdom import stats
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import Happening
from game.rules.kingdom.fortunes import befall
from tests.worlds import (
    EMPTY_CASTLE,
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    apart,
    building,
    do,
    give,
    is_alive,
    make_kingdom,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

BOSSES = ["gnashtooth", "redhand", "barrow_king"]
POST = """
units:
  post:  # a hero who stands and takes it
    {name: Post, art: warrior, role: hero, hp: 9000, speed: 0.001, sight: 12,
     weapon: {attack: 1, reach: 0}, hero: {character: {courage: 100}}}
"""


def damage_to(events, victim):
    return [hit.amount for hit in of_kind(events, Happening.HIT) if hit.entity == victim.id]


def test_a_slime_splits_in_two_once():
    kingdom = make_kingdom(changes=QUIET, units=[("slime", 20, 15)])
    for left in (["slimelet"] * 2, []):
        for each in kingdom.units.values():
            set_hp(kingdom, each, 0)
        run(kingdom)
        assert [each.kind for each in kingdom.units.values()] == left


def test_a_skeleton_gets_up_once_and_its_bounty_waits_for_the_second_death():
    kingdom = make_kingdom(changes=QUIET, units=[("skeleton", 14, 9)])
    skeleton = unit(kingdom, "skeleton")
    do(kingdom, PostBounty(100, skeleton.id))
    set_hp(kingdom, skeleton, 0)
    run(kingdom)
    assert (kingdom.hp(skeleton), len(kingdom.bounties)) == (22, 1)
    set_hp(kingdom, skeleton, 0)
    run(kingdom)
    assert (is_alive(kingdom, skeleton), kingdom.bounties) == (False, {})


def test_a_troll_heals_even_in_a_fight():
    kingdom = make_kingdom(changes=[*QUIET, POST], units=[("troll", 30, 20), ("post", 31, 20)])
    troll = unit(kingdom, "troll")
    set_hp(kingdom, troll, 100)
    events = run(kingdom, 50) + run_until(kingdom, lambda: troll.acted_at == kingdom.tick)
    assert damage_to(events, unit(kingdom, "post"))
    assert kingdom.hp(troll) + sum(damage_to(events, troll)) == 140


def test_an_orc_runs_amok_when_hurt():
    kingdom = make_kingdom(changes=[*QUIET, POST], units=[("orc_brute", 30, 20), ("post", 31, 20)])
    orc, post = unit(kingdom, "orc_brute"), unit(kingdom, "post")
    assert set(damage_to(run(kingdom, 20), post)) == {16}
    set_hp(kingdom, orc, 35)
    assert set(damage_to(run(kingdom, 20), post)) == {21}


def test_a_dragon_breathes_on_a_whole_band():
    band = [("post", 31, 20), ("post", 32, 21), ("post", 37, 20)]
    kingdom = make_kingdom(changes=[*QUIET, POST], units=[("dragon", 29, 20), *band])
    run_until(kingdom, Happening.SKILL_USED, 20)
    assert [9000 - kingdom.hp(each) for each in units(kingdom, "post")] == [46, 46, 0]


def test_a_raiding_dragon_makes_for_the_fullest_till():
    kingdom = make_kingdom(
        (60, 60),
        changes=QUIET,
        buildings=[("smithy", 50, 4), ("market", 4, 50)],
        units=[("dragon", 50, 50)],
    )
    give(kingdom, building(kingdom, "market").till, 300)
    unit(kingdom, "dragon").raiding = True
    [attack] = of_kind(run_until(kingdom, Happening.BUILDING_ATTACKED), Happening.BUILDING_ATTACKED)
    assert attack.subject == "market"


def trade_route(**level):
    return make_kingdom(
        (70, 40),
        changes=[NO_TRAITS, UNARMED_CASTLE],
        buildings=[("trading_post", 60, 4)],
        mapped=True,
        **level,
    )


def test_a_bandit_lies_in_wait_by_the_caravans_road_and_falls_on_it():
    kingdom = trade_route(units=[("bandit", 35, 36)])
    bandit = unit(kingdom, "bandit")
    run_until(
        kingdom,
        lambda: (
            bandit.task.step is Step.WAYLAYING
            and gap_to_line(kingdom.position(bandit), building(kingdom, "trading_post").road) < 3
        ),
    )
    assert 20 < kingdom.position(bandit)[0] < 55
    run_until(kingdom, lambda: bandit.struck == unit(kingdom, "caravan").id or kingdom.black_spots)


@pytest.mark.parametrize("victim", ["caravan", "collector", "worker"])
@pytest.mark.parametrize(("gear", "damage"), [(0, 11), (2, 17)])
def test_an_adventurers_gear_counts_against_the_crowns_carriers(victim, gear, damage):
    plain = "units: {renegade: {skills: {cleave: 9}}}"
    still = f"units:\n  {victim}: {{speed: 0.001, road_speed: 0}}"
    kingdom = make_kingdom(changes=[*QUIET, plain, still], units=[("renegade", 30, 20)])
    unit(kingdom, "renegade").gear["weapon"] = gear
    carrier = spawn(kingdom, victim, 31, 20)
    assert damage_to(run_until(kingdom, Happening.HIT, 20), carrier) == [damage]


def test_an_adventurer_drinks_its_potions_unseen_and_unreported():
    kingdom = make_kingdom(changes=QUIET, units=[("renegade", 36, 26)])
    renegade = unit(kingdom, "renegade")
    set_hp(kingdom, renegade, 20)
    assert run(kingdom) == []
    assert (kingdom.hp(renegade), renegade.gear["healing_potion"]) == (60, 1)


def test_a_renegade_passes_a_collector_to_fight_a_hero():
    kingdom = make_kingdom(changes=[*QUIET, POST], units=[("renegade", 30, 20), ("post", 36, 20)])
    spawn(kingdom, "collector", 28, 20)
    run(kingdom, 4)
    assert unit(kingdom, "renegade").task.target == unit(kingdom, "post").id


@pytest.mark.parametrize(
    ("event", "kinds", "raiding"),
    [("ambush", ["bandit"] * 3, False), ("adventurers", ["renegade", "warlock"], True)],
)
def test_some_random_events_bring_forces_from_out_of_sight(event, kinds, raiding):
    kingdom = trade_route()
    befall(kingdom, event)
    come = [each for each in kingdom.units.values() if kingdom.is_hostile(each)]
    assert [(each.kind, each.raiding) for each in come] == [(kind, raiding) for kind in kinds]
    assert of_kind(kingdom.events, Happening.FORTUNE)


@pytest.mark.parametrize("hostile", [False, True])
def test_only_a_level_that_asks_for_them_has_such_events(hostile):
    often = "rules: {fortunes: {first_seconds: 1, least_gap_seconds: 1, most_gap_seconds: 1}}"
    brief = "fortunes: {tax_rise: {seconds: 1}, black_market: {seconds: 1}}"
    kingdom = make_kingdom(
        (70, 40), changes=[EMPTY_CASTLE, often, brief], random_events=True, hostile_events=hostile
    )
    befallen = {event.subject for event in of_kind(run(kingdom, 120), Happening.FORTUNE)}
    assert bool(befallen & {"ambush", "adventurers"}) is hostile


def duel(boss):
    kingdom = make_kingdom(
        (50, 40), changes=[*QUIET, POST], units=[(boss, 30, 20), ("post", 32, 20), ("post", 32, 21)]
    )
    return kingdom, unit(kingdom, boss)


def wound(kingdom, boss, percent):
    set_hp(kingdom, boss, stats.max_hp(kingdom, boss) * percent // 100)
    return run(kingdom, 60)


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_changes_tactics_twice_as_it_weakens_and_its_fall_is_told(kind):
    kingdom, boss = duel(kind)
    told = []
    for phase in kingdom.content.units[kind].phases:
        assert not of_kind(wound(kingdom, boss, phase.below_percent + 2), Happening.TACTICS_CHANGED)
        events = wound(kingdom, boss, phase.below_percent - 2)
        told += [event.amount for event in of_kind(events, Happening.TACTICS_CHANGED)]
        assert {event.subject for event in of_kind(events, Happening.SKILL_USED)} >= set(
            phase.skills
        )
        assert {kingdom.units[each].kind for each in boss.followers} >= set(phase.summons)
    assert told == [0, 1]
    [fall] = of_kind(wound(kingdom, boss, 0), Happening.BOSS_FELL)
    assert fall.name == kingdom.content.units[kind].boss


def test_the_barrow_king_steps_back_to_cast_and_then_closes_in_again():
    kingdom, king = duel("barrow_king")
    gaps = []
    for percent in (100, 60, 20):
        wound(kingdom, king, percent)
        gaps.append(min(apart(kingdom, king, post) for post in units(kingdom, "post")))
    assert max(gaps[0], gaps[2]) < 1.5 < 3 < gaps[1]


def test_redhand_turns_on_the_weakest():
    kingdom, queen = duel("redhand")
    weakest = spawn(kingdom, "post", 33, 24)
    set_hp(kingdom, weakest, 5000)
    wound(kingdom, queen, 100)
    assert queen.id not in weakest.attackers
    wound(kingdom, queen, 50)
    assert queen.struck == weakest.id


def test_what_a_boss_summons_leaves_no_loot():
    kingdom, king = duel("barrow_king")
    wound(kingdom, king, 60)
    for _ in range(2):
        for each in units(kingdom, "skeleton"):
            set_hp(kingdom, each, 0)
        run(kingdom)
    assert kingdom.tally.monsters_killed
    assert not kingdom.chests
