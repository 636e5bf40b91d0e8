"""Saves that the last release wrote open whole, and play on."""

import json
from pathlib import Path

import pytest

from game.errors import InputError
from game.play.game import Game
from game.play.opening import open_playback
from game.play.realm_game import RealmGame
from game.play.tavern_missions import come_back, waiting_campaign
from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands.research import CancelResearch
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.events import EventKind
from game.storage.codec import state_hash
from game.storage.envelope import sealed, unsealed
from game.storage.migrations.documents import opened
from game.storage.saves import read_summary
from game.text.handbook import Handbook
from tests.storage.facts import facts_of
from tests.worlds import building, crown, set_hp, unit, units

FIXTURES = Path(__file__).parent.parent / "fixtures"
each_save = pytest.mark.parametrize("name", ["fight", "tavern"])


def path_of(name):
    return FIXTURES / f"{name}_format_1.goldmarch"


def load(name, ruler="idle"):
    return Game.load(path_of(name), ruler)


def recorded(name, moment):
    return json.loads(path_of(name).with_suffix(".json").read_text(encoding="utf-8"))[moment]


def play(game, ticks):
    events = []
    for _ in range(ticks):
        events += game.step()
        assert books_balance(game.world)
    return events


def changed(document, change, folder):
    """The path of a save with this JSON, after a change to it."""
    document.pop("digest", None)
    change(document)
    (folder / "changed").write_bytes(sealed(json.dumps(document).encode()))
    return folder / "changed"


@each_save
def test_every_figure_is_as_the_release_left_it(name):
    assert facts_of(load(name).world) == recorded(name, "saved")


@each_save
def test_a_rewind_gives_the_releases_figures_of_that_minute_and_plays_on(name):
    game = load(name, "steward")
    first, last = map(game.rewound, game.extras.recording.snapshots)
    assert facts_of(last.world) == recorded(name, "snapshot")
    for each in (first, last):
        play(each, 50)
    assert (first.time, last.time) == (50, 350)


@each_save
def test_saved_again_it_plays_on_exactly_as_it_would_have(name, tmp_path):
    game = load(name, "steward")
    game.save(tmp_path / "again")
    again = Game.load(tmp_path / "again", "steward")
    for each in (game, again):
        play(each, 100)
    assert state_hash(again.world) == state_hash(game.world)
    first = again.rewound(again.extras.recording.snapshots[1])
    assert facts_of(first.world) == recorded(name, "snapshot")


@each_save
def test_its_recording_is_replayed_with_its_orders(name):
    playback = open_playback(path_of(name))
    saved = recorded(name, "saved")
    play(playback, saved["tick"])
    assert playback.is_over
    assert facts_of(playback.world)["totals"]["recruiting"] >= 150


@each_save
def test_what_is_played_from_the_next_minute_on_replays_exactly(name):
    game = load(name, "steward")
    play(game, 650 - game.time)
    assert state_hash(game.replayed().world) == state_hash(game.world)


@each_save
def test_its_handbook_has_its_statuses_and_no_dead_link(name):
    book = Handbook(load(name).world.content)
    assert {"haste", "slowness", "shield", "fury"} <= {key for _, key in book.pages}
    assert {link.to for page in book.pages.values() for link in page.links} <= set(book.pages)


def test_each_status_ends_when_the_release_would_have_ended_it():
    game, saved = load("fight"), recorded("fight", "saved")["units"]
    world, ended = game.world, set()
    ends = [(int(n), *it) for n, each in saved.items() for it in each["statuses"].items()]
    for bearer in world.units.values():  # so that no one dies, and nothing is given anew
        bearer.acted_at = 10**6
    world.projectiles.clear()
    while world.tick <= max(until for *_, (_, until) in ends):
        play(game, 1)
        for number, name, (_, until) in (it for it in ends if it[2][1] != world.tick):
            is_held = name in {it.name for it in world.statuses(world.units[number])}
            assert is_held == (world.tick < until), (number, name)
            ended |= set() if is_held else {name}
    assert ended == {"haste", "slowness", "shield", "fury"}


