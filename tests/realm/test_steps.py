"""What a step costs in hours, energy and morale. The figures are reckoned by hand."""

import pytest

from game.content.realm.level import Square
from game.rules.realm.commands import Cross, Face, Rest, Step
from game.rules.realm.events import Tiding
from game.rules.realm.land.mist import is_misty, mist_grid
from game.rules.realm.queries.rides import Rides
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    EAST,
    FIRST,
    NORTH,
    PRINCE,
    QUEEN,
    SOUTH,
    SOUTH_EAST,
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
    stock,
)

PEOPLES = "guard", "fey", "barbarian", "ice_guard", "giant", "dwarf"


def traveller(who="prince", place=".", traits="swift", misty=False, **more):
    """A realm, and a lord at (0, 0) with that place to his east and south-east."""
    land = {"paint": [(place, 1, 0, 1, 2)], "mists": [(1, 0, 1.0)] * misty, "land": (3, 3)}
    if who == "prince":
        realm = make_realm(prince=prince(0, 0, traits=traits, **more), **land)
        return realm, realm.lords[PRINCE]
    if who == "queen":
        land["changes"] = "wild: {queens_mist: 0}"
        realm = make_realm(prince=prince(2, 2), queen=queen(0, 0, traits=traits), **land)
        realm.lords[QUEEN].commander = PRINCE
        return realm, realm.lords[QUEEN]
    kind = {"people": who} if who in PEOPLES else {"role": who}
    realm = make_realm(lords=[lord(0, 0, liege=PRINCE, traits=traits, **kind, **more)], **land)
    return realm, realm.lords[FIRST]


def cost(realm, who, command=None):
    """Hours, energy and morale."""
    for stronghold in realm.strongholds.values():
        stronghold.house = who.house
    who.energy = who.morale = 200
    do(realm, command or Step(who.id, EAST))
    return 7.75 - who.quarters / 4, 200 - who.energy, 200 - who.morale


@pytest.mark.parametrize(
    ("place", "hours"),
    [(".", 0.25), ("h", 0.75), ("f", 1), ("m", 2), *((it, 0.5) for it in "FwGHuPOSET")],
)
def test_each_ground_takes_its_own_time(place, hours):
    assert cost(*traveller(place=place))[0] == hours + 0.75


@pytest.mark.parametrize(
    ("who", "mounted", "hours", "toil"),
    [
        ("prince", True, 0.75, 1),
        ("prince", False, 1.5, 2),
        ("heir", True, 0.75, 2),
        ("heir", False, 1.5, 4),
        ("sage", True, 0.5, 0),
        ("sage", False, 1, 1),
        ("seer", True, 0.5, 1),
        ("queen", True, 0.5, 0),
        ("fey", True, 0.75, 2),
        ("fey", False, 1.5, 3),
        ("barbarian", True, 1.25, 2),
        ("barbarian", False, 2, 4),
        ("ice_guard", True, 0.75, 1),
        ("ice_guard", False, 1.25, 2),
        ("giant", False, 1.25, 2),
        ("dwarf", False, 1.25, 3),
    ],
)
def test_each_kind_of_lord_has_his_pace_and_toil(who, mounted, hours, toil):
    assert cost(*traveller(who, "u", mounted=mounted)) == (0.5 + hours, toil + 3, 0)


@pytest.mark.parametrize(
    ("who", "place", "hours"),
    [
        ("prince", "C", 0.75),
        ("heir", ".", 0.75),
        ("sage", "T", 0.5),
        ("seer", "f", 0.5),
        ("queen", ".", 0.5),
        ("fey", "f", 0.75),
        ("barbarian", "h", 1.25),
        ("ice_guard", ".", 0.75),
        ("giant", "m", 1.25),
        ("fey", "C", 1.25),
    ],
)
def test_favourite_ground_takes_no_time_of_its_own(who, place, hours):
    assert cost(*traveller(who, place))[0] == hours


