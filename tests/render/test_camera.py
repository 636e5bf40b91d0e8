import pytest

from game.render.camera import MAX_ZOOM, MIN_ZOOM, Camera


def test_south_is_down_and_a_tile_is_32_points():
    camera = Camera(10, 10, viewport=(200, 0, 800, 600))
    assert camera.to_screen(11, 11) == (632, 268)
    assert camera.to_world(632, 268) == (11, 11)


@pytest.mark.parametrize(("factor", "zoom"), [(1.5, 1.5), (100, MAX_ZOOM), (0.001, MIN_ZOOM)])
def test_zooming_keeps_the_place_under_the_cursor(factor, zoom):
    camera = Camera(10, 10)
    place = camera.to_world(100, 650)
    camera.zoom_at(100, 650, factor)
    assert camera.zoom == zoom
    assert camera.to_world(100, 650) == pytest.approx(place)
