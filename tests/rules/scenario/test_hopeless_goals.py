"""A goal that can no longer be met fails, with its reason, and no other goal does."""

import pytest

from game.content.goals.prospects import Obstacle
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.entities import FIRST_CROWN, Blow, Fog, GoalState, Outcome, Projectile
from game.rules.kingdom.events import EventKind
from game.text.kingdom.news import news_of
from game.text.kingdom.recap import explanation, recap_text
from tests.worlds import (
    DUMMY,
    FAR_SIGHT,
    NEST,
    UNARMED_CASTLE,
    building,
    crown,
    do,
    give,
    is_known,
    make_world,
    of_kind,
    place,
    reloaded,
    run,
    run_until,
    set_hp,
    unit,
    view,
)

TRADE = {"kind": "trade", "trips": 50}
DESTROY, SLAY = {"kind": "destroy"}, {"kind": "slay", "targets": ["chief"]}
POST = ("trading_post", 20, 10)
RIVER = [("~", 30, 0, 3, 30)]


def small_world(goal, changes=(), land=(70, 30), **level):
    """Nothing is offered, unless a test says so."""
    usual = {"buildable": [], "spells": [], "goals": [goal] if goal else []}
    return make_world(land, changes=[DUMMY, NEST, *changes], **usual | level)


def obstacle(world):
    """After a second's play."""
    run(world, 5)
    assert (crown(world).outcome is Outcome.DEFEAT) == bool(crown(world).obstacles)
    return crown(world).obstacles.get(0)


def after_losing(world, kind):
    assert obstacle(world) is None
    building(world, kind).hp = 0
    return obstacle(world)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ({"buildable": ["market"]}, Obstacle.NOT_OFFERED),
        ({}, None),
        ({"land": (40, 30)}, Obstacle.NO_SITE),
        ({"paint": RIVER}, Obstacle.NO_SITE),
        ({"paint": [("T", 40, 0, 30, 30)]}, Obstacle.NO_SITE),
        ({"paint": [*RIVER, ("H", 30, 9, 3, 1)]}, None),
        ({"changes": ["buildings: {trading_post: {needs_seat_level: 4}}"]}, Obstacle.SEAT_TOO_LOW),
        ({"changes": ["buildings: {castle: {residents: []}}"]}, Obstacle.NO_CREW),
        ({"gold": 1049}, Obstacle.NO_GOLD),
        ({"gold": 1050}, None),
        ({"gold": 0, "random_events": True}, None),
    ],
)
def test_trade_fails_with_its_last_post_unless_another_can_be_built(level, expected):
    usual = {"buildable": ["trading_post"], "buildings": [POST], "mapped": True}
    assert after_losing(small_world(TRADE, **usual | level), "trading_post") is expected


def test_land_under_the_fog_is_given_the_benefit_of_the_doubt():
    world = small_world(TRADE, buildable=["trading_post"], paint=RIVER)
    assert obstacle(world) is None
    crown(world).fog[crown(world).fog == Fog.UNSEEN] = Fog.REMEMBERED
    assert obstacle(world) is Obstacle.NO_SITE


def test_a_building_that_is_not_offered_cannot_be_raised_again():
    world = small_world(
        {"kind": "raise", "building": "smithy", "level": 2}, buildings=[("smithy", 12, 3)]
    )
    assert after_losing(world, "smithy") is Obstacle.NOT_OFFERED


def test_gold_that_has_been_paid_for_a_site_still_counts_towards_it():
    world = small_world({"kind": "raise", "building": "tower"}, buildable=["tower"], gold=250)
    do(world, Build("tower", (4, 10)))
    run_until(world, EventKind.BUILT)
    assert crown(world).outcome is Outcome.VICTORY


def test_a_sum_is_out_of_reach_once_the_last_income_is_gone():
    world = small_world({"kind": "hold_gold", "gold": 5000}, buildings=[("house", 12, 3)])
    assert after_losing(world, "house") is Obstacle.NO_GOLD


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ({}, Obstacle.NO_GOLD),
        ({"buildings": [("tower", 12, 3)]}, None),
        ({"events": [{"when": {"seconds": 900}, "then": {"gold": 100}}]}, None),
        ({"events": [{"when": {"seconds": 0}, "then": {"gold": 50}}]}, Obstacle.NO_GOLD),
        ({"buildable": ["house"]}, None),
        ({"buildable": ["market"]}, Obstacle.NO_GOLD),
        ({"buildable": ["rogue_guild"]}, None),
    ],
)
def test_salvage_gifts_relief_and_any_income_within_means_count_towards_a_sum(level, expected):
    assert obstacle(small_world({"kind": "hold_gold", "gold": 200}, gold=100, **level)) is expected


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ({}, Obstacle.NO_FIGHTERS),
        ({"buildable": ["tower", "crypt"]}, Obstacle.NO_FIGHTERS),
        ({"buildable": ["rogue_guild"], "gold": 0}, None),
        ({"buildable": ["temple"]}, None),
        ({"spells": ["lightning"]}, Obstacle.NO_FIGHTERS),
        ({"spells": ["lightning"], "buildable": ["spire"]}, None),
    ],
)
def test_a_lair_is_safe_once_the_last_hero_cannot_be_replaced(level, expected):
    things = {"buildings": [("nest", 60, 20)], "units": [("warrior", 5, 9)]}
    world = small_world(DESTROY, [FAR_SIGHT], **things | level)
    assert obstacle(world) is None
    set_hp(world, unit(world, "warrior"), 0)
    assert obstacle(world) is expected


