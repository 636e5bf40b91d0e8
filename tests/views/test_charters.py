"""Choosing a charter on the screen."""

from tests.worlds import QUIET, crown


def test_the_game_waits_while_the_player_reads_and_seals_a_charter(play):
    player = play(changes=QUIET, charters=3)
    player.wait(0.5)
    world = player.ui.game.world
    name = crown(world).charters.on_offer[2]
    charter = world.content.charters[name]
    player.click("choose a charter")
    tick = world.tick
    player.wait(1)
    assert world.tick == tick
    assert charter.name in player.reads()
    player.press("ESCAPE")
    player.click("choose a charter")
    player.click(f"seal {name}")
    player.wait(0.5)
    assert list(crown(world).charters.held) == [name]
    assert world.tick > tick
    player.click("charters")
    assert "A castle of level 2 brings another." in player.reads()
    assert not player.window.atlas.missing
