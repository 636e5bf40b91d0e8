import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

from game.render.layers.legend import swatch
from game.render.layers.look import status_colour
from game.render.palette import GOLD
from game.rules.kingdom.queries.layers import Layer, Path, Ring, Status, Tag

HERE = 20, 20
# Viénot's reduction of linear RGB to what a deuteranope and a protanope see.
DICHROMATS = (
    [[0.293, 0.707, 0], [0.293, 0.707, 0], [-0.022, 0.022, 1]],
    [[0.112, 0.888, 0], [0.112, 0.888, 0], [0.004, -0.004, 1]],
)


def painted(picture, status, colour_blind=False):
    return abs(picture - status_colour(status, colour_blind)).max(axis=2) < 12


def golden(picture):
    return abs(picture - GOLD).max(axis=2) < 12


def lay(studio, layer, *marks, colour_blind=False):
    studio.scene.show_layers({layer: marks}, colour_blind=colour_blind)


@pytest.mark.parametrize("colour_blind", [False, True])
def test_a_ring_is_drawn_at_its_radius_over_the_fog(studio, colour_blind):
    studio.show(fog=np.zeros((40, 40), np.uint8))
    for status in Status:
        lay(studio, Layer.SUPPLY, Ring(7, status, HERE, 4), colour_blind=colour_blind)
        line = studio.changes(0, painted(studio.picture(), status, colour_blind)[..., None] * 255)
        assert len(line) > 500
        assert abs(np.hypot(*(line - HERE).T) - 4).max() < 0.35


def test_hiding_the_layers_leaves_nothing(studio, meadow):
    lay(studio, Layer.THREATS, Ring(7, Status.WATCH, HERE, 4))
    assert len(studio.changes(meadow, studio.picture()))
    studio.scene.show_layers({}, colour_blind=False)
    assert np.array_equal(studio.picture(), meadow)


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("walker_at", [14, 26])
def test_dashes_flow_from_the_first_point_to_the_last(studio, direction, walker_at):
    studio.show(studio.unit("collector", (walker_at, 20)))
    lay(studio, Layer.GOLD, Path(1, Status.WELL, ((14, 20), (26, 20))[::direction]))
    before, after = (golden(studio.picture(seconds=each))[180] for each in (0, 0.15))
    shift = max(range(-10, 11), key=lambda by: (np.roll(before, by) & after)[100:380].sum())
    assert shift * direction > 2


@pytest.mark.parametrize("direction", [1, -1])
def test_a_path_keeps_hold_of_its_walker_between_ticks(studio, direction):
    studio.show(studio.unit("collector", HERE, stride=(3, 0)))
    lay(studio, Layer.GOLD, Path(1, Status.WELL, (HERE, (24, 20), (24, 23))[::direction]))
    for fraction, x in ((0, 17), (1, 20)):
        mask = golden(studio.picture(fraction))
        assert studio.changes(0, mask[..., None] * 255)[:, 0].min() == pytest.approx(x, abs=0.4)


def test_a_path_with_no_length_is_harmless(studio, meadow):
    studio.show(studio.unit("collector", HERE))
    plain = studio.picture()
    lay(studio, Layer.GOLD, Path(1, Status.WELL, (HERE, HERE)), Path(1, Status.WELL, ()))
    assert abs(studio.changes(plain, studio.picture()) - HERE).max() < 0.5


def test_a_mark_picks_its_owner_and_lights_up_with_it(studio, meadow):
    ring, raid = Ring(7, Status.WELL, HERE, 4), Path(8, Status.TROUBLE, ((13, 15), (27, 15)))
    lay(studio, Layer.THREATS, ring, raid)
    assert [studio.pick(*at) for at in ((24, 20), (18, 15), HERE)] == [7, 8, 0]
    plain = painted(studio.picture(), Status.WELL).sum()
    assert painted(studio.picture(hovered=7), Status.WELL).sum() > plain * 1.3
    assert painted(studio.picture(hovered=8), Status.WELL).sum() == plain


def test_tags_at_one_place_stack_and_each_can_be_picked(studio, meadow):
    lay(studio, Layer.GOLD, *(Tag(owner, Status.WELL, HERE, 40) for owner in (7, 8, 9)))
    assert {studio.pick(20, y) for y in np.arange(17, 22, 0.1)} == {0, 7, 8, 9}


@pytest.mark.parametrize("layer", Layer)
def test_a_legend_tells_statuses_apart_without_colour(layer):
    def shape(status):
        pixels = np.asarray(swatch(layer, status, False)).astype(int)
        return painted(pixels[..., :3], status) & (pixels[..., 3] > 200)

    for one, other in combinations(Status, 2):
        assert (shape(one) != shape(other)).sum() > 60


@pytest.mark.parametrize("eye", DICHROMATS)
def test_the_safe_colours_stay_apart_for_red_green_blindness(eye):
    def nearest_pair(colour_blind):
        linear = (np.array([status_colour(each, colour_blind) for each in Status]) / 255) ** 2.2
        seen = np.clip(linear @ np.transpose(eye), 0, 1) ** (1 / 2.2) * 255
        return min(np.linalg.norm(one - other) for one, other in combinations(seen, 2))

    assert nearest_pair(True) > max(140, nearest_pair(False))


def test_the_legend_needs_no_graphics():
    script = "import sys, game.render.layers.legend; sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
