"""What a crown can learn of a fight: the blows, who fights whom, who is winning, whom to send."""

import pytest

from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, Blow
from game.rules.kingdom.events import EventKind, Impact
from game.rules.kingdom.town.labour import swing_hammer
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    afflict,
    crown,
    make_world,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    view,
)

FOES = """
statuses:
  unseen: {name: Unseen, art: clock, flags: [hidden]}
units:
  plain: &plain
    {name: Foe, art: goblin, role: monster, hp: 400, speed: 0.001, sight: 0,
     weapon: {attack: 1}, habit: {roams: 0}}
  bony: {<<: *plain, resists: {arrow: 60, steel: 10}, weak_to: {holy: 50}}
  bat: {<<: *plain, flies: true}
  brawler: {<<: *plain, sight: 6, speed: 0.2}
buildings:
  nest: {lair: {brood: [bony]}}
"""


@pytest.fixture
def world():
    return make_world((90, 30), changes=[*QUIET, FOES])


@pytest.mark.parametrize(
    ("damage", "impact"),
    [
        ("arrow", Impact.RESISTED),
        ("holy", Impact.WEAKNESS),
        ("steel", Impact.PLAIN),
        ("fire", Impact.PLAIN),
    ],
)
def test_a_hit_says_whether_its_kind_of_damage_mattered_much(world, damage, impact):
    hit(world, Blow(0, 20, FIRST_CROWN, damage=damage), spawn(world, "bony", 10, 10))
    (event,) = of_kind(crown(world).events, EventKind.HIT)
    assert event.name == impact


def test_only_a_blow_by_hand_is_a_lunge(world):
    fighters = [spawn(world, "warrior", 20, 20), spawn(world, "ranger", 18, 21)]
    spawn(world, "plain", 22, 20)
    run_until(world, lambda: all(it.struck for it in fighters), 100)
    assert [view(world).survey().units[it.id].is_melee for it in fighters] == [True, False]
    world.tick += 10
    swing_hammer(world, fighters[0], (19, 20))
    assert not view(world).survey().units[fighters[0].id].is_melee


def test_a_units_own_attack_comes_first_and_then_those_on_it(world):
    warrior, foe = spawn(world, "warrior", 20, 20), spawn(world, "brawler", 22, 20)
    assert view(world).duels(warrior.id) == []
    run_until(world, lambda: warrior.struck and foe.struck, 100)
    assert view(world).duels(warrior.id) == [(warrior.id, foe.id), (foe.id, warrior.id)]
    afflict(world, foe, "unseen")
    assert view(world).duels(warrior.id) == view(world).duels(foe.id) == []


def brawl(world, x, heroes, foes):
    own = [spawn(world, "warrior", x, 15 + it) for it in range(heroes)]
    others = [spawn(world, "brawler", x + 2, 15 + it) for it in range(foes)]
    return own, others


def test_two_fights_are_weighed_apart_and_wounds_tip_the_balance(world):
    _own, foes = brawl(world, 20, 3, 2)
    brawl(world, 70, 1, 1)
    assert view(world).clashes() == []
    run(world, 15)
    near, far = view(world).clashes()
    assert [(it.own.fighters, it.foe.fighters) for it in (near, far)] == [(3, 2), (1, 1)]
    assert near.top[0] == pytest.approx(21, abs=2)
    set_hp(world, foes[0], 10)
    assert view(world).clashes()[0].balance > near.balance + 0.03


def test_a_hidden_foe_counts_for_nothing_in_the_balance(world):
    _own, foes = brawl(world, 20, 3, 2)
    run(world, 15)
    afflict(world, foes[0], "unseen")
    assert view(world).clashes()[0].foe.fighters == 1


def test_a_hero_who_runs_counts_no_more(world):
    (coward, *_rest), _foes = brawl(world, 20, 3, 2)
    run(world, 15)
    set_hp(world, coward, 9)
    hit(world, Blow(0, 1, MONSTERS), coward)
    run_until(world, lambda: view(world).survey().units[coward.id].fleeing, 30)
    assert view(world).clashes()[0].own.fighters == 2


def edges(enemy, **level):
    return dict(view(make_world(changes=[*QUIET, FAR_SIGHT, FOES], **level)).matchups(enemy))


def test_classes_are_ranked_by_their_kinds_of_damage():
    assert set(edges("plain").values()) == {1}
    found = edges("bony")
    assert found["cleric"] > 1 > found["warrior"] > found["ranger"] == pytest.approx(0.4)
    assert list(found.values()) == sorted(found.values(), reverse=True)


def test_a_sword_is_of_no_use_against_a_flier():
    found = edges("bat")
    assert (found["warrior"], found["ranger"]) == (0, 1)


def test_a_lair_is_judged_by_its_brood_and_only_for_the_classes_on_offer():
    found = edges("nest", buildable=["ranger_guild", "cleric_guild"])
    assert list(found) == ["cleric", "ranger"]
    assert found["ranger"] < 0.7
