"""The sums and the chances of a night's fighting."""

from collections import Counter
from copy import copy

import pytest

from game.rules.dice import Dice
from game.rules.realm.combat.battle import Fighter, daring, fight, kills
from game.rules.realm.combat.casualties import as_fighter
from tests.realm_worlds import FIRST, PRINCE, QUEEN, arm, lord, make_realm, make_realm_content

NIGHTS = 4000


class Loaded(Dice):
    """Rolls as it is told. Picking an enemy takes a roll too."""

    def __init__(self, *rolls):
        self.rolls = [*rolls]

    def roll(self, sides):
        assert self.rolls[0] < sides
        return self.rolls.pop(0)


def fighter(side, men=0, constant=200, energy=200, **more):
    return Fighter(more.pop("lord", side), side, "fey", men, constant, energy, **more)


def fought(fighters, dice):
    fighters = [*map(copy, fighters)]
    fight(fighters, dice, make_realm_content().battle)
    return fighters


def nights(*fighters):
    dice = Dice(7)
    return [fought(fighters, dice) for _ in range(NIGHTS)]


def share(one, other, fate):
    """How often that befalls the other, who is too fearful to strike first."""
    other.routed = True
    return sum(getattr(it, fate) for _, it in nights(one, other)) / NIGHTS


@pytest.mark.parametrize(
    ("recklessness", "morale", "energy", "highest"),
    [(150, 250, 250, 200), (100, 0, 0, 50), (200, 255, 128, 195), (232, 255, 255, 243)],
)
def test_daring_is_half_recklessness_and_a_quarter_each_morale_and_energy(
    recklessness, morale, energy, highest
):
    assert daring(fighter(1, recklessness=recklessness, morale=morale, energy=energy)) == highest


@pytest.mark.parametrize(
    ("roll", "armed", "recklessness", "dies"),
    [
        (199, False, 150, True),
        (201, False, 150, False),
        (201, True, 150, True),
        (198, False, 150, False),
        (151, False, 150, True),
        (151, False, 151, False),
        (254, True, 150, False),
    ],
)
def test_a_stroke_kills_on_an_odd_roll_within_his_daring_and_above_the_others_recklessness(
    roll, armed, recklessness, dies
):
    one = fighter(1, recklessness=149, morale=249, energy=249, armed=armed)
    other = fighter(2, recklessness=recklessness, routed=True)
    assert fought([one, other], Loaded(0, roll))[1].dead == dies


BOLD = {"recklessness": 150, "morale": 250, "energy": 250}  # He strikes on 201 rolls of 256.


@pytest.mark.parametrize(
    ("armed", "other", "chance"),
    [
        (False, {}, 50 / 256),  # the odd rolls from 101 to 199
        (True, {}, 78 / 256),  # and on to 255
        (True, {"armed": True}, 78 / 256 * 0.31),
        (True, {"warded": True}, 0),
    ],
)
def test_how_often_a_lord_is_slain(armed, other, chance):
    found = share(fighter(1, armed=armed, **BOLD), fighter(2, recklessness=100, **other), "dead")
    assert found == pytest.approx(chance, rel=0.1)


@pytest.mark.parametrize(("roll", "dies"), [(68, False), (69, True)])
def test_a_weapon_saves_him_69_times_in_100(roll, dies):
    pair = fighter(1, armed=True), fighter(2, armed=True, routed=True)
    assert fought(pair, Loaded(0, 255, roll))[1].dead == dies


@pytest.mark.parametrize(
    ("armed", "warded", "chance"),
    [(True, False, 1 / 4), (False, False, 201 / 1024), (True, True, 0)],
)
def test_one_stroke_in_four_kills_his_horse(armed, warded, chance):
    other = fighter(2, recklessness=255, can_be_unhorsed=True, warded=warded)
    found = share(fighter(1, armed=armed, **BOLD), other, "unhorsed")
    assert found == pytest.approx(chance, rel=0.08)


def test_the_queen_and_the_seer_never_lose_their_horses():
    realm = make_realm(lords=[lord(0, 0, role="seer", liege=PRINCE)])
    found = [as_fighter(realm, realm.lords[it]).can_be_unhorsed for it in (PRINCE, QUEEN, FIRST)]
    assert found == [True, False, False]


