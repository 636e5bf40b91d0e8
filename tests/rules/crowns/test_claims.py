"""Claiming neutral buildings, and the goal of owning them."""

import pytest

from game.content.goals.checks import GoalChecks
from game.content.goals.prospects import Obstacle
from game.rulers import RULERS
from game.rules.kingdom.commands import Refusal, Why
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.entities.accounts import Flow
from tests.stories import problems, told
from tests.worlds import (
    NO_ONES,
    QUIET,
    SECOND,
    building,
    crown,
    do,
    make_content,
    make_level,
    make_world,
    reloaded,
    reveal,
    run,
    run_until,
    spawn,
    view,
)

HAMLET = [
    ("market", 40, 20, "hamlet", NO_ONES, {"claim": 300}),
    ("house", 46, 20, "hamlet", NO_ONES),
]
MILL = ("house", 40, 4, "mill", NO_ONES, {"claim": 500})
BOTH = {"kind": "claim", "targets": ["hamlet", "mill"]}


def wilds(more=(), **level):
    return make_world((70, 40), changes=QUIET, buildings=[*HAMLET, MILL, *more], **level)


def test_a_building_that_has_been_found_is_claimed_with_all_of_its_name():
    world = wilds(gold=400, goals=[BOTH | {"count": 1}])
    market, mill = building(world, "market"), building(world, "mill")
    assert view(world).check(Claim(market.id)) == Refusal(Why.GONE)
    for each in (market, mill, building(world, "house")):
        reveal(world, each)
    assert told(world, run(world))[0] == "A neutral market has been found. It can be claimed."
    world = reloaded(world)
    assert view(world).check(Claim(building(world, "house").id)) == Refusal(Why.NO_CLAIM)
    assert view(world).check(Claim(mill.id)) == Refusal(Why.NO_GOLD, 100)
    do(world, Claim(market.id))
    assert [it.owner for it in world.buildings.values()] == [1, 1, 1, 0]
    assert crown(world).ledger.totals[Flow.PAYMENTS] == 300
    assert told(world, run(world)) == [
        "Hamlet has joined your kingdom.",
        "Done: Claim 1 of these: Hamlet, Mill",
    ]
    assert crown(world).outcome is Outcome.VICTORY


@pytest.mark.parametrize("surprise", ["monster", "lair", "rival", "ruin"])
def test_a_claim_that_is_spoilt_under_the_fog_is_quoted_and_then_costs_nothing(surprise):
    world = wilds([("castle", 58, 28, SECOND), *[("nest", 46, 6)] * (surprise == "lair")])
    mill = building(world, "mill")
    reveal(world, mill), reveal(world, mill, owner=2)
    if surprise == "monster":
        spawn(world, "dummy", 47.5, 8.5)
    elif surprise == "rival":
        do(world, Claim(mill.id), owner=2)
    mill.hp *= surprise != "ruin"
    run(world, 6)
    assert view(world).check(Claim(mill.id)) == 500
    do(world, Claim(mill.id))
    assert (mill.owner != 1, crown(world).treasury.gold) == (True, 2000)
    assert any(it.startswith("Your envoy found") for it in told(world, run(world)))
    assert isinstance(view(world).check(Claim(mill.id)), Refusal)


def test_a_goal_keeps_what_it_has_claimed_and_fails_when_too_little_is_left():
    world = wilds(goals=[BOTH])
    mill = building(world, "mill")
    reveal(world, mill)
    do(world, Claim(mill.id))
    assert view(world).objection(Demolish(mill.id)) is Why.NEEDED
    run(world, 5)
    assert crown(world).goals == [GoalState.OPEN]
    building(world, "market").hp = 0
    run(world, 5)
    assert crown(world).obstacles == {0: Obstacle.NO_CLAIM}


def test_the_steward_clears_and_claims_what_a_goal_names():
    world = wilds([("nest", 46, 6)], goals=[BOTH], buildable=[], mapped=True)
    building(world, "nest").hp = 10
    for x in (30.5, 31.5, 32.5):
        spawn(world, "warrior", x, 10.5)
    for each in world.buildings.values():
        if each.owner != 1:
            reveal(world, each)
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY, ruler=RULERS["steward"])
    assert crown(world).tally.lairs_destroyed == 1


@pytest.mark.parametrize(
    ("goal", "more", "words"),
    [
        (BOTH, {}, ""),
        (BOTH | {"targets": ["hut"]}, {}, "too few of its targets can become the crown's"),
        (
            BOTH | {"targets": ["hut"]},
            {"events": [{"when": {"seconds": 9}, "then": {"give": {"objects": "hut"}}}]},
            "",
        ),
        (BOTH | {"targets": ["hut", "mill"], "count": 1}, {}, ""),
        (BOTH, {"gold": 0, "buildable": []}, "too little gold"),
    ],
)
def test_check_judges_whether_enough_can_be_claimed(goal, more, words):
    content, town = make_content(*QUIET), [*HAMLET, MILL, ("house", 20, 30, "hut", NO_ONES)]
    level = make_level(content, (70, 40), buildings=town, goals=[goal], **more)
    found = " ".join(cause for _, cause in GoalChecks(level, content).problems())
    assert (words in found, bool(found)) == (True, bool(words))


def test_a_count_cannot_pass_the_number_of_names():
    [problem] = problems("goals: [{kind: claim, targets: [mill], count: 2}]")
    assert "goals.0.count: it counts names" in problem


def test_a_rival_that_owns_the_targets_already_may_not_race_for_them():
    town = [("castle", 50, 20, SECOND), ("house", 40, 4, "mill", SECOND)]
    mission = "goals: [{kind: claim, targets: [mill]}]"
    [problem] = problems(mission, buildings=town)
    assert "give it `races: false`" in problem
    assert not problems(mission, buildings=town, crowns=[{"owner": 2, "races": False}])
