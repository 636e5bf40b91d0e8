"""The land: ground patterns, props, and the Tiled tilesets that maps are painted with."""

from game.resources import MAPS
from tools.artgen.land.grain import bake_grain
from tools.artgen.land.ground import bake_ground
from tools.artgen.land.props import bake_props
from tools.artgen.sheet import SPRITES

TILESETS = MAPS / "tilesets"


def bake() -> None:
    TILESETS.mkdir(parents=True, exist_ok=True)
    bake_grain(SPRITES)
    bake_ground(TILESETS)
    bake_props(SPRITES, TILESETS)
