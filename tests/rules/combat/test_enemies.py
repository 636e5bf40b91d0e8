"""The habits of the stronger monsters, hostile adventurers, and the phases of bosses."""

import pytest

from game.content.geometry import gap_to_line
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.spacing import gap
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import MONSTERS, Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.random_events import befall
from tests.worlds import (
    EMPTY_CASTLE,
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    is_alive,
    make_world,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

BOSSES = ["chief", "queen", "king"]
PHASED = """
units:
  chief:
    {name: Chief, boss: The Chief, art: gnashtooth, role: monster, hp: 3400, speed: 0.3, sight: 8,
     weapon: {attack: 34}, habit: {roams: 4},
     phases: [{below_percent: 66, text: Horn, summons: [goblin, goblin_archer], skills: [war_cry]},
              {below_percent: 33, text: Rage, skills: [whirlwind], speed_percent: 135}]}
  queen:
    {name: Queen, boss: The Queen, art: redhand, role: monster, hp: 2400, speed: 0.34, sight: 9,
     weapon: {attack: 28, reach: 6, projectile: bolt, keeps_distance: 3}, habit: {roams: 4},
     phases: [{below_percent: 60, text: Aim, summons: [bandit], prey: weakest,
               skills: [aimed_shot]},
              {below_percent: 25, text: Knives, weapon: {attack: 32}, skills: [knives]}]}
  king:
    {name: King, boss: The King, art: barrow_king, role: monster, hp: 3800, speed: 0.27, sight: 8,
     weapon: {attack: 36}, habit: {loot: 1000, roams: 4},
     phases: [{below_percent: 70, text: Rise, summons: [skeleton, skeleton], skills: [raise_dead],
               weapon: {attack: 28, reach: 5, projectile: hex, keeps_distance: 3}},
              {below_percent: 30, text: Drink, weapon: {attack: 36}, skills: [drain]}]}
"""
POST = """
units:
  post:  # a hero who stands and takes it
    {name: Post, art: warrior, role: hero, hp: 9000, speed: 0.001, sight: 12,
     weapon: {attack: 1, reach: 0}, hero: {character: {courage: 100}}}
"""


def damage_to(events, victim):
    return [hit.amount for hit in of_kind(events, EventKind.HIT) if hit.entity == victim.id]


def test_a_slime_splits_in_two_once():
    world = make_world(changes=QUIET, units=[("slime", 20, 15)])
    for left in (["slimelet"] * 2, []):
        for each in world.units.values():
            set_hp(world, each, 0)
        run(world)
        assert [each.kind for each in world.units.values()] == left


def test_a_skeleton_gets_up_once_and_its_bounty_waits_for_the_second_death():
    world = make_world(changes=QUIET, units=[("skeleton", 14, 9)])
    skeleton = unit(world, "skeleton")
    do(world, PostBounty(100, skeleton.id))
    set_hp(world, skeleton, 0)
    run(world)
    assert (world.hp(skeleton), len(crown(world).bounties)) == (22, 1)
    set_hp(world, skeleton, 0)
    run(world)
    assert (is_alive(world, skeleton), crown(world).bounties) == (False, {})


def test_a_troll_heals_even_in_a_fight():
    world = make_world(changes=[*QUIET, POST], units=[("troll", 30, 20), ("post", 31, 20)])
    troll = unit(world, "troll")
    set_hp(world, troll, 100)
    events = run(world, 50) + run_until(world, lambda: troll.acted_at == world.tick)
    assert damage_to(events, unit(world, "post"))
    assert world.hp(troll) + sum(damage_to(events, troll)) == 140


def test_an_orc_runs_amok_when_hurt():
    world = make_world(changes=[*QUIET, POST], units=[("orc_brute", 30, 20), ("post", 31, 20)])
    orc, post = unit(world, "orc_brute"), unit(world, "post")
    assert set(damage_to(run(world, 20), post)) == {16}
    set_hp(world, orc, 35)
    run_until(world, EventKind.TACTICS_CHANGED, 1)
    assert set(damage_to(run(world, 20), post)) == {21}


def test_a_dragon_breathes_on_a_whole_band():
    band = [("post", 31, 20), ("post", 32, 21), ("post", 37, 20)]
    world = make_world(changes=[*QUIET, POST], units=[("dragon", 29, 20), *band])
    run_until(world, EventKind.SKILL_USED, 20)
    assert [9000 - world.hp(each) for each in units(world, "post")] == [58, 58, 0]


def test_a_raiding_dragon_makes_for_the_fullest_till():
    world = make_world(
        (60, 60),
        changes=QUIET,
        buildings=[("smithy", 50, 4), ("market", 4, 50)],
        units=[("dragon", 50, 50)],
    )
    give(world, building(world, "market").till, 300)
    unit(world, "dragon").raiding = True
    [attack] = of_kind(run_until(world, EventKind.BUILDING_ATTACKED), EventKind.BUILDING_ATTACKED)
    assert attack.subject == "market"


def trade_route(**level):
    return make_world(
        (70, 40),
        changes=[NO_TRAITS, UNARMED_CASTLE],
        buildings=[("trading_post", 60, 4)],
        mapped=True,
        **level,
    )


def test_a_bandit_lies_in_wait_by_the_caravans_road_and_falls_on_it():
    world = trade_route(units=[("bandit", 35, 36)])
    bandit = unit(world, "bandit")
    run_until(
        world,
        lambda: (
            bandit.task.step is Step.WAYLAYING
            and gap_to_line(world.position(bandit), building(world, "trading_post").road) < 3
        ),
    )
    assert 20 < world.position(bandit)[0] < 55
    run_until(world, lambda: bandit.struck == unit(world, "caravan").id or crown(world).black_spots)


@pytest.mark.parametrize("victim", ["caravan", "collector", "worker"])
@pytest.mark.parametrize(("gear", "damage"), [(0, 11), (2, 17)])
def test_an_adventurers_gear_counts_against_the_crowns_carriers(victim, gear, damage):
    plain = "units: {renegade: {skills: {cleave: 9}}}"
    still = f"units:\n  {victim}: {{speed: 0.001, road_speed: 0}}"
    world = make_world(changes=[*QUIET, plain, still], units=[("renegade", 30, 20)])
    unit(world, "renegade").gear["weapon"] = gear
    carrier = spawn(world, victim, 31, 20)
    assert damage_to(run_until(world, EventKind.HIT, 20), carrier) == [damage]


def test_an_adventurer_drinks_its_potions_unseen_and_unreported():
    world = make_world(changes=QUIET, units=[("renegade", 36, 26)])
    renegade = unit(world, "renegade")
    set_hp(world, renegade, 20)
    assert run(world) == []
    assert (world.hp(renegade), renegade.gear["healing_potion"]) == (60, 1)


def test_a_renegade_passes_a_collector_to_fight_a_hero():
    world = make_world(changes=[*QUIET, POST], units=[("renegade", 30, 20), ("post", 36, 20)])
    spawn(world, "collector", 28, 20)
    run(world, 4)
    assert unit(world, "renegade").task.target == unit(world, "post").id


@pytest.mark.parametrize(
    ("event", "kinds", "raiding"),
    [("ambush", ["bandit"] * 3, False), ("adventurers", ["renegade", "warlock"], True)],
)
def test_some_random_events_bring_forces_from_out_of_sight(event, kinds, raiding):
    world = trade_route()
    befall(world, crown(world), event)
    assert of_kind(crown(world).events, EventKind.FORTUNE)
    run_until(world, world.monsters)
    assert world.tick == world.rules.combat.muster_ticks
    come = [each for each in world.units.values() if each.owner == MONSTERS]
    assert [(each.kind, each.raiding) for each in come] == [(kind, raiding) for kind in kinds]


@pytest.mark.parametrize("hostile", [False, True])
def test_only_a_level_that_asks_for_them_has_such_events(hostile):
    often = "rules: {fortunes: {first_seconds: 1, least_gap_seconds: 1, most_gap_seconds: 1}}"
    brief = "fortunes: {tax_rise: {seconds: 1}, black_market: {seconds: 1}}"
    world = make_world(
        (70, 40), changes=[EMPTY_CASTLE, often, brief], random_events=True, hostile_events=hostile
    )
    befallen = {event.subject for event in of_kind(run(world, 120), EventKind.FORTUNE)}
    assert bool(befallen & {"ambush", "adventurers"}) is hostile


def duel(boss):
    world = make_world(
        (50, 40),
        changes=[*QUIET, POST, PHASED],
        units=[(boss, 30, 20), ("post", 32, 20), ("post", 32, 21)],
    )
    return world, unit(world, boss)


def wound(world, boss, percent):
    set_hp(world, boss, stats.max_hp(world, boss) * percent // 100)
    return run(world, 60)


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_changes_tactics_twice_as_it_weakens_and_its_fall_is_told(kind):
    world, boss = duel(kind)
    told = []
    for phase in world.content.units[kind].phases:
        assert not of_kind(wound(world, boss, phase.below_percent + 2), EventKind.TACTICS_CHANGED)
        events = wound(world, boss, phase.below_percent - 2)
        told += [event.amount for event in of_kind(events, EventKind.TACTICS_CHANGED)]
        assert {event.subject for event in of_kind(events, EventKind.SKILL_USED)} >= set(
            phase.skills
        )
        assert {world.units[each].kind for each in boss.followers} >= set(phase.summons)
    assert told == [0, 1]
    [fall] = of_kind(wound(world, boss, 0), EventKind.BOSS_FELL)
    assert fall.name == world.content.units[kind].boss


def test_a_phase_can_change_a_weapon_and_so_the_distance_that_is_kept():
    world, king = duel("king")
    gaps = []
    for percent in (100, 60, 20):
        wound(world, king, percent)
        gaps.append(min(gap(world, king, post) for post in units(world, "post")))
    assert max(gaps[0], gaps[2]) <= world.unit_type(king).weapon.reach < 2 < gaps[1]


def test_a_phase_can_turn_a_boss_on_the_weakest():
    world, queen = duel("queen")
    weakest = spawn(world, "post", 33, 24)
    set_hp(world, weakest, 5000)
    wound(world, queen, 100)
    assert queen.id not in weakest.attackers
    wound(world, queen, 50)
    assert queen.struck == weakest.id


def test_what_a_boss_summons_leaves_no_loot():
    world, king = duel("king")
    wound(world, king, 60)
    for _ in range(2):
        for each in units(world, "skeleton"):
            set_hp(world, each, 0)
        run(world)
    assert crown(world).tally.monsters_killed
    assert not world.chests
