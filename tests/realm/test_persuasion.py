"""Approaching lords, and what that does to lieges and houses."""

import pytest

from game.content.realm.level import Square
from game.rules.dice import Dice
from game.rules.realm.combat.casualties import slay
from game.rules.realm.commands import Approach, Face, Step
from game.rules.realm.events import Tiding
from game.rules.realm.lords.fealty import break_away, swear
from game.rules.realm.queries.chart import Standing
from game.rules.realm.queries.prospects import character, prospect
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    EAST,
    FIRST,
    FOURTH,
    PRINCE,
    QUEEN,
    SECOND,
    THIRD,
    WEST,
    arm,
    do,
    known,
    lord,
    make_realm,
    next_dawn,
    prince,
    put,
    queen,
    refusal,
    reports,
)
from tools.measure_realm import flaws

WINNING = "good strong brave"


def approach(realm, other=FIRST, speaker=PRINCE):
    """From the square to his west. Returns whether he was won."""
    x, y, _ = realm.lords[other].at
    put(realm, speaker, x - 1, y)
    realm.lords[speaker].quarters, realm.lords[speaker].fighting = 31, False
    do(realm, Face(speaker, EAST), Approach(speaker, other))
    return realm.lords[other].commander == PRINCE


def court(*lords, **level):
    return make_realm(prince=prince(0, 0, traits=WINNING), lords=lords, **level)


@pytest.mark.parametrize(
    ("speakers", "others", "extra", "total"),
    [
        ("", "loyal", None, 0),
        ("", "", None, 1),
        ("", "treacherous", None, 2),
        ("good strong", "good strong", None, 3),
        ("good strong brave", "good strong brave", None, 4),
        ("good strong brave", "good strong brave loyal", None, 3),
        ("good strong brave loyal", "good strong brave loyal", None, 4),
        ("evil weak greedy fawning", "evil weak greedy fawning loyal", None, 4),
        ("good strong", "evil weak", None, 1),
        ("good strong swift", "good strong swift", None, 3),
        ("good strong slow", "good strong slow", None, 3),
        ("good", "good treacherous", None, 4),
        ("treacherous", "treacherous", None, 4),
        ("", "loyal", "liege", 3),
        ("", "", "liege", 4),
        ("good", "good treacherous", "liege", 7),
        ("", "", "spell", 3),
        ("good", "good", "spell", 4),
        ("", "treacherous", "runes", 4),
        ("good", "good", "weapon", 2),
    ],
)
def test_an_approach_succeeds_at_a_sum_of_four(speakers, others, extra, total):
    pair = {"prince": prince(0, 0, traits=speakers), "lords": [lord(1, 0, traits=others)]}
    realm = make_realm(difficulty="easy", **pair)
    realm.lords[FIRST].liege = PRINCE * (extra == "liege")
    if extra not in (None, "liege"):
        arm(realm, PRINCE, extra.replace("weapon", ""))
    do(realm, Face(PRINCE, EAST))
    shown = prospect(realm, realm.lords[PRINCE], known(realm).lords[FIRST])
    assert (shown.sure.total, shown.most, shown.chance) == (total, total, total >= 4)
    assert approach(realm) == (total >= 4)


def test_two_artefacts_count_as_one():
    realm = make_realm(lords=[lord(1, 0)])
    arm(realm, PRINCE, "spell")
    arm(realm, PRINCE, "runes")
    assert not approach(realm)


def test_a_lord_who_is_won_rides_the_same_day_and_so_does_the_speaker():
    realm = court(lord(1, 0, traits=WINNING))
    assert refusal(realm, Step(FIRST, EAST)) is Why.NOT_YOURS
    assert approach(realm)
    assert [realm.lords[it].quarters for it in (PRINCE, FIRST)] == [26, 31]
    assert (realm.lords[PRINCE].at, realm.lords[FIRST].liege) == (Square(1, 0), PRINCE)
    do(realm, Step(FIRST, EAST), Step(PRINCE, WEST))
    assert [it.other for it in reports(realm, Tiding.PERSUADED)] == [FIRST]
    assert realm.counts.persuasions == 1


def test_a_lord_who_is_not_won_attacks_and_his_character_is_known_from_then_on():
    realm = court(lord(1, 0, traits="evil"))
    assert character(realm, PRINCE, FIRST).unknown
    assert not approach(realm)
    assert [it.other for it in reports(realm, Tiding.SPURNED)] == [FIRST]
    assert refusal(realm, Step(PRINCE, WEST)) is Why.FIGHTING
    assert character(realm, PRINCE, FIRST).unknown == ()
    next_dawn(realm)
    assert len(reports(realm, Tiding.BATTLE)) == 1


