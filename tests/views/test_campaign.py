"""A campaign on the screen: its map, its veterans, and the modder's view of it."""

import pytest

from game.rules.kingdom.heroes.pasts import Past, enlist
from game.storage.progress import Progress
from tests.campaign_player import CampaignPlayer
from tests.campaigns import FILE, write_river
from tests.modding.small_mods import zip_folder


def add_heroes(player, *levels):
    for level in levels:
        past = Past(name=f"Alda {level}", level=level)
        enlist(player.game.world, 1, "warrior", (3.5, 9.5), past)


@pytest.fixture
def player(window, tmp_path, goldmarch_home):
    zip_folder(goldmarch_home / "mods/river.zip", write_river(tmp_path / "river"))
    player = CampaignPlayer(window, "river/river")
    player.open_from_the_menu()
    return player


def test_a_victory_opens_the_next_mission_to_which_veterans_can_come_by_keyboard(player):
    assert "shut for sixty years" in player.tales[0]
    assert not player.can_play("troll_war")
    assert "First win: Toll." in player.reads()
    player.set_out("toll")
    add_heroes(player, 9, 8, 2)
    player.play_out(["Pay him."], ruler="idle")
    player.return_to_the_map()
    assert "Now open: Troll Market" in player.reads()
    for key in ("ENTER", "SPACE", "RIGHT", "RIGHT", "SPACE"):
        player.press(key)
    assert "Their pay 550 You start with 450" in player.reads()  # the second is too dear
    for key in ("RIGHT", "SPACE", "ENTER"):
        player.press(key)
    assert "Gold after pay 250" in player.reads()
    player.press("ENTER")
    assert [it.past.name for it in player.game.view.survivors()] == ["Alda 9", "Alda 2"]


def test_a_victory_counts_if_the_player_quits_before_its_recap(player):
    player.set_out("toll")
    player.game.ruler = "steward"
    while not player.game.is_over:
        player.game.step()
    player.window.leave()
    assert [it.mission for it in Progress.read()[0].campaigns["river/river"].victories] == ["toll"]


@pytest.mark.slow
def test_both_sides_of_a_choice_are_played_to_the_ending_and_then_anew(player):
    player.win("toll", ["Pay him."], ruler="idle")
    player.win("troll_market", ruler="idle")
    player.win("harbour", ruler="idle")
    assert "Grub has put his prices up." in player.tales[-1]
    player.set_out("toll")
    player.play_out(["Never."], ruler="idle")
    player.click("go on")
    assert "to be won again: Troll Market, Harbour." in player.reads()
    player.click("yes")
    player.win("troll_war", ruler="idle")
    player.win("harbour", ruler="idle")
    assert "reaches the sea" in player.tales[-1]
    assert "Grub" not in player.tales[-1]
    for name in ("anew", "yes", "close"):
        player.click(name)
    assert "Missions won 0 / 4" in player.reads()


def test_a_broken_campaign_is_listed_and_says_what_is_wrong(window, goldmarch_home):
    write_river(goldmarch_home / "mods/river", "[1250, 520]", "[5000, 520]")
    window.navigator.show_title()
    player = CampaignPlayer(window, "river/river")
    player.click("new")
    player.press("_2")
    assert "off the picture" in player.reads()


def test_watching_shows_the_script_jumps_with_the_flags_and_keeps_no_progress(
    window, tmp_path, goldmarch_home
):
    from game.modding.watcher import Watcher

    mod = write_river(tmp_path / "river")
    window.watcher = Watcher(mod / "levels/toll.tmj", [], 1, "normal")
    window.navigator.play_kingdom(window.watcher.load())
    modder = CampaignPlayer(window, "")
    modder.press("F6")
    modder.wait(0.5)
    assert all(it in modder.reads() for it in ("paid_the_troll 0", "line 2: seconds 0 under way"))
    modder.click("answer 0")
    assert "paid_the_troll 1" in modder.reads()
    modder.click("map river/river")
    (mod / FILE).write_text(
        (mod / FILE).read_text().replace("harbour:", "sea:\n    level: harbour")
    )
    modder.wait_for(lambda: modder.view.canvas.spot_named("mission sea"), seconds=2)
    modder.click("back")
    modder.wait(0.5)
    modder.click("answer 0")
    modder.click("jump sea")
    modder.play_out(ruler="idle")
    assert (modder.game.level_id, modder.game.view.report_gold().spendable) == ("harbour", 1077)
    assert not (goldmarch_home / "progress.json").exists()
