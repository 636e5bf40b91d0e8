"""Squares' codes and names, what they hold, and what that does to a lord."""

from collections import Counter

import pytest

from game.content.realm.level import Square
from game.rules.realm.commands import Cross, Step
from game.rules.realm.events import Tiding
from game.rules.realm.land.squares import code_of, encounter_at, name_of
from tests.realm_worlds import (
    EAST,
    FIRST,
    PRINCE,
    QUEEN,
    SECOND,
    STILL,
    WEST,
    arm,
    do,
    known,
    lord,
    make_realm,
    make_realm_content,
    next_dawn,
    prince,
    put,
    reports,
    stock,
)

# 444 × 1 = 444, 444 × 14 − 6151 = 65, 444 × 28 − 12302 = 130, and 444 × 42 − 18453 = 195.
X_OF_CODE = 1, 14, 28, 42
HELD = {
    ".": "dragons imps wolves horses",
    "m": "dragons dragons trolls wolves",
    "f": "dragons imps wolves wolves",
    "h": "dragons trolls wolves wolves",
    "G": "dragons claws flames blood",
    "E": "flames thorns blood languor",
    "O": "trolls wolves thorns springs",
    "P": "dragons horses claws blood",
    "F": "dragons wolves shelter shelter",
    "H": "trolls shelter shelter blood",
    "u": "imps wolves shelter shelter",
    "T": "message message message message",
    "C": "dragons shelter shelter springs",
    "w": "imps springs springs springs",
    "S": "dragons flames flames languor",
}
ENDINGS = "orn uk ay ane", "il ium ak esh", "iel ia arg ad", "im eon and un"


def before(place, code, **level):
    """A realm whose Prince has that place, stocked, to his east."""
    x = X_OF_CODE[code]
    level.setdefault("prince", prince(x - 1, 0))
    realm = make_realm((44, 1), paint=[(place, x, 0)], **level)
    stock(realm, x, 0)
    return realm


def visits(realm, who, times):
    """Yields after each of so many steps onto the freshly stocked square to his east."""
    start, men, mounted = who.at, who.men, who.mounted
    for _ in range(times):
        who.at, who.men, who.mounted, who.alive = start, men, mounted, True
        who.quarters, who.energy, realm.ending = 31, 250, None
        stock(realm, start.x + 1, 0)
        Step(who.id, EAST).apply(realm, PRINCE)
        yield


@pytest.mark.parametrize(
    ("x", "y", "code"),
    [(0, 0, 0), (14, 0, 1), (28, 0, 2), (42, 0, 3), (0, 1, 0), (6, 1, 1), (63, 95, 3)],
)
def test_a_squares_code_comes_from_where_it_is(x, y, code):
    # (0, 1): 28416 − 24604 = 3812. (6, 1): 31080 − 30755 = 325. (63, 95): 6151 − 8 × 444 = 2599.
    assert code_of(Square(x, y)) == code


def test_every_square_of_the_full_map_has_its_own_name_whose_ending_tells_its_code():
    names, used = set(), set()
    for x, y in ((x, y) for x in range(64) for y in range(96)):
        name = "".join(name_of(make_realm_content().naming, Square(x, y))).replace("-", "")
        fitting = [(code, it) for code, row in enumerate(ENDINGS) for it in row.split()]
        [(code, ending)] = [it for it in fitting if name.endswith(it[1])]
        assert code == 444 * (x + 64 * y) % 6151 % 4
        names.add(name)
        used.add(ending)
    assert (len(names), len(used)) == (64 * 96, 16)


@pytest.mark.parametrize("place", HELD)
def test_what_a_place_holds_goes_by_its_code(place):
    realm = make_realm(place * 44)
    realm.stocked[0] = True
    assert [encounter_at(realm, Square(x, 0)) for x in X_OF_CODE] == HELD[place].split()


def test_what_a_tunnel_holds_goes_by_its_code_and_the_wastes_hold_nothing():
    realm = make_realm("." + "#" * 43, tunnels="=" * 44)
    realm.stocked[:, 0] = True
    held = [encounter_at(realm, Square(x, 0, 1)) for x in X_OF_CODE]
    assert held == ["dragons", "imps", "trolls", "trolls"]
    assert encounter_at(realm, Square(1, 0)) == ""


def test_dawn_restocks_every_site_and_one_wild_square_in_four():
    realm = make_realm((40, 40), paint=[("u", 1, 0, 39, 1)], changes=STILL)
    nights = []
    for _ in range(5):
        next_dawn(realm)
        assert realm.stocked[0, 0, 1:].all()
        assert not realm.stocked[1].any()
        nights.append(realm.stocked[0, 1:40].copy())
    assert sum(it.mean() for it in nights) / 5 == pytest.approx(0.25, abs=0.015)
    assert (nights[0] & nights[1]).mean() == pytest.approx(1 / 16, abs=0.02)


def test_what_is_met_is_gone_until_a_dawn_finds_no_lord_there():
    realm = before("u", 0)
    do(realm, Step(PRINCE, EAST), Step(PRINCE, WEST), Step(PRINCE, EAST))
    assert len(reports(realm, Tiding.ENCOUNTER)) == 1
    next_dawn(realm)
    assert encounter_at(realm, Square(1, 0)) == ""
    do(realm, Step(PRINCE, WEST))
    next_dawn(realm)
    assert encounter_at(realm, Square(1, 0)) == "imps"


