"""Portraits, and the icons and missiles that a mod's pictures lend to the map."""

import pytest
from PIL import Image

from game.render.sprites.atlas import STAND_IN, Atlas
from game.render.sprites.portraits import read_portrait
from game.render.sprites.sheet_registry import (
    SheetRegistry,
    frame_image,
    portrait_image,
    use_sheet_registry,
)
from game.resources import ASSETS
from tests.modding.small_mods import write_files, write_picture

RED = 255, 0, 0, 255


@pytest.fixture
def use(tmp_path):
    yield lambda: use_sheet_registry(SheetRegistry([tmp_path]))
    use_sheet_registry(SheetRegistry())


def test_a_mods_icon_and_missile_are_on_the_map(tmp_path, use):
    write_picture(tmp_path, "sprites/swarm.png")
    use()
    atlas = Atlas()
    for subject in ("icons", "props"):
        assert atlas.clip(subject, "swarm") != atlas.clip(subject, "nothing") == STAND_IN


@pytest.mark.parametrize("name", ["odda", "warrior", "reeve", "prince"])
def test_a_mods_portrait_adds_to_the_games_or_replaces_one(tmp_path, use, name):
    write_picture(tmp_path, f"portraits/{name.title()}.png")
    use()
    assert portrait_image(name).getpixel((0, 0)) == RED


def test_a_large_photograph_is_made_small_and_stood_upright(tmp_path, use):
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    write_picture(tmp_path, "portraits/odda.jpg", size=(2048, 1024), exif=on_its_side)
    use()
    assert portrait_image("odda").size == (256, 512)


def test_pixel_art_is_enlarged_without_blur(tmp_path, use):
    (tmp_path / "portraits").mkdir()
    Image.frombytes("L", (2, 1), b"\x00\xff").save(tmp_path / "portraits/odda.png")
    use()
    assert [count for count, _ in portrait_image("odda").getcolors()] == [128 * 128] * 2


def test_a_missing_or_damaged_portrait_gives_way_to_the_next_best(tmp_path, use):
    reeve = portrait_image("reeve")
    write_files(tmp_path, {"portraits/reeve.png": "torn"})
    use()
    assert portrait_image("reeve") == reeve != portrait_image("stranger")
    assert portrait_image("gone", "troll") == portrait_image("troll") != portrait_image("gone")
    assert portrait_image("gone") == portrait_image("stranger")


def test_a_stock_portrait_and_a_units_art_of_one_name_each_keep_their_face():
    assert portrait_image("reeve") == read_portrait(ASSETS / "portraits/reeve.png")
    assert portrait_image("", "reeve") == frame_image("reeve", "portrait")
