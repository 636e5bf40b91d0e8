"""Inviting a people, and seeing what a hero carries for the crown."""

from game.rules.kingdom.economy.loads import load_of
from tests.worlds import QUIET, give, unit


def test_the_three_peoples_are_compared_with_their_gains_and_prices(play):
    player = play(changes=QUIET)
    player.click("page 3")
    player.click("choice elf_quarter")
    assert all(it in player.reads() for it in ("gaming house", "slums", "eats 100 gold"))


def test_a_heros_panel_shows_its_load(play):
    player = play(changes=QUIET, units=[("giant", 24, 20)])
    player.press("SPACE")
    world = player.ui.game.world
    give(world, load_of(unit(world, "giant")), 345)
    player.click(player.on_map(*world.position(unit(world, "giant"))))
    assert "Carrying for the crown 345" in player.reads()
