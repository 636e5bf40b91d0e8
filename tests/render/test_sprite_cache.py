"""Figures copied from stamps look as they do when a graphics card filters them."""

import numpy as np
import pytest

from game.content.levels.scenery import Scenery

KINDS = "warrior", "goblin", "orc_brute", "ranger"


def show_a_crowd(studio):
    """Each on a whole pixel, and some behind a house."""
    places = [(x, y) for x in (17, 18.5, 20, 21.5) for y in (17.5, 19, 22)]
    units = (studio.unit(KINDS[id % 4], at, id + 10) for id, at in enumerate(places))
    studio.show(studio.building("house", (20, 20)), *units)


@pytest.fixture
def filtered(studio, monkeypatch):
    """Gives the picture that a graphics card would draw."""

    def picture():
        scene = studio.scene
        with monkeypatch.context() as patch:
            patch.setattr("game.render.kingdom.actors.is_software", lambda _: False)
            studio.open(Scenery())
        show_a_crowd(studio)
        drawn, studio.scene = studio.picture(), scene
        return drawn

    return picture


@pytest.fixture(autouse=True)
def _stamping(studio, monkeypatch):
    monkeypatch.setattr("game.render.kingdom.actors.is_software", lambda _: True)
    studio.open(Scenery())


@pytest.mark.parametrize("zoom", [0.5, 1, 2])
def test_stamped_figures_look_like_filtered_ones(studio, filtered, zoom):
    studio.camera.zoom = zoom
    studio.show(studio.building("house", (20, 20)))
    empty = studio.picture()
    show_a_crowd(studio)
    stamped = studio.picture()
    assert len(studio.changes(stamped, filtered())) < len(studio.changes(stamped, empty)) / 20


def test_a_figure_moves_by_whole_pixels_and_stays_the_same(studio):
    def at(pixels):
        studio.show(studio.unit("warrior", (20 + pixels / studio.camera.scale, 20)))
        return studio.picture(plain=True)

    assert (at(0) == at(0.4)).all()
    assert (at(0.6) == at(1)).all()
    assert len(studio.changes(at(0), at(1)))


def test_stamps_that_have_made_way_for_others_are_made_again(studio):
    from game.render.sprites.painter import sprite_painter
    from game.render.sprites.rows import new_sprites, quads_of
    from game.render.sprites.sprite_cache import shared_sprite_cache

    show_a_crowd(studio)
    before = studio.picture()
    painter = sprite_painter(studio.window.ctx, studio.atlas)
    sprite_cache = shared_sprite_cache(studio.window.ctx, painter)

    def fit(scales):
        puffs = new_sprites(len(scales))
        puffs["frame"], puffs["scale"] = studio.atlas.clip("props", "disc").start, scales
        return sprite_cache.fit(quads_of(studio.atlas, puffs), 100)

    for least in (1.7, 1.9, 2.1, 2.3):  # together they are more than there is room for
        assert fit(np.linspace(least, least + 0.15, 30)).all()
    assert abs(studio.picture() - before).max() <= 2
    assert not fit(np.linspace(1, 2.4, 300)).any()
    assert abs(studio.picture() - before).max() <= 2
