from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game.render.sprites.sheets import SPRITES, read_sheet
from tools.artgen.land import TILESETS

SITES = ("city", "fortress", "fountain", "gate", "hall", "hut")
SITES += ("palace", "pit", "stones", "temple", "tower")
PRINCIPALS = ("prince", "heir", "seer", "sage", "queen")
RIDERS = ("fey", "barbarian", "ice_guard", "guard")
PEOPLES = (*RIDERS, "giant", "dwarf")
FINDS = ("dragons", "imps", "wolves", "trolls", "horses", "item")
LAND = {"mountains": 4, "hills": 3, "forest": 4, "wastes": 3}
FIGURES = (
    *(f"{look}_foot" for look in PRINCIPALS + PEOPLES),
    *(f"{look}_mounted" for look in PRINCIPALS + RIDERS),
    *(f"army_{people}" for people in PEOPLES),
    *FINDS,
)


def sheet(name):
    return read_sheet(SPRITES / f"realm_{name}.json")


@pytest.mark.parametrize(
    ("name", "scale", "frames"),
    [
        ("land", 512, LAND | {"plains": 4, "mist": 2}),
        ("sites", 512, dict.fromkeys((*SITES, "great_fortress"), 1)),
        ("figures", 1024, dict.fromkeys(FIGURES, 1) | {"banner": 4}),
        ("map", 64, LAND | dict.fromkeys((*SITES, *FINDS, "great_fortress", "outpost"), 1)),
        ("faces", 64, dict.fromkeys(PRINCIPALS, 1) | dict.fromkeys(PEOPLES, 3)),
    ],
)
def test_a_sheet_has_its_scale_and_its_clips(name, scale, frames):
    index = sheet(name).index
    assert index.pixels_per_tile == scale
    assert {clip: len(each) for clip, each in index.clips.items()} == frames


def test_the_sheets_of_the_atlas_stay_under_nine_million_pixels():
    total = 0
    for path in set(SPRITES.glob("realm_*.png")) - {SPRITES / "realm_castle.png"}:
        with Image.open(path) as image:
            total += image.width * image.height
    assert total < 9_000_000


@pytest.mark.parametrize("site", ["city", "fortress", "great_fortress"])
def test_a_pennant_flies_from_the_top_of_a_pole(site):
    sites = sheet("sites")
    (frame,) = sites.index.clips[site]
    (spot,) = frame.points["pennant_team"]
    x, y = np.add(frame.anchor, np.multiply(spot, 512)).astype(int).tolist()
    assert y < 12
    assert sites.cut(frame.box).getpixel((x, y))[3] > 200


def test_the_banner_is_grey_for_tinting():
    figures = sheet("figures")
    for frame in figures.index.clips["banner"]:
        assert np.ptp(np.asarray(figures.cut(frame.box))[..., :3], axis=2).max() == 0


def test_the_tileset_keeps_its_ids():
    tiles = ElementTree.parse(TILESETS / "realm.tsx").findall("tile")
    kinds = ("plains", "forest", "hills", "mountains", "wastes", *SITES, "tunnel", "great_fortress")
    assert {int(tile.get("id")): tile.get("type") for tile in tiles} == dict(enumerate(kinds))