@pytest.mark.parametrize(
    ("place", "code", "after"),
    [
        ("S", 1, (31, 96, 100)),  # flames
        ("G", 1, (0, 96, 100)),  # claws
        ("G", 3, (14, 96, 255)),  # blood
        ("E", 1, (14, 96, 0)),  # thorns
        ("O", 3, (14, 255, 100)),  # springs
        ("E", 3, (14, 0, 100)),  # languor
        ("u", 2, (14, 156, 100)),  # shelter
    ],
)
def test_each_wonder_changes_one_thing(place, code, after):
    realm = before(place, code)
    who = realm.lords[PRINCE]
    who.quarters, who.energy, who.morale = 20, 100, 100
    do(realm, Step(PRINCE, EAST))
    assert (who.quarters, who.energy, who.morale) == after


def test_a_fountain_refreshes_even_when_it_holds_nothing():
    realm = make_realm(".w")
    realm.lords[PRINCE].energy = 100
    do(realm, Step(PRINCE, EAST))
    assert (realm.lords[PRINCE].energy, len(reports(realm, Tiding.REFRESHED))) == (136, 1)


@pytest.mark.parametrize(
    ("people", "mounted", "tames"),
    [("fey", False, True), ("fey", True, False), ("giant", False, False), ("dwarf", False, False)],
)
def test_a_wild_horse_is_tamed_by_one_who_can_ride_and_needs_it(people, mounted, tames):
    realm = before(".", 3, lords=[lord(41, 0, people, liege=PRINCE, mounted=mounted)])
    do(realm, Step(FIRST, EAST))
    assert realm.lords[FIRST].mounted == (mounted or tames)
    assert encounter_at(realm, Square(42, 0)) == ("" if tames else "horses")


@pytest.mark.parametrize(
    ("place", "code", "most"), [(".", 0, 35), ("h", 1, 25), (".", 2, 15), (".", 1, 10)]
)
def test_creatures_kill_up_to_so_many_soldiers(place, code, most):
    realm = before(place, code)
    who = realm.lords[PRINCE]
    tolls = Counter(1000 - who.men for _ in visits(realm, who, 1000))
    assert sorted(tolls) == [*range(most + 1)]
    assert sum(tolls.elements()) / 1000 == pytest.approx(most / 2, rel=0.06)
    assert reports(realm)[-1].amount == 1000 - who.men


@pytest.mark.parametrize(("men", "exposed"), [(0, 35 / 36), (17, 18 / 36), (35, 0)])
def test_a_creature_endangers_only_a_lord_whose_guard_it_overruns(men, exposed):
    realm = before(".", 0, lords=[lord(0, 0, liege=PRINCE, men=men, recklessness=127)])
    who = realm.lords[FIRST]
    deaths = sum(not who.alive for _ in visits(realm, who, 2000))
    assert deaths / 2000 == pytest.approx(exposed * 64 / 256, abs=0.025 * bool(exposed))


def test_a_lord_whose_horse_is_killed_goes_on_foot():
    realm = before(".", 0, prince=prince(0, 0, men=0, recklessness=255))
    who = realm.lords[PRINCE]
    next(_ for _ in visits(realm, who, 100) if not who.mounted)
    assert reports(realm)[-1].kind is Tiding.UNHORSED
    who.quarters = 31
    do(realm, Step(PRINCE, WEST))
    assert who.quarters == 31 - 8


def messages(realm, times=600):
    for _ in visits(realm, realm.lords[PRINCE], times):
        pass
    return Counter((it.kind, it.other, it.at) for it in realm.knowledge[PRINCE].journal)


def test_a_tower_picks_any_lord_and_tells_of_him_his_lack_or_the_queen():
    realm = before("T", 0, lords=[lord(30, 0, "fey"), lord(0, 0, liege=PRINCE)])
    arm(realm, PRINCE)
    weapon = arm(realm, SECOND)
    weapon.bearer, weapon.at = 0, Square(20, 0)
    heard = messages(realm)
    assert {key: it / 600 for key, it in heard.items()} == pytest.approx(
        {
            (Tiding.LORD_IS, FIRST, Square(30, 0)): 0.25,
            (Tiding.ITEM_LIES, weapon.id, Square(20, 0)): 0.25,
            (Tiding.LORD_IS, QUEEN, realm.lords[QUEEN].at): 0.5,
        },
        abs=0.05,
    )


def test_a_tower_tells_of_an_artefact_before_a_weapon_and_of_a_dead_lords_weapon():
    realm = before("T", 0, lords=[lord(30, 0)], artefacts={"sun_crown": (40, 0)}, weapons=True)
    realm.lords[FIRST].alive = False
    told = [realm.items[id] for kind, id, _ in messages(realm, 40) if kind is Tiding.ITEM_LIES]
    assert {(it.owner, it.artefact) for it in told} == {(PRINCE, "sun_crown"), (FIRST, "")}


def test_a_message_goes_on_the_chart_and_stays_in_the_journal():
    realm = before("T", 0)
    do(realm, Step(PRINCE, EAST))
    next_dawn(realm, 2)
    seen = known(realm).lords[QUEEN]
    assert (seen.seen.at, seen.is_in_sight) == (realm.lords[QUEEN].at, False)
    assert [it.other for it in realm.knowledge[PRINCE].journal] == [QUEEN]


def test_coming_up_from_a_tunnel_meets_what_the_mouth_holds():
    realm = make_realm(".O", tunnels="==")
    put(realm, PRINCE, 1, 0, 1)
    stock(realm, 1, 0)
    do(realm, Cross(PRINCE))
    assert [it.subject for it in reports(realm, Tiding.ENCOUNTER)] == ["trolls"]
