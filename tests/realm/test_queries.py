"""What the screens are told in advance is what then happens."""

from copy import copy
from statistics import fmean

import numpy as np
import pytest

from game.content.realm.catalogue import PAIRS
from game.content.realm.level import Square
from game.rules.dice import Dice
from game.rules.realm.combat.night_battles import fight_battles
from game.rules.realm.commands import Attack, Cross, Face, Step
from game.rules.realm.lords.persuasion import appeal
from game.rules.realm.queries.chart import ROCK, UNSEEN, Standing
from game.rules.realm.queries.prospects import character, estimate, prospect
from game.rules.realm.queries.rides import Rides, step_to
from game.storage.codec import state_hash
from tests.realm_worlds import (
    EAST,
    FIRST,
    PRINCE,
    QUEEN,
    QUIET,
    SECOND,
    STILL,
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
    refusal,
    stock,
)

FAR_SIGHT = "sight: {land: 32, armies: 32, in_mist: 32, in_tunnels: 32}"


def rides(realm, number=PRINCE):
    return Rides(realm, known(realm), realm.lords[number])


def wilderness(seed, size, **level):
    dice = Dice(seed)
    land = " ".join("".join(dice.pick("....ffhm#") for _ in range(size)) for _ in range(size))
    middle = size // 2
    hero = prince(middle, middle, traits=dice.pick(["swift", "slow weak", ""]), mounted=seed % 2)
    level |= {"paint": [(".", middle, middle)], "mists": [(middle + 2, middle, 2.0)]}
    return make_realm(land, prince=hero, seed=seed, changes=(STILL, FAR_SIGHT), **level)


@pytest.mark.parametrize("seed", range(12))
def test_a_ride_costs_the_hours_and_the_energy_that_were_quoted(seed):
    realm = wilderness(seed, 13, stocked=True)
    who, planner = realm.lords[PRINCE], rides(realm)
    reached = [Square(x, y) for _, y, x in np.argwhere(planner.reach()).tolist()]
    ride = max(map(planner.to, reached), key=lambda it: len(it.squares))
    assert (ride.days, ride.today) == (1, len(ride.squares))
    for square, toll in zip(ride.squares, ride.tolls, strict=True):
        quarters, energy = who.quarters, who.energy
        do(realm, step_to(who, square))
        assert (who.quarters, who.energy) == (
            max(quarters - toll.quarters, 0),
            energy - toll.energy,
        )
    assert (250 - who.energy, who.quarters) == (ride.energy, max(31 - ride.quarters, 0))


def test_a_quote_counts_on_a_horse_that_is_seen_on_the_way():
    realm = make_realm((45, 1), prince=prince(41, 0, mounted=False))
    stock(realm, 42, 0)
    assert [it.quarters for it in rides(realm).to(Square(44, 0)).tolls] == [8, 5, 5]


@pytest.mark.parametrize("energy", [250, 45])
def test_a_long_ride_takes_the_days_that_were_quoted(energy):
    realm = make_realm("..mm.ff.mmmm..hh..mm...", charted=True)
    who = realm.lords[PRINCE]
    who.energy = energy
    ride = rides(realm).to(Square(22, 0))
    for number, square in enumerate(ride.squares):
        while refusal(realm, step_to(who, square)):
            next_dawn(realm)
        assert (realm.day == 1) == (number < ride.today)
        do(realm, step_to(who, square))
    assert realm.day == ride.days > 3


def truly_reached(realm):
    """By trying every step from every state that the Prince can come to."""
    first = realm.lords[PRINCE]
    waiting, states = [first], set()
    while waiting:
        start = waiting.pop()
        for command in (Cross(PRINCE), *(Step(PRINCE, it) for it in range(8))):
            who = realm.lords[PRINCE] = copy(start)
            if not refusal(realm, command):
                command.apply(realm, PRINCE)
                waiting += [who] * ((who.at, who.quarters, who.energy) not in states)
                states.add((who.at, who.quarters, who.energy))
    return {at for at, *_ in states} - {first.at}


@pytest.mark.parametrize(("quarters", "energy"), [(21, 250), (31, 44)])
@pytest.mark.parametrize("seed", range(4))
def test_the_reach_is_just_the_squares_that_he_can_get_to_and_a_ride_to_each_ends_today(
    seed, quarters, energy
):
    realm = wilderness(seed, 11)
    realm.lords[PRINCE].quarters, realm.lords[PRINCE].energy = quarters, energy
    planner = rides(realm)
    shown = {Square(x, y, below) for below, y, x in np.argwhere(planner.reach()).tolist()}
    assert {planner.to(at).days for at in shown} == {1}
    assert shown == truly_reached(realm)


def test_a_ride_goes_round_strangers_and_their_walls_and_stops_before_them():
    realm = make_realm((9, 3), paint=[("F", 7, 0)], lords=[lord(2, 0)])
    planner = rides(realm)
    assert not {Square(2, 0), Square(7, 0)} & {*planner.to(Square(8, 0)).squares}
    assert [planner.to(Square(x, 0)).is_barred for x in (2, 7, 8)] == [True, True, False]
    assert not planner.reach()[0, 0, 2]


def test_there_is_no_ride_to_nowhere_or_through_a_stranger():
    planner = rides(make_realm("..#. .###", lords=[lord(1, 0), lord(0, 1)]))
    assert [planner.to(Square(*at)) for at in [(0, 0), (2, 0), (-1, 0), (99, 0)]] == [None] * 4
    assert rides(make_realm("....", lords=[lord(1, 0)])).to(Square(3, 0)) is None


def test_a_ride_shuns_a_place_whose_name_bodes_ill():
    realm = make_realm((16, 2), paint=[("G", 14, 0)], prince=prince(13, 0))
    assert rides(realm).to(Square(15, 0)).squares == (Square(14, 1), Square(15, 0))


