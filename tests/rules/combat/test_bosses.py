"""Each boss marks its great attacks, and each of its phases asks something of the crown."""

import pytest

from game.content.definitions.effects import When
from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    QUIET,
    apart,
    do,
    hero_of_level,
    make_content,
    make_world,
    of_kind,
    pursuit,
    run,
    run_until,
    set_hp,
    statuses,
    unit,
    units,
    view,
)
from tools.fights import bosses

BOSSES = [kind for kind, it in make_content().units.items() if it.boss]
POST = """
units:
  post: {name: Post, art: warrior, role: follower, hp: 90000, speed: 0.001, weapon: {attack: 1},
         sight: 4}
buildings: {castle: {magic: {range: 90}}}
"""


def duel(kind, percent=100):
    world = make_world((70, 50), changes=[*QUIET, POST], units=[(kind, 45, 25), ("post", 43, 25)])
    boss = unit(world, kind)
    set_hp(world, boss, stats.max_hp(world, boss) * percent // 100)
    return world, boss


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_marks_a_great_attack(kind):
    world, _ = duel(kind)
    run_until(world, EventKind.ATTACK_MARKED, 30)
    assert view(world).survey().marks


@pytest.mark.parametrize("kind", BOSSES)
def test_each_turn_of_a_boss_is_told_and_brings_a_totem_a_rampage_or_a_status_to_break(kind):
    content = make_content()
    turns = [it for it in content.units[kind].triggers if it.when is When.BELOW]
    assert len(BOSSES) >= 8
    assert len(turns) >= 2
    for turn in turns:
        status, summons = content.statuses.get(turn.effect.status), turn.effect.summons
        if summons:
            assert content.units[summons.unit].stands_still
            assert "bount" in turn.text
        else:
            assert ("spell" in status.ends_on) == ("spell" in turn.text or "Sear" in turn.text)
            assert status.is_a_rampage == ("Flag" in turn.text) != ("spell" in status.ends_on)


def test_a_totem_rises_far_off_is_seen_with_its_boss_and_wards_it_while_it_stands():
    world, boss = duel("gnashtooth", 60)
    run(world, 12)
    totem = unit(world, "war_totem")
    place = world.position(totem)
    assert apart(world, boss, totem) > 7
    assert [(it.id, it.serves) for it in view(world).survey().totems] == [(totem.id, boss.id)]
    assert "warded" in statuses(world, boss)
    hero_of_level(world, "warrior", place[0] + 0.2, place[1], 1)
    run(world, 10)
    assert world.position(totem) == place
    set_hp(world, totem, 0)
    run(world, 10)
    assert "warded" not in statuses(world, boss)


def test_a_crowns_spell_breaks_a_status_that_blows_do_not():
    world, boss = duel("hydra", 50)
    assert of_kind(run(world, 30), EventKind.HIT)
    assert "regrowing" in statuses(world, boss)
    do(world, Cast("lightning", world.position(boss)))
    assert "regrowing" not in statuses(world, boss)


def test_a_boss_that_is_left_in_peace_recovers_and_must_be_fought_afresh():
    world, boss = duel("redhand", 30)
    run(world, 5)
    boss.hurt_at = world.tick
    for each in [*units(world, "post"), *units(world, "bandit")]:
        set_hp(world, each, 0)
    run(world, world.rules.combat.recovery_ticks - 20)
    assert stats.hp_percent(world, boss) < 31
    run_until(world, lambda: stats.hp_percent(world, boss) == 100, 420)
    run(world, 20)
    set_hp(world, boss, stats.max_hp(world, boss) // 2)
    run(world, 2)
    assert "taking_aim" in statuses(world, boss)


def test_no_hero_hunts_a_boss_unpaid():
    world = make_world(
        (70, 50), changes=[*QUIET, "units: {gnashtooth: {hp: 50}}"], units=[("gnashtooth", 45, 25)]
    )
    hero = hero_of_level(world, "ranger", 36, 25, 9)
    run(world, 2)
    assert unit(world, "gnashtooth").id in view(world).survey().units
    assert pursuit(hero) != "hunt"


@pytest.mark.parametrize(
    "kind", [pytest.param(it, marks=() if it == "redhand" else pytest.mark.slow) for it in BOSSES]
)
def test_a_band_whose_crown_answers_does_better_than_one_left_alone(kind):
    answered, alone = (bosses.fight(kind, 1, is_answered=it) for it in (True, False))
    assert answered.is_won
    assert not alone.is_won or alone.seconds > answered.seconds
