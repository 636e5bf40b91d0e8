"""The clock, and how the campaign ends."""

import pytest

from game.rules.realm.clock import minutes_to_next_event
from game.rules.realm.combat.casualties import homecomers_of, slay
from game.rules.realm.commands import Approach, Attack, Cross, Face, Step, Wait
from game.rules.realm.events import Tiding
from game.rules.realm.lords.fealty import swear
from game.rules.realm.refusals import Why
from game.rules.realm.state import Ending, Verdict
from game.storage.codec import state_hash
from game.text.handbook.realm import goal_lines
from game.text.realm.reports import verdict_words
from tests.realm_worlds import (
    EAST,
    FIRST,
    PRINCE,
    QUEEN,
    QUIET,
    SECOND,
    THIRD,
    WEST,
    arm,
    do,
    known,
    lively_realm,
    lord,
    make_realm,
    next_dawn,
    prince,
    put,
    queen,
    refusal,
    reports,
)

HEIR, SEER, SAGE = FIRST, SECOND, THIRD


def company(**level):
    """Three principals at the gate, and the captive Heir two squares east."""
    own = [lord(0, 0, role=role, liege=PRINCE) for role in ("seer", "sage")]
    lords = [lord(2, 0, role="heir", liege=QUEEN), *own]
    return make_realm(paint=[("G", 0, 0)], tunnels="==", lords=lords, **level)


def test_the_clock_runs_for_an_hour_or_to_the_next_event():
    realm = make_realm()
    do(realm, Wait(60))
    assert (realm.day, realm.is_night, realm.lords[PRINCE].quarters) == (1, False, 31)
    do(realm, Wait(minutes_to_next_event(realm, PRINCE)))
    assert (realm.day, realm.is_night, realm.minute) == (1, True, 16 * 60)
    do(realm, Wait(minutes_to_next_event(realm, PRINCE)))
    assert (realm.day, realm.is_night, realm.minute) == (2, False, 32 * 60)


