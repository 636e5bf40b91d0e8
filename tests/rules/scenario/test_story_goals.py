"""Goals that are optional or hidden, or that events set, meet, fail and drop."""

import pytest

from game.rules.kingdom.entities import GoalState, Outcome
from game.text.kingdom.recap import explanation
from tests.stories import answer, story, told
from tests.worlds import building, crown, give, run, set_hp, spawn, unit, view


def shown(world):
    return {it.goal.name: it.state for it in view(world).report_goals()}


def test_a_goal_that_follows_another_is_set_before_the_game_can_be_won():
    world = story("""
        goals:
          - {name: a, kind: hold_gold, gold: 500}
          - {name: b, kind: survive, seconds: 4, later: true}
        events: [{when: {goal: a}, delay_seconds: 2, then: {add_goal: b}}]
    """)
    run(world, 10)
    assert shown(world) == {"a": GoalState.MET}
    assert told(world, run(world, 20)) == ["A new goal: Hold out for 0:04"]
    assert crown(world).outcome is Outcome.RUNNING
    run(world)
    assert crown(world).outcome is Outcome.VICTORY


def test_a_later_goals_deadline_runs_from_when_it_is_set():
    world = story("""
        goals: [{name: a, kind: scripted, text: Wait, later: true, deadline_seconds: 2}]
        events: [{when: {seconds: 3}, then: {add_goal: a}},
                 {when: {gold: 999}, then: {meet_goal: a}}]
    """)
    run(world, 24)
    assert (crown(world).outcome, view(world).report_goals()[0].ticks_left) == (Outcome.RUNNING, 1)
    run(world)
    assert crown(world).outcome is Outcome.DEFEAT


def test_a_goal_on_the_branch_that_was_not_taken_is_not_needed():
    world = story("""
        goals:
          - {name: pay, kind: hold_gold, gold: 100, later: true}
          - {name: fight, kind: slay, targets: [chief], later: true}
        events:
          - when: {seconds: 0}
            then: {say: {text: Well, answers: [{text: a, then: {add_goal: fight}},
                                               {text: b, then: {add_goal: pay}}]}}
    """)
    run(world)
    answer(world, 1)
    run(world)
    assert (crown(world).outcome, shown(world)) == (Outcome.VICTORY, {"pay": GoalState.MET})


def test_optional_goals_neither_lose_nor_are_needed():
    world = story("""
        goals:
          - {name: a, kind: survive, seconds: 2}
          - {name: b, kind: hold_gold, gold: 600, optional: true, deadline_seconds: 1}
          - {name: c, kind: slay, targets: [chief], optional: true}
          - {name: d, kind: keep, targets: [mill], optional: true}
    """)
    run(world, 10)
    assert crown(world).outcome is Outcome.VICTORY
    assert list(shown(world).values()) == ["met", "failed", "open", "met"]


def test_a_hidden_goal_counts_and_shows_once_it_is_revealed_or_met():
    world = story("""
        goals:
          - {name: a, kind: slay, targets: [chief], hidden: true}
          - {name: b, kind: hold_gold, gold: 600, hidden: true}
          - {name: c, kind: hold_gold, gold: 900, hidden: true, optional: true, deadline_seconds: 1}
        events: [{when: {seconds: 2}, then: {reveal_goal: a}}]
    """)
    assert (told(world, run(world, 9)), shown(world)) == ([], {})
    give(world, crown(world).treasury, 100)
    run(world)
    assert shown(world) == {"a": GoalState.OPEN, "b": GoalState.MET}


def test_a_target_that_is_still_to_be_placed_has_not_fallen():
    world = story("""
        goals: [{kind: slay, targets: [chief]}, {kind: keep, targets: [mill]}]
        events: [{when: {seconds: 2}, then: {place: [chief, mill]}}]
    """)
    run(world, 10)
    assert (crown(world).outcome, building(world, "mill").level) == (Outcome.RUNNING, 1)
    set_hp(world, unit(world, "dummy"), 0)
    run(world)
    assert crown(world).outcome is Outcome.VICTORY


def test_no_goal_is_hopeless_while_help_may_still_be_offered():
    mission = """
        buildable: []
        goals: [{kind: raise, building: market}]
        events: [{when: {seconds: 2}, then: {offer: market}},
                 {when: {seconds: 4}, then: {withdraw: market}}]
    """
    world = story(mission, gold=5000)
    spawn(world, "worker", 9, 9)
    run(world, 19)
    assert crown(world).outcome is Outcome.RUNNING
    run(world, 2)
    assert crown(world).outcome is Outcome.DEFEAT


@pytest.mark.parametrize(
    ("step", "outcome", "words"),
    [
        ("win: Well done", Outcome.VICTORY, "Well done"),
        ("lose: '{Alas}'", Outcome.DEFEAT, "{Alas}"),
        ("meet_goal: a", Outcome.VICTORY, "Every goal has been met."),
        ("fail_goal: a", Outcome.DEFEAT, "A goal has failed: Hold out for 1:39."),
    ],
)
def test_an_event_can_end_the_game(step, outcome, words):
    world = story(f"""
        goals: [{{name: a, kind: survive, seconds: 99}}]
        events: [{{when: {{seconds: 0}}, then: {{{step}}}}}]
    """)
    run(world)
    assert (crown(world).outcome, explanation(view(world))) == (outcome, words)


def test_an_event_can_replace_a_goal_that_has_failed():
    world = story("""
        goals:
          - {name: a, kind: hold_gold, gold: 900, deadline_seconds: 1}
          - {name: b, kind: survive, seconds: 9, later: true}
        events: [{when: {failed: a}, then: {drop_goal: a, add_goal: b}}]
    """)
    run(world, 8)
    assert (crown(world).outcome, shown(world)) == (Outcome.RUNNING, {"b": GoalState.OPEN})


def test_closing_words_are_read_before_the_victory():
    world = story("""
        goals: [{name: a, kind: hold_gold, gold: 500}]
        events: [{when: {goal: a}, then: {say: {text: Farewell}}}]
    """)
    run(world, 3)
    assert crown(world).outcome is Outcome.RUNNING
    answer(world)
    run(world)
    assert crown(world).outcome is Outcome.VICTORY
