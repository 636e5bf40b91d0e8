"""Each command's refusals, none of which changes anything."""

import pytest

from game.rules.realm.combat.casualties import slay
from game.rules.realm.commands import (
    Approach,
    Attack,
    Cross,
    Face,
    Give,
    Recruit,
    Rest,
    Step,
    Use,
    Wait,
)
from game.rules.realm.lords.persuasion import challenge
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    EAST,
    FIRST,
    FOURTH,
    NORTH,
    NORTH_EAST,
    PRINCE,
    QUEEN,
    SECOND,
    SOUTH,
    THIRD,
    WEST,
    arm,
    do,
    lord,
    make_realm,
    prince,
    put,
    refusal,
    refused,
)

FELLOW, DIGGER, STRANGER, HEIR = FIRST, SECOND, THIRD, FOURTH
WEAPON, SPELL, RUNES = 1, 2, 3
ALLOWED = [
    Step(PRINCE, SOUTH),
    Cross(DIGGER),
    Rest(PRINCE),
    Approach(PRINCE, STRANGER),
    Attack(PRINCE),
    Recruit(PRINCE, 10),
    Use(PRINCE, WEAPON),
    Give(PRINCE, WEAPON, FELLOW),
    Face(PRINCE, NORTH),
]
MOVES = [it for it in ALLOWED if isinstance(it, Step | Cross | Approach | Attack)]


@pytest.fixture
def realm():
    """The Prince is in his city and faces a stranger. His digger is on the gate."""
    own = [lord(1, 1, liege=PRINCE), lord(0, 1, liege=PRINCE)]
    lords = [*own, lord(2, 1), lord(4, 2, role="heir", liege=QUEEN)]
    realm = make_realm(".#F.. GC... .....", tunnels=".. ===", prince=prince(1, 1), lords=lords)
    for artefact, owner in [("", PRINCE), ("spell", FELLOW), ("runes", FELLOW)]:
        arm(realm, PRINCE, artefact, owner)
    do(realm, Face(PRINCE, EAST))
    return realm


def everyone(realm, **changes):
    for who in (PRINCE, DIGGER):
        vars(realm.lords[who]).update(changes)


def test_what_the_other_tests_forbid_is_allowed_at_first(realm):
    assert {refusal(realm, it) for it in ALLOWED} == {None}


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Wait(0), Why.OUT_OF_RANGE),
        (Wait(-5), Why.OUT_OF_RANGE),
        (Wait(1441), Why.OUT_OF_RANGE),
        (Face(PRINCE, 8), Why.OUT_OF_RANGE),
        (Step(PRINCE, -1), Why.OUT_OF_RANGE),
        (Rest(99), Why.NOT_YOURS),
        (Rest(0), Why.NOT_YOURS),
        (Rest(STRANGER), Why.NOT_YOURS),
        (Step(PRINCE, NORTH), Why.NO_WAY),
        (Step(DIGGER, WEST), Why.NO_WAY),
        (Step(PRINCE, EAST), Why.STRANGERS),
        (Step(PRINCE, NORTH_EAST), Why.SHUT),
        (Cross(PRINCE), Why.NO_MOUTH),
        (Approach(PRINCE, FELLOW), Why.NO_ONE_THERE),
        (Approach(PRINCE, PRINCE), Why.NO_ONE_THERE),
        (Approach(PRINCE, HEIR), Why.NO_ONE_THERE),
        (Approach(PRINCE, 99), Why.NO_ONE_THERE),
        (Approach(FELLOW, STRANGER), Why.NO_ONE_THERE),
        (Attack(FELLOW), Why.NO_ONE_THERE),
        (Recruit(DIGGER, 10), Why.NO_GARRISON),
        (Recruit(PRINCE, 276), Why.ARMY_FULL),
        (Recruit(PRINCE, -1001), Why.TOO_FEW),
        (Recruit(PRINCE, 0), Why.TOO_FEW),
        (Use(FELLOW, WEAPON), Why.NOT_BORNE),
        (Use(PRINCE, 99), Why.NOT_BORNE),
        (Use(PRINCE, RUNES), Why.CANNOT_READ),
        (Give(FELLOW, WEAPON, PRINCE), Why.NOT_BORNE),
        (Give(PRINCE, WEAPON, DIGGER), Why.NO_ONE_THERE),
        (Give(PRINCE, WEAPON, PRINCE), Why.NO_ONE_THERE),
    ],
    ids=str,
)
def test_a_command_that_makes_no_sense_is_refused(realm, command, why):
    assert refused(realm, command) is why


def test_by_night_a_lord_can_only_turn(realm):
    do(realm, Wait(8 * 60))
    assert {refused(realm, it) for it in ALLOWED[:-1]} == {Why.NIGHT}
    assert refusal(realm, ALLOWED[-1]) is None


@pytest.mark.parametrize(
    ("changes", "why"), [({"quarters": 0}, Why.NO_TIME), ({"energy": 31}, Why.SPENT)]
)
def test_going_anywhere_needs_time_and_energy(realm, changes, why):
    everyone(realm, **changes)
    assert {refused(realm, it) for it in MOVES} == {why}
    assert refusal(realm, Use(PRINCE, WEAPON)) is None


def test_a_lord_in_a_fight_stays_for_it(realm):
    for who in (PRINCE, DIGGER):
        challenge(realm, realm.lords[who])
    assert {refused(realm, it) for it in MOVES} == {Why.FIGHTING}


def test_the_dead_take_no_orders_and_hear_no_appeals(realm):
    for who in (DIGGER, STRANGER, HEIR):
        slay(realm, realm.lords[who])
    assert refused(realm, Cross(DIGGER)) is Why.NOT_YOURS
    assert refused(realm, Approach(PRINCE, STRANGER)) is Why.NO_ONE_THERE
    assert refused(realm, Attack(PRINCE)) is Why.NO_ONE_THERE
    assert refused(realm, Use(PRINCE, SPELL)) is Why.NO_HEIR


def test_nothing_is_done_once_the_game_is_over(realm):
    slay(realm, realm.lords[PRINCE])
    assert {refused(realm, it) for it in (*ALLOWED, Wait(60))} == {Why.GAME_OVER}


def test_no_one_is_approached_or_attacked_in_a_tunnel(realm):
    put(realm, PRINCE, 1, 1, 1)
    put(realm, STRANGER, 2, 1, 1)
    assert refused(realm, Approach(PRINCE, STRANGER)) is Why.IN_A_TUNNEL
    assert refused(realm, Attack(PRINCE)) is Why.IN_A_TUNNEL
    assert refused(realm, Recruit(PRINCE, 10)) is Why.NO_GARRISON


def test_a_mouth_without_a_tunnel_leads_nowhere():
    assert refused(make_realm("G."), Cross(PRINCE)) is Why.NO_MOUTH


def test_a_garrison_keeps_its_last_hundred_and_serves_no_besieger(realm):
    realm.lords[PRINCE].men = 0
    assert refused(realm, Recruit(PRINCE, 901)) is Why.TOO_FEW
    do(realm, Face(PRINCE, NORTH_EAST), Attack(PRINCE))
    assert refused(realm, Recruit(PRINCE, 10)) is Why.NO_GARRISON
