import numpy as np
import pytest

from game.content.geometry import Rect
from game.content.levels.scenery import Prop, PropGroup, Scenery
from game.render.camera import Camera
from game.rules.kingdom.entities import Plot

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


def test_a_jump_is_coarse_at_first_and_then_comes_sharp(wood):
    wood.camera = Camera(9, 9, viewport=wood.camera.viewport)
    wood.picture()
    wood.camera = Camera(30, 30, viewport=wood.camera.viewport)
    frames = [wood.picture(seconds=frame / 60) for frame in range(1, 16)]
    sharp = painted_afresh(wood, 0)
    assert len(wood.changes(sharp, frames[0])) > 1000
    assert abs(sharp - frames[0]).mean() < 10
    assert len(wood.changes(sharp, frames[-1])) < 20


def test_remembered_land_is_dimmer_and_unseen_land_is_hidden(wood):
    clear = wood.picture()
    fog = np.full((40, 40), 1, np.uint8)
    fog[:, 24:] = 0
    wood.show(fog=fog)
    picture = wood.picture(seconds=10)
    assert 0.5 < picture[:, :200, 1].mean() / clear[:, :200, 1].mean() < 0.85
    wood.open(Scenery())
    wood.show(fog=fog)
    assert np.array_equal(wood.picture(seconds=10)[:, -90:], picture[:, -90:])


def test_unseen_land_is_marked_and_told_from_what_lies_beyond_the_map(studio):
    studio.camera = Camera(40, 20, viewport=studio.camera.viewport)
    studio.show(fog=np.zeros((40, 40), np.uint8))
    picture = studio.picture()
    land, border, beyond = picture[:, :230], picture[:, 240], picture[:, 250:]
    assert len(np.unique(land.reshape(-1, 3), axis=0)) > 1
    assert beyond[..., 2].max() < land[..., 2].min()
    assert border[:, 0].min() > 100


def test_a_building_clears_the_whole_of_a_field_that_it_touches(studio):
    house = studio.building("house", (16, 20))
    studio.show(house)
    bare = studio.picture()
    wheat = tuple(y * 40 + x for y in range(18, 22) for x in range(17, 25))
    studio.open(Scenery(40, props=(PropGroup(Prop("land_decor/wheat", "fixture"), wheat),)))
    studio.show(house)
    assert np.array_equal(studio.picture(), bare)


@pytest.mark.parametrize(
    ("kind", "prop", "tiles"),
    [
        ("house", Prop("land_decor/wheat", "fixture"), Rect(17, 18, 8, 4)),
        ("house", Prop("land_decor/wheat", "plant"), Rect(14, 18, 4, 4)),
        ("wall", Prop("land_decor/wheat", "fixture"), Rect(16, 20, 1, 1)),
        ("wolf_den", Prop("land_decor/wheat", "tree"), Rect(16, 20, 1, 1)),
    ],
)
def test_what_a_building_cleared_stays_cleared_when_it_is_gone(studio, meadow, kind, prop, tiles):
    x, y, width, height = tiles
    sown = tuple(row * 40 + it for row in range(y, y + height) for it in range(x, x + width))
    studio.open(Scenery(40, props=(PropGroup(prop, sown),)))
    studio.show()
    assert len(studio.changes(meadow, studio.picture()))
    studio.show(vacated=(Plot(kind, studio.building(kind, (16, 20)).footprint),))
    assert not len(studio.changes(meadow, studio.picture()))


def test_nothing_is_drawn_outside_the_viewport(wood):
    wood.window.clear((255, 0, 255, 255))
    wood.camera.viewport = 100, 40, 200, 150
    wood.show(wood.building("goblin_fort", (20, 20), mustering=True))
    drawn = (wood.picture(selected=2) != (255, 0, 255)).any(axis=2)[::-1]
    assert drawn[40:190, 100:300].all()
    assert drawn.sum() == 200 * 150


def test_roads_laid_one_by_one_look_the_same_as_if_they_had_always_been_there(wood):
    roads = np.zeros((40, 40), bool)
    for cells in (np.s_[20, 14:22], np.s_[0:20, 21], np.s_[23, 24]):
        roads[cells] = True
        wood.show(roads=roads.copy())
        picture, chart = wood.picture(), wood.scene.minimap()
    wood.open(WOOD)
    wood.show(roads=roads)
    assert abs(wood.picture() - picture).max() <= 4
    assert abs(wood.scene.minimap().astype(int) - chart).max() <= 2


def test_fog_that_changed_out_of_view_is_right_as_soon_as_it_is_scrolled_to(wood):
    wood.camera = Camera(8, 8, viewport=wood.camera.viewport)
    wood.picture()
    fog = (
        np.random.default_rng(1).integers(3, size=(8, 8), dtype=np.uint8).repeat(5, 0).repeat(5, 1)
    )
    wood.show(fog=fog)
    wood.picture()
    wood.camera = Camera(31, 31, viewport=wood.camera.viewport)
    scrolled = wood.picture()
    wood.open(WOOD)
    wood.show(fog=fog)
    assert len(wood.changes(wood.picture(), scrolled)) == 0


def test_a_long_road_is_painted_over_a_few_frames_and_a_building_at_once(wood):
    before = wood.picture()
    roads, house = np.zeros((40, 40), bool), wood.building("house", (26, 24))
    roads[[16, 23]] = True
    wood.show(house, roads=roads)
    frames = [wood.picture(seconds=frame / 60, plain=True) for frame in range(1, 6)]
    wood.open(WOOD)
    wood.show(house, roads=roads)
    whole = wood.picture(plain=True)
    assert len(wood.changes(whole, frames[0])) > 1000
    assert len(wood.changes(whole, frames[-1])) < 20
    roof = [wood.colour_at(it, 26, 23.5).tolist() for it in (before, frames[0], whole)]
    assert roof[0] != roof[1] == roof[2]
