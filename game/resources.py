"""Where the shipped files are, in a checkout and in a wheel, and where the player's are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = ROOT / "assets"
DOCS = ROOT / "docs"
MAPS = ROOT / "maps"
SHADERS = ROOT / "shaders"


def home() -> Path:
    chosen = os.environ.get("GOLDMARCH_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("goldmarch", appauthor=False)
