"""Getting from screen to screen, and what is kept on the way."""

from game.storage.codec import state_hash
from game.storage.playthroughs import Slot
from game.storage.save_folder import list_saves
from game.storage.settings import read_settings
from tests.player import Player
from tests.worlds import NEST, UNARMED_CASTLE, crown


def test_the_esc_menu_stops_the_game_until_it_is_closed(play):
    player = play()
    player.press("ESCAPE")
    tick = player.ui.game.world.tick
    player.wait(1)
    assert (player.screen, player.ui.game.world.tick) == ("PauseView", tick)
    player.press("ESCAPE")
    player.wait(1)
    assert player.screen == "KingdomView"
    assert player.ui.game.world.tick > tick


def test_esc_first_drops_the_tool_and_then_the_selection(play):
    player = play()
    player.press("C")
    player.press("_1")
    player.press("ESCAPE")
    assert (player.ui.tool, player.ui.selected) == (None, crown(player.ui.game.world).castle)
    player.press("ESCAPE")
    assert (player.screen, player.ui.selected) == ("KingdomView", 0)


def test_a_mission_can_be_restarted_from_the_esc_menu(play):
    player = play()
    player.click("build house")
    player.click(player.on_map(20, 16))
    player.wait(3)
    assert crown(player.ui.game.world).treasury.gold < 2000
    player.click("menu")
    player.click("restart")
    player.click("yes")
    world = player.ui.game.world
    assert (player.screen, crown(world).treasury.gold, len(world.buildings)) == (
        "KingdomView",
        2000,
        1,
    )
    assert world.tick <= 1


def test_a_game_saved_from_the_menu_is_loaded_from_it_with_its_view(play):
    player = play()
    player.press("RIGHT", hold=0.2)
    player.click("menu")
    saved, x = state_hash(player.ui.game.world), player.camera.x
    player.click("save")
    player.click("keep")
    (save,) = list_saves()
    player.press("LEFT", hold=0.4)
    player.click("menu")
    player.click("load")
    player.click(f"save {save.path.stem}")
    assert (state_hash(player.ui.game.world), player.camera.x) == (saved, x)


def test_a_damaged_save_is_named_and_the_game_goes_on(play):
    player = play()
    world = player.ui.game.world
    player.press("F5")
    path = list_saves()[0].path
    path.write_bytes(path.read_bytes()[:200])
    player.press("F9")
    assert "quick save.goldmarch: is a damaged save" in player.view.words
    player.click("close")
    assert player.ui.game.world is world


def test_a_save_is_deleted_only_after_a_yes(play):
    player = play()
    player.press("F5")
    player.click("menu")
    player.click("load")
    for answer, left in (("no", 1), ("yes", 0)):
        player.click(f"delete {list_saves()[0].path.stem}")
        player.click(answer)
        assert len(list_saves()) == left
    assert "No saved games yet" in player.reads()


def test_a_mission_that_was_left_can_be_continued(play):
    player = play()
    player.click("menu")
    left = state_hash(player.ui.game.world)
    player.click("leave")
    player.click("continue")
    assert state_hash(player.ui.game.world) == left


def test_loading_a_game_overwrites_no_save(play):
    player = play()
    player.press("F5")
    [before] = list_saves()
    player.wait(1)
    player.press("F9")
    assert before in list_saves()


def test_the_chosen_difficulty_is_played_and_remembered(window):
    window.navigator.show_title()
    player = Player(window)
    player.click("new")
    for name in ("campaign goldmarch", "close", "play"):
        player.click(name)
    player.click("difficulty hard")
    player.click("begin")
    assert player.ui.game.world.difficulty == read_settings()[0].difficulty == "hard"


def test_a_mission_is_won_by_a_bounty_and_can_be_played_again(play):
    player = play(
        changes=NEST,
        buildings=[("nest", 24, 14), ("warrior_guild", 10, 18)],
        goals=[{"kind": "destroy"}],
    )
    player.click(player.on_map(12, 19))
    player.click("hire")
    player.click("goal")
    player.click("post")
    player.wait_for(lambda: player.screen == "EndingView")
    assert "Victory" in player.reads()
    assert "Bounties won 1" in player.reads()
    player.click("again")
    assert (player.screen, crown(player.ui.game.world).outcome) == ("KingdomView", "running")


def test_losing_the_castle_ends_in_defeat_and_the_map_can_still_be_seen(play):
    player = play(
        changes=[UNARMED_CASTLE, "buildings: {castle: {levels: [{hp: 5}]}}"],
        units=[("giant_rat", 17.5, 12.5)],
    )
    player.wait_for(lambda: player.screen == "EndingView")
    assert "The castle has fallen" in player.reads()
    player.click("look")
    player.wait(3)
    player.press("F5")
    assert (player.screen, [it.slot for it in list_saves()]) == (
        "KingdomView",
        [Slot.ENDING],
    )
    player.click("menu")
    assert player.screen == "EndingView"


def test_settings_apply_at_once_and_are_remembered(play):
    player = play()
    player.press("M")
    green = player.window.picture().crop((250, 50, 490, 330))
    player.click("menu")
    player.click("settings")
    player.click("colour_blind")
    player.press("ESCAPE")
    player.press("ESCAPE")
    assert read_settings()[0].colour_blind
    assert player.window.picture().crop((260, 84, 310, 102)) != green.crop((10, 34, 60, 52))
