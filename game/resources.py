"""Where the shipped shaders, assets and maps are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"
SHADERS = ROOT / "shaders"