def test_no_one_can_persuade_the_queen():
    traits = f"{WINNING} treacherous"
    realm = court(
        lord(0, 0, role="seer", liege=PRINCE, traits=traits), queen=queen(1, 0, traits=traits)
    )
    shown = prospect(realm, realm.lords[PRINCE], known(realm).lords[QUEEN])
    assert (shown.chance, shown.is_foregone) == (0, True)
    assert not approach(realm, QUEEN)
    assert not approach(realm, QUEEN, FIRST)


def test_only_the_seer_can_persuade_the_heir_and_she_always_does():
    heir = lord(1, 0, role="heir", liege=QUEEN, traits=f"{WINNING} loyal")
    realm = court(heir, lord(0, 0, role="seer", liege=PRINCE))
    arm(realm, PRINCE, "sun_crown")
    assert not approach(realm)
    assert approach(realm, speaker=SECOND)
    assert realm.side_of(realm.lords[QUEEN]) == QUEEN


def a_house():
    """A head, his vassal and that one's, each in a fortress."""
    lords = [lord(2 + 3 * it, 4, traits=WINNING, liege=it and it + 2) for it in range(3)]
    return court(*lords, paint=[("F", 2 + 3 * it, 4) for it in range(3)])


def sides(realm):
    lords = [realm.side_of(realm.lords[it]) for it in (FIRST, SECOND, THIRD)]
    assert lords == [realm.side_of(it) for it in realm.strongholds.values()]
    return lords


def test_a_vassal_brings_his_home_stronghold_and_no_more():
    realm = a_house()
    assert approach(realm, SECOND)
    assert sides(realm) == [FIRST, PRINCE, FIRST]
    assert next_dawn(realm) == []


def test_the_head_of_a_house_brings_it_into_the_fellowship_but_not_under_command():
    realm = a_house()
    assert approach(realm)
    assert sides(realm) == [PRINCE] * 3
    assert [it.amount for it in reports(realm, Tiding.HOUSE_JOINED)] == [2]
    assert known(realm).lords[THIRD].standing is Standing.ALLIED
    assert refusal(realm, Step(SECOND, EAST)) is Why.NOT_YOURS
    assert approach(realm, SECOND, FIRST)


def test_an_ally_who_spurns_an_approach_breaks_away_with_his_stronghold():
    realm = a_house()
    realm.lords[THIRD].traits = ()
    assert approach(realm)
    assert not approach(realm, THIRD)
    assert [side == PRINCE for side in sides(realm)] == [True, True, False]


def test_a_house_that_breaks_away_takes_none_of_the_players_lords():
    realm = court(
        lord(2, 2, traits=WINNING),
        lord(5, 2, liege=FIRST, traits="loyal"),
        lord(8, 2, traits=WINNING),
        lord(8, 5, liege=THIRD, traits=WINNING),
    )
    assert approach(realm)
    assert approach(realm, FOURTH, FIRST)
    slay(realm, realm.lords[FIRST])
    assert not approach(realm, SECOND)
    assert [realm.side_of(realm.lords[it]) == PRINCE for it in (SECOND, FOURTH)] == [False, True]


def test_a_lord_who_wins_over_his_own_liege_makes_no_circle():
    realm = a_house()
    assert approach(realm, THIRD)
    assert approach(realm, FIRST, THIRD)
    assert [realm.lords[it].liege for it in (FIRST, SECOND, THIRD)] == [THIRD, FIRST, PRINCE]


def test_a_dead_heads_vassal_takes_his_place():
    realm = court(lord(2, 2), lord(4, 2, liege=FIRST), lord(6, 2, liege=FIRST))
    slay(realm, realm.lords[FIRST])
    assert realm.houses[FIRST].head == SECOND
    assert [realm.lords[it].liege for it in (SECOND, THIRD)] == [0, SECOND]


def test_a_house_finds_a_head_though_the_last_had_no_vassal_left_in_it():
    realm = a_house()
    assert approach(realm, SECOND)
    slay(realm, realm.lords[FIRST])
    assert realm.houses[FIRST].head == THIRD


@pytest.mark.parametrize("seed", range(25))
def test_no_run_of_oaths_desertions_and_deaths_leaves_a_circle_or_a_headless_house(seed):
    dice = Dice(seed)
    realm = court(*(lord(it, 3, liege=dice.roll(it + 3)) for it in range(12)))
    for _ in range(40):
        free = [it for it in realm.living() if not (it.role or it.commander)]
        if len(free) < 2:
            break
        one, roll = dice.pick(free), dice.roll(6)
        others = [it for it in realm.living() if it.commander or it.house != one.house]
        if roll == 0:
            slay(realm, dice.pick([it for it in realm.living() if not it.role]))
        elif roll == 1:
            break_away(realm, one)
        else:
            swear(realm, one, dice.pick(others))
        assert [*flaws(realm)] == []
