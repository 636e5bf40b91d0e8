import numpy as np
import pytest

from game.content.scenery import Prop, PropGroup, Scenery

WOOD = Scenery(40, props=(PropGroup(Prop("land_trees/oak", "tree"), tuple(range(0, 1600, 7))),))


@pytest.fixture
def wood(studio):
    studio.open(WOOD)
    studio.show()
    return studio


def painted_afresh(studio, seconds):
    studio.open(WOOD)
    studio.show()
    return studio.picture(seconds=seconds)


def test_scrolling_gives_the_same_picture_as_painting_afresh(wood):
    for _ in range(12):
        wood.camera.pan(23, -17)
        scrolled = wood.picture()
    assert len(wood.changes(painted_afresh(wood, 0), scrolled)) < 20


def test_a_zoom_is_stretched_at_first_and_then_comes_sharp(wood):
    wood.picture()
    wood.camera.zoom = 1.5
    frames = [wood.picture(seconds=frame / 60) for frame in range(1, 16)]
    sharp = painted_afresh(wood, 0)
    assert len(wood.changes(sharp, frames[0])) > 1000
    assert abs(sharp - frames[0]).mean() < 8
    assert len(wood.changes(sharp, frames[-1])) < 20


def test_remembered_land_is_dimmer_and_unseen_land_is_hidden(wood):
    clear = wood.picture()
    fog = np.full((40, 40), 1, np.uint8)
    fog[:, 24:] = 0
    wood.show(fog=fog)
    picture = wood.picture(seconds=10)
    assert 0.5 < picture[:, :200, 1].mean() / clear[:, :200, 1].mean() < 0.85
    assert len(np.unique(picture[:, -90:].reshape(-1, 3), axis=0)) == 1


def test_nothing_is_drawn_outside_the_viewport(wood):
    wood.window.clear((255, 0, 255, 255))
    wood.camera.viewport = 100, 40, 200, 150
    wood.show(wood.building("goblin_fort", (20, 20), mustering=True))
    drawn = (wood.picture(selected=2) != (255, 0, 255)).any(axis=2)[::-1]
    assert drawn[40:190, 100:300].all()
    assert drawn.sum() == 200 * 150
