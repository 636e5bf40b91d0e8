import json
import shutil

import numpy as np
import pytest
from PIL import Image

from game.errors import InputError
from game.render.sprites.atlas import STAND_IN, Atlas
from game.render.sprites.packed_image import PackedImage
from game.render.sprites.sheet_registry import SheetRegistry, frame_image
from game.render.sprites.skyline import Skyline

FRAME = {"box": [0, 0, 32, 64], "anchor": [16, 64], "points": {"smoke": [[0, -1]]}}


@pytest.fixture
def folder(tmp_path):
    """Holds a post, two tiles tall, whose upper half is clear."""
    image = Image.new("RGBA", (32, 64))
    image.paste("red", (0, 32, 32, 64))
    image.save(tmp_path / "post.png")
    index = {"pixels_per_tile": 32, "clips": {"level_1": [FRAME]}}
    (tmp_path / "post.json").write_text(json.dumps(index))
    return tmp_path


def test_a_frame_keeps_its_size_anchor_points_and_shape(folder):
    atlas = Atlas(folder)
    (frame,) = atlas.clip("post", "level_1")
    assert atlas.extent(frame) == pytest.approx((-0.5, -2, 0.5, 0), abs=0.04)
    assert atlas.points(frame) == {"smoke": [(0, -1)]}
    assert atlas.covers(frame, 0, -0.5)
    assert not atlas.covers(frame, 0, -1.5)
    assert not atlas.covers(frame, 3, -0.5)


@pytest.mark.parametrize(("keys", "width"), [({}, 1), ({"shadow_scale": 3}, 3)])
def test_a_shadow_may_be_stored_smaller_than_it_is_drawn(folder, keys, width):
    shaded = FRAME | {"shadow_box": [0, 32, 32, 32], "shadow_anchor": [0, 16]}
    index = {"pixels_per_tile": 32, "clips": {"level_1": [shaded]}} | keys
    (folder / "post.json").write_text(json.dumps(index))
    atlas = Atlas(folder)
    (frame,) = atlas.clip("post", "level_1")
    expected = (0, -width / 2, width, width / 2)
    assert atlas.shadows[frame] == pytest.approx(expected, abs=0.1)
    assert atlas.size(frame) == pytest.approx((1, 2), abs=0.1)


def test_missing_art_is_noted_and_stood_in_for(folder):
    atlas = Atlas(folder)
    assert atlas.clip("post", "level_2") == STAND_IN
    assert atlas.missing == {"post/level_2"}
    assert frame_image("post", "level_1").size == (48, 48)


def test_a_mods_sheet_is_read_from_its_sprites_folder(folder, tmp_path_factory):
    mod = tmp_path_factory.mktemp("mod")
    shutil.copytree(folder, mod / "sprites")
    assert SheetRegistry([mod]).picture("post", "level_1").size == (32, 64)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("post.json", "{", "not valid JSON"),
        ("post.json", '{"pixels_per_tile": 32, "clips": {"idle": []}}', "clips.idle"),
        ("post.json", '{"pixels_per_tile": 1e-300, "clips": {}}', "pixels_per_tile"),
        ("post.json", '{"pixels_per_tile": 32, "coat_scale": Infinity, "clips": {}}', "coat_scale"),
        ("post.png", "not a picture", "cannot be read"),
    ],
)
def test_a_broken_sheet_is_named_with_its_cause(folder, name, text, cause):
    (folder / name).write_text(text)
    with pytest.raises(InputError, match=rf"post\.json.*{cause}"):
        Atlas(folder)


def test_a_coat_belongs_to_its_frame(folder):
    overlaid = FRAME | {"coats": {"snow": {"box": [0, 32, 16, 16], "anchor": [8, 32]}}}
    index = {"pixels_per_tile": 32, "coat_scale": 2, "clips": {"level_1": [overlaid, FRAME]}}
    (folder / "post.json").write_text(json.dumps(index))
    atlas = Atlas(folder)
    frames = atlas.clip("post", "level_1")
    overlay, none = atlas.overlays("snow", list(frames))
    assert not none
    assert atlas.extent(overlay) == pytest.approx((-0.5, -2, 0.5, -1), abs=0.07)


def test_boxes_on_a_skyline_never_overlap_and_waste_little():
    skyline, taken = Skyline(256, 4), np.zeros((4096, 256), int)
    for width, height in (np.random.default_rng(1).integers(2, 12, (400, 2)) * 4).tolist():
        left, top = skyline.place(width, height)
        assert left + width <= 256
        taken[top : top + height, left : left + width] += 1
    assert taken.max() == 1
    assert taken[taken.any(axis=1)].mean() > 0.7


@pytest.mark.parametrize("mode", ["P", "RGBA", "LA"])
def test_a_packed_image_gives_back_any_part_exactly(mode):
    pixels = np.random.default_rng(1).integers(0, 256, (300, 200, 4), np.uint8)
    image = Image.fromarray(pixels)
    image = image.quantize() if mode == "P" else image.convert(mode)
    packed = PackedImage(image)
    for x, y, width, height in ((0, 0, 200, 300), (127, 127, 2, 2), (130, 250, 70, 50)):
        expected = image.crop((x, y, x + width, y + height)).convert("RGBA")
        assert packed.cut(x, y, width, height).tobytes() == expected.tobytes()
