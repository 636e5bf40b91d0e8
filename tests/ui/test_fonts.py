"""A letter that our type lacks comes from one of the system's fonts."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from game.ui.kit import fonts, lettering
from game.ui.kit.lettering import MARGIN, Face, raster, width_of, wrapped

FACE = Face(20, bold=False, italic=False)


def write_font(path, letters):
    """Each letter is a solid square, one em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (1000, 700), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "block"])
    font.setupCharacterMap({ord(it): "block" for it in letters})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "block": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupPost()
    font.save(path)


def forget_fonts():
    for cached in (fonts.font_for, fonts.system_fonts, width_of, lettering.wrapped):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    (tmp_path / "a.ttf").write_text("not a font")
    write_font(tmp_path / "chinese.ttf", "龍王AЖ")
    (tmp_path / "more").mkdir()
    write_font(tmp_path / "more" / "greek.TTF", "λξ")
    monkeypatch.setattr(fonts, "font_folders", lambda: [tmp_path / "none", tmp_path])
    forget_fonts()
    yield
    forget_fonts()


def test_each_missing_letter_is_measured_and_drawn_from_a_font_that_has_it():
    start = width_of("AЖ", FACE)
    assert start < 40
    assert width_of("AЖ龍λ", FACE) == start + 40
    picture = raster("AЖ龍λ", FACE)
    left = MARGIN + round(start)
    assert picture.crop((left + 1, 12, left + 39, 20)).getchannel(3).getextrema() == (255, 255)


def test_text_without_spaces_wraps_by_those_widths():
    assert wrapped("龍王" * 3, FACE, 65) == ("龍王龍", "王龍王")


def test_a_letter_that_no_font_has_is_a_box():
    assert raster("ก", FACE).getbbox()
