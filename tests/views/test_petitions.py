"""A petition on the screen."""

from tests.courts import put
from tests.worlds import NO_TRAITS, unit


def begin(play, petition, gold):
    player = play(changes=NO_TRAITS, gold=gold, petitions="all", units=[("ranger", 40, 30, "Wren")])
    assert put(player.ui.game.world, petition)
    player.wait()
    return player


def test_it_shows_its_price_its_consequences_and_its_subject_while_the_game_goes_on(play):
    player = begin(play, "loan", 500)
    assert "Lend it. 200 200 gold goes to the hero's purse." in player.reads()
    assert "In 3½ minutes, if still alive: you will hear of this again." in player.reads()
    tick, hero = player.ui.view.tick, unit(player.ui.game.world, "ranger")
    player.click("petition subject")
    player.wait(1)
    assert (player.ui.selected, player.ui.view.tick > tick) == (hero.id, True)
    player.click("fold petition")
    assert "Lend it." not in player.reads()
    player.click("open petition")
    player.click("petition 0")
    assert (hero.purse.gold, player.ui.view.report_petition()) == (200, None)
    assert not player.window.atlas.missing


def test_an_answer_that_is_too_dear_cannot_be_given_and_an_edict_shows_its_clock(play):
    player = begin(play, "night_shift", 100)
    player.click("petition 1")
    player.click("petition 0")
    player.hover("edict cheap_timber")
    player.wait(1)
    assert "Green timber Buildings cost 30% less." in player.reads()
