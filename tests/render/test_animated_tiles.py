"""Tiled's animated tiles move."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from game.content.fields import adapter_of
from game.content.levels.collage import Animation, Frame, make_collage
from game.content.levels.scenery import Prop, PropGroup, Scenery
from game.tiled import read_map

RED, GREEN, BLUE, WHITE = (200, 0, 0), (0, 200, 0), (0, 0, 200), (250, 250, 250)
FLIPPED = 1 << 31
MAP = """<map orientation="orthogonal" width="40" height="40" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png"/>
 <tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="300"/>
 </animation></tile></tileset>
<tileset firstgid="3" tilewidth="8" tileheight="8">
 <tile id="0"><image source="red.png"/><animation><frame tileid="0" duration="200"/>
  <frame tileid="1" duration="200"/></animation></tile>
 <tile id="1"><image source="clear.png"/></tile></tileset>
<layer width="40" height="40"><data encoding="csv">{cells}</data></layer>
<objectgroup><object gid="3" x="176" y="168" width="8" height="8"/></objectgroup></map>"""


@pytest.fixture
def scenery(tmp_path):
    """A tile at 18, 20 and its mirror image at 20, 20. An object blinks at 22, 20."""
    halves = np.array([[RED, GREEN, BLUE, WHITE]], "u1")
    Image.fromarray(halves.repeat(4, axis=1).repeat(8, axis=0)).save(tmp_path / "a.png")
    Image.new("RGB", (8, 8), RED).save(tmp_path / "red.png")
    Image.new("RGBA", (8, 8)).save(tmp_path / "clear.png")
    cells = np.zeros((40, 40), int)
    cells[20, 18], cells[20, 20], cells[2, 2] = 1, 1 | FLIPPED, 1
    (tmp_path / "m.tmx").write_text(MAP.format(cells=",".join(map(str, cells.flat))))
    return Scenery(40, collage=make_collage(read_map(tmp_path / "m.tmx")))


def colours(studio, seconds, plain=True):
    picture = studio.picture(seconds=seconds, plain=plain)
    places = (18.25, 20.5), (20.25, 20.5), (22.5, 20.5)
    return [nearest(studio.colour_at(picture, *at)) for at in places]


def nearest(colour):
    return next((it for it in (RED, GREEN, BLUE, WHITE) if abs(colour - it).max() < 60), None)


@pytest.mark.parametrize("plain", [True, False])
def test_tiles_and_objects_go_through_their_frames_even_after_a_save(studio, scenery, plain):
    codec = adapter_of(Scenery)
    studio.open(codec.validate_json(codec.dump_json(scenery)))
    studio.show()
    assert colours(studio, 0.05, plain) == [RED, GREEN, RED]
    assert colours(studio, 0.15, plain) == [BLUE, WHITE, RED]
    assert colours(studio, 0.25, plain) == [BLUE, WHITE, None]
    assert colours(studio, 0.45, plain) == [RED, GREEN, RED]


def test_what_stands_on_a_moving_tile_is_as_if_painted_afresh(studio, scenery):
    oaks = PropGroup(Prop("land_trees/oak", "tree"), (21 * 40 + 18, 21 * 40 + 22))

    def picture(*times):
        studio.open(replace(scenery, props=(oaks,)))
        studio.show()
        return [studio.picture(seconds=it, plain=True) for it in times][-1]

    assert not len(studio.changes(picture(0.05, 0.15, 0.25), picture(0.25)))


def test_a_tile_that_comes_back_into_view_shows_its_present_frame(studio, scenery):
    studio.open(scenery)
    studio.show()
    assert colours(studio, 0.05)[0] == RED
    studio.camera.x += 11
    studio.picture(seconds=0.15, plain=True)
    studio.camera.x -= 11
    assert colours(studio, 0.16)[0] == BLUE


def test_nothing_moves_under_unseen_land(studio, scenery):
    studio.open(scenery)
    studio.show(fog=np.zeros((40, 40), np.uint8))
    first, second = (studio.picture(seconds=it, plain=True) for it in (10.05, 10.25))
    assert (first == second).all()


def test_a_frame_of_no_length_stays():
    frames = [Frame(0, (x, 0, 8, 8), time) for x, time in enumerate((100, 0, 100))]
    shown = [Animation(tuple(frames)).frame_at(it)[0] for it in (0, 100, 250, 10**7)]
    assert shown == [frames[0], *[frames[1]] * 3]


def test_a_damaged_animation_is_left_out(scenery):
    damaged = Animation((Frame(99, (0, 0, 8, 8), 1),)), Animation(())
    assert not len(replace(scenery.collage, animations=damaged).stamps())
