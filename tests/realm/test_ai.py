"""The lords whom the night moves."""

from collections import Counter

import pytest

from game.content.realm.level import Square
from game.content.realm.tuning import Aim
from game.rules.realm.commands import Cross, Wait
from game.rules.realm.events import Tiding
from game.rules.realm.lords.aims import goal_of
from game.rules.realm.lords.fealty import swear
from tests.realm_worlds import (
    BARREN,
    FIRST,
    PRINCE,
    QUEEN,
    SECOND,
    THIRD,
    arm,
    do,
    lord,
    make_realm,
    next_dawn,
    prince,
    put,
    queen,
    reports,
    stock,
)

AT_ONCE = "difficulties: {normal: {march_day: 1}}"


def bent_on(aim, *more):
    aims = {it.value: 10**6 * (it == aim) for it in Aim}
    return BARREN, f"minds: {{aims: {aims}, loyal_follow: 0}}", *more


def trail(realm, number, nights):
    squares = []
    for _ in range(nights):
        next_dawn(realm)
        squares.append(realm.lords[number].at[:2])
    return squares


def test_he_moves_at_nightfall_and_pays_for_each_step_as_any_lord_would():
    realm = make_realm((30, 3), lords=[lord(29, 2)], changes=bent_on("go_home"))
    put(realm, FIRST, 2, 2)
    do(realm, Wait(479))
    assert realm.lords[FIRST].at == Square(2, 2)
    do(realm, Wait(1))
    # A step takes an hour and a quarter and 4 energy, so the seventh is begun with a quarter left.
    assert (realm.lords[FIRST].at, realm.lords[FIRST].energy) == (Square(9, 2), 250 - 28)


def test_he_keeps_to_a_long_journey_until_he_gets_there():
    realm = make_realm((100, 3), lords=[lord(99, 2)], changes=BARREN)
    put(realm, FIRST, 1, 2)
    realm.lords[FIRST].aim, realm.lords[FIRST].aim_nights = Aim.GO_HOME, 2
    assert trail(realm, FIRST, 14) == [(8 + 7 * it, 2) for it in range(14)]


def test_he_follows_his_liege():
    lords = [lord(20, 7), lord(2, 7, liege=FIRST)]
    assert trail(make_realm((24, 8), lords=lords, changes=bent_on("follow")), SECOND, 3)[-1] == (
        20,
        7,
    )


def test_he_hunts_his_foe_and_attacks_him():
    lords = [lord(2, 7, foe=SECOND, men=3000), lord(8, 7, recklessness=255)]
    realm = make_realm(lords=lords, changes=bent_on("hunt"))
    next_dawn(realm)
    assert (realm.lords[FIRST].at, realm.counts.battles) == (Square(8, 7), 1)


def test_he_seeks_his_own_weapon_and_leaves_what_is_anothers():
    level = {"lords": [lord(5, 0)], "artefacts": {"runes": (7, 0)}, "changes": bent_on("seek")}
    realm = make_realm((12, 1), **level)
    weapon = arm(realm, FIRST)
    weapon.bearer, weapon.at = 0, Square(9, 0)
    next_dawn(realm)
    assert [it.bearer for it in realm.items.values()] == [0, FIRST]


def test_with_few_men_he_goes_home_for_more_whatever_else_he_meant():
    realm = make_realm(paint=[("C", 9, 7)], lords=[lord(9, 7, men=100)])
    put(realm, FIRST, 4, 7)
    assert trail(realm, FIRST, 2) == [(9, 7)] * 2
    assert realm.lords[FIRST].men == 100 + 1100 - 600


def test_without_a_guard_he_makes_for_the_nearest_stronghold_and_goes_round_creatures():
    lords = [lord(11, 7, men=0), lord(6, 7, liege=FIRST)]
    realm = make_realm(paint=[("F", 11, 7), ("F", 6, 7)], lords=lords)
    put(realm, FIRST, 3, 7)
    stock(realm, 4, 7)
    do(realm, Wait(480))
    assert (realm.lords[FIRST].at, realm.stocked[0, 7, 4]) == (Square(6, 7), True)


def test_if_his_home_has_fallen_he_goes_to_another_of_his_house():
    lords = [lord(11, 7), lord(2, 7, liege=FIRST)]
    realm = make_realm(paint=[("F", 11, 7), ("F", 2, 7)], lords=lords, changes=bent_on("go_home"))
    put(realm, SECOND, 5, 7)
    realm.stronghold_at(Square(2, 7)).house = PRINCE
    assert trail(realm, SECOND, 1) == [(11, 7)]


