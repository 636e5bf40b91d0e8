"""The goal of paying a sum by instalments."""

import pytest

from game.content.goals.checks import GoalChecks
from game.content.goals.prospects import Obstacle
from game.rulers import RULERS
from game.rules.kingdom.commands import Refusal, Why
from game.rules.kingdom.commands.debts import PayInstalment
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.entities.accounts import Flow
from tests.stories import problems, story, told
from tests.worlds import (
    QUIET,
    SECOND,
    crown,
    do,
    make_content,
    make_level,
    make_world,
    reloaded,
    run,
    run_until,
    take,
    view,
    without_vows,
)

DEBT = {"kind": "pay", "gold": 1000, "instalments": 3, "every_seconds": 4}
WAIT = {"kind": "survive", "seconds": 999}


def test_instalments_are_announced_and_taken_on_time_and_go_to_the_creditor():
    rival = [("castle", 30, 20, SECOND)]
    world = make_world(changes=QUIET, buildings=rival, goals=[DEBT | {"crown": 2}])
    assert told(world, run(world, 19)) == ["An instalment of 333 gold falls due in 0:04."]
    assert told(world, run(world)) == ["An instalment of 333 gold is paid."]
    world = reloaded(world)
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY)
    assert (world.tick, crown(world).ledger.totals[Flow.PAYMENTS]) == (60, 1000)
    assert [it.treasury.gold for it in world.crowns.values()] == [1000, 3000]


def test_paying_early_keeps_the_later_times_and_can_end_the_game_at_once():
    world = make_world(changes=QUIET, goals=[{**DEBT, "gold": 0, "each": 500}])
    do(world, PayInstalment(0))
    [report] = view(world).report_goals()
    assert (report.done, report.instalment.due_at) == (1, 40)
    do(world, PayInstalment(0)), do(world, PayInstalment(0))
    assert view(world).check(PayInstalment(0)) == Refusal(Why.NOTHING_DUE)
    run(world)
    assert (crown(world).outcome, crown(world).treasury.gold) == (Outcome.VICTORY, 500)


def test_a_treasury_that_falls_short_is_warned_and_the_missed_instalment_loses():
    world = make_world(changes=QUIET, goals=[DEBT | {"every_seconds": 22}])
    run(world, 5)
    take(world, crown(world).treasury, 1700)
    news = told(world, run_until(world, lambda: crown(world).outcome is Outcome.DEFEAT))
    assert news[0] == "An instalment of 333 gold falls due in 0:20, and the treasury is short!"
    assert (world.tick, crown(world).obstacles) == (110, {0: Obstacle.NOT_PAID})
    assert crown(world).treasury.gold == 300


def test_an_optional_debt_is_never_taken_unasked():
    world = make_world(changes=QUIET, goals=[DEBT | {"optional": True}, WAIT])
    run(world, 20)
    assert (crown(world).goals[0], crown(world).treasury.gold) == (GoalState.FAILED, 2000)


def test_a_debt_that_an_event_sets_runs_from_then():
    world = story(
        """
        goals: [{kind: pay, name: toll, gold: 100, every_seconds: 2, later: true}]
        events: [{when: {seconds: 3}, then: {add_goal: toll}}]
        """
    )
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY)
    assert (world.tick, crown(world).treasury.gold) == (25, 400)


def test_the_steward_builds_only_with_what_it_can_spare():
    debt = DEBT | {"gold": 1500, "instalments": 1, "every_seconds": 30}
    world = make_world(goals=[debt, WAIT])
    run(world, 150, RULERS["steward"])
    assert crown(world).goals[0] is GoalState.MET
    assert crown(world).ledger.totals[Flow.CONSTRUCTION]


def test_the_steward_builds_only_what_earns_while_a_debt_outruns_its_income():
    debt = {"kind": "pay", "each": 600, "instalments": 9, "every_seconds": 120}
    world = make_world(goals=[debt], gold=3000)
    run(world, 60, RULERS["steward"])
    kinds = [it.kind for it in world.town(crown(world))]
    assert (set(kinds), len(kinds) > 2) == ({"castle", "market", "house"}, True)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("gold: 9", "needs `every_seconds`"),
        ("every_seconds: 9", "needs `gold` for the whole sum, or `each`"),
        ("every_seconds: 9, gold: 9, each: 3", "keep one of the two"),
        ("every_seconds: 9, gold: 2, instalments: 3", "more instalments than coins"),
        ("every_seconds: 9, gold: 9, hidden: true", "use `later` instead"),
        ("every_seconds: 9, gold: 9, crown: 2", "the map has no crown 2"),
    ],
)
def test_a_debt_that_makes_no_sense_is_refused(keys, words):
    [problem] = problems(f"goals: [{{kind: pay, {keys}}}]")
    assert words in problem


def test_check_refuses_instalments_that_come_faster_than_any_gold():
    content = make_content()
    level = make_level(content, goals=[DEBT | {"gold": 90_000}], **without_vows())
    [(_, words)] = GoalChecks(level, content).problems()
    assert "30,000 gold cannot be raised in 4 s" in words
