"""`check` refuses a level that cannot be won, once for each mistake, and passes one that can."""

from dataclasses import replace

import pytest

from game.content.geometry import Rect
from game.content.goals.checks import GoalChecks
from game.content.levels.files import REALM, built_in_levels
from game.content.levels.inspection import inspect_level
from game.content.levels.land import Land
from game.rules.kingdom.commands import check
from game.rules.kingdom.commands.construction import Build
from tests.worlds import NEST, crown, make_content, make_level, make_world, without_vows

TRADE, WAIT = {"kind": "trade", "trips": 3}, {"kind": "survive", "seconds": 60}
DESTROY, SLAY = {"kind": "destroy", "targets": ["den"]}, {"kind": "slay", "targets": ["chief"]}
RIVER = [("~", 20, 0, 16, 30)]
MOAT = [("~", 44, 0, 26, 30), (".", 60, 14, 1, 1)]
NOTHING = {"buildable": [], "spells": []}
NO_VOWS = without_vows()
POST = ("trading_post", 50, 4)


def keep(name, **more):
    return {"kind": "keep", "targets": [name], **more}


def raising(kind, level=1, **more):
    return {"kind": "raise", "building": kind, "level": level, **more}


def plans(*goals):
    return [{"name": str(place), "goals": [it]} for place, it in enumerate(goals)]


def findings(goals, land=(70, 30), changes=(), buildings=(), **level):
    content = make_content(*changes)
    things = [("wolf_den", 60, 20, "den"), ("smithy", 12, 3, "forge"), *buildings]
    usual = {"buildings": things, "units": [("goblin", 60, 14, "chief")], "goals": goals}
    checks = GoalChecks(make_level(content, land, **NO_VOWS | usual | level), content)
    return list(checks.problems()), list(checks.warnings())


@pytest.mark.parametrize(
    ("goals", "level", "words"),
    [
        ([TRADE], {"buildable": ["market"]}, "none is offered"),
        ([TRADE], {"buildable": [], "buildings": [POST], "paint": RIVER}, "can be reached"),
        ([TRADE], {"paint": RIVER}, "45 tiles or more"),
        ([TRADE], {"changes": ["buildings: {castle: {levels: [{hp: 9}]}}"]}, "needs a level"),
        ([TRADE], {"buildable": ["trading_post"], "gold": 500}, "too little gold"),
        ([TRADE | {"deadline_seconds": 30}], {}, "a later `deadline_seconds`"),
        (
            [TRADE | {"trips": 30, "deadline_seconds": 300}],
            {"buildable": [], "buildings": [POST]},
            "it takes 528 s or more",
        ),
        ([raising("castle", 3)], NOTHING | {"gold": 1500}, "too little gold"),
        ([raising("castle", 3, deadline_seconds=20)], {}, "a later `deadline_seconds`"),
        ([raising("market", deadline_seconds=5)], {}, "it takes 9 s or more"),
        ([raising("temple")], {"paint": [(",", 0, 0, 70, 30)]}, "no spot for the `temple`"),
        (
            [raising("smithy", 2)],
            {"changes": ["buildings: {castle: {residents: []}}"]},
            "no one can build",
        ),
        ([{"kind": "hold_gold", "gold": 9000}], {"buildable": ["tower"]}, "no way to earn"),
        ([DESTROY, SLAY], NOTHING, "no hero can be had"),
        ([DESTROY], {"buildable": ["market", "tower"]}, "no hero can be had"),
        ([WAIT | {"after": "den"}], NOTHING, "no hero can be had"),
        ([WAIT | {"after": "chief"}], {"paint": MOAT, "spells": []}, "cannot be reached"),
        ([keep("den"), DESTROY], {}, "must keep `den`"),
        ([{"kind": "destroy"}, keep("den")], {}, "must keep `den`"),
        ([SLAY, keep("chief")], {}, "must keep `chief`"),
        ([keep("forge"), WAIT | {"after": "forge"}], {}, "must keep `forge`"),
        ([keep("den", deadline_seconds=90), DESTROY | {"deadline_seconds": 90}], {}, "must keep"),
        (
            [keep("den", deadline_seconds=90), WAIT | {"after": "den", "deadline_seconds": 150}],
            {},
            "must keep",
        ),
        ([keep("den")], {"plans": plans(DESTROY)}, "must keep `den`"),
    ],
)
def test_a_level_that_cannot_be_won_has_one_problem_with_its_fix(goals, level, words):
    ((_, told),), warnings = findings(goals, **level)
    cause, _, fix = told.partition("; ")
    assert words in told
    assert cause.startswith("the goal cannot be met")
    assert fix
    assert not warnings


