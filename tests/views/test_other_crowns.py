"""Neutral places, wars and debts, as a player meets them on screen."""

from game.content.stances import Stance
from game.rules.kingdom.crowns.stances import change_stance
from tests.worlds import FAR_SIGHT, NO_ONES, QUIET, SECOND, building, crown, place, unit

SEEING = *QUIET, FAR_SIGHT


def test_a_neutral_building_says_what_keeps_it_from_being_claimed_and_is_then_claimed(play):
    mill = ("market", 20, 11, "mill", NO_ONES, {"claim": 300})
    player = play(changes=SEEING, buildings=[mill], units=[("dummy", 25.5, 17.5)])
    world = player.ui.game.world
    player.click(player.on_map(*building(world, "mill").footprint.centre))
    assert "It belongs to no crown" in player.reads()
    assert "An enemy is too near" in player.reads()
    place(world, unit(world, "dummy"), 45.5, 33.5)
    player.wait(0.5)
    player.click("claim")
    assert (building(world, "mill").owner, crown(world).treasury.gold) == (1, 1700)
    player.wait(0.5)
    assert "The market is now yours." in player.reads()


def test_a_rivals_panel_offers_a_bounty_once_war_has_begun(play):
    town = [("castle", 40, 28, SECOND), ("market", 20, 11, SECOND)]
    player = play(changes=SEEING, buildings=town)
    world = player.ui.game.world
    player.click(player.on_map(*building(world, "market").footprint.centre))
    assert ("At peace with you" in player.reads(), "Post it" in player.reads()) == (True, False)
    change_stance(world, 1, 2, Stance.WAR)
    player.wait(0.5)
    assert "The Violet Crown is now at war with you!" in player.reads()
    player.click("post")
    assert [it.subject for it in crown(world).bounties.values()] == ["market"]


def test_the_goals_show_what_is_due_and_a_button_pays_it(play):
    player = play(goals=[{"kind": "pay", "each": 700, "instalments": 3, "every_seconds": 120}])
    player.press("SPACE")
    assert "700 gold due in" in player.reads()
    for _ in range(3):
        player.click("pay 0")
    assert crown(player.ui.game.world).treasury.gold == 600
    assert "2 / 3" in player.reads()
