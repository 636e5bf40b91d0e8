import numpy as np
from scipy import ndimage

from game.content.geometry import Rect
from game.render.land.yards import worn_tiles

HOUSE = Rect(8, 4, 2, 2)


def worn(*, road_row, river_row=None):
    roads, blocked = np.zeros((2, 20, 20), bool)
    roads[road_row] = True
    if river_row:
        blocked[river_row] = True
    return worn_tiles([HOUSE], roads, blocked)


def test_a_yard_runs_on_to_a_road_close_by():
    tiles = worn(road_row=10)
    assert tiles[6, 8]
    assert tiles[10].any()
    assert ndimage.label(tiles)[1] == 1


def test_no_path_leads_far_or_over_water():
    for tiles in (worn(road_row=18), worn(road_row=10, river_row=8)):
        assert tiles[6, 8]
        assert not tiles[7:].any()
