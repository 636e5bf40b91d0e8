"""Moving about the map, and the passing of time."""

import pytest

from tests.player import LEFT, MIDDLE, RIGHT
from tests.worlds import unit


@pytest.mark.parametrize(
    ("key", "way"), [("LEFT", (-1, 0)), ("D", (1, 0)), ("W", (0, -1)), ("DOWN", (0, 1))]
)
def test_keys_move_the_camera_while_they_are_held(play, key, way):
    player = play()
    x, y = player.camera.x, player.camera.y
    player.press(key, hold=0.2)
    assert (player.camera.x - x, player.camera.y - y) == pytest.approx(
        [5 * it for it in way], abs=0.1
    )


def test_the_edge_moves_the_camera_unless_that_is_turned_off(play):
    player = play()
    start = player.camera.x
    player.hover((player.window.width - 1, 300))
    moved = player.camera.x
    player.window.settings.edge_scroll = False
    player.wait()
    assert start < moved == player.camera.x


@pytest.mark.parametrize("button", [LEFT, MIDDLE, RIGHT])
def test_a_drag_carries_the_land_along_and_is_no_click(play, button):
    player = play()
    player.drag(player.on_map(13, 12), (500, 300), button)
    assert player.camera.to_world(500, 300) == pytest.approx((13, 12), abs=0.05)
    assert (player.ui.selected, player.ui.notices.showing) == (0, [])


def test_the_minimap_moves_the_camera(play):
    player = play()
    player.click("minimap")
    assert (player.camera.x, player.camera.y) == pytest.approx((24, 18), abs=0.3)


def test_the_wheel_zooms_towards_the_mouse_within_its_limits(play):
    player = play()
    under = player.camera.to_world(900, 300)
    for notches, zoom in ((20, 2), (-30, 0.25)):
        player.scroll((900, 300), notches)
        assert player.camera.zoom == zoom
        assert player.camera.to_world(900, 300) == pytest.approx(under)


@pytest.mark.parametrize("speed", [1, 2, 4, 8])
def test_each_speed_runs_that_many_times_five_ticks_a_second(play, speed):
    player = play()
    player.click(f"speed {speed}")
    before = player.ui.game.world.tick
    player.wait(2)
    assert player.ui.game.world.tick - before == pytest.approx(10 * speed, abs=1)


def test_space_pauses_and_commands_still_work(play):
    player = play()
    player.press("SPACE")
    tick = player.ui.game.world.tick
    player.click("build house")
    player.click(player.on_map(20, 16))
    assert (player.ui.game.world.tick, len(player.ui.survey.buildings)) == (tick, 2)


def test_one_key_goes_to_the_latest_alarm(play):
    player = play(buildings=[("house", 40, 30)], units=[("giant_rat", 43.5, 31.5)])
    player.wait_for(lambda: "The house is under attack!" in player.reads())
    player.press("E")
    player.wait(1)
    assert (player.camera.x, player.camera.y) == pytest.approx((41, 31), abs=0.1)


def test_the_camera_follows_a_hero(play):
    player = play(units=[("ranger", 20.5, 20.5)])
    world = player.ui.game.world
    player.press("TAB")
    player.press("F")
    player.wait(5)
    there = world.position(unit(world, "ranger"))
    assert there != pytest.approx((20.5, 20.5), abs=2)
    assert (player.camera.x, player.camera.y) == pytest.approx(there, abs=1)
