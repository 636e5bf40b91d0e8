"""What the panels say of a search, of a muster's chances and of a till that waits."""

from game.rules.kingdom.commands.bounties import PostBounty
from tests.worlds import FAR_SIGHT, QUIET, building, crown, give, place, set_hp, unit, units

DEN = "buildings: {nest: {levels: [{hp: 500}], lair: {brood: [dire_wolf], sallies: [7]}}}"


def test_a_hero_and_its_bounty_both_say_that_the_quarry_is_out_of_sight(play):
    player = play((90, 36), changes=QUIET, units=[("warrior", 12, 18), ("dummy", 22, 18)])
    world = player.ui.game.world
    player.ui.do(PostBounty(500, unit(world, "dummy").id))
    place(world, unit(world, "dummy"), 85, 30)
    player.wait(1)
    player.click(f"hero {unit(world, 'warrior').id}")
    assert "Searching for the dummy" in player.reads()
    player.ui.select(max(crown(world).bounties))
    player.wait()
    assert "Out of sight. Heroes go to where it was last seen" in player.reads()


def test_a_quote_says_that_heroes_who_are_hurt_now_may_join_later(play):
    warriors = [("warrior", x, 18) for x in (8, 9, 10, 11)]
    player = play(changes=[*QUIET, FAR_SIGHT, DEN], units=warriors, buildings=[("nest", 24, 10)])
    player.press("SPACE")
    world = player.ui.game.world
    for hurt in units(world, "warrior")[1:]:
        set_hp(world, hurt, 20)
    player.click(player.on_map(*building(world, "nest").footprint.centre))
    assert "About 3 are likely to join" in player.reads()
    assert "Too few" not in player.reads()


def test_a_till_by_the_castle_says_that_its_collector_is_not_free(play):
    player = play(buildings=[("smithy", 18, 12), ("market", 36, 26)])
    world = player.ui.game.world
    give(world, building(world, "market").till, 300)
    give(world, building(world, "smithy").till, 100)
    player.ui.select(building(world, "smithy").id)
    player.wait(1)
    assert "No collector is free for it" in player.reads()
