"""A tavern's mission, from its briefing to the way back, on the screens."""

import sys
from dataclasses import replace

import pytest

from game.play import tavern_missions
from game.rules.realm.castles.tavern import has_a_mission
from game.rules.realm.commands import Face
from game.storage.codec import state_hash
from game.storage.playthroughs import Slot
from game.storage.save_folder import list_playthroughs, list_saves
from game.text.realm.names import short_name, square_name
from tests.player import Player, X11Player
from tests.realm_worlds import PRINCE, SOUTH
from tests.tavern_missions import add_hero, tavern_campaign, win
from tests.worlds import crown


@pytest.fixture
def briefed(window):
    def open_briefing(kind=Player, **more):
        campaign, stronghold = tavern_campaign(**more)
        campaign.command(Face(PRINCE, SOUTH))
        window.navigator.play_realm(campaign).ui.show_castle(stronghold.id, tab="tavern")
        window.dispatch_events()
        player = kind(window)
        player.click("mission")
        return player

    return open_briefing


def stronghold_of(player):
    (stronghold,) = player.ui.realm.strongholds.values()
    return stronghold


def test_the_briefing_tells_the_goal_the_gifts_and_the_pay_and_back_changes_nothing(briefed):
    player = briefed(levels={"barracks": 4, "tavern": 2})
    realm, words = player.ui.realm, player.reads()
    name = square_name(realm, stronghold_of(player).at)
    for told in (name, "Destroy every lair", "Warriors' guild", "1,200", "800", "Watchtower"):
        assert told in words
    before = state_hash(realm)
    player.press("ESCAPE")
    assert (player.screen, state_hash(realm)) == ("RealmView", before)


def test_a_mission_is_begun_saved_loaded_and_won_and_its_hero_rides_out(briefed):
    player = briefed(X11Player if sys.platform == "linux" else Player)
    player.click("begin")
    assert (player.screen, list_saves()[0].slot) == ("KingdomView", Slot.BEFORE_MISSION)
    add_hero(player.ui.game, "Wynfrith", level=7, kills=41)
    player.wait(1)
    player.press("ESCAPE")
    player.click("save")
    player.type("Middle")
    player.press("ENTER")
    player.press("ESCAPE")
    player.click("leave")
    player.click("load")
    player.click("save Middle")
    assert (player.screen, player.ui.game.world.tick > 0) == ("KingdomView", True)

    world = player.ui.game.world
    for building in world.buildings.values():
        if world.content.buildings[building.kind].lair:
            building.hp = 0
    player.press("SPACE")
    player.wait_for(lambda: player.screen == "EndingView", 20)
    assert "Level 7 ranger, 41 kills" in player.reads()
    player.press("ENTER")
    assert player.screen == "RealmView"
    player.click("ride out")
    assert short_name(player.ui.realm, max(player.ui.realm.lords)) == "Wynfrith"


def test_giving_up_asks_first_and_is_a_loss_even_after_starting_again(briefed):
    player = briefed()
    player.click("begin")
    for name in ("restart", "give up"):
        player.press("ESCAPE")
        player.click(name)
        assert player.screen == "Question"
        player.click("yes")
    stronghold = stronghold_of(player)
    assert (stronghold.castle.missions, stronghold.castle.champion) == (1, None)


def test_the_steward_can_be_stopped_and_the_mission_stays_on_offer(briefed):
    player = briefed()
    before = state_hash(player.ui.realm)
    player.click("steward")
    assert "The steward is ruling" in player.reads()
    assert player.view.game.world.tick > 0
    player.click("stop")
    assert (player.screen, state_hash(player.ui.realm)) == ("RealmView", before)
    assert has_a_mission(player.ui.realm, stronghold_of(player))


def test_the_rest_is_left_to_the_steward_and_taken_over_again(briefed):
    player = briefed()
    player.click("begin")
    world = player.ui.game.world
    player.press("ESCAPE")
    player.click("steward")
    player.wait_for(lambda: crown(world).tally.buildings_raised)
    assert not player.view.canvas.spot_named("stop")
    player.click("take over")
    assert (player.ui.game.world, player.ui.game.ruler) == (world, "idle")
    assert player.ui.pace.paused


def test_quitting_while_the_steward_rules_keeps_the_mission(briefed):
    player = briefed()
    player.click("steward")
    tick = player.view.game.world.tick
    assert player.window.leave() is None
    player.window.navigator.load_latest()
    assert (player.ui.game.world.tick, bool(player.ui.game.extras.suspended)) == (tick, True)


def test_the_stewards_win_is_shown_and_brought_back(briefed):
    player = briefed()
    player.click("steward")
    add_hero(player.view.game, "Wynfrith", level=7)
    win(player.view.game)
    player.wait()
    assert "The steward has won" in player.reads()
    player.click("return")
    assert stronghold_of(player).castle.champion.name == "Wynfrith"


def test_when_the_stewards_time_runs_out_the_mission_is_lost(briefed, monkeypatch):
    monkeypatch.setattr(tavern_missions, "STEWARDS_MINUTES", 1)
    player = briefed()
    player.click("steward")
    player.wait_for(lambda: "His time has run out" in player.reads())
    player.click("return")
    castle = stronghold_of(player).castle
    assert (castle.missions, castle.champion) == (1, None)


def test_a_mission_whose_time_ran_out_cannot_be_continued(briefed, monkeypatch):
    monkeypatch.setattr(tavern_missions, "STEWARDS_MINUTES", 1)
    player = briefed()
    player.click("steward")
    player.wait_for(lambda: "His time has run out" in player.reads())
    player.window.navigator.show_title()
    player.click("continue")
    assert "His time has run out" in player.reads()


def test_a_realm_and_its_mission_are_one_game_with_a_quick_save_each(briefed):
    player = briefed()
    player.press("ESCAPE")
    player.press("F5")
    before = state_hash(player.ui.realm)
    for name in ("mission", "begin"):
        player.click(name)
    player.press("F9")
    assert "This game has none yet" in player.reads()
    for key in ("ESCAPE", "F5", "F9", "ESCAPE"):
        player.press(key)
    for name in ("give up", "yes"):
        player.click(name)
    player.press("F9")
    assert (state_hash(player.ui.realm), len(list_playthroughs())) == (before, 1)


def test_a_save_with_a_damaged_campaign_is_refused_and_the_game_in_hand_goes_on(briefed):
    player = briefed()
    player.click("begin")
    game = player.ui.game
    errand = game.extras.suspended
    game.extras.suspended = replace(errand, campaign=replace(errand.campaign, packed=""))
    player.press("F5")
    game.extras.suspended = errand
    player.press("F9")
    assert "quick save.goldmarch" in player.view.words
    player.press("ESCAPE")
    assert player.ui.game is game


def test_a_mission_that_a_mod_has_spoilt_is_a_message(briefed):
    player = briefed(changes="tavern: {enemies: {1: feeble}}")
    assert "tavern.enemies.1: `feeble` is unknown" in player.view.words
