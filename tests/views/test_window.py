"""What reaches the window itself. Other tests look at pictures that are drawn off screen."""

import numpy as np
import pytest

from tests.views.realms import busy_realm


def in_the_window(window):
    window.ctx.screen.use()
    window.on_draw()
    return np.array(window.pixels((0, 0, *window.get_framebuffer_size())), int)


def strays(window):
    """How many pixels of the window differ from the same frame drawn off screen."""
    window.picture()
    return (abs(np.array(window.picture()) - in_the_window(window)).max(axis=2) > 6).sum()


@pytest.mark.parametrize("renderer", ["full", "plain"])
@pytest.mark.parametrize("tick", [0, 1530, 1800], ids=["day", "dusk", "night"])
def test_a_mission_looks_the_same_in_the_window(play, window, tick, renderer):
    window.settings.renderer = renderer
    player = play(buildings=[("market", 18, 10)], units=[("warrior", 16.5, 16.5)])
    player.ui.game.world.tick, player.view.camera.zoom = tick, 0.5
    for key in ("TAB", "M", "K"):
        player.press(key)
        player.wait()
        assert strays(window) == 0
    player.view.open_menu()
    assert strays(window) == 0


def test_a_realm_looks_the_same_in_the_window(ride, window):
    player = ride(busy_realm())
    for key in ("M", "M", "ESCAPE"):
        player.press(key)
        player.wait(2)
        assert strays(window) == 0


@pytest.fixture
def resized(window):
    def resize(size):
        window.set_size(*size)
        window.dispatch_events()
        window.on_resize(*size)

    before = window.size
    yield resize
    resize(before)


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1280, 720), 1), ((1920, 1080), 1.25), ((1921, 1080), 1.25), ((1367, 771), 0.8)],
)
def test_a_mission_paints_over_all_that_the_window_held(play, window, resized, size, scale):
    resized(size)
    window.settings.ui_scale = scale
    player = play()

    def drawn_over(colour):
        with window.off_screen():
            window.ctx.active_framebuffer.clear(color=colour)
            window.on_draw()
            return np.array(window.pixels((0, 0, *size)))

    for _ in ("with the sidebar", "with the details"):
        assert (drawn_over((255, 0, 255, 255)) == drawn_over((0, 255, 0, 255))).all()
        player.press("K")


def test_a_followed_hero_does_not_shake(play, window):
    from game.render.gl.shaders import snapped_view

    player = play(units=[("ranger", 16.5, 16.5)])
    player.press("TAB")
    player.press("F")
    player.wait(3)
    camera, scene, offsets, places = player.view.camera, player.view.picture.scene, [], []
    for _ in range(120):
        window.on_update(1 / 60)
        places.append(scene.position_of(player.ui.selected, player.ui.pace.fraction))
        corner = np.array(snapped_view(window.ctx, camera)[:2])
        offsets.append(np.rint(np.multiply(places[-1], camera.scale)) - corner * camera.scale)
    steps = np.diff(np.rint(offsets), axis=0)
    assert np.ptp(places, axis=0).max() > 1
    assert not (steps[1:] * steps[:-1] < 0).any()


def test_the_notice_of_a_pause_goes_when_the_game_goes_on(play):
    player = play()
    player.press("F5")
    player.press("F9")
    assert "sets the game going" in player.reads()
    player.press("SPACE")
    player.wait(0.4)
    assert "sets the game going" not in player.reads()
