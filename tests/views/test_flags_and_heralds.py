"""The levers for a fight, as a player meets them."""

from game.content.definitions.units import BountyKind, Pursuit
from game.rules.kingdom.queries.layers import Layer
from game.ui.kingdom.tools import telling_layers
from tests.player import RIGHT
from tests.worlds import FAR_SIGHT, QUIET, crown, pursuit, unit

HEROES = [("warrior", 20, 14, "Maud"), ("ranger", 20, 16, "Wren")]


def paused(play, *others):
    player = play(changes=[*QUIET, FAR_SIGHT], units=[*HEROES, *others])
    player.press("SPACE")
    return player, player.ui.game.world


def test_a_keep_away_flag_shows_who_would_heed_it_and_one_click_plants_it(play):
    player, world = paused(play)
    warrior = unit(world, "warrior")
    player.press("V")
    player.hover(player.on_map(22, 15))
    assert "Would heed it" in player.reads()
    assert warrior.id in player.view.picture.willing
    player.press("X")
    player.click(player.on_map(22, 15))
    [flag] = player.ui.survey.keep_aways.values()
    assert (flag.gold, player.ui.selected, pursuit(warrior)) == (150, flag.id, Pursuit.WITHDRAW)
    player.press("DELETE")
    assert (crown(world).keep_aways, warrior.purse.gold) == ({}, 75)


def test_a_withdrawing_heros_panel_gives_the_flag_as_its_reason(play):
    player, world = paused(play)
    player.click("keep_away tool")
    player.click(player.on_map(22, 15))
    player.click(f"hero {unit(world, 'warrior').id}")
    assert "Withdrawing, as your flag asks" in player.reads()


def test_a_rally_is_offered_to_one_guild_and_then_to_both(play):
    player, world = paused(play)
    player.press("N")
    player.click(player.on_map(22, 15))
    player.click("guild ranger")
    player.press("ENTER")
    [flag] = player.ui.survey.flags.values()
    assert (flag.kind, flag.takers) == (BountyKind.RALLY, (unit(world, "warrior").id,))
    assert "Offered to some guilds only" in player.reads()
    player.click("guild ranger")
    assert len(player.ui.survey.flags[flag.id].takers) == 2


def test_a_herald_is_sent_from_a_bountys_panel_which_then_shows_spell_range(play):
    player, world = paused(play, ("troll", 26, 14))
    player.click(player.on_map(*world.position(unit(world, "troll"))), RIGHT)
    player.click("herald")
    [flag] = player.ui.survey.flags.values()
    assert flag.herald == unit(world, "herald").id
    assert telling_layers(player.ui) == [Layer.SPELLS]


def test_a_keep_away_flag_stands_aside_from_a_bountys_flag_on_the_same_spot(play):
    player, _ = paused(play)
    spot = player.on_map(22, 15)
    for key, clicks in (("N", 2), ("V", 1)):
        player.press(key)
        for _ in range(clicks):
            player.click(spot)
    [rally], [keep_away] = player.ui.survey.flags, player.ui.survey.keep_aways
    pick = player.view.picture.scene.pick
    picked = [pick(player.camera, spot[0] + east, spot[1] + 50) for east in (0, -65)]
    assert picked == [rally, keep_away]
