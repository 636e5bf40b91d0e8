"""Travellers, their guards, and the goal of escorting one."""

import pytest

from game.content.goals.checks import GoalChecks
from game.content.goals.prospects import Obstacle
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities import Fog, Outcome, Step
from game.rules.kingdom.events import EventKind
from game.storage import codec
from tests.stories import problems, story, told
from tests.worlds import (
    apart,
    building,
    crown,
    do,
    is_alive,
    of_kind,
    reloaded,
    run,
    run_until,
    unit,
    view,
)

BRIDE = ("traveller", 8.5, 12.5, "bride")
GOAL = "goals: [{kind: escort, targets: [bride], to: ford}]\n"
SEND = "events: [{when: {seconds: 0}, then: {send: {who: bride, to: ford}}}]"
WOLVES = [("dire_wolf", 22.5, 11.5), ("dire_wolf", 22.5, 14.5)]
RIVER = [("~", 16, 0, 2, 12), ("~", 16, 13, 2, 27)]


def escort(mission=GOAL + SEND, *units, **more):
    return story(mission, **{"units": [BRIDE, *units], "chests": [], "buildings": []} | more)


def test_a_traveller_passes_its_waypoints_and_meets_the_goal_on_arriving():
    world = escort(
        GOAL + SEND.replace("to: ford", "via: lane, to: ford"), places={"lane": (12.5, 25.5)}
    )
    bride = unit(world, "traveller")
    assert told(world, run(world, 5)) == ["Bride sets out."]
    run_until(world, lambda: world.position(bride)[1] > 23, limit=150)
    copy = reloaded(world)
    assert "Done: Escort Bride to Ford" in told(world, run_until(world, EventKind.GOAL_MET))
    run_until(copy, EventKind.GOAL_MET)
    assert (crown(world).outcome, codec.encode(copy)) == (Outcome.VICTORY, codec.encode(world))


def test_a_halted_traveller_stays_until_it_is_sent_again():
    world = escort(
        """
        events:
          - when: {seconds: 0}
            then:
              - {send: {who: bride, to: ford}, wait_seconds: 4}
              - {halt: bride, wait_seconds: 10}
              - send: {who: bride, to: yard}
        """
    )
    bride = unit(world, "traveller")
    run(world, 25)
    stopped = world.position(bride)
    run(world, 40)
    assert (world.position(bride), stopped[0] > 11) == (stopped, True)
    run_until(world, EventKind.TRAVELLER_ARRIVED, limit=60)
    assert world.level.destination("yard").holds(world.position(bride))


def test_it_waits_for_a_way_and_sets_off_when_one_opens():
    world = escort(paint=RIVER, buildings=[("wall", 16, 12)])
    bride = unit(world, "traveller")
    assert told(world, run(world, 30)) == ["Bride has no way onward, and waits for one."]
    assert (bride.task.step, world.position(bride)) == (Step.STRANDED, (8.5, 12.5))
    do(world, Demolish(building(world, "wall").id))
    assert of_kind(run_until(world, EventKind.GOAL_MET), EventKind.TRAVELLER_SET_OUT)


def test_unguarded_it_is_hunted_down_and_the_goal_fails():
    world = escort(GOAL + SEND, *WOLVES)
    words = told(world, run_until(world, EventKind.GOAL_FAILED))
    assert {"Bride is under attack!", "Bride has fallen."} <= set(words)
    assert (crown(world).outcome, crown(world).obstacles) == (
        Outcome.DEFEAT,
        {0: Obstacle.NOT_KEPT},
    )


def test_guards_keep_pace_win_the_fight_and_are_paid_only_on_arrival():
    guards = [("warrior", 6.5, 11.5, 4), ("warrior", 6.5, 13.5, 4)]
    short_watch = ["rules: {bounties: {watch_ticks: 10}}"]
    world = escort(SEND, *WOLVES, *guards, changes=short_watch)
    bride, guard = unit(world, "traveller"), unit(world, "warrior")
    run(world, 1)
    do(world, PostBounty(200, bride.id))
    gaps = []
    events = run_until(world, lambda: gaps.append(apart(world, bride, guard)) or not bride.journey)
    assert (is_alive(world, bride), world.monsters()) == (True, [])
    assert max(gaps) < world.rules.bounties.watch_distance
    assert of_kind(events, EventKind.BOUNTY_WON) == events[-1:]


def test_a_monster_that_a_guard_strikes_leaves_the_traveller_for_that_guard():
    world = escort("{}", ("bandit", 9.5, 12.5), ("warrior", 6.5, 13.5))
    bandit, bride = unit(world, "bandit"), unit(world, "traveller")
    run_until(world, lambda: bandit.task.target == bride.id, limit=5)
    run_until(world, lambda: bandit.attackers, limit=25)
    run(world, 6)
    assert (bandit.task.target, bride.task.step) == (unit(world, "warrior").id, Step.WARY)


def test_it_stops_for_a_monster_and_at_last_goes_past_one_that_does_nothing():
    world = escort(GOAL + SEND, ("dummy", 20.5, 15.5))
    run_until(world, lambda: unit(world, "traveller").task.step is Step.WARY, limit=100)
    stopped_at = world.tick
    run_until(world, EventKind.GOAL_MET)
    assert world.tick - stopped_at > world.rules.travellers.patience_ticks


def test_the_way_that_is_shown_gives_no_unseen_land_away():
    world = escort(paint=[("~", 24, 0, 2, 30)])
    run(world, 5)
    [report] = view(world).report_goals()[0].travellers
    *known, end = report.way
    assert end == world.level.regions["ford"].centre
    assert known
    assert all(crown(world).fog[int(y), int(x)] != Fog.UNSEEN for x, y in known)


@pytest.mark.parametrize(
    ("mission", "words"),
    [
        (GOAL, "give an event the step `send: {who: bride, to: ford}`"),
        (GOAL + SEND.replace("ford", "forde"), "did you mean `ford`?"),
        (SEND.replace("bride", "maud"), "is a unit on the map, and a traveller is needed here"),
        (GOAL.replace(", to: ford", "") + SEND, "goal needs `to`"),
    ],
)
def test_a_wrong_escort_is_one_problem(mission, words):
    [problem] = problems(mission, units=[BRIDE, ("warrior", 9.5, 9.5, "maud")])
    assert words in problem


def test_check_refuses_a_destination_that_no_way_leads_to():
    world = escort(paint=[("~", 16, 0, 2, 40)])
    [(_, words)] = GoalChecks(world.level, world.content).problems()
    assert "the traveller has no way to where it must go" in words


@pytest.mark.parametrize("is_sent_again", [False, True])
def test_the_goal_fails_once_the_traveller_has_stopped_short_for_good(is_sent_again):
    again = "- {when: {seconds: 900}, then: {send: {who: bride, to: ford}}}" * is_sent_again
    world = escort(
        f"""
        {GOAL}
        events:
          - when: {{seconds: 0}}
            then: [{{send: {{who: bride, to: ford}}, wait_seconds: 2}}, {{halt: bride}}]
          {again}
        """
    )
    run(world, 8)
    assert not crown(world).obstacles
    run(world, 15)
    assert crown(world).obstacles == ({} if is_sent_again else {0: Obstacle.NOT_SENT})