@pytest.mark.parametrize(
    ("goals", "level"),
    [
        ([TRADE], {}),
        ([TRADE], NOTHING | {"buildings": [("trading_post", 12, 10)]}),
        ([TRADE | {"trips": 30, "deadline_seconds": 300}], {"buildings": [POST]}),
        ([raising("market", deadline_seconds=20)], {}),
        ([raising("castle", 2)], NOTHING),
        ([{"kind": "hold_gold", "gold": 9000}], NOTHING | {"random_events": True}),
        ([DESTROY], NOTHING | {"buildings": [("rogue_guild", 12, 10)]}),
        ([DESTROY], {"buildable": ["spire"]}),
        ([SLAY], {"buildable": ["tower"], "spells": []}),
        ([WAIT | {"after": "forge"}], NOTHING),
        ([WAIT | {"after": "chief"}], {"paint": RIVER}),
        ([keep("den", deadline_seconds=90), DESTROY], {}),
        ([keep("den", deadline_seconds=90), DESTROY | {"deadline_seconds": 91}], {}),
        ([WAIT], {"plans": plans(keep("den"), DESTROY)}),
    ],
)
def test_a_level_that_can_be_won_passes(goals, level):
    assert findings(goals, **level) == ([], [])


def test_nothing_can_wait_for_the_castle_to_fall():
    content = make_content()
    level = make_level(content, goals=[WAIT | {"after": "home"}])
    level = replace(level, buildings=(replace(level.buildings[0], name="home"),))
    ((keys, words),) = GoalChecks(level, content).problems()
    assert keys == ("goals", 0)
    assert "the castle's fall ends the game" in words


@pytest.mark.parametrize(
    ("goals", "level", "keys", "words"),
    [
        ([keep("den")], {"plans": plans(WAIT, DESTROY)}, "plans 1 goals 0", "can never win"),
        ([raising("castle", 2)], NOTHING | {"gold": 750}, "goals 0", "on `hard`"),
        (
            [keep("forge"), WAIT],
            {"waves": [{"after": "forge", "at_seconds": 5, "place": "a", "units": {"goblin": 1}}]},
            "waves 0 after",
            "the game is lost when `forge` falls",
        ),
        (
            [WAIT],
            NOTHING | {"events": [{"when": {"fallen": "den"}, "then": {"gold": 5}}]},
            "events 0 when fallen",
            "`den` cannot fall",
        ),
    ],
)
def test_what_is_in_vain_in_a_level_that_can_be_won_is_a_warning(goals, level, keys, words):
    problems, ((at, told),) = findings(goals, **level)
    assert (problems, " ".join(map(str, at))) == ([], keys)
    assert words in told


@pytest.mark.parametrize("corner", [(1, 1), (0, 20), (45, 26), (46, 20), (20, 27), (30, 20)])
@pytest.mark.parametrize("kind", ["market", "temple", "house"])
def test_the_land_has_a_site_exactly_where_the_game_would_allow_one(kind, corner):
    plot = Rect(*corner, *make_content().buildings[kind].size)
    paint = [("T", 0, 0, 50, 30), (".", *plot[:2], min(plot.width, 50 - plot.x), plot.height)]
    world = make_world((50, 30), paint=paint, castle=(20, 5), mapped=True)
    has_site = Land(world.content, world.level).has_site(world.content.buildings[kind])
    assert has_site == isinstance(check(world, crown(world), Build(kind, corner)), int)


@pytest.mark.parametrize("level", [it for it in built_in_levels() if it.kind != REALM], ids=str)
def test_no_built_in_level_has_a_goal_in_vain(level):
    found = inspect_level(level.path)
    assert (found.problems, found.warnings) == ([], [])


@pytest.mark.parametrize("goal", [DESTROY, SLAY])
def test_a_deadline_must_leave_time_to_reach_the_enemy(goal):
    far = {"land": (200, 30), "buildings": [("wolf_den", 190, 20, "den")]}
    far |= {"units": [("goblin", 190, 14, "chief")]}
    [(_, words)] = findings([goal | {"deadline_seconds": 10}], **far)[0]
    assert "give a later `deadline_seconds`" in words
    assert findings([goal | {"deadline_seconds": 60}], **far)[0] == []


