"""Saves that the last release wrote, in the window."""

from pathlib import Path

import pytest

from game.play.game import Game
from game.play.opening import open_playback
from tests.player import Player
from tests.views.test_handbook import every_page, open_handbook

FIXTURES = Path(__file__).parent.parent / "fixtures"
FIGHT, TAVERN = (FIXTURES / f"{it}_format_1.goldmarch" for it in ("fight", "tavern"))


def opened(window, path):
    window.navigator.load(path)
    player = Player(window)
    player.wait()
    assert player.screen == "KingdomView"
    return player


def play_on(player):
    before = player.ui.game.time
    player.ui.pace.paused = False
    player.wait_for(lambda: player.ui.game.time > before + 5, 20)


@pytest.mark.parametrize("path", [FIGHT, TAVERN], ids=["fight", "tavern"])
def test_it_plays_on_and_is_rewound(window, path):
    player = opened(window, path)
    play_on(player)
    player.click("menu")
    player.click("rewind")
    player.click("minute 300")
    assert 300 <= player.ui.game.time < 310
    play_on(player)


def test_a_fighters_panel_names_its_statuses(window):
    player = opened(window, FIGHT)
    world, named = player.ui.game.world, set()
    for unit in [it for it in world.units.values() if world.statuses(it)]:
        player.ui.select(unit.id)
        player.view.refresh()
        player.wait()
        named |= {it for it in ("Haste", "Slowness", "Shield", "Fury") if it in player.reads()}
    assert named == {"Haste", "Slowness", "Shield", "Fury"}


def test_its_replay_runs(window):
    window.navigator.watch_replay(open_playback(FIGHT))
    player = Player(window)
    play_on(player)
    assert player.screen == "ReplayView"


def test_every_page_of_its_handbook_opens(window):
    player = open_handbook(window, Game.load(FIGHT).world.content)
    keys = set()
    for page in every_page(player):
        assert page.title in player.reads()
        keys.add(page.address[1])
    assert {"slowness", "troll", "gnashtooth"} <= keys


def test_a_taverns_mission_is_won_and_its_hero_rides_out_in_the_realm(window):
    player = opened(window, TAVERN)
    world = player.ui.game.world
    for building in world.buildings.values():
        if world.building_type(building).lair:
            building.hp = 0
    player.ui.pace.paused = False
    player.wait_for(lambda: player.screen == "EndingView", 20)
    player.press("ENTER")
    assert player.screen == "RealmView"
    lords = len(player.ui.realm.lords)
    player.click("ride out")
    assert len(player.ui.realm.lords) == lords + 1
