"""Relics: taken up, dropped, fetched for a bounty, and carried home."""

import pytest

from game.content.definitions.units import BountyKind, Pursuit
from game.content.goals.out_of_play import out_of_play
from game.content.goals.prospects import Obstacle
from game.content.goals.unknowns import has_other_arms, has_other_gold
from game.rules.kingdom.combat.stats import attack, max_hp
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.pasts import Past, enlist
from game.rules.kingdom.heroes.relics import holders, relics_of
from game.rules.kingdom.queries.relics import Keeping
from game.storage import codec
from game.text.kingdom.people import deed_words, option_words
from tests.stories import problems, story, told
from tests.worlds import (
    FAR_SIGHT,
    building,
    crown,
    do,
    make_content,
    make_level,
    pursuit,
    reloaded,
    run,
    run_until,
    set_hp,
    unit,
    view,
    without_vows,
)

RELICS = """
relics:
  dawn: {name: Dawnblade, modifiers: [{figure: attack, add: 7}, {figure: hp, add: 20}]}
  grail: {name: the Grail, classes: [cleric]}
"""
DAWN, GRAIL = {"relics": ["dawn"]}, {"relics": ["grail"]}
RECOVER = "goals: [{kind: recover, relics: dawn}]"


def quest(mission="{}", *changes, **more):
    return story(mission, [RELICS, *changes], **{"chests": []} | more)


def places_of(world, relic):
    return [it for it in holders(world) if relic in relics_of(it)]


def test_a_hero_takes_a_relic_from_a_chest_and_it_changes_its_figures():
    world = quest(chests=[(14.5, 10.5, 0, DAWN)], units=[("warrior", 9.5, 10.5, "sir_bors")])
    bors = unit(world, "warrior")
    before = attack(world, bors), max_hp(world, bors)
    events = run_until(world, EventKind.RELIC_TAKEN)
    assert (attack(world, bors), world.hp(bors)) == (before[0] + 7, before[1] + 20)
    assert (bors.hero.relics, world.chests) == (["dawn"], {})
    assert "Sir bors has taken up Dawnblade." in told(world, events)
    assert deed_words(bors.hero.story[-1], world.content) == "Took up Dawnblade."


def test_another_class_takes_the_gold_and_leaves_the_relic_alone():
    world = quest(chests=[(14.5, 10.5, 60, GRAIL)], units=[("warrior", 9.5, 10.5)])
    run_until(world, EventKind.LOOTED)
    run(world, 25)
    [chest] = world.chests.values()
    assert (chest.relics, chest.contents.gold) == (["grail"], 0)
    assert pursuit(unit(world, "warrior")) is not Pursuit.LOOT
    do(world, PostBounty(1, chest.id))
    assert not next(iter(crown(world).bounties.values())).pledged


@pytest.mark.parametrize("fate", ["dies", "leaves", "is removed"])
def test_a_bearer_who_goes_drops_it_and_the_crown_is_told(fate):
    script = "events: [{when: {seconds: 1}, then: {remove: maud}}]"
    world = quest(
        script if fate == "is removed" else "{}", units=[("warrior", 5.5, 9.5, "maud", DAWN)]
    )
    maud = unit(world, "warrior")
    if fate == "dies":
        set_hp(world, maud, 0)
    maud.hero.discontent = 10**5 * (fate == "leaves")
    events = run_until(world, EventKind.RELIC_DROPPED)
    assert places_of(world, "dawn") == list(world.chests.values())
    assert "A relic lies on the ground: Dawnblade." in told(world, events)
    assert not maud.hero.relics, "a grave keeps none"


def test_a_monster_and_a_lair_leave_theirs_and_the_fog_hides_that():
    world = quest(units=[("dummy", 50.5, 5.5, DAWN)], buildings=[("nest", 60, 30, GRAIL)])
    set_hp(world, unit(world, "dummy"), 0)
    building(world, "nest").hp = 0
    assert not told(world, run(world, 10))
    assert [it.relics for it in world.chests.values()] == [["grail"], ["dawn"]]
    assert not view(world).survey().chests


