"""A map's picture is what Tiled would export."""

import base64
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from game import limits
from game.content.levels.collage import make_collage
from game.errors import InputError
from game.tiled import read_map

H, V, D = 1 << 31, 1 << 30, 1 << 29
SHEET = np.random.default_rng(1).integers(1, 255, (8, 8, 4), "u1") | np.array([0, 0, 0, 255], "u1")
FIRST, SECOND, TALL = SHEET[:4, :4], SHEET[:4, 4:], SHEET[:, :4]
TILESETS = """
<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="a.png"/>
 <tile id="3"><animation><frame tileid="1"/></animation></tile></tileset>
<tileset firstgid="5" tilewidth="4" tileheight="8"><image source="a.png"/>
 <tileoffset x="1" y="-2"/></tileset>"""


@pytest.fixture
def picture(window, tmp_path):
    from game.render.land.collage import CollagePainter

    def draw(body, infinite=0):
        Image.fromarray(SHEET).save(tmp_path / "a.png")
        sizes = f'width="3" height="3" tilewidth="4" tileheight="4" infinite="{infinite}"'
        (tmp_path / "m.tmx").write_text(
            f'<map orientation="orthogonal" {sizes}>{TILESETS}{body}</map>'
        )
        tiled = read_map(tmp_path / "m.tmx")
        return np.asarray(CollagePainter(window.ctx, make_collage(tiled)).picture(tiled.frame))

    return draw


def layer(gid, attributes=""):
    """With that tile in the middle of its last row."""
    data = f'<data encoding="csv">0,0,0,0,0,0,0,{gid},0</data>'
    return f'<layer width="3" height="3" {attributes}>{data}</layer>'


def thing(attributes):
    return f'<objectgroup><object x="4" y="8" {attributes}/></objectgroup>'


def stored(pixels):
    Image.fromarray(pixels).save(png := BytesIO(), "PNG")
    text = base64.encodebytes(png.getvalue()).decode()
    return f'<image format="png"><data encoding="base64">\n {text}</data></image>'


IMAGE = '<image source="a.png"/>'
STORED = f"""
<tileset firstgid="9" tilewidth="4" tileheight="4">
 <tile id="0">{stored(FIRST)}</tile><tile id="1">{stored(SECOND)}</tile></tileset>
<tileset firstgid="11" tilewidth="4" tileheight="4">{stored(SHEET)}</tileset>"""
CASES = {
    "plain": (layer(1), FIRST, (4, 8), (12, 12)),
    "mirrored": (layer(1 | H), FIRST[:, ::-1], (4, 8), (12, 12)),
    "turned": (layer(1 | H | D), np.rot90(FIRST, -1), (4, 8), (12, 12)),
    "animated and flipped": (layer(4 | V), SECOND[::-1], (4, 8), (12, 12)),
    "tall, with an offset": (layer(5), TALL, (5, 2), (12, 12)),
    "on its side": (layer(5 | D), TALL.swapaxes(0, 1)[:, :7], (5, 6), (12, 12)),
    "offset": (layer(1, 'offsetx="-3" offsety="1.4"'), FIRST, (4, 9), (15, 14)),
    "on top": (layer(1) + layer(2) + layer(1, 'opacity="0"'), SECOND, (4, 8), (12, 12)),
    "hidden": (f'{layer(1)}<group visible="0">{layer(2)}</group>', FIRST, (4, 8), (12, 12)),
    "tinted": (layer(1, 'tintcolor="#ff00ff"'), FIRST * (1, 0, 1, 1), (4, 8), (12, 12)),
    "object": (thing('gid="1"'), FIRST, (4, 4), (12, 12)),
    "turned object": (thing('gid="1" rotation="90"'), np.rot90(FIRST, -1), (4, 8), (12, 12)),
    "image": (f'<imagelayer offsetx="2">{IMAGE}</imagelayer>', SHEET, (2, 0), (14, 12)),
    "stored tiles": (STORED + layer(9) + layer(10), SECOND, (4, 8), (12, 12)),
    "stored sheet": (STORED + layer(12), SECOND, (4, 8), (12, 12)),
    "stored image": (f"<imagelayer>{stored(SHEET)}</imagelayer>", SHEET, (0, 0), (12, 12)),
    "repeated": (
        '<imagelayer repeatx="1"><image source="a.png"/></imagelayer><imagelayer/>',
        np.hstack([SHEET, SHEET[:, :4]]), (0, 0), (12, 12),
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_each_picture_lands_where_tiled_puts_it(picture, case):
    body, pixels, (x, y), (width, height) = CASES[case]
    expected = np.zeros((height, width, 4), int)
    expected[y : y + len(pixels), x : x + pixels.shape[1]] = pixels
    assert abs(picture(body) - expected).max() <= 1


def test_an_infinite_map_is_framed_by_whole_chunks(picture):
    chunk = '<chunk x="-1" y="17" width="1" height="1">1</chunk>'
    drawn = picture(f'<layer><data encoding="csv">{chunk}</data></layer>', infinite=1)
    assert drawn.shape == (64, 64, 4)
    assert (drawn[4:8, 60:] == FIRST).all()


@pytest.mark.parametrize("text", ["A", "AAAA", "ёж"])
def test_a_damaged_stored_image_is_blamed_on_its_map(picture, text):
    with pytest.raises(InputError, match=r"m\.tmx: an image that is stored in it cannot be read"):
        picture(f"<imagelayer><image><data>{text}</data></image></imagelayer>")


def test_more_stored_images_than_a_save_can_carry_are_refused(picture, monkeypatch):
    monkeypatch.setattr(limits, "STORED_IMAGE_BYTES", len(stored(FIRST)))
    picture(STORED + layer(9))
    with pytest.raises(InputError, match="MB of stored images"):
        picture(STORED + layer(9) + layer(10))


@pytest.mark.parametrize(
    ("effect", "causes"),
    [
        ('parallaxy="0.5"', ["parallax is not used"]),
        ('mode="multiply"', ["blend modes are not used"]),
        ('parallaxx="1" mode="normal"', []),
    ],
)
def test_an_effect_that_is_not_drawn_is_warned_of(picture, tmp_path, effect, causes):
    picture("<group>" + layer(1, f'name="Mist" {effect}') + "</group>")
    warnings = read_map(tmp_path / "m.tmx").warnings
    assert [(it.layer, it.cause) for it in warnings] == [("Mist", cause) for cause in causes]
