from itertools import combinations, pairwise

import numpy as np
import pytest

from game.render.realm.castle import STAGES, castle_picture, plots

INSIDE = ("citadel", "barracks", "arsenal", "tavern", "library", "market", "bank")
INSIDE += ("wood_store", "stone_store", "ore_store")
OUTSIDE = ("farm", "lumber_mill", "quarry", "mine", "war_camp", "watchtower")
ARTS = (*INSIDE, *OUTSIDE, "fortifications")


def pixels(stages, at_work=()):
    return np.asarray(castle_picture(tuple(stages.items()), frozenset(at_work)), int)


def changed(one, other):
    """By more than a shadow would change it."""
    return abs(one - other).max(axis=2) > 70


def covered(art, stage):
    return changed(pixels({art: stage}), pixels({}))


def within_box(art, mask):
    x, y, width, height = np.multiply(plots()[art], (1200, 750) * 2).round().astype(int)
    return mask[y : y + height, x : x + width]


def test_the_picture_is_filled_from_edge_to_edge():
    picture = pixels(dict.fromkeys(ARTS, STAGES), ARTS)
    assert picture.shape == (750, 1200, 4)
    assert picture[..., 3].min() == 255


def test_every_building_has_a_box_of_its_own_in_the_picture():
    assert plots().keys() == set(ARTS)
    for x, y, width, height in plots().values():
        assert 0 <= x < x + width <= 1
        assert 0 <= y < y + height <= 1
    for (one, a), (other, b) in combinations(plots().items(), 2):
        apart = (a[n] + a[n + 2] <= b[n] or b[n] + b[n + 2] <= a[n] for n in (0, 1))
        assert any(apart), (one, other)


@pytest.mark.parametrize("art", ARTS)
def test_each_stage_covers_clearly_more_than_the_last(art):
    areas = [covered(art, stage).sum() for stage in range(STAGES + 1)]
    assert areas[0] > 0
    assert all(after > before * 1.08 for before, after in pairwise(areas)), areas


@pytest.mark.parametrize("art", INSIDE + OUTSIDE)
def test_a_full_grown_building_stands_in_its_box_and_in_full_view(art):
    own = covered(art, STAGES)
    assert within_box(art, own).sum() > own.sum() * 0.75
    hidden = changed(pixels({art: STAGES}), pixels(dict.fromkeys(ARTS, STAGES))) & own
    assert hidden.sum() < own.sum() * 0.15


@pytest.mark.parametrize("stage", [0, STAGES])
def test_scaffolding_shows_on_what_is_at_work(stage):
    stages = dict.fromkeys(ARTS, stage)
    idle = pixels(stages)
    for art in ARTS:
        scaffold = changed(idle, pixels(stages, [art]))
        assert within_box(art, scaffold).sum() > max(scaffold.sum() * 0.75, 400), art


def test_the_order_of_the_buildings_does_not_matter():
    assert (pixels(dict.fromkeys(ARTS, 4)) == pixels(dict.fromkeys(reversed(ARTS), 4))).all()


def test_an_art_without_a_plot_is_ignored():
    assert (pixels({"aviary": 2}, ["aviary"]) == pixels({})).all()


def test_a_stage_beyond_the_last_looks_like_the_last():
    assert (pixels({"bank": STAGES + 1}) == pixels({"bank": STAGES})).all()
