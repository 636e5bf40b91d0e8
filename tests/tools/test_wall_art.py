import numpy as np
import pytest
from PIL import Image

from tools.artgen.buildings.joinery import wall_clips
from tools.artgen.model import PIXELS_PER_TILE as TILE

EAST_WEST, NORTH_SOUTH = ("joins_10", (TILE, 0)), ("joins_5", (0, TILE))


@pytest.fixture(scope="module")
def clips():
    return wall_clips()


def across_a_joint(layer, anchor, step):
    """Lay a run of five pieces, and give the alpha of a tile's length of it, as [along, across]."""
    canvas = Image.new("RGBA", (10 * TILE, 10 * TILE))
    for index in range(5):
        canvas.alpha_composite(layer, (step[0] * index, step[1] * index))
    alpha = np.asarray(canvas)[..., 3].astype(int)
    alpha, start = (alpha.T, anchor[0]) if step[0] else (alpha, anchor[1])
    return alpha[start + 2 * TILE : start + 3 * TILE]


@pytest.mark.parametrize(("clip", "step"), [EAST_WEST, NORTH_SOUTH])
def test_a_run_of_wall_has_no_crack(clips, clip, step):
    (piece,) = clips[clip]
    solid_width = (across_a_joint(piece.image, piece.anchor, step) == 255).sum(axis=1)
    assert solid_width.min() > 0.85 * solid_width.max() > TILE / 2


@pytest.mark.parametrize(("clip", "step"), [EAST_WEST, NORTH_SOUTH])
def test_a_run_of_wall_casts_an_even_shadow(clips, clip, step):
    (piece,) = clips[clip]
    darkest = across_a_joint(piece.shadow, piece.anchor, step).max(axis=1)
    assert darkest.min() > 100
    assert np.ptp(darkest) < 6