def test_days_pass_alike_at_once_or_in_pieces():
    hashes = set()
    for minutes in (1440, 480, 60, 45):
        realm = lively_realm()
        do(realm, *[Wait(minutes)] * (4 * 1440 // minutes))
        assert realm.counts.battles
        hashes.add(state_hash(realm))
    assert len(hashes) == 1


def test_the_seed_decides_the_game():
    realms = [lively_realm(seed=seed) for seed in (1, 1, 2)]
    for realm in realms:
        next_dawn(realm, 2)
    assert realms[0].lords == realms[1].lords != realms[2].lords


def test_the_player_starts_with_the_prince_the_seer_and_the_sage_and_knows_where_the_heir_is():
    realm = company(changes="sight: {armies: 1.5}")
    assert [it.id for it in realm.living() if it.commander] == [PRINCE, SEER, SAGE]
    assert known(realm).lords[HEIR].seen.at == realm.lords[HEIR].at
    assert realm.side_of(realm.lords[HEIR]) == realm.queens_side


def test_the_heir_brought_home_ends_it_at_nightfall_and_not_before():
    realm = company()
    do(realm, Step(SEER, EAST), Approach(SEER, HEIR), Step(HEIR, WEST), Step(HEIR, WEST), Wait(479))
    assert realm.ending is None
    do(realm, Wait(600))
    assert realm.ending == Ending(Verdict.WORTHY, (PRINCE, HEIR, SAGE))
    assert realm.minute == 16 * 60
    assert refusal(realm, Wait(60)) is Why.GAME_OVER


@pytest.mark.parametrize(
    ("queen_is_dead", "away", "verdict"),
    [
        (True, None, Verdict.OVERWHELMING),
        (True, SAGE, Verdict.NOBLE),
        (True, HEIR, Verdict.NOBLE),
        (True, PRINCE, None),
        (False, None, Verdict.WORTHY),
        (False, HEIR, None),
        (False, PRINCE, None),
    ],
)
def test_the_verdict_goes_by_the_queen_and_by_who_is_at_the_gate(queen_is_dead, away, verdict):
    realm = company()
    swear(realm, realm.lords[HEIR], realm.lords[SEER])
    put(realm, HEIR, 0, 0)
    if queen_is_dead:
        slay(realm, realm.lords[QUEEN])
    do(realm, *[Cross(away)] * bool(away))
    next_dawn(realm)
    assert (realm.ending and realm.ending.verdict) == verdict


def test_the_grade_counts_the_principals_who_came_and_those_of_them_with_an_artefact():
    realm = company()
    slay(realm, realm.lords[QUEEN])
    for bearer, artefact in [(PRINCE, ""), (SEER, "spell"), (SEER, "runes"), (SAGE, "sun_crown")]:
        arm(realm, bearer, artefact)
    do(realm, Step(SAGE, EAST))
    next_dawn(realm)
    assert realm.ending == Ending(Verdict.NOBLE, (PRINCE, SEER), (SEER,))


def test_a_captive_heir_at_the_gate_ends_nothing():
    realm = company()
    put(realm, HEIR, 0, 0)
    next_dawn(realm)
    assert realm.ending is None


def test_the_queen_slain_in_battle_and_the_prince_at_the_gate_is_a_noble_victory():
    hero, tyrant = prince(0, 0, men=5000), queen(1, 0, men=1, recklessness=0)
    realm = make_realm((2, 1), prince=hero, queen=tyrant, gate=(1, 0), seed=4)
    arm(realm, PRINCE)
    do(realm, Face(PRINCE, EAST), Attack(PRINCE))
    next_dawn(realm)
    assert ([it.lord for it in reports(realm, Tiding.SLAIN)], realm.ending) == ([QUEEN], None)
    next_dawn(realm)
    assert realm.ending.verdict is Verdict.NOBLE


def test_the_queen_wins_when_the_prince_falls():
    host = lord(1, 0, "ice_guard", liege=QUEEN, men=5000, recklessness=255)
    realm = make_realm((2, 1), prince=prince(0, 0, men=1), lords=[host], changes=())
    while not realm.ending and realm.day < 80:
        next_dawn(realm)
    assert (realm.ending, realm.lords[PRINCE].alive) == (Ending(Verdict.DEFEAT), False)


@pytest.mark.parametrize("principal", [HEIR, SEER, SAGE])
def test_the_death_of_another_principal_is_told_and_ends_nothing(principal):
    realm = company()
    slay(realm, realm.lords[principal])
    assert [it.lord for it in reports(realm, Tiding.SLAIN)] == [principal]
    next_dawn(realm)
    assert (realm.ending, principal in known(realm).lords) == (None, False)


@pytest.mark.parametrize(("difficulty", "men"), [("easy", 700), ("normal", 1000), ("hard", 1250)])
def test_difficulty_sets_the_size_of_the_queens_armies_alone(difficulty, men):
    realm = company(difficulty=difficulty)
    assert [realm.lords[it].men for it in (QUEEN, PRINCE)] == [men, 1000]


DEATHLESS = *QUIET, "roles: {queen: {recklessness: 255}}"


@pytest.mark.parametrize("slain", [HEIR, SEER])
def test_a_quest_with_no_way_left_is_lost_at_nightfall(slain):
    realm, mortal = company(changes=DEATHLESS), company()
    next_dawn(realm)
    assert realm.ending is None
    for each in (realm, mortal):
        slay(each, each.lords[slain])
        next_dawn(each)
    assert (realm.ending, mortal.ending) == (Ending(Verdict.DEFEAT), None)
    assert "The Heir can never come home" in verdict_words(realm, realm.ending)[1]


def test_an_heir_who_is_free_needs_no_seer():
    realm = company(changes=DEATHLESS)
    swear(realm, realm.lords[HEIR], realm.lords[SEER])
    slay(realm, realm.lords[SEER])
    next_dawn(realm)
    assert realm.ending is None


@pytest.mark.parametrize(
    ("slain", "first_words", "lines"),
    [(None, "Free the Heir", 3), (SAGE, "Free the Heir", 2), (SEER, "No Heir can", 2)],
)
def test_the_quest_asks_only_for_what_can_still_be_done(slain, first_words, lines):
    realm = company()
    if slain:
        slay(realm, realm.lords[slain])
    told = goal_lines(realm.level.tale, homecomers_of(realm))
    assert (told[0].startswith(first_words), len(told)) == (True, lines)