@pytest.mark.parametrize(
    ("item", "armed", "warded"),
    [("", True, False), ("runes", False, True), ("spell", False, False)],
)
def test_any_weapon_arms_its_bearer_and_the_runes_ward_theirs(item, armed, warded):
    realm = make_realm()
    arm(realm, PRINCE, item, owner=QUEEN)
    found = as_fighter(realm, realm.lords[PRINCE])
    assert (found.armed, found.warded) == (armed, warded)


@pytest.mark.parametrize(
    ("people", "riders", "strength"),
    [
        ("guard", True, 160),
        ("fey", True, 150),
        ("fey", False, 125),
        ("barbarian", True, 140),
        ("barbarian", False, 120),
        ("ice_guard", True, 160),
        ("ice_guard", False, 140),
        ("giant", False, 140),
        ("dwarf", False, 130),
    ],
)
def test_an_armys_strength_is_the_mean_of_its_energy_and_its_peoples_constant(
    people, riders, strength
):
    realm = make_realm(lords=[lord(5, 5, people, riders=riders)])
    realm.lords[FIRST].energy = 100
    assert as_fighter(realm, realm.lords[FIRST]).strength == strength


@pytest.mark.parametrize(
    ("men", "strengths", "roll", "cover", "fallen"),
    [
        (1000, (200, 200), 32, 0, 125),
        (1000, (235, 200), 16, 0, 73),
        (1000, (235, 200), 47, 0, 215),
        (640, (100, 200), 20, 0, 25),
        (1024, (200, 200), 25, 30, 70),
        (1024, (200, 200), 25, 50, 50),
        (5, (200, 200), 47, 0, 0),
        (9000, (200, 200), 47, 0, 500),
    ],
)
def test_a_blow_kills_by_numbers_strength_and_luck(men, strengths, roll, cover, fallen):
    one = fighter(1, men, strengths[0], strengths[0])
    assert kills(one, fighter(2, 500, strengths[1], strengths[1], cover=cover), roll) == fallen


def test_the_luck_of_a_blow_is_spread_evenly_from_16_to_47():
    pairs = nights(fighter(1, 256, warded=True), fighter(2, 10**4, routed=True, warded=True))
    rolls = Counter(other.lost for _, other in pairs)
    assert sorted(rolls) == [*range(16, 48)]
    assert all(it == pytest.approx(NIGHTS / 32, rel=0.3) for it in rolls.values())


def test_each_army_strikes_in_turn_and_those_who_are_left_strike_back():
    luck = 32 - 16  # an eighth
    one, other = fought([fighter(1, 1600), fighter(2, 1000)], Loaded(*[0, 254, luck, luck] * 2))
    # 200 fall and 800 kill 100; then 800 kill 100, and the 1,400 who are left kill 175.
    assert (one.men, one.lost, one.slain, other.men) == (1400, 200, 375, 625)


@pytest.mark.parametrize(("men", "routed"), [(200, False), (199, True)])
def test_an_army_is_routed_by_losing_more_than_half_at_a_blow(men, routed):
    garrison = fighter(1, 800, lord=0)
    # The garrison's blow kills 100. Its second, in answer, is too weak to matter.
    dice = Loaded(0, 16, 0, 0, 0, 0)
    assert fought([garrison, fighter(2, men)], dice)[1].routed == routed


def test_a_lord_who_loses_all_his_men_faces_the_swords_and_is_routed_if_he_lives():
    fates = [it for _, it in nights(fighter(1, 5000, lord=0), fighter(2, 10, recklessness=127))]
    assert sum(it.dead for it in fates) / NIGHTS == pytest.approx(64 / 256, rel=0.08)
    assert all(it.routed for it in fates)


def test_each_picks_an_enemy_at_random_and_never_a_friend():
    still = {"men": 10**4, "routed": True, "warded": True}
    sides = fighter(1, 256), fighter(1, **still), fighter(2, **still), fighter(3, **still)
    fought_nights = nights(*sides)
    struck = [sum(night[it].lost > 0 for night in fought_nights) / NIGHTS for it in (1, 2, 3)]
    assert struck == [0, pytest.approx(0.5, abs=0.03), pytest.approx(0.5, abs=0.03)]
