"""Each quick way to find who is near gives what measuring every distance would."""

import math

import numpy as np
import pytest

from game.physics.neighbours import Neighbours, nearest_of


def scattered(seed, count):
    return np.random.default_rng(seed).integers(0, 80, (count, 2)).astype(float).view(complex)[:, 0]


@pytest.mark.parametrize("seed", range(3))
def test_neighbours_come_nearest_first_however_they_were_added_and_removed(seed):
    places, ids = scattered(seed, 300), np.arange(1, 301)
    spread = Neighbours(places[:200], ids[:200])
    for at, each in zip(places[200:], ids[200:].tolist(), strict=True):
        spread.add((at.real, at.imag), each)
    for each in ids[:50].tolist():
        spread.remove(each)
    for centre in scattered(seed + 9, 20).tolist():
        point = centre.real, centre.imag
        gaps = sorted(
            (math.hypot((at - centre).real, (at - centre).imag), it)
            for it, at in enumerate(places[50:].tolist(), 51)
        )
        assert spread.near(point, 10) == [each for gap, each in gaps if gap <= 10]
        assert sorted(spread.within(point, 10)) == sorted(spread.near(point, 10))
        assert spread.nearest(point, 30) == [each for _, each in gaps[:30]]


@pytest.mark.parametrize("count", [1, 20, 400])
def test_the_nearest_of_the_others_is_found_among_few_and_many(count):
    others, places = scattered(1, count), scattered(2, 60)
    distance, which = nearest_of(others, places, 9.5)
    assert distance == pytest.approx(np.minimum(abs(places[:, None] - others).min(axis=1), 9.5))
    assert abs(places - others[which])[distance < 9.5] == pytest.approx(distance[distance < 9.5])


@pytest.mark.parametrize("count", [20, 2000])
def test_of_equally_near_others_the_first_is_found(count):
    others, places = scattered(1, count), scattered(2, 500)
    offsets = places[:, None] - others
    first = (offsets.real**2 + offsets.imag**2).argmin(axis=1)
    assert nearest_of(others, places, 200)[1].tolist() == first.tolist()
