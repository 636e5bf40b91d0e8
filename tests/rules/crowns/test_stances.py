"""War, peace and alliances between crowns, and the goals that are about a crown."""

import pytest

from game.content.stances import Stance
from game.rulers import RULERS
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.crowns.stances import change_stance
from game.rules.kingdom.entities import Fog, GoalState, Outcome
from game.rules.kingdom.town.population import go_inside
from game.storage import codec
from game.text.kingdom.recap import explanation
from tests.stories import problems, story, told
from tests.worlds import (
    NO_TRAITS,
    QUIET,
    SECOND,
    building,
    crown,
    do,
    give,
    hero_of_level,
    is_alive,
    make_world,
    reloaded,
    reveal,
    run,
    run_until,
    spawn,
    unit,
    view,
)

KEEP = ("castle", 58, 28, "keep", SECOND)
TOWN = [KEEP, ("house", 44, 22, "manor", SECOND)]
WAR, ALLIED = ([{"with": 2, "is": it}] for it in ("war", "allied"))


def two_crowns(buildings=TOWN, changes=QUIET, **level):
    return make_world((70, 40), changes=changes, buildings=buildings, **level)


def test_heroes_fight_from_when_an_event_declares_war_until_it_makes_peace():
    world = story(
        """
        events:
          - {when: {seconds: 1}, then: {stance: {with: 2, is: war}}}
          - when: {stance: {with: 2, is: war}}
            then: [{wait_seconds: 4}, {stance: {of: 2, with: 1, is: peace}}]
        """,
        buildings=TOWN,
        units=[("warrior", 30.5, 20.5), ("paladin", 31.5, 20.5, SECOND)],
    )
    pair = unit(world, "warrior"), unit(world, "paladin")
    run(world, 4)
    assert all(it.hurt_at < 0 for it in pair)
    assert told(world, run(world, 1)) == ["The Violet Crown is now at war with you!"]
    do(world, PostBounty(100, pair[1].id))
    assert "The Violet Crown has made peace with you." in told(world, run(world, 20))
    assert [it.hurt_by for it in pair] == [2, 1]
    assert not crown(world).bounties
    run(world, 40)
    assert max(it.hurt_at for it in pair) <= 25
    assert view(world).objection(PostBounty(100, pair[1].id)) is Why.GONE


@pytest.mark.parametrize("stances", [WAR, []])
def test_towers_and_spells_strike_another_crowns_people_only_in_war(stances):
    world = two_crowns(changes=NO_TRAITS, stances=stances, units=[("dwarf", 9.5, 9.5, SECOND)])
    spell = Cast("lightning", (9.5, 9.5))
    assert view(world).objection(spell) is (None if stances else Why.NO_ONE_THERE)
    dwarf = unit(world, "dwarf")
    run(world, 15)
    assert (dwarf.hurt_by == 1) == bool(stances)


def test_an_enemys_unarmed_people_are_attacked_only_for_a_bounty():
    town = [KEEP, ("house", 10, 8, SECOND)]
    world = two_crowns(town, NO_TRAITS, stances=WAR, units=[("warrior", 9.5, 12.5)])
    villager = unit(world, "villager")
    run(world, 40)
    assert villager.hurt_at < 0
    run_until(world, lambda: view(world).is_known_enemy(villager.id))
    do(world, PostBounty(300, villager.id))
    run_until(world, lambda: crown(world).tally.bounties_won)


def test_a_bounty_brings_down_a_castle_and_meets_the_goals_that_name_it():
    goals = [{"kind": "destroy", "targets": ["keep"]}, {"kind": "defeat", "crown": 2}]
    world = two_crowns(stances=WAR, goals=goals, mapped=True)
    keep = building(world, "keep")
    keep.hp = 60
    hero_of_level(world, "warrior", 48.5, 34.5, 5)
    reveal(world, keep)
    assert [it.known_targets for it in view(world).report_goals()] == [(keep.id,)] * 2
    do(world, PostBounty(500, keep.id))
    run(world, 10)
    twin = reloaded(world)
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY)
    run(twin, world.tick - twin.tick)
    assert (crown(world, 2).outcome, crown(world).tally.bounties_won) == (Outcome.DEFEAT, 1)
    assert codec.encode(twin) == codec.encode(world)


def test_a_building_that_has_gone_under_the_fog_is_hunted_as_if_it_stood():
    worlds = [two_crowns(stances=WAR, units=[("warrior", 20.5, 20.5)]) for _ in range(2)]
    manor = building(worlds[0], "manor").id
    for world in worlds:
        reveal(world, world.buildings[manor])
    do(worlds[1], Demolish(manor), owner=2)
    for world in worlds:
        do(world, PostBounty(400, manor))
        run(world, 25)
    here, there = (view(it).survey() for it in worlds)
    assert (here.flags, here.buildings) == (there.flags, there.buildings)
    assert [it.takers for it in there.flags.values()] == [(unit(world, "warrior").id,)]
    run_until(world, lambda: not crown(world).bounties)
    assert manor not in view(world).survey().buildings


def test_an_enemy_who_goes_indoors_is_out_of_sight():
    world = two_crowns(stances=WAR, units=[("warrior", 40.5, 26.5), ("rogue", 43.5, 26.5, SECOND)])
    rogue = unit(world, "rogue")
    do(world, PostBounty(100, rogue.id))
    go_inside(world, rogue, building(world, "manor"))
    [flag] = view(world).survey().flags.values()
    assert flag.out_of_sight