@pytest.mark.parametrize(("traits", "follow"), [("", 4), ("loyal", 8)])
def test_aims_are_drawn_by_their_weights_and_the_loyal_follow_more(traits, follow):
    lords = [lord(5, 5), lord(9, 5), lord(7, 7, liege=FIRST, foe=SECOND, traits=traits)]
    realm, aims = make_realm(lords=lords, changes=BARREN, weapons=True), Counter()
    for _ in range(2000):
        realm.lords[THIRD].aim_nights = 0
        goal_of(realm, realm.lords[THIRD])
        aims[realm.lords[THIRD].aim] += 1 / 2000
    weights = {"follow": follow, "hunt": 2, "seek": 1, "go_home": 3, "wait": 3}
    assert aims == pytest.approx({key: it / (follow + 9) for key, it in weights.items()}, abs=0.03)


def test_he_takes_a_tunnel_where_there_is_no_other_way():
    level = {"tunnels": "..=====", "lords": [lord(8, 0)], "changes": bent_on("go_home")}
    realm = make_realm("..O###P..", **level)
    put(realm, FIRST, 1, 0)
    assert trail(realm, FIRST, 2)[-1] == (8, 0)


def test_with_no_way_at_all_he_stays_and_thinks_again():
    realm = make_realm("...#....", lords=[lord(7, 0)], changes=bent_on("go_home"))
    put(realm, FIRST, 2, 0)
    assert trail(realm, FIRST, 2) == [(2, 0)] * 2
    assert (realm.lords[FIRST].thwarted, realm.lords[FIRST].aim_nights) == (2, 0)


def test_he_goes_round_a_wall_of_enemies_who_are_too_strong_for_him():
    wall = [lord(12, y, liege=PRINCE, men=5000) for y in (3, 5, 7, 9, 11)]
    lords = [lord(23, 7, "ice_guard", liege=QUEEN), *wall]
    realm = make_realm((24, 16), lords=lords, changes=bent_on("go_home"))
    put(realm, FIRST, 8, 7)
    assert trail(realm, FIRST, 5)[-1] == (23, 7)
    assert realm.counts.battles == 0


@pytest.mark.parametrize(
    ("traits", "men", "attacks"),
    [
        ("", 1250, True),
        ("", 1150, False),
        ("brave", 950, True),
        ("brave", 850, False),
        ("cowardly", 1850, True),
        ("cowardly", 1750, False),
    ],
)
def test_he_attacks_an_enemy_beside_him_or_draws_back_by_the_odds(traits, men, attacks):
    enemy = lord(6, 4, liege=QUEEN, men=men, traits=traits)
    realm = make_realm(prince=prince(5, 4, recklessness=255), lords=[enemy])
    next_dawn(realm)
    assert realm.counts.battles == attacks
    assert realm.lords[FIRST].at.steps_to(Square(5, 4)) == (0 if attacks else 2)


def test_friends_near_by_give_him_heart():
    lords = [lord(6, 4, liege=QUEEN, men=700), lord(7, 4, liege=QUEEN, men=700)]
    realm = make_realm(prince=prince(5, 4), lords=lords)
    next_dawn(realm)
    assert realm.counts.battles == 1


def test_behind_walls_he_holds_his_ground_against_a_stronger_enemy():
    enemy = lord(6, 4, liege=QUEEN, men=500)
    realm = make_realm(paint=[("F", 6, 4)], prince=prince(5, 4, men=5000), lords=[enemy])
    assert trail(realm, FIRST, 2) == [(6, 4)] * 2
    assert [it.other for it in reports(realm, Tiding.ENEMY_NEAR)] == [FIRST]


def test_penned_in_for_six_nights_with_somewhere_to_be_he_slips_away():
    lords = [lord(11, 0, liege=QUEEN), lord(6, 4, liege=FIRST, men=500)]
    level = {"paint": [("F", 6, 4)], "prince": prince(5, 4, men=5000), "lords": lords}
    squares = trail(make_realm(changes=bent_on("follow"), **level), SECOND, 9)
    assert (squares[:6], squares[-1]) == ([(6, 4)] * 6, (11, 0))