def verdict(goal, changes=(), **level):
    """The problem with a goal on land that is empty, unless the test puts something there."""
    content = make_content(NEST, *changes)
    problems = GoalChecks(make_level(content, goals=[goal], **NO_VOWS | level), content).problems()
    return "".join(words for _, words in problems)


def holding(gold, **more):
    return {"kind": "hold_gold", "gold": gold, **more}


GOBLINS = {"place": "a", "units": {"goblin": 4}}
RICH_GOBLINS = ["units: {goblin: {habit: {loot: 100}}}"]


@pytest.mark.parametrize(
    ("level", "found"),
    [
        ({}, 0),
        ({"chests": [(20, 20, 400)]}, 400),
        ({"units": [("goblin", 30, 20)]}, 100),
        ({"finds": [("cache", 30, 20, "goblin")]}, 500),
        ({"waves": [GOBLINS | {"at_seconds": 60}]}, 500),
        ({"events": [{"when": {"seconds": 60}, "then": {"wave": GOBLINS}}]}, 500),
        ({"buildings": [("nest", 30, 20)]}, 0),
    ],
)
def test_heroes_and_relief_bring_only_the_gold_that_there_is(level, found):
    most = 2500 + 400 + found * 5 // 4  # the purse on `easy`, a guild's price, and a lucky finder
    most += 300 * len(level.get("waves", ()))  # the greatest prize for calling each
    level = level | {"buildable": ["rogue_guild"], "changes": RICH_GOBLINS}
    assert "too little gold" in verdict(holding(most + 1), **level)
    assert verdict(holding(most), **level) == ""


@pytest.mark.parametrize(
    "level",
    [
        {"buildings": [("wolf_den", 30, 20)]},
        {"buildings": [("house", 12, 3)]},
        {"buildable": ["rogue_guild", "tower"]},
        {"random_events": True},
    ],
)
def test_a_guild_and_an_endless_source_make_any_sum(level):
    assert verdict(holding(9000), **{"buildable": ["rogue_guild"]} | level) == ""


def test_relief_cannot_be_saved_up_for_the_castle():
    assert "too little gold" in verdict(raising("castle", 2), buildable=["rogue_guild"], gold=0)
    assert verdict(raising("castle", 2), buildable=["rogue_guild"], gold=1000) == ""


@pytest.mark.parametrize(
    ("gold", "level", "least"),
    [
        (1_000_000, {"buildings": [("wolf_den", 30, 20)]}, 39),
        (2700, {"buildable": [], "buildings": [("house", 12, 3)]}, 1008),
        (9000, NOTHING | {"events": [{"when": {"seconds": 90}, "then": {"gold": 9000}}]}, 90),
    ],
)
def test_a_deadline_must_leave_time_to_earn_the_sum(gold, level, least):
    assert f"it takes {least:,} s or" in verdict(holding(gold, deadline_seconds=10), **level)
    assert verdict(holding(gold, deadline_seconds=least), **level) == ""


def test_a_sum_in_hand_takes_no_time():
    assert verdict(holding(2000, deadline_seconds=1)) == ""


TOUGH = ["buildings: {nest: {levels: [{hp: 5000}]}}", "units: {goblin: {hp: 5000}}"]
AT_HAND = {"buildings": [("nest", 12, 10, "den")], "units": [("goblin", 12, 5, "chief")]}


@pytest.mark.parametrize(
    ("goal", "level", "least"),
    [
        (DESTROY, {}, 8),
        (SLAY, {}, 8),
        (DESTROY, {"buildable": [], "gold": 20_000}, 495),  # the hundredth bolt of lightning
        (WAIT | {"after": "den"}, {"buildable": [], "gold": 20_000}, 555),
    ],
)
def test_a_deadline_must_leave_time_to_fell_the_enemy(goal, level, least):
    level = AT_HAND | level
    assert f"it takes {least} s or" in verdict(goal | {"deadline_seconds": 3}, TOUGH, **level)
    assert verdict(goal | {"deadline_seconds": least}, TOUGH, **level) == ""


def test_an_army_at_the_door_may_fell_a_lair_at_once():
    level = AT_HAND | {"units": [("warrior", 11, 10)] * 150}
    assert verdict(DESTROY | {"deadline_seconds": 3}, TOUGH, **level) == ""
