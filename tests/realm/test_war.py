"""Battles in the realm: routs, deaths, garrisons and sieges."""

import pytest

from game.content.realm.level import Square
from game.rules.realm.commands import Attack, Face, Recruit, Rest, Step
from game.rules.realm.events import Tiding
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    EAST,
    FIRST,
    PRINCE,
    QUEEN,
    QUIET,
    SECOND,
    WEST,
    arm,
    do,
    lord,
    make_realm,
    next_dawn,
    prince,
    refusal,
    reports,
)

EIGHTHS = *QUIET, "battle: {least_roll: 32, most_roll: 32}"
"""Between equals, each blow kills an eighth of the striker's number."""


def charge(land=(5, 3), *, men=1000, lords=(), changes=QUIET, **level):
    """The Prince, whom no stroke can kill, has attacked the square (2, 1)."""
    attacker = prince(1, 1, men=men, recklessness=255)
    realm = make_realm(land, prince=attacker, lords=lords, changes=changes, **level)
    do(realm, Face(PRINCE, EAST), Attack(PRINCE))
    return realm


def stranger(men=1000, people="fey", **more):
    return lord(2, 1, people, men=men, **{"recklessness": 255} | more)


def last_battle(realm):
    [battle] = realm.knowledge[PRINCE].battles
    return battle


def test_an_attack_enters_the_square_takes_the_day_and_is_settled_at_night():
    realm = charge(lords=[stranger()])
    one, other = realm.lords[PRINCE], realm.lords[FIRST]
    assert (one.at, one.quarters, one.men, other.men) == (other.at, 0, 1000, 1000)
    assert {refusal(realm, it) for it in (Step(PRINCE, WEST), Rest(PRINCE))} == {Why.FIGHTING}
    next_dawn(realm)
    [report] = reports(realm, Tiding.BATTLE)
    assert (report.at, report.lord, realm.counts.battles) == (Square(2, 1), PRINCE, 1)
    assert [it.lost for it in last_battle(realm).fighters] == [1000 - one.men, 1000 - other.men]
    assert max(one.men, other.men) < 1000
    assert last_battle(realm).victor is None


@pytest.mark.parametrize(("leaves", "battles"), [(True, 1), (False, 2)])
def test_at_dawn_he_may_leave_or_fight_on(leaves, battles):
    realm = charge(lords=[stranger(2000)])
    next_dawn(realm)
    do(realm, *[Step(PRINCE, WEST)] * leaves)
    next_dawn(realm)
    assert realm.counts.battles == battles


def test_the_routed_flee_to_a_square_nearby_and_the_victor_is_told_that_he_won():
    ends = set()
    for seed in range(12):
        land = {"paint": [("#", 3, 0, 1, 3), ("C", 2, 0)], "seed": seed, "changes": EIGHTHS}
        realm = charge(men=1200, lords=[stranger(200)], **land)
        next_dawn(realm)
        assert last_battle(realm).victor == PRINCE
        assert realm.lords[FIRST].morale == 250 - 32 + 4
        ends.add(realm.lords[FIRST].at[:2])
    assert ends == {(1, 0), (1, 1), (1, 2), (2, 2)}


def test_the_slain_drop_what_they_bore_and_the_victor_takes_it_up_at_dawn():
    realm = charge(men=5000, lords=[stranger(1, recklessness=0)], seed=3)
    arm(realm, PRINCE)
    crown = arm(realm, FIRST, "sun_crown")
    next_dawn(realm)
    assert not realm.lords[FIRST].alive
    assert (crown.bearer, reports(realm, Tiding.ITEM_FOUND)[0].other) == (PRINCE, crown.id)


def test_friends_on_one_square_do_not_fight_and_others_battles_are_no_news():
    lords = [lord(0, 0, liege=PRINCE), lord(10, 7, foe=5), lord(11, 7, men=100)]
    realm = make_realm(lords=lords)
    assert next_dawn(realm) == []
    assert (realm.counts.battles, realm.lords[PRINCE].men) == (1, 1000)