def test_a_shot_in_the_air_may_still_win():
    world = small_world(DESTROY, buildings=[("nest", 60, 20)])
    nest = building(world, "nest")
    flight = (50.0, 20.0), nest.footprint.centre, 0, 8
    world.projectiles.append(Projectile("arrow", Blow(0, 999, FIRST_CROWN), nest.id, *flight))
    run(world, 10)
    assert crown(world).outcome is Outcome.VICTORY


def test_lightning_keeps_hope_alive_while_it_can_be_paid_for():
    world = small_world(DESTROY, buildings=[("nest", 16, 4)], spells=["lightning"], gold=200)
    assert obstacle(world) is None
    do(world, Cast("lightning", building(world, "nest").footprint.centre))
    assert obstacle(world) is Obstacle.NO_FIGHTERS


@pytest.mark.parametrize(
    ("x", "level", "expected"),
    [
        (60, {}, Obstacle.NO_FIGHTERS),
        (18, {}, None),
        (18, {"changes": [FAR_SIGHT, UNARMED_CASTLE]}, Obstacle.NO_FIGHTERS),
        (60, {"buildable": ["tower"]}, None),
        (60, {"buildable": ["crypt"]}, None),
    ],
)
def test_a_monster_can_also_be_slain_by_towers_and_guards(x, level, expected):
    world = small_world(SLAY, units=[("dummy", x, 5, "chief")], **{"changes": [FAR_SIGHT]} | level)
    assert obstacle(world) is expected


@pytest.mark.parametrize("x", [28, 60])
def test_where_an_unseen_enemy_is_makes_no_difference(x):
    things = {"buildings": [("nest", x, 20)], "units": [("dummy", x, 26, "chief")]}
    world = small_world(None, goals=[DESTROY, SLAY], spells=["lightning"], **things)
    assert not is_known(world, building(world, "nest"))
    run(world, 5)
    assert crown(world).goals == [GoalState.OPEN] * 2


def test_holding_out_needs_the_fall_that_starts_it_and_then_nothing():
    goal, den = {"kind": "survive", "after": "den", "seconds": 60}, ("nest", 60, 20, "den")
    stuck, begun = small_world(goal, buildings=[den]), small_world(goal, buildings=[den])
    building(begun, "den").hp = 0
    assert (obstacle(stuck), obstacle(begun)) == (Obstacle.NO_FIGHTERS, None)


def test_a_saved_level_whose_goals_contradict_each_other_opens_and_ends():
    keep = {"kind": "keep", "targets": ["den"]}
    things = {"buildings": [("nest", 60, 20, "den")], "units": [("warrior", 5, 9)]}
    world = reloaded(small_world(None, goals=[keep, DESTROY], **things))
    run(world, 5)
    assert (crown(world).outcome, crown(world).obstacles) == (
        Outcome.DEFEAT,
        {1: Obstacle.CONTRADICTED},
    )


def test_a_hopeless_plan_fails_alone_and_the_player_is_told_why():
    wait = {"name": "Wait", "goals": [{"kind": "survive", "seconds": 3}]}
    world = small_world(None, plans=[{"name": "Salt", "goals": [TRADE]}, wait], buildings=[POST])
    do(world, Demolish(building(world, "trading_post").id))
    (event,) = of_kind(run(world, 20), EventKind.GOAL_FAILED)
    reason = "No trading post is left to send a caravan, and none can be built."
    assert reason in news_of(event, world.content, world.level.mission).words
    assert (crown(world).outcome, crown(world).plans_met) == (Outcome.VICTORY, [1])
    assert reason in recap_text(view(reloaded(world)))


def test_the_recap_of_a_defeat_gives_the_reason():
    world = small_world(TRADE, buildings=[POST])
    after_losing(world, "trading_post")
    assert explanation(view(world)) == (
        "A goal has failed: Complete caravan trips: 50. "
        "No trading post is left to send a caravan, and none can be built."
    )