def test_a_bounty_brings_a_hero_from_beyond_its_notice_and_is_paid_at_the_chest():
    world = quest("{}", FAR_SIGHT, chests=[(66.5, 20.5, 0, DAWN)], units=[("warrior", 6.5, 10.5)])
    hero, [chest] = unit(world, "warrior"), world.chests
    run(world, 30)
    assert pursuit(hero) is not Pursuit.LOOT
    do(world, PostBounty(150, chest))
    assert [it.kind for it in crown(world).bounties.values()] == [BountyKind.FETCH]
    assert option_words(hero.hero.aim, world.content) == "After the bounty on Dawnblade"
    run_until(world, EventKind.BOUNTY_WON)
    assert (hero.hero.relics, hero.purse.gold) == (["dawn"], 150)


def test_a_script_cannot_make_a_second_and_says_when_it_takes_one_away():
    world = quest(
        """
        events:
          - {when: {seconds: 1}, then: {spawn: {at: yard, relics: dawn}}}
          - {when: {held: dawn, by: maud}, then: [{spawn: {at: road, relics: dawn}}, {set: {a: 1}}]}
          - {when: {flag: a}, delay_seconds: 1, then: {remove_relic: dawn}}
        """,
        units=[("warrior", 9.5, 10.5, "maud")],
    )
    maud = unit(world, "warrior")
    whole = max_hp(world, maud)
    run_until(world, lambda: world.story.flags.get("a"))
    assert (places_of(world, "dawn"), world.chests) == ([maud], {})
    assert told(world, run(world, 10)) == ["A relic is gone: Dawnblade."]
    assert (places_of(world, "dawn"), world.hp(maud)) == ([], whole)


def test_a_veteran_brings_its_past_and_the_map_loses_its_copy_of_the_relic():
    world = quest(chests=[(40.5, 10.5, 20, DAWN)])
    past = Past(name="Wren", level=4, items={"weapon": 2}, relics=["dawn"], kills={"goblin": 9})
    wren, kind = enlist(world, 1, "ranger", (8.5, 9.5), past), world.content.units["ranger"]
    assert (wren.hero.name, wren.hero.kills, places_of(world, "dawn")) == (
        "Wren",
        {"goblin": 9},
        [wren],
    )
    assert (attack(world, wren), world.hp(wren)) == (kind.weapon.attack + 16, kind.hp + 50)


def test_a_relic_that_is_dropped_on_the_way_is_brought_home_by_another():
    heroes = [("warrior", 40.5, 20.5, DAWN), ("ranger", 25.5, 20.5)]
    world = quest(RECOVER, FAR_SIGHT, units=heroes)
    first = unit(world, "warrior")
    run(world, 25)
    assert option_words(first.hero.aim, world.content) == "Carrying Dawnblade to the castle"
    set_hp(world, first, 0)
    run(world, 2)
    assert view(world).report_goals()[0].relics[0].keeping is Keeping.IN_A_CHEST
    run_until(world, EventKind.RELIC_TAKEN)
    copy = reloaded(world)
    for each in (world, copy):
        run_until(each, EventKind.GOAL_MET)
    assert (crown(world).outcome, crown(world).relics) == (Outcome.VICTORY, ["dawn"])
    assert codec.encode(copy) == codec.encode(world)


def test_the_goal_fails_once_its_relic_is_gone_for_good():
    script = RECOVER + "\nevents: [{when: {seconds: 1}, then: {remove: box}}]"
    world = quest(script, chests=[(60.5, 20.5, 0, "box", DAWN)])
    run_until(world, EventKind.GOAL_FAILED, limit=20)
    assert crown(world).obstacles == {0: Obstacle.RELIC_GONE}


@pytest.mark.parametrize(
    ("mission", "words"),
    [
        (RECOVER, "the map has no `dawn`; add it to the `relics` of a chest"),
        ("goals: [{kind: recover, relics: [dwan]}]", "did you mean `dawn`?"),
        ("events: [{when: {home: box}, then: {gold: 1}}]", "is a chest, and a relic is needed"),
    ],
)
def test_a_wrong_relic_is_one_problem(mission, words):
    [problem] = problems(mission, [RELICS])
    assert words in problem


def test_only_a_relic_that_the_level_has_makes_gold_and_arms_unknowable():
    purse = "relics: {purse: {name: Purse, modifiers: [{figure: luck, percent: 200}]}}"
    content = make_content(RELICS, purse)
    level = make_level(content, **without_vows())
    for relics, expected in (((), False), (("dawn", "purse"), True)):
        assert has_other_gold(content, relics, out_of_play(content, level)) is expected
        assert has_other_arms(content, level, relics) is expected