def test_garrisons_grow_from_1000_to_1275_twice_as_fast_in_a_city():
    realm, sizes = make_realm(".CF"), []
    for _ in range(8):
        sizes.append(tuple(it.garrison for it in realm.strongholds.values()))
        next_dawn(realm)
    cities, fortresses = zip(*sizes, strict=True)
    assert cities == (1000, 1100, 1200, 1275, 1275, 1275, 1275, 1275)
    assert fortresses == (1000, 1050, 1100, 1150, 1200, 1250, 1275, 1275)


def test_a_lord_recruits_from_a_garrison_or_leaves_men_in_it_and_that_takes_no_time():
    realm = make_realm("C.", prince=prince(0, 0, men=100))
    who, city = realm.lords[PRINCE], realm.stronghold_at(Square(0, 0))
    do(realm, Recruit(PRINCE, 900))
    assert (who.men, city.garrison, who.quarters) == (1000, 100, 31)
    next_dawn(realm)
    do(realm, Recruit(PRINCE, -1000))
    assert (who.men, city.garrison) == (0, 1200)


def test_a_stronghold_admits_only_its_owners_fellowship():
    realm = make_realm("C.F", prince=prince(1, 0), lords=[lord(0, 0, liege=PRINCE)])
    assert refusal(realm, Step(PRINCE, WEST)) is None
    assert refusal(realm, Step(PRINCE, EAST)) is Why.SHUT


@pytest.mark.parametrize(
    ("place", "left"), [("C", (1000 - 81 - 67, 826)), ("F", (1000 - 114 - 95, 832))]
)
def test_a_garrison_fights_at_half_its_constant_behind_walls_that_are_better_in_a_city(place, left):
    realm = charge(paint=[(place, 2, 1)], changes=EIGHTHS)
    realm.lords[PRINCE].energy = 250
    next_dawn(realm)
    # The Prince's strength is 235, and his own people's garrison's (250 + 110) / 2 = 180.
    # City: 81 fall, 919 kill 87 and 87, and 826 kill 67. Fortress: 114; 84 and 84; 95.
    assert (realm.stronghold_at(Square(2, 1)).garrison, realm.lords[PRINCE].men) == left


def test_walls_shelter_the_lord_within_but_do_not_halve_his_strength():
    realm = charge(paint=[("C", 2, 1)], lords=[stranger()])
    next_dawn(realm)
    found = [(it.lord, it.constant, it.cover) for it in last_battle(realm).fighters]
    assert found == [(PRINCE, 220, 0), (FIRST, 150, 50), (0, 75, 50)]


def test_a_stronghold_changes_hands_when_its_last_defender_falls_and_not_before():
    realm = charge(men=4000, paint=[("F", 2, 1)], changes=EIGHTHS)
    fortress = realm.stronghold_at(Square(2, 1))
    next_dawn(realm)
    assert (fortress.house, 0 < fortress.garrison < 200) == (0, True)
    next_dawn(realm)
    assert (fortress.house, fortress.garrison, realm.counts.captures) == (PRINCE, 50, 1)
    assert last_battle(realm).captured
    assert [it.lord for it in reports(realm, Tiding.CAPTURED)] == [PRINCE]
    assert refusal(realm, Recruit(PRINCE, -10)) is None


def test_a_lord_who_stands_holds_a_stronghold_without_a_garrison():
    realm = charge(paint=[("F", 2, 1)], lords=[stranger()])
    realm.stronghold_at(Square(2, 1)).garrison = 0
    next_dawn(realm)
    assert realm.stronghold_at(Square(2, 1)).house == FIRST


def test_the_player_is_told_of_a_stronghold_and_a_lord_that_he_loses():
    enemy = lord(11, 7, "ice_guard", liege=QUEEN, men=50_000, recklessness=255)
    own = lord(10, 7, liege=PRINCE, men=10, recklessness=0)
    realm = make_realm(paint=[("F", 10, 7)], lords=[own, enemy], seed=2)
    told = [(it.kind, it.lord) for it in next_dawn(realm, 2)]
    assert (Tiding.STRONGHOLD_LOST, SECOND) in told
    assert (Tiding.SLAIN, FIRST) in told
    assert realm.stronghold_at(Square(10, 7)).house == QUEEN