@pytest.mark.parametrize(("people", "hours"), [("dwarf", 1.25), ("giant", 1.75)])
def test_tunnels_are_the_dwarves_ground(people, hours):
    one = lord(0, 0, people, liege=PRINCE, traits="swift")
    realm = make_realm("G..", tunnels="===", lords=[one])
    assert cost(realm, realm.lords[FIRST], Cross(FIRST))[0] == hours


@pytest.mark.parametrize(("traits", "hours"), [("swift", 1), ("", 1.25), ("slow", 1.5)])
def test_all_but_the_swift_take_longer(traits, hours):
    assert cost(*traveller(traits=traits))[0] == hours


@pytest.mark.parametrize(("traits", "energy"), [("strong", 3), ("", 4), ("weak", 5)])
def test_the_weak_tire_sooner(traits, energy):
    assert cost(*traveller(traits=traits))[1] == energy


def test_a_diagonal_adds_half_an_hour_and_no_toil():
    assert cost(*traveller(), Step(PRINCE, SOUTH_EAST)) == (1.5, 4, 0)


@pytest.mark.parametrize(("who", "energy"), [("dwarf", 3 * 6), ("giant", 2 * 5)])
def test_mountains_cost_two_more_units_but_a_giant_one(who, energy):
    assert cost(*traveller(who, "m"))[1] == energy


@pytest.mark.parametrize(
    ("who", "paid"), [("prince", (1.5, 8, 6)), ("ice_guard", (0.75, 4, 0)), ("queen", (0.5, 3, 0))]
)
def test_mist_hinders_all_but_the_queen_and_the_ice_guard(who, paid):
    assert cost(*traveller(who, misty=True)) == paid


def test_every_extra_adds_up():
    one = lord(0, 0, "barbarian", liege=PRINCE, traits="weak slow", mounted=False)
    realm = make_realm(".. .m", lords=[one], mists=[(1, 1, 1.0)])
    stock(realm, 1, 1)
    hours = 2 + 2 + 0.5 + 0.5 + 0.5 + 0.5  # ground, pace, mist, diagonal, creature, slowness
    energy = (1 + 1 + 1 + 2) * (4 + 4)
    assert cost(realm, realm.lords[FIRST], Step(FIRST, SOUTH_EAST)) == (hours, energy, 6)


def test_a_step_may_be_begun_with_a_quarter_left():
    realm = make_realm("." * 7 + "m.")
    do(realm, *[Step(PRINCE, EAST)] * 6)
    assert realm.lords[PRINCE].quarters == 1
    do(realm, Step(PRINCE, EAST))
    assert refusal(realm, Step(PRINCE, EAST)) is Why.NO_TIME
    next_dawn(realm)
    assert realm.lords[PRINCE].quarters == 31


def test_each_lord_has_hours_of_his_own():
    realm = make_realm(lords=[lord(0, 0, liege=PRINCE)])
    do(realm, Rest(PRINCE), Step(FIRST, EAST))
    assert [realm.lords[it].quarters for it in (PRINCE, FIRST)] == [0, 26]


def test_he_steps_in_eight_directions_and_turns_for_nothing():
    ends = []
    for heading in range(8):
        realm = make_realm((3, 3), prince=prince(1, 1))
        do(realm, Face(PRINCE, 7 - heading))
        assert (realm.lords[PRINCE].facing, realm.lords[PRINCE].quarters) == (7 - heading, 31)
        do(realm, Step(PRINCE, heading))
        assert realm.lords[PRINCE].facing == heading
        ends.append(realm.lords[PRINCE].at[:2])
    assert ends == [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]


def test_he_starts_fresh_and_cannot_move_once_he_is_spent():
    realm, who = traveller()
    assert (who.energy, who.morale) == (250, 250)
    who.energy = 32
    do(realm, Step(PRINCE, EAST))
    who.energy = 31
    assert refusal(realm, Step(PRINCE, EAST)) is Why.SPENT


