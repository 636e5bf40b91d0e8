"""Claiming a holding, and placing a market, on the screen."""

from game.ui.kingdom.tool_kinds import Placing
from tests.worlds import FAR_SIGHT, NO_ONES, UNARMED_CASTLE, building

SOON = "buildings: {mine: {holding: {raids: {first_seconds: 1}}}}"


def test_a_holding_tells_its_terms_is_claimed_and_warns_of_its_raid(play):
    player = play(buildings=[("mine", 20, 14, NO_ONES)], changes=[FAR_SIGHT, UNARMED_CASTLE, SOON])
    player.click(player.on_map(21.5, 15.5))
    assert "Strength of the first raid" in player.reads()
    assert "It will need a guard." in player.reads()
    player.click("claim")
    player.wait(0.5)
    assert building(player.ui.game.world, "mine").owner == 1
    assert "Raiders against defenders" in player.reads()
    player.click("threat 0")
    assert "A raid on: Silver mine" in player.reads()
    assert "It needs more defenders" in player.reads()


def test_a_markets_ghost_tells_what_it_would_take_from_another(play):
    player = play(buildings=[("market", 18, 10), ("house", 19, 15)], changes=FAR_SIGHT)
    player.ui.take_tool(Placing("market"))
    player.hover(player.on_map(14, 18.5))
    player.wait()
    assert "Taken from other markets" in player.reads()
