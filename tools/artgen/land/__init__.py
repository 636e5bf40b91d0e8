"""The land: ground patterns, props, and the Tiled tilesets that maps are painted with."""

from pathlib import Path

from game.resources import MAPS
from tools.artgen.land.grain import bake_grain
from tools.artgen.land.ground import bake_ground
from tools.artgen.land.props import bake_props
from tools.artgen.sheet import SPRITES

TILESETS = MAPS / "tilesets"


def tileset_folder(folder: Path) -> Path:
    """Where the tilesets go when the sheets go to `folder`."""
    tilesets = TILESETS if folder == SPRITES else folder / "tilesets"
    tilesets.mkdir(parents=True, exist_ok=True)
    return tilesets


def bake(folder: Path = SPRITES) -> None:
    tilesets = tileset_folder(folder)
    bake_grain(folder)
    bake_ground(tilesets)
    bake_props(folder, tilesets)