def test_a_free_lord_has_no_quarrel_with_the_prince():
    realm = make_realm(lords=[lord(1, 0, men=5000)])
    assert (trail(realm, FIRST, 2), realm.counts.battles) == ([(1, 0)] * 2, 0)


def test_a_hunter_who_is_too_weak_waits_within_call_and_does_not_pace():
    hunter = lord(11, 0, "ice_guard", liege=QUEEN, men=500)
    realm = make_realm(lords=[hunter], changes=bent_on("hunt", AT_ONCE))
    assert trail(realm, FIRST, 8)[1:] == [(2, 0)] * 7


def test_the_queen_gathers_the_willing_and_passes_the_others_by():
    lords = [lord(12, 4, traits="loyal"), lord(20, 4, traits="evil treacherous")]
    level = {"queen": queen(8, 4, traits="evil"), "paint": [("F", 12, 4), ("C", 20, 4)]}
    realm = make_realm((24, 9), lords=lords, **level)
    next_dawn(realm, 3)
    assert [realm.side_of(realm.lords[it]) for it in (FIRST, SECOND)] == [FIRST, QUEEN]
    assert (realm.side_of(realm.stronghold_at(Square(20, 4))), realm.counts.battles) == (QUEEN, 0)


def test_on_her_day_the_queen_marches_on_the_prince_and_all_hear_of_it_once():
    changes = BARREN, "difficulties: {normal: {march_day: 3}}"
    hero = prince(0, 0, recklessness=255)
    realm = make_realm((20, 1), prince=hero, queen=queen(19, 0, men=2000), changes=changes)
    assert [it.kind for it in next_dawn(realm, 2)] == [Tiding.QUEEN_MARCHES]
    assert realm.lords[QUEEN].at == Square(19, 0)
    told = [it.kind for it in next_dawn(realm, 2)]
    assert (Tiding.BATTLE in told, Tiding.QUEEN_MARCHES in told) == (True, False)


def test_freeing_the_heir_starts_the_march_and_her_lords_hunt_whichever_is_nearer():
    hunters = [lord(x, 7, "ice_guard", liege=QUEEN) for x in (15, 44)]
    lords = [lord(59, 0, role="heir", liege=QUEEN), *hunters]
    realm = make_realm((60, 8), lords=lords, changes=bent_on("hunt"))
    assert trail(realm, FIRST, 2) == [(59, 0)] * 2
    swear(realm, realm.lords[FIRST], realm.lords[PRINCE])
    assert Tiding.QUEEN_MARCHES in [it.kind for it in next_dawn(realm, 2)]
    assert [realm.lords[it].quarry for it in (QUEEN, SECOND, THIRD)] == [PRINCE, PRINCE, FIRST]
    assert realm.lords[THIRD].at.x > 44


def test_on_easy_the_heir_is_let_go():
    realm = make_realm(lords=[lord(9, 0, role="heir", liege=QUEEN)], difficulty="easy")
    swear(realm, realm.lords[FIRST], realm.lords[PRINCE])
    assert next_dawn(realm, 2) == []


def test_hunters_wait_over_a_prince_who_has_gone_to_ground():
    level = {"tunnels": "=", "queen": queen(9, 0), "changes": (BARREN, AT_ONCE)}
    realm = make_realm("G.........", **level)
    do(realm, Cross(PRINCE))
    assert (trail(realm, QUEEN, 3)[-1], realm.counts.battles) == ((0, 0), 0)


def test_no_computer_lord_fights_the_queen_nor_she_him():
    giant = lord(8, 4, "giant", men=50_000, traits="brave loyal")
    weakling = lord(10, 4, men=310, traits="loyal")
    level = {"queen": queen(9, 4), "lords": [giant, weakling], "changes": (BARREN, AT_ONCE)}
    realm = make_realm((60, 8), prince=prince(59, 0), **level)
    next_dawn(realm, 3)
    assert realm.counts.battles == 0


@pytest.mark.parametrize("has_the_runes", [False, True])
def test_he_passes_by_an_enemy_who_has_no_men_and_cannot_be_harmed(has_the_runes):
    lords = [lord(5, 3, "ice_guard", liege=QUEEN), lord(6, 3, liege=PRINCE, men=0)]
    realm = make_realm(lords=lords)
    if has_the_runes:
        arm(realm, SECOND, "runes")
    next_dawn(realm)
    assert realm.counts.battles == (not has_the_runes)