def test_a_boss_goes_on_to_its_next_phase_and_repeats_none():
    game = load("fight")
    world, boss = game.world, unit(game.world, "gnashtooth")

    def phases(events):
        changes = (it for it in events if it.kind is EventKind.TACTICS_CHANGED)
        return [it.amount for it in changes if it.entity == boss.id]

    band = set(boss.followers)
    assert (phases(play(game, 15)), set(boss.followers) - band) == ([], set())
    set_hp(world, boss, stats.max_hp(world, boss) // 4)
    assert phases(play(game, 15)) == [1]
    assert stats.skills(world, boss) == ("war_cry", "whirlwind")


def test_a_skeleton_that_has_risen_does_not_rise_again():
    game = load("fight")
    set_hp(game.world, unit(game.world, "skeleton"), 0)
    play(game, 1)
    assert not units(game.world, "skeleton")


def test_a_troll_goes_on_regenerating():
    game = load("fight")
    troll = unit(game.world, "troll")
    before = game.world.hp(troll)
    play(game, 25)
    assert game.world.hp(troll) - before >= 5 * game.world.unit_type(troll).habit.regenerates


def test_a_summoned_guard_still_goes_with_its_master():
    game = load("fight")
    set_hp(game.world, unit(game.world, "necromancer"), 0)
    play(game, 2)
    assert not units(game.world, "bone_guard")


def test_a_skill_in_flight_lands():
    game = load("fight")
    used = [it.subject for it in play(game, 4) if it.kind is EventKind.SKILL_USED]
    assert "drain" in used


def test_research_under_way_is_finished_on_time_or_refunded_in_full():
    game, cancelled = load("fight"), load("fight")
    smithy, treasury = building(game.world, "smithy"), crown(cancelled.world).treasury
    before = treasury.gold
    assert not cancelled.command(CancelResearch(smithy.id))
    assert treasury.gold - before == 350
    play(game, smithy.research_done_at - game.time - 1)
    assert not crown(game.world).researched
    play(game, 2)
    assert list(crown(game.world).researched) == ["masonry"]


@pytest.mark.parametrize(("haste", "slow"), [(2.5, 0.25), (1.0, 1.0)])
def test_a_mods_paces_are_kept(haste, slow, tmp_path):
    def change(document):
        document["kingdom"]["content"]["rules"]["walking"] |= {"haste": haste, "slow": slow}

    world = Game.load(changed(unsealed(path_of("fight"))[0], change, tmp_path)).world
    factors = {"haste": haste / 1.5, "slowness": slow / 0.55}
    for number, saved in recorded("fight", "saved")["units"].items():
        speed = saved["speed"]
        for name in saved["statuses"]:
            speed *= factors.get(name, 1)
        assert stats.speed(world, world.units[int(number)]) == pytest.approx(speed)


def test_a_taverns_mission_is_won_and_pays_its_realm(tmp_path):
    game = load("tavern", "steward")
    for lair in game.world.buildings.values():
        if game.world.building_type(lair).lair:
            lair.hp = 0
    play(game, 10)
    assert game.is_over
    campaign = come_back(game)
    realm, castle = campaign.realm, campaign.realm.strongholds[1].castle
    assert (realm.minute, castle.missions) == (4800, 1)
    assert realm.houses[1].purse["gold"] == 303 + 1600  # the saved purse, and this tavern's pay
    assert castle.champion
    campaign.play_day("steward")
    campaign.save(tmp_path / "realm")
    assert state_hash(RealmGame.load(tmp_path / "realm").realm) == state_hash(realm)


def test_a_taverns_mission_is_listed_with_its_realm_once_saved_again(tmp_path):
    game = load("tavern")
    game.save(tmp_path / "again")
    assert read_summary(tmp_path / "again").realm == waiting_campaign(game).level_name


def test_an_appointed_steward_may_spend_at_each_dawn_since_and_in_a_replay():
    campaign = waiting_campaign(load("tavern"))
    recording = campaign.extras.recording
    dawns = [campaign.rewound(it) for it in recording.snapshots]
    leave = [it.realm.strongholds[1].castle.may_spend_gold for it in dawns]
    assert leave == [False, False, True, True]
    assert state_hash(dawns[-1].realm) == state_hash(campaign.realm)
    # The fixture's castle was built up after the first dawn, without orders.
    for dawn, snapshot in zip(dawns[1:], recording.snapshots[1:], strict=True):
        for order in recording.orders[snapshot.orders :]:
            dawn._repeat(order)
        assert state_hash(dawn.realm) == state_hash(campaign.realm)


def test_a_damaged_dawn_costs_only_the_rewind_to_it(tmp_path):
    def damage(document):
        document["extras"]["recording"]["snapshots"][2]["packed"] = "AAAA"

    realm = opened(unsealed(path_of("tavern"))[0]["extras"]["errand"]["campaign"])
    campaign = RealmGame.load(changed(realm, damage, tmp_path))
    snapshots = campaign.extras.recording.snapshots
    assert campaign.rewound(snapshots[3]).realm.day == 4
    with pytest.raises(ValueError, match="corrupted"):
        campaign.rewound(snapshots[2])


def test_a_mission_whose_realm_is_damaged_is_refused_by_name(tmp_path):
    def damage(document):
        document["extras"]["errand"]["campaign"]["packed"] = "AAAA"

    with pytest.raises(InputError, match="the realm that its mission returns to cannot be read"):
        Game.load(changed(unsealed(path_of("tavern"))[0], damage, tmp_path))


def test_a_summary_without_a_level_is_not_listed(tmp_path):
    path = changed(unsealed(path_of("fight"))[0], lambda it: it["summary"].clear(), tmp_path)
    assert read_summary(path) is None


def test_events_that_were_under_way_end_once_each():
    """One was over, one delayed, one had announced its wave, and one was still to come."""
    game = load("events")
    own = crown(game.world)
    assert (own.treasury.gold, units(game.world, "orc_brute")) == (1007, [])
    play(game, 130)
    assert (own.ledger.totals["luck"], len(units(game.world, "orc_brute"))) == (5307, 3)
