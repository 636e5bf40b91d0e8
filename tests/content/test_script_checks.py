"""Each mistake in a script gives one problem, which says what to do."""

import pytest

from tests.stories import problems

NOW = "when: {seconds: 0}"
GOAL = "goals: [{kind: survive, seconds: 9, name: a}]\n"


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ("when: {}, then: {gold: 1}", "events.0.when: it needs one cause"),
        ("when: {gold: 1, heroes: 2}, then: {gold: 1}", "write `all: [{gold: …}, {heroes: …}]`"),
        (
            "when: {not: {gold: 1, at_least: 2}}, then: {gold: 1}",
            "when.not.at_least: `gold` has no use",
        ),
        (
            "when: {entered: den}, then: {gold: 1}",
            "`den` is a building or a unit on the map, and a region",
        ),
        ("when: {flag: seen_it}, then: {set: {seen_itt: 1}}", "did you mean `seen_itt`?"),
        ("when: {answer: agreed}, then: {gold: 1}", "give an answer that `name`"),
        (f"{NOW}, repeat: true, then: {{gold: 1}}", "give it `every_seconds`"),
        (f"{NOW}, crowns: 3, then: {{gold: 1}}", "the map has no crown 3"),
        (f"{NOW}, name: den, then: {{gold: 1}}", "an object on the map is named `den` too"),
        (f"{NOW}, then: []", "it does nothing"),
        (f"{NOW}, then: [{{gold: 1}}, {{}}]", "events.0.then.1: it does nothing"),
        (f"{NOW}, then: {{gold: 1, else: {{gold: 2}}}}", "give the same step an `if`"),
        (f"{NOW}, then: {{say: {{who: odda, text: Hi}}}}", "add it to `characters`"),
        (
            f"{NOW}, then: {{say: {{text: Hi, answers: [{{text: a, costs: 1}}]}}}}",
            "without `costs`",
        ),
        (
            f"{NOW}, then: {{spawn: {{at: road, units: {{collector: 1}}}}}}",
            "a kind of monster or hero",
        ),
        (f"{NOW}, then: {{offer: wolf_den}}", "`wolf_den` is unknown here"),
        (f"{NOW}, then: {{add_goal: a}}", "give it `later: true`"),
        (f"{NOW}, then: {{reveal_goal: a}}", "give it `hidden: true`"),
    ],
)
def test_a_mistake_in_an_event(event, expected):
    [problem] = problems(f"{GOAL}events: [{{{event}}}]")
    assert expected in problem


@pytest.mark.parametrize(
    ("goals", "expected"),
    [
        ("{kind: survive, seconds: 9, later: true, name: a}", "the step `add_goal: a`"),
        ("{kind: scripted, text: Talk}", "give it a `name`, and give an event the step `meet_goal"),
        ("{kind: survive, seconds: 9, optional: true}", "add one that is not `optional`"),
        ("{kind: hold_gold, gold: 1, name: a}, {kind: hold_gold, gold: 2, name: a}", "rename one"),
    ],
)
def test_a_mistake_in_the_goals(goals, expected):
    [problem] = problems(f"goals: [{goals}]")
    assert expected in problem


def test_a_script_past_the_limit_is_refused():
    [problem] = problems(f"events: [&e {{{NOW}, then: {{gold: 1}}}}{', *e' * 500}]")
    assert "may have 500 events" in problem
