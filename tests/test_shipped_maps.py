"""The shipped maps are painted as Tiled's terrain brush paints, and can be walked."""

from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import ndimage

from game.content.levels.files import is_a_realm
from game.content.realm.inspection import inspect_realm
from game.resources import MAPS
from game.tiled import read_map

WANG_SETS = {
    f"{path.name}:{wang_set.get('name')}": wang_set
    for path in sorted(MAPS.rglob("*.tsx"))
    for wang_set in ElementTree.parse(path).iter("wangset")
}
REALMS = [path for path in sorted(MAPS.glob("*.tmx")) if is_a_realm(path)]
KINGDOMS = sorted({*MAPS.glob("*.tmx")} - {*REALMS})


@pytest.fixture(scope="module", params=KINGDOMS, ids=lambda path: path.stem)
def tiled_map(request):
    return read_map(request.param)


def test_there_is_something_to_check():
    assert WANG_SETS
    assert KINGDOMS
    assert REALMS


@pytest.mark.parametrize("path", REALMS, ids=lambda path: path.stem)
def test_a_realms_land_is_painted_everywhere_and_the_prince_can_reach_all(path):
    found = inspect_realm(path)
    assert read_map(path).tile_layers[0].cells.all()
    assert found.problems == found.warnings == []


@pytest.mark.parametrize("name", WANG_SETS)
def test_the_brush_finds_a_tile_for_any_four_corners(name):
    wang_set = WANG_SETS[name]
    colours = range(1, len(wang_set.findall("wangcolor")) + 1)
    wang_ids = [tile.get("wangid").split(",") for tile in wang_set.findall("wangtile")]
    assert wang_set.get("type") == "corner"
    assert {tuple(map(int, wang_id[1::2])) for wang_id in wang_ids} == set(
        product(colours, repeat=4)
    )


def test_the_ground_is_painted_everywhere_and_neighbouring_corners_agree(tiled_map):
    ground = tiled_map.tile_layers[0]
    assert ground.cells.all()
    assert not ground.flips.any()
    corners = np.array([[tiled_map.tiles[gid].corners for gid in row] for row in ground.cells])
    nw, ne, sw, se = np.moveaxis(corners, -1, 0)
    across = (ne[:, :-1] != nw[:, 1:]) | (se[:, :-1] != sw[:, 1:])
    down = (sw[:-1] != nw[1:]) | (se[:-1] != ne[1:])
    assert np.argwhere(across).tolist() == []
    assert np.argwhere(down).tolist() == []


def test_ways_two_tiles_wide_join_every_object(tiled_map):
    walkable = np.ones((tiled_map.height, tiled_map.width), bool)
    for layer, (gid, tile) in product(tiled_map.tile_layers, tiled_map.tiles.items()):
        if "terrain" in tile.properties:
            walkable[layer.cells == gid] = tile.properties["terrain"] not in ("water", "rock")
    # A tile stays if a 2 × 2 block fits at it, so a gap one tile wide parts two regions.
    regions, _ = ndimage.label(ndimage.binary_erosion(walkable, np.ones((2, 2))))
    reached = {regions[int(item.centre[1]), int(item.centre[0])] for item in tiled_map.objects}
    assert len(reached) == 1
    assert 0 not in reached