def test_a_ride_may_lead_through_a_tunnel():
    realm = make_realm("G#P", tunnels="===")
    for square in rides(realm).to(Square(2, 0)).squares:
        do(realm, step_to(realm.lords[PRINCE], square))
    assert realm.lords[PRINCE].at == Square(2, 0)


def test_the_land_is_seen_farther_than_armies_and_is_remembered():
    realm = make_realm((20, 1), prince=prince(1, 0), lords=[lord(5, 0), lord(6, 0)])
    assert (known(realm).places[0, 0] != UNSEEN).tolist() == [True] * 10 + [False] * 10
    assert [*known(realm).lords] == [PRINCE, FIRST]
    do(realm, Step(PRINCE, WEST))
    next_dawn(realm)
    chart = known(realm)
    assert (chart.places[0, 0, 9], chart.in_sight[0, 0, 9]) == (0, False)
    assert (chart.lords[FIRST].standing, chart.lords[FIRST].is_in_sight) == (Standing.FREE, False)


def test_a_lord_is_struck_off_where_he_is_seen_to_be_no_longer():
    realm = make_realm((20, 1), lords=[lord(3, 0)])
    assert FIRST in known(realm).lords
    put(realm, FIRST, 19, 0)
    assert FIRST not in known(realm).lords


def test_mist_hides_an_army_until_it_is_next_to_him():
    realm = make_realm(lords=[lord(2, 0)], mists=[(2, 0, 1.0)])
    assert (FIRST in known(realm).lords, known(realm).misty[0, 0, 2]) == (False, True)
    do(realm, Step(PRINCE, EAST))
    assert FIRST in known(realm).lords


def test_a_tunnel_is_charted_only_by_going_down():
    realm = make_realm("G...", tunnels="===")
    assert known(realm).places[1, 0, 1:].tolist() == [UNSEEN] * 3
    do(realm, Cross(PRINCE))
    assert known(realm).places[1, 0, 1:].tolist() == [realm.level.legend.index("tunnel")] * 2 + [
        ROCK
    ]


def test_a_house_knows_its_own_strongholds_even_in_mist():
    realm = make_realm((20, 1), paint=[("C", 19, 0)], mists=[(19, 0, 2.0)])
    realm.stronghold_at(Square(19, 0)).house = PRINCE
    do(realm, Face(PRINCE, EAST))
    assert known(realm).strongholds[Square(19, 0)].standing is Standing.OWN


@pytest.mark.parametrize(("difficulty", "hidden"), [("easy", 0), ("normal", 2), ("hard", 4)])
def test_the_range_of_an_approach_holds_the_true_sum(difficulty, hidden):
    dice = Dice(5)

    def traits():
        return " ".join(dice.pick([*pair, ""]) for pair in PAIRS)

    lords = [lord(1, 1, traits=traits()) for _ in range(40)]
    realm = make_realm(prince=prince(0, 0, traits=traits()), lords=lords, difficulty=difficulty)
    for seen in (it for it in known(realm).lords.values() if it.id != PRINCE):
        speaker, other = realm.lords[PRINCE], realm.lords[seen.id]
        shown, total = prospect(realm, speaker, seen), appeal(realm, speaker, other.traits, 0).total
        assert shown.sure.total <= total <= shown.most
        assert shown.chance > 0 if total >= 4 else shown.chance < 1
        assert len(character(realm, PRINCE, seen.id).unknown) == hidden


@pytest.mark.parametrize(("place", "men"), [(".", 900), (".", 330), ("F", 600)])
def test_an_estimate_agrees_with_real_nights(place, men):
    enemy = lord(1, 0, "ice_guard", liege=QUEEN, men=men)
    hero = prince(0, 0, men=1200, recklessness=160)
    realm = make_realm(f".{place}.", prince=hero, lords=[enemy], changes=QUIET)
    weapon = arm(realm, FIRST)
    shown = estimate(realm, known(realm), realm.lords[PRINCE], Square(1, 0))
    do(realm, Face(PRINCE, EAST), Attack(PRINCE))
    lords, strongholds, battles = realm.lords, realm.strongholds, realm.knowledge[PRINCE].battles
    for _ in range(1000):
        realm.lords = {id: copy(it) for id, it in lords.items()}
        realm.strongholds = {id: copy(it) for id, it in strongholds.items()}
        weapon.bearer = FIRST
        fight_battles(realm)
    assert (shown.own_men, shown.enemy_men) == (1200, men + 1000 * (place == "F"))
    lost = [[each.lost for each in it.fighters] for it in battles]
    assert shown.own_losses == pytest.approx(fmean(it[0] for it in lost), rel=0.15)
    assert shown.enemy_losses == pytest.approx(fmean(sum(it[1:]) for it in lost), rel=0.15)
    won = fmean(not any(each.stands for each in it.fighters[1:]) for it in battles)
    assert shown.victory == pytest.approx(won, abs=0.12)
    assert shown.death == pytest.approx(fmean(it.fighters[0].dead for it in battles), abs=0.08)


def test_there_is_no_estimate_where_no_one_would_fight():
    realm = make_realm(lords=[lord(1, 0, liege=PRINCE), lord(11, 7)])
    for at in (Square(1, 0), Square(2, 0), realm.lords[SECOND].at):
        assert estimate(realm, known(realm), realm.lords[PRINCE], at) is None


def test_asking_changes_nothing():
    realm = lively_realm()
    before, who, chart = state_hash(realm), realm.lords[PRINCE], known(realm)
    rides(realm).reach()
    for seen in chart.lords.values():
        prospect(realm, who, seen)
        estimate(realm, chart, who, seen.seen.at)
    assert state_hash(realm) == before
