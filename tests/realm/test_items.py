"""Artefacts and weapons."""

import pytest

from game.content.realm.level import Square
from game.rules.realm.commands import Approach, Give, Step, Use
from game.rules.realm.events import Tiding
from game.rules.realm.lords.fealty import swear
from game.rules.realm.refusals import Why
from tests.realm_worlds import (
    EAST,
    FIRST,
    FOURTH,
    PRINCE,
    QUEEN,
    SECOND,
    THIRD,
    arm,
    do,
    known,
    lord,
    make_realm,
    refusal,
    reports,
)

SAGE, ALLY, STRANGER, HEIR = FIRST, SECOND, THIRD, FOURTH


@pytest.fixture
def realm():
    """All are tired. The ally is of the Prince's fellowship, but is moved by the night."""
    sage, heir = lord(3, 3, role="sage", liege=PRINCE), lord(11, 7, role="heir", liege=QUEEN)
    realm = make_realm(lords=[sage, lord(6, 6), lord(9, 1), heir])
    realm.houses[ALLY].fellowship = PRINCE
    for each in realm.lords.values():
        each.energy = 50
    return realm


def restored(realm):
    return [it.id for it in realm.lords.values() if it.energy == 255]


def test_every_lord_has_a_weapon_lying_at_a_site_near_him():
    huts = [("u", 3, 3), ("u", 38, 3)]
    realm = make_realm((40, 8), paint=huts, lords=[lord(36, 5)], weapons=True)
    assert sorted(it.owner for it in realm.items.values()) == [PRINCE, QUEEN, FIRST]
    lying = {it.owner: it.at[:2] for it in realm.items.values() if not it.bearer}
    assert (lying[PRINCE], lying[FIRST]) == ((3, 3), (38, 3))


def test_each_artefact_is_its_principals():
    lords = [lord(1, 1, role=role) for role in ("heir", "seer", "sage")]
    names = "sun_crown", "heirs_crown", "spell", "runes"
    realm = make_realm(lords=lords, artefacts=dict.fromkeys(names, (5, 5)))
    assert [it.owner for it in realm.items.values()] == [PRINCE, FIRST, SECOND, THIRD]


def test_an_item_is_seen_from_near_by_and_is_picked_up_by_walking_onto_it():
    realm = make_realm(artefacts={"runes": (3, 0)})
    assert known(realm).items == {}
    do(realm, Step(PRINCE, EAST))
    assert known(realm).items == {1: Square(3, 0)}
    do(realm, Step(PRINCE, EAST), Step(PRINCE, EAST))
    assert (realm.items[1].bearer, known(realm).items) == (PRINCE, {})
    assert [it.other for it in reports(realm, Tiding.ITEM_FOUND)] == [1]


@pytest.mark.parametrize("crown", ["sun_crown", "heirs_crown"])
def test_a_crown_summons_all_the_princes_forces_to_its_bearer(realm, crown):
    do(realm, Use(SAGE, arm(realm, SAGE, crown, owner=PRINCE).id))
    assert [it.id for it in realm.lords_at(Square(3, 3))] == [PRINCE, SAGE, ALLY]


def test_a_crown_does_not_free_the_heir_though_his_gaolers_house_has_come_over(realm):
    realm.houses[QUEEN].fellowship = PRINCE
    do(realm, Use(PRINCE, arm(realm, PRINCE, "sun_crown").id))
    assert realm.lords[HEIR].at == Square(11, 7)


def test_the_spell_carries_its_bearer_to_the_heir_in_time_to_speak(realm):
    do(realm, Use(SAGE, arm(realm, SAGE, "spell", owner=PRINCE).id))
    assert (realm.lords[SAGE].at, realm.lords[PRINCE].at) == (Square(11, 7), Square(0, 0))
    assert refusal(realm, Approach(SAGE, HEIR)) is None


def test_the_runes_restore_all_the_princes_lords_but_only_the_sage_can_read_them(realm):
    runes = arm(realm, PRINCE, "runes", owner=SAGE)
    assert refusal(realm, Use(PRINCE, runes.id)) is Why.CANNOT_READ
    do(realm, *[Step(PRINCE, 3)] * 3, Give(PRINCE, runes.id, SAGE), Use(SAGE, runes.id))
    assert restored(realm) == [PRINCE, SAGE, ALLY]


def test_a_weapon_restores_its_bearer_whosever_name_it_has(realm):
    do(realm, Use(PRINCE, arm(realm, PRINCE, owner=STRANGER).id))
    assert restored(realm) == [PRINCE]


@pytest.mark.parametrize("artefact", ["", "sun_crown", "heirs_crown", "spell", "runes"])
def test_a_power_works_once_and_the_item_is_kept(realm, artefact):
    item = arm(realm, SAGE, artefact)
    do(realm, Use(SAGE, item.id))
    assert (refusal(realm, Use(SAGE, item.id)), item.bearer) == (Why.USED, SAGE)
    assert [it.other for it in reports(realm, Tiding.ITEM_USED)] == [item.id]


def test_a_lord_who_is_won_brings_what_he_bears(realm):
    weapon = arm(realm, STRANGER)
    assert refusal(realm, Use(STRANGER, weapon.id)) is Why.NOT_YOURS
    swear(realm, realm.lords[STRANGER], realm.lords[PRINCE])
    assert refusal(realm, Use(STRANGER, weapon.id)) is None
