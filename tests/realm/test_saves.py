"""Saving, rewinding and rescuing a campaign."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import zstandard

from game.content.levels.scenery import Scenery
from game.errors import InputError
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.play.rescue import rescue
from game.rules.realm import clock
from game.rules.realm.castles.commands import SetSteward
from game.rules.realm.commands import Rest, Step, Wait
from game.rules.realm.refusals import Why
from game.storage.codec import state_hash
from game.storage.envelope import sealed, unsealed
from game.storage.migrations import current_format
from game.storage.saves import Extras, read_summary
from tests.realm_worlds import (
    NORTH,
    OUTLIER,
    PRINCE,
    busy_campaign,
    campaign_of,
    lively_realm,
    marchland,
)
from tests.worlds import make_world

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def campaign():
    campaign = campaign_of(lively_realm())
    campaign.play_day("idle")
    return campaign


@pytest.fixture
def path(campaign, tmp_path):
    campaign.save(tmp_path / "mine.goldmarch", "Mine")
    return tmp_path / "mine.goldmarch"


def test_saving_at_dawn_at_noon_and_by_night_of_every_day_changes_nothing(tmp_path):
    plain, saved, path = campaign_of(lively_realm()), campaign_of(lively_realm()), tmp_path / "it"
    for _day in range(4):
        for part in (
            lambda it: [it.command(Step(PRINCE, NORTH)), it.command(Wait(240))],
            lambda it: it.command(Wait(480)),
            lambda it: it.command(Wait(720)),
            lambda it: it.play_day("steward"),
        ):
            part(plain)
            part(saved)
            saved.save(path)
            saved = RealmGame.load(path)
            assert state_hash(saved.realm) == state_hash(plain.realm)
            if plain.is_over:
                break
    plain.extras.playthrough = saved.extras.playthrough  # only a game that is saved has one
    assert saved.extras == plain.extras
    assert plain.realm.counts.battles
    assert plain.realm.counts.persuasions


def test_a_save_tells_its_name_and_day_without_being_loaded(path):
    summary = read_summary(path)
    assert (summary.mission, summary.name, summary.day) == ("Test", "Mine", 2)


def test_a_refused_command_is_not_recorded(campaign):
    assert campaign.command(Rest(99)) is Why.NOT_YOURS
    assert [it.name for it in campaign.extras.recording.orders] == ["wait"]


def test_any_dawn_can_be_gone_back_to_and_plays_on_as_it_did():
    campaign, dawns = campaign_of(lively_realm()), []
    for _ in range(3):
        dawns.append(state_hash(campaign.realm))
        campaign.play_day("steward")
    snapshots = campaign.extras.recording.snapshots
    assert [state_hash(campaign.rewound(it).realm) for it in snapshots[:3]] == dawns
    again = campaign.rewound(snapshots[2])
    assert (len(again.extras.recording.snapshots), len(snapshots)) == (3, 4)
    again.play_day("steward")
    assert (state_hash(again.realm), again.extras) == (state_hash(campaign.realm), campaign.extras)


def test_a_restart_is_the_first_dawn_again():
    campaign = campaign_of(lively_realm())
    first = state_hash(campaign.realm)
    campaign.play_day("steward")
    assert state_hash(campaign.restarted().realm) == first


def test_a_damaged_snapshot_is_refused(campaign):
    snapshots = campaign.extras.recording.snapshots
    snapshots[0] = replace(snapshots[0], packed=snapshots[0].packed[:80])
    with pytest.raises(ValueError, match="corrupted"):
        campaign.rewound(snapshots[0])


def edited(data):
    return zstandard.compress(zstandard.decompress(data).replace(b'"men":1000', b'"men":9000'))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "neither a Goldmarch save"),
        (lambda data: data[: len(data) // 2], "cut short or corrupted"),
        (lambda data: zstandard.compress(b'{"format": 1, "realm": 3}'), "is a damaged save"),
        (lambda data: zstandard.compress(b'{"format": 99, "realm": {}}'), "a newer Goldmarch"),
        (edited, "has been edited"),
    ],
)
def test_a_file_that_is_no_whole_save_is_refused(path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=rf"mine\.goldmarch: .*{cause}"):
        RealmGame.load(path)


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        ("minute", "soon", "minute: a whole number is needed"),
        ("difficulty", "cruel", "cruel"),
        ("knowledge", {}, "no player's house"),
        ("stocked shape", [-1], "map's size"),
        ("level legend", ["plains"], "map cannot be read"),
        ("level legend", ["lava"] * 17, "places that are unknown"),
        ("lords 1 role", None, "no prince"),
        ("lords 3 house", 99, "serves no one"),
        ("lords 3 at", [99, 0, 0], "cannot be where"),
        ("lords 3 people", "elves", "cannot be where or what"),
        ("lords 2 mounted", False, "cannot travel"),
        ("lords 1 facing", 8, "cannot travel"),
        ("lords 1 liege", 4, "circle"),
        ("strongholds 1 house", 99, "stronghold 1"),
        ("items 1 artefact", "wand", "item 1"),
        ("knowledge 1 items 999", [0, 0, 0], "does not exist"),
    ],
)
def test_a_save_that_makes_no_sense_is_refused(path, keys, value, cause):
    assert_refused(path, keys, value, cause)


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        ("strongholds 1 castle levels", {}, "castle 1"),
        ("strongholds 1 castle levels farm", 500, "castle 1"),
        ("strongholds 1 castle levels mine", -1, "castle 1"),
        ("strongholds 1 castle stock wood", -1, "castle 1"),
        ("strongholds 1 castle troops dragons", 1, "castle 1"),
        ("strongholds 1 castle works", [{"building": "farm", "done_at": 5}], "overdue"),
        ("strongholds 2 castle outpost troops dragons", 1, "castle 2"),
        ("strongholds 2 castle outpost at", [99, 0, 0], "outpost"),
        ("state_buildings", [], "regions"),
        ("state_buildings", [{"mint": 1}, {}], "unknown"),
        ("states", {}, "states"),
        ("lords 3 commander", 4, "serves no one"),
        ("houses 1 friends", [7], "house 1"),
        ("houses 1 head", 99, "house 1"),
        ("houses 1 purse gold", -1, "house 1"),
        ("houses 1 research", ["alchemy"], "research"),
        ("houses 1 study castle", 99, "research"),
        ("hosts 1 target", [99, False], "host 1"),
        ("hosts 1 people", "elves", "host 1"),
        ("hosts 1 troops spearmen", -1, "host 1"),
        ("hosts 1 alliance", 9, "host 1"),
        ("hosts 1 hours", 0, "overdue"),
        ("hosts 2 arrives_at", 0, "no time"),
        ("hosts 2 alliance", 0, "founding host"),
        ("alliances 2 invited", [99], "invited"),
        ("pleas 3 to", 99, "plea"),
        ("pleas 3 post", None, "plea"),
        ("last_id", 0, "used again"),
        ("knowledge 1 strongholds 1 people", "elves", "stronghold that does not exist"),
    ],
)
def test_a_save_whose_castles_or_hosts_make_no_sense_is_refused(tmp_path, keys, value, cause):
    busy_campaign(players=2).save(tmp_path / "it")
    assert_refused(tmp_path / "it", keys, value, cause)


def assert_refused(path, keys, value, cause):
    document, _ = unsealed(path)
    *way, last = keys.split()
    table = document["realm"]
    for key in way:
        table = table[key]
    table[last] = value
    del document["digest"]
    path.write_bytes(sealed(json.dumps(document).encode()))
    with pytest.raises(InputError, match=f"is a damaged save: .*{cause}"):
        RealmGame.load(path)


def test_a_kingdom_and_a_realm_are_not_taken_for_each_other(path):
    with pytest.raises(InputError, match="is a saved realm"):
        Game.load(path)
    Game(make_world(), Extras(Scenery())).save(path)
    with pytest.raises(InputError, match="is a saved kingdom"):
        RealmGame.load(path)


def test_after_an_error_in_the_night_the_day_is_kept_and_the_error_can_be_repeated(
    campaign, monkeypatch
):
    assert campaign.command(Step(PRINCE, NORTH)) is None
    before = state_hash(campaign.realm)
    monkeypatch.setattr(clock, "NIGHTFALL", (*clock.NIGHTFALL, lambda realm: 1 / 0))
    with pytest.raises(ZeroDivisionError) as caught:
        campaign.command(Wait(1440))
    rescued = rescue(caught.value, campaign)
    kept = RealmGame.load(rescued.save)
    assert state_hash(kept.realm) == before != state_hash(campaign.realm)
    assert "Wait(minutes=1440, watchful=False)" in rescued.report.read_text()
    with pytest.raises(ZeroDivisionError):
        kept.command(Wait(1440))


def test_after_an_error_outside_the_rules_the_game_is_kept_as_it_is(campaign):
    campaign.command(Step(PRINCE, NORTH))
    rescued = rescue(KeyError("a screen's"), campaign)
    assert state_hash(RealmGame.load(rescued.save).realm) == state_hash(campaign.realm)


def test_in_the_first_format_only_a_steward_who_was_appointed_has_leave_to_spend(tmp_path):
    campaign = campaign_of(marchland())
    campaign.command(SetSteward(PRINCE, True))
    campaign.realm.strongholds[OUTLIER].castle.has_a_steward = True
    document = json.loads(campaign.packed().as_json()) | {"format": 1}
    document["realm"]["lore"] = document["realm"].pop("content")
    for order in document["extras"]["recording"]["orders"]:
        order["house"] = order.pop("issuer")
    (path := tmp_path / "old").write_bytes(sealed(json.dumps(document).encode()))
    strongholds = RealmGame.load(path).realm.strongholds
    assert [it.id for it in strongholds.values() if it.castle.may_spend_gold] == [PRINCE]


@pytest.mark.parametrize("version", range(1, current_format() + 1))
def test_a_realm_of_each_format_opens_rewinds_and_plays_on(version):
    path = FIXTURES / f"realm_format_{version}.goldmarch"
    campaign, stored = RealmGame.load(path), unsealed(path)[0]["realm"]
    assert [it.men for it in campaign.realm.lords.values()] == [
        it["men"] for it in stored["lords"].values()
    ]
    assert campaign.rewound(campaign.extras.recording.snapshots[0]).realm.day == 1
    realm = campaign.realm
    assert [it.stage for it in realm.hosts.values()] == ["holding", "marching", "marching"]
    for _ in range(2):
        campaign.play_day("idle")
    counts = realm.counts
    assert (realm.day, counts.upgrades, counts.researches, counts.joint_attacks) == (4, 2, 1, 1)
    campaign.play_day("steward")