def test_a_guild_cannot_be_both_demolished_for_gold_and_hired_from():
    things = [("rogue_guild", 12, 10), ("nest", 60, 20)]
    assert obstacle(small_world(DESTROY, buildings=things, gold=0)) is Obstacle.NO_FIGHTERS
    assert (
        obstacle(small_world(DESTROY, buildings=[*things, ("rogue_guild", 20, 3)], gold=0)) is None
    )


def test_what_must_be_kept_cannot_be_demolished_for_gold():
    gold, keep = {"kind": "hold_gold", "gold": 2050}, {"kind": "keep", "targets": ["forge"]}
    forge = [("smithy", 12, 3, "forge")]
    assert obstacle(small_world(None, goals=[gold, keep], buildings=forge)) is Obstacle.NO_GOLD
    assert (
        obstacle(small_world(None, goals=[gold, keep | {"deadline_seconds": 9}], buildings=forge))
        is None
    )


def test_a_gift_counts_only_if_what_it_waits_for_can_fall():
    gifts = [{"when": {"fallen": "den"}, "then": {"gold": 5000}}]
    level = {"buildings": [("nest", 60, 20, "den")], "events": gifts}
    goal = {"kind": "hold_gold", "gold": 3000}
    assert obstacle(small_world(goal, **level)) is Obstacle.NO_GOLD
    assert obstacle(small_world(goal, **level, spells=["lightning"], buildable=["spire"])) is None


def explore(world, up_to=None):
    """All the land west of a column has been seen."""
    fog = crown(world).fog[:, :up_to]
    fog[fog == Fog.UNSEEN] = Fog.REMEMBERED


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ({}, Obstacle.NO_GOLD),
        ({"chests": [(60, 20, 100)]}, Obstacle.NO_GOLD),
        ({"chests": [(60, 20, 50_000)]}, None),
        ({"buildings": [("wolf_den", 60, 20)]}, None),
    ],
)
def test_heroes_are_no_income_once_the_land_is_known_to_be_bare(level, expected):
    world = small_world({"kind": "hold_gold", "gold": 9000}, buildable=["rogue_guild"], **level)
    assert obstacle(world) is None
    explore(world)
    assert obstacle(world) is expected


@pytest.mark.parametrize("holder", ["thief", "den"])
def test_stolen_gold_counts_towards_a_sum_since_it_can_be_won_back(holder):
    things = {"buildings": [("nest", 60, 5)], "units": [("dummy", 60, 20)]}
    world = small_world({"kind": "hold_gold", "gold": 9000}, buildable=["rogue_guild"], **things)
    place(world, unit(world, "dummy"), 40, 20)
    haul = unit(world, "dummy").purse if holder == "thief" else building(world, "nest").till
    give(world, haul, 50_000)
    explore(world)
    assert obstacle(world) is None


@pytest.mark.parametrize(
    ("goal", "x", "expected"),
    [
        (DESTROY, 60, Obstacle.NO_FIGHTERS),
        (DESTROY, 28, None),
        (SLAY, 60, Obstacle.NO_FIGHTERS),
        (SLAY, 28, None),
    ],
)
def test_a_hunt_in_the_fog_ends_once_the_land_within_reach_has_been_seen(goal, x, expected):
    things = {"buildings": [("nest", x, 20)], "units": [("dummy", x, 26, "chief")]}
    world = small_world(goal, spells=["lightning"], **things)
    explore(world, up_to=35)
    assert obstacle(world) is None
    explore(world, up_to=55)
    assert obstacle(world) is expected


@pytest.mark.parametrize(("x", "expected"), [(60, Obstacle.NO_FIGHTERS), (25.5, None)])
def test_the_haunt_of_a_monster_that_has_been_fought_is_remembered(x, expected):
    world = small_world(SLAY, units=[("dummy", x, 10, "chief"), ("warrior", x + 1, 10)])
    run_until(world, EventKind.HIT)
    set_hp(world, unit(world, "warrior"), 0)
    assert obstacle(world) is expected
    assert not world.is_seen(crown(world), unit(world, "dummy"))


@pytest.mark.parametrize("x", [28, 60])
@pytest.mark.parametrize(("gold", "expected"), [(2000, Obstacle.NO_FIGHTERS), (9000, None)])
def test_an_unfound_lair_needs_gold_for_spells_enough_wherever_it_is(x, gold, expected):
    world = small_world(DESTROY, buildings=[("wolf_den", x, 20)], spells=["lightning"], gold=gold)
    assert obstacle(world) is expected