@pytest.mark.parametrize("kind", ["tower", "warrior_guild"])
def test_heroes_reckon_with_the_towers_and_guilds_that_they_know_of(kind):
    defences = [(kind, 43, 17, SECOND), (kind, 48, 20, SECOND)]
    world = two_crowns([*TOWN, *defences], stances=WAR, units=[("rogue", 20.5, 20.5)])
    manor = building(world, "manor")
    reveal(world, manor)
    unguarded = view(world).quote(PostBounty(1, manor.id)).enough
    for each in world.town(crown(world, 2)):
        reveal(world, each)
    assert (view(world).quote(PostBounty(1, manor.id)).enough or 10**6) > unguarded


def test_allies_share_sight_and_gates_until_they_part():
    wall = [("wall" if y != 20 else "gate", 30, y, SECOND) for y in range(40)]
    world = two_crowns([*TOWN, *wall], stances=ALLIED, units=[("warrior", 27.5, 20.5)], mapped=True)
    hero = unit(world, "warrior")
    assert crown(world).fog[30, 60] == Fog.IN_SIGHT
    do(world, PostBounty(300, spot=(66.5, 2.5)))
    run_until(world, lambda: world.position(hero)[0] > 32)
    change_stance(world, 1, 2, Stance.PEACE)
    assert told(world, crown(world).events)[-1] == "The Violet Crown is no longer your ally."
    assert crown(world).fog[30, 60] == Fog.REMEMBERED
    assert not world.grid_of(hero).joined((20.5, 20.5), (40.5, 20.5))


@pytest.mark.parametrize(
    ("level", "outcome", "words"),
    [
        ({}, Outcome.DEFEAT, "The Violet Crown has met the goals first."),
        ({"stances": ALLIED}, Outcome.VICTORY, "The Violet Crown has won, and as its ally so"),
        ({"crowns": [{"owner": 2, "races": False}]}, Outcome.RUNNING, ""),
    ],
)
def test_a_rival_that_meets_the_goals_wins_alone_or_for_its_ally_or_is_not_racing(
    level, outcome, words
):
    world = two_crowns(goals=[{"kind": "hold_gold", "gold": 2100}], **level)
    give(world, crown(world, 2).treasury, 100)
    run(world, 2)
    assert crown(world).outcome is outcome
    assert explanation(view(world)).startswith(words)


@pytest.mark.parametrize(
    ("seconds", "falls", "ticks"), [(0, True, 1), (600, True, 1), (2, False, 10)]
)
def test_a_crown_is_outlasted_by_its_fall_or_by_the_clock(seconds, falls, ticks):
    world = two_crowns(goals=[{"kind": "outlast", "crown": 2, "seconds": seconds}])
    assert crown(world, 2).goals == [GoalState.UNSET]
    building(world, "keep").hp *= not falls
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY)
    assert (world.tick, crown(world, 2).outcome) == (ticks, Outcome.DEFEAT)


def test_the_steward_attacks_a_crown_that_it_is_at_war_with():
    world = two_crowns(stances=WAR, buildable=[], mapped=True)
    manor = building(world, "manor")
    manor.hp = 30
    for x in (34.5, 35.5):
        spawn(world, "warrior", x, 20.5)
    reveal(world, manor)
    run_until(world, lambda: not is_alive(world, manor), ruler=RULERS["steward"])
    assert crown(world).tally.bounties_won == 1


def test_the_steward_calls_off_an_attack_once_it_has_seen_a_stronger_host():
    world = two_crowns(stances=WAR, buildable=[], units=[("warrior", 8.5, 10.5)])
    reveal(world, building(world, "manor"))
    do(world, PostBounty(300, building(world, "manor").id))
    run(world, 1, RULERS["steward"])
    assert crown(world).bounties
    crown(world).fog_lifted = True
    for x in (60.5, 61.5, 62.5):
        spawn(world, "paladin", x, 5.5, owner=2)
    run(world, 26, RULERS["steward"])
    assert not crown(world).bounties


@pytest.mark.parametrize(
    ("mission", "words"),
    [
        ("stances: [{with: 3, is: war}]", "stances.0.with: the map has no crown 3"),
        ("stances: [{with: 1, is: war}]", "crown 1 can have no stance with itself"),
        ("stances: [{with: 2, is: war}, {of: 2, with: 1, is: allied}]", "a stance already"),
        ("events: [{when: {stance: {with: 4, is: war}}, then: {gold: 1}}]", "no crown 4"),
        ("goals: [{kind: defeat, crown: 2}]", "no war with this crown can come"),
        ("goals: [{kind: outlast, crown: 1}]", "crown 1 is the player's own"),
        ("goals: [{kind: outlast}]", "needs `crown`"),
        ("goals: [{kind: destroy, targets: [manor]}]", "`manor` is unknown here"),
    ],
)
def test_a_stance_or_a_goal_that_cannot_be_is_refused(mission, words):
    [problem] = problems(mission, buildings=TOWN)
    assert words in problem


def test_a_goal_may_name_a_rivals_building_if_an_event_can_bring_war():
    mission = """
        goals: [{kind: destroy, targets: [manor]}, {kind: defeat, crown: 2}]
        events: [{when: {seconds: 9}, then: {stance: {with: 2, is: war}}}]
        """
    world = story(mission, buildings=TOWN)
    run(world, 6)
    assert crown(world).goals == [GoalState.OPEN] * 2
