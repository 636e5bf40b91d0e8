"""A drag that is interrupted ends cleanly, and does nothing else."""

import pytest

from tests.player import LEFT, RIGHT
from tests.realm_worlds import make_realm

INTERRUPTIONS = {
    "another tool": lambda it: it.press("_3"),
    "Esc": lambda it: it.press("ESCAPE"),
    "the menu": lambda it: (it.view.open_menu(), it.press("ESCAPE")),
    "a load": lambda it: it.press("F9"),
    "lost focus": lambda it: (it.window.on_activate(), it.window.on_deactivate()),
    "the other button": lambda it: it.click(it.on_map(21, 8), RIGHT),
}


@pytest.fixture(params=INTERRUPTIONS)
def interrupt(request):
    return INTERRUPTIONS[request.param]


def test_an_interrupted_road_builds_nothing_and_leaves_the_camera_alone(play, interrupt):
    player = play(mapped=True)
    player.press("F5")
    player.click("build road")
    view = player.view.view
    player.hold(player.on_map(18, 16), player.on_map(20, 16))
    interrupt(player)
    player.let_go(player.on_map(22, 17))
    assert (player.ui.game.extras.recording.orders, player.view.view) == ([], view)


def test_a_drag_can_be_made_again_after_one_was_interrupted(play):
    player = play(mapped=True)
    player.click("build road")
    player.hold(player.on_map(18, 12), player.on_map(20, 12))
    player.press("SPACE")
    player.let_go(player.on_map(20, 12))
    player.drag(player.on_map(18, 16), player.on_map(22, 16))
    assert [it.name for it in player.ui.game.extras.recording.orders] == ["lay_road"]


@pytest.mark.parametrize("key", ["RIGHT", "LSHIFT"])
def test_scrolling_the_map_or_holding_shift_does_not_interrupt(play, key):
    player = play(mapped=True)
    player.click("build road")
    player.hold(player.on_map(18, 16), player.on_map(20, 16))
    player.press(key, hold=0.05)
    player.let_go(player.on_map(22, 16))
    assert [it.name for it in player.ui.game.extras.recording.orders] == ["lay_road"]


def test_an_interrupted_minimap_does_not_throw_the_camera_later(play, interrupt):
    player = play()
    player.press("F5")
    x, y = player.find("minimap")
    player.hold((x, y), (x + 2, y))
    interrupt(player)
    player.let_go((x + 2, y))
    if player.screen == "PauseView":
        player.press("ESCAPE")
    before = player.camera.x
    player.drag((700, 300), (690, 300))
    assert player.camera.x == pytest.approx(before, abs=1)


def test_an_interrupted_click_in_a_realm_plans_no_ride(ride):
    player = ride(make_realm())
    player.press("TAB")
    player.wait(1)
    spot = player.on_map(*player.ui.lord.at.centre)
    spot = spot[0] + round(player.camera.scale), spot[1]
    player.hold(spot, spot)
    player.press("F5")
    player.let_go(spot)
    assert not player.ui.goals
    player.click(spot, LEFT)
    assert player.ui.goals


def test_a_key_that_was_held_when_a_menu_opened_does_not_go_on_scrolling(play):
    player = play()
    player._key("RIGHT", down=True)
    player.press("ESCAPE")
    player.press("ESCAPE")
    before = player.camera.x
    player.wait(0.5)
    assert player.camera.x == before


@pytest.mark.parametrize(("key", "speed"), [("MINUS", 1), ("PLUS", 4)])
def test_the_keys_for_speed_leave_a_pause_as_it_is(play, key, speed):
    player = play()
    player.click("speed 2")
    player.press("SPACE")
    player.press(key)
    assert (player.ui.pace.speed, player.ui.pace.paused) == (speed, True)
