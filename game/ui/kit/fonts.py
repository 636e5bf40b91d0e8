"""Chooses a font file for each character: the game's own font or, failing that, a system font."""

import os
import sys
from array import array
from bisect import bisect_left
from functools import cache
from pathlib import Path

import fontpkg
import platformdirs
from fontTools.ttLib import TTFont

_SUFFIXES = ".ttf", ".otf", ".ttc"
_PREFERRED = (
    "times", "dejavuserif", "notoserif-", "msyh", "malgun", "yugoth", "segoeui", "seguisym",
    "hiragino sans gb", "applesdgothic", "notoserifcjk", "notosanscjk", "dejavusans", "notosans",
)  # fmt: skip
"""File name prefixes of the system fonts to try first: they have wide coverage and suit ours."""


@cache
def own_font(*, bold: bool, italic: bool) -> Path:
    style = "italic" if italic else "normal"
    return Path(fontpkg.path("PT Serif", weight=700 if bold else 400, style=style))


def is_in_own_font(letter: str, *, bold: bool = False, italic: bool = False) -> bool:
    is_plain = letter.isascii() or not letter.isprintable()
    return is_plain or _has(own_font(bold=bold, italic=italic), letter)


@cache
def font_for(letter: str, bold: bool, italic: bool) -> Path:
    """The font file that has a character. If none does, the game's own, which draws a box."""
    own = own_font(bold=bold, italic=italic)
    if is_in_own_font(letter, bold=bold, italic=italic):
        return own
    return next((it for it in system_fonts(bold) if _has(it, letter)), own)


@cache
def system_fonts(bold: bool) -> list[Path]:
    """The system's fonts: preferred families first, then the plainest of the right weight."""

    def rank(path: Path) -> tuple[int, bool, int, Path]:
        name = path.stem.lower()
        family = next(
            (at for at, it in enumerate(_PREFERRED) if name.startswith(it)), len(_PREFERRED)
        )
        return family, ("bold" in name or name.endswith("bd")) != bold, len(name), path

    files = (it for folder in font_folders() for it in folder.rglob("*"))
    fonts = (it for it in files if it.suffix.lower() in _SUFFIXES and "LastResort" not in it.name)
    return sorted(fonts, key=rank)


def font_folders() -> list[Path]:
    own = platformdirs.user_data_path()
    if sys.platform == "win32":
        return [Path(os.environ["WINDIR"], "Fonts"), own / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [
            Path("/System/Library/Fonts"),
            Path("/Library/Fonts"),
            Path.home() / "Library/Fonts",
        ]
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    return [*(Path(it, "fonts") for it in (*shared, str(own))), Path.home() / ".fonts"]


def _has(font: Path, letter: str) -> bool:
    codes = _codes_in(font)
    at = bisect_left(codes, ord(letter))
    return at < len(codes) and codes[at] == ord(letter)


@cache
def _codes_in(path: Path) -> "array[int]":
    """The sorted code points in a font. Empty for a bitmap font or a broken file."""
    try:
        with path.open("rb") as file, TTFont(file, fontNumber=0, lazy=True) as font:
            has_outlines = ("glyf" in font or "CFF " in font) and "sbix" not in font
            # Numbering the glyphs skips reading their names, which is slow in a large font.
            font.setGlyphOrder([str(it) for it in range(font["maxp"].numGlyphs)])
            return array("L", sorted(font.getBestCmap() or ()) if has_outlines else ())
    except Exception:  # fontTools raises many kinds, and any file may lie in a folder of fonts
        return array("L")
