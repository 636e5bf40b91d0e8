"""Where the shipped shaders, assets, maps and docs are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = ROOT / "assets"
DOCS = ROOT / "docs"
MAPS = ROOT / "maps"
SHADERS = ROOT / "shaders"