@pytest.mark.parametrize(("quarters", "energy"), [(0, 119), (10, 139), (31, 181)])
@pytest.mark.parametrize("is_told_to", [True, False])
def test_a_night_refreshes_and_hours_of_rest_do_more(quarters, energy, is_told_to):
    realm, who = traveller()
    who.energy, who.quarters = 100, quarters
    do(realm, *[Rest(PRINCE)] * (is_told_to and quarters > 0))
    next_dawn(realm)
    assert who.energy == energy


def test_energy_and_morale_stay_between_0_and_255():
    realm, who = traveller("dwarf", "m", traits="weak", misty=True)
    stock(realm, 1, 0)
    who.energy, who.morale = 32, 3
    do(realm, Step(FIRST, EAST))
    assert (who.energy, who.morale) == (0, 0)
    next_dawn(realm, 70)
    assert (who.energy, who.morale) == (255, 255)


@pytest.mark.parametrize("mouth", "GPOE")
def test_a_tunnel_leads_from_mouth_to_mouth_under_the_wastes(mouth):
    realm = make_realm(f"{mouth}#{mouth}", tunnels="===")
    do(realm, Cross(PRINCE))
    assert realm.lords[PRINCE].facing == EAST
    assert refusal(realm, Step(PRINCE, SOUTH)) is Why.NO_WAY
    do(realm, Step(PRINCE, EAST))
    assert refusal(realm, Cross(PRINCE)) is Why.NO_MOUTH
    do(realm, Step(PRINCE, EAST), Cross(PRINCE))
    assert realm.lords[PRINCE].at == Square(2, 0, 0)


@pytest.mark.parametrize("place", ".fhmCFwHuST")
def test_no_other_place_leads_down(place):
    assert refusal(make_realm(f"{place}G", tunnels="=="), Cross(PRINCE)) is Why.NO_MOUTH


def test_in_a_tunnel_a_lord_is_safe_from_attack_but_not_from_creatures():
    enemy = lord(2, 0, "ice_guard", liege=QUEEN, men=5000)
    realm = make_realm("G..", tunnels="===", lords=[enemy])
    put(realm, FIRST, 1, 0, 1)
    stock(realm, 1, 0, 1)
    do(realm, Cross(PRINCE), Step(PRINCE, EAST))
    assert [it.subject for it in reports(realm, Tiding.ENCOUNTER)] == ["dragons"]
    next_dawn(realm, 3)
    assert (realm.lords[PRINCE].at, realm.counts.battles) == (realm.lords[FIRST].at, 0)


def test_mist_drifts_a_square_a_night_and_stays_over_the_land():
    realm = make_realm((8, 6), mists=[(4, 3, 2.0)])
    [bank], trail = realm.mists, []
    for _ in range(60):
        trail.append(bank.at)
        next_dawn(realm)
        assert realm.level.holds(bank.at)
        assert bank.at.steps_to(trail[-1]) <= 1
    assert len(set(trail)) > 15


def test_the_queen_has_a_mist_of_her_own_which_dies_with_her_and_fills_no_tunnel():
    realm = make_realm((9, 3), queen=queen(6, 1), tunnels="=========")
    assert [is_misty(realm, Square(x, 1)) for x in (3, 4, 8)] == [False, True, True]
    assert mist_grid(realm)[0, 1].tolist() == [False] * 4 + [True] * 5
    assert not is_misty(realm, Square(6, 0, 1))
    realm.lords[QUEEN].alive = False
    assert not mist_grid(realm).any()


def test_the_edge_of_the_map_and_the_wastes_stop_him():
    realm = make_realm(".#")
    assert {refusal(realm, Step(PRINCE, it)) for it in (NORTH, EAST, SOUTH)} == {Why.NO_WAY}
    assert not Rides(realm, known(realm), realm.lords[PRINCE]).reach().any()
