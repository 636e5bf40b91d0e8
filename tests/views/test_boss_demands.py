"""A boss's bar says what each phase asks of the crown, and its buttons lead to the answer."""

import numpy as np
import pytest

from game.render.palette import BLUE
from game.rules.kingdom.queries.clashes import Clash, Force
from tests.worlds import FAR_SIGHT, QUIET, set_hp, unit


def shows(player, name):
    return player.view.canvas.spot_named(name)


@pytest.fixture
def meet(play):
    """Opens a game with a boss that has just been brought down to a share of its health."""

    def open_it(kind, share, *changes, at=(29, 14), **level):
        player = play(changes=[*QUIET, *changes], units=[(kind, *at)], **level)
        world = player.ui.game.world
        boss = unit(world, kind)
        set_hp(world, boss, int(world.hp(boss) * share))
        player.wait(1)
        return player, boss

    return open_it


def test_a_boss_without_a_bounty_asks_for_one(meet):
    player, _boss = meet("gnashtooth", 1, FAR_SIGHT)
    player.click("answer boss")
    player.click("post")
    assert not shows(player, "answer boss")


def test_the_bar_over_a_fight_keeps_out_from_under_the_bosss_panel(meet):
    player, _boss = meet("gnashtooth", 1, FAR_SIGHT)
    player.ui.pace.paused = True
    player.wait(2)
    window, scene = player.window, player.view.picture.scene

    def blue():
        window.on_draw()
        return (abs(np.asarray(window.picture())[..., :3] - np.array(BLUE)) < 12).all(axis=2)

    without, panel = blue(), shows(player, "boss").area
    x, y = player.camera.to_world(panel.centre[0], window.height - panel.centre[1])
    scene.show_clashes([Clash((x, y + 4.7), Force(6, 30.0), Force(6, 10.0))])
    assert (blue() & ~without).sum() > 400


def test_a_totem_is_asked_for_long_after_its_news_and_until_it_falls(meet):
    player, _boss = meet("gnashtooth", 0.6, FAR_SIGHT)
    player.wait(8)
    assert "sounds his horn" not in player.reads()
    player.click("answer totem")
    (totem,) = player.ui.survey.totems
    assert player.ui.selected == totem.id
    assert not shows(player, "follow")
    player.click("post")
    assert "Raise its bounty." in player.reads()
    set_hp(player.ui.game.world, unit(player.ui.game.world, totem.kind), 0)
    player.wait_for(lambda: not shows(player, "answer totem"), 2)


def test_a_rampage_is_counted_down_under_the_fog_and_then_the_flag_is_asked_back(meet):
    player, boss = meet("gnashtooth", 0.3, FAR_SIGHT, at=(40, 28))
    player.click("answer rampage")
    player.wait(2)
    player.click(player.on_map(*player.ui.survey.units[boss.id].at))
    assert "Wait until it is over." in player.reads()
    world, seen = player.ui.game.world, player.ui.bosses[boss.id]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(world), "is_seen", lambda *_arguments: False)
        set_hp(world, boss, 100)
        player.wait_for(lambda: shows(player, "answer flag"), 35)
        assert boss.id not in player.ui.survey.units
        assert player.ui.bosses[boss.id].hp >= seen.hp
        player.click("answer flag")
        assert not player.ui.survey.keep_aways
        assert not shows(player, "boss")


def test_a_status_that_a_spell_ends_offers_that_spell(meet):
    player, boss = meet("iron_hog", 0.7, FAR_SIGHT, at=(21, 12))
    assert "End it with a spell: Lightning." in player.reads()
    player.click("answer spell")
    player.wait(2)
    player.click(player.on_map(*player.ui.survey.units[boss.id].at))
    player.wait_for(lambda: not shows(player, "answer spell"), 2)
