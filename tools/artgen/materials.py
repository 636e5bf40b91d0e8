"""A material is a five-stop colour ramp, with a pattern that gives tone and relief."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Pattern = Callable[[Array, Array], tuple[Array, Array]]
"""Takes a place on a surface (across, up; in tiles) and gives its tone and its relief."""

# Cool shadow to warm light. Light picks a place on the ramp and never multiplies a colour.
RAMPS = {
    "stone": "24253f 4f5676 9e968f e0cca4 fdf2d2",
    "plaster": "4a3a55 94808a d2b89a f4e0b4 fff8e0",
    "wood": "24151f 4d2c26 80502e b57d3f e0b46c",
    "beam": "1a101e 35201f 583424 7f502e ad7a45",
    "thatch": "3a2226 7a4a28 bd8232 e6b84f fde68e",
    "tile": "30152b 6e262e b5452f e2773f fbb970",
    "slate": "191a30 2f3450 4b5573 75849c b4c2c8",
    "team": "161a45 203a85 2d63c0 509ce6 aadcfa",
    "leaf": "0f2430 17493b 347a38 74ad3c cade66",
    "pine": "0b1a2a 11383b 1d5e46 428d4f a2ca6a",
    "autumn": "35182a 853524 cc6c26 eea638 ffe07a",
    "gold": "45201c 96541a dc9c22 ffd84e fffbd0",
    "steel": "1c2038 48547a 8b9cb8 d0dce6 ffffff",
    "skin": "552838 ad5f52 e69c72 fcc99a ffeccb",
    "goblin": "2c3420 66782a b4c42e e2e852 fcfca8",
    "violet": "1c1238 3d2376 6a3db4 a068e0 e0b4fa",
    "red": "2e0f28 781a30 c42f35 f0624a ffb08a",
    "linen": "454468 8e8caa d2ccca f8f0dc fffdf4",
    "ink": "0c0a16 15111f 221a2b 342839 4f3f4c",
    "fire": "7a1c1c e0501c ff9c2a ffd860 fffbd8",
    "magic": "1c3c9c 2a8ae0 4fd4f5 b0f6ff ffffff",
    "rock": "1c2036 3f465e 767479 b2a68c e6d9b0",
    "grass": "193c3a 356a3e 62923e 9cb64c d6da78",
    "dirt": "3f2a2a 7d5838 b58a54 d8b576 f2dca2",
    "water": "14325c 1b5a84 27889f 66c4b8 e4fbee",
    "blight": "241c2c 463a3a 6b5c42 8f804e b8a868",
    "teal": "0c1e34 12485a 1c8480 4cc0a0 b8f0cc",
    "hide": "2a1826 5c3432 96603e c8965e f0d098",
    "fur": "16162c 34385a 626a8c a0a8c0 e8ecf4",
    "vermin": "201626 463242 785c5c ac8c78 e0c8a4",
    "pink": "502040 a04868 e0808c f8b4ac ffe4d4",
    "venom": "143018 2c7828 58c838 a8f060 f0ffc0",
    "plum": "22102e 501c48 8c3462 c4607c f4a8a0",
    "night": "0c0a18 1a1830 2c2c48 484a68 80849c",
    "pallor": "38344c 74788c b0bcb4 dce8d0 f8fff0",
    "spirit": "1c3878 3878c0 78c0ec c0f0fc ffffff",
    "mulberry": "28103c 601868 a82888 e05ca8 ffb8d8",
    "snow": "34407c 7484bc b4c4e8 eaf0fa fffdf6",
    "rime": "16203c 2c4860 54808c 98bcc0 e0f0ec",
    "spruce": "0b162c 113040 1c5050 3c7c68 94bc98",
    "amber": "2e1c24 6e4424 b8822a e4b840 fce88c",
    "russet": "280f26 64202c a83c28 dc7434 f8b868",
    "sedge": "1c242a 44482e 7c7834 b4a448 e4d484",
    "drift": "3c4488 6f7cc0 aab6e6 eeecf6 fff8e4",
    "granite": "161a3e 2e3870 5a5c8c a08c94 ecc49c",
    "ice": "1a2468 2456b4 46a4e4 a4ecfa ffffff",
    "heather": "201c40 403464 745478 a8807c dcb890",
    "fir": "0a1028 10263e 1a484c 3c7458 90b070",
    "indigo": "100c34 221c68 3a34a8 6c68dc b4b4fc",
    "saffron": "541820 b04418 f08414 ffb834 ffe890",
    "copper": "34141e 843824 cc6c3a f4a468 ffe4c0",
    "ash": "24222e 54525e 908c90 c8c4bc f4f0e4",
}
RAMP_NUMBERS = {name: number for number, name in enumerate(RAMPS)}

_STOPS = (
    np.array(
        [[list(bytes.fromhex(stop)) for stop in ramp.split()] for ramp in RAMPS.values()],
        np.float32,
    )
    / 255
)
_NOISE = np.random.default_rng(1).random((64, 64), np.float32) - 0.5


def paint(ramp: Array | str, light: Array | float) -> Array:
    """The colour (0 to 1) at `light` (0 to 1) on a named ramp, or on an array of ramp numbers."""
    number = RAMP_NUMBERS[ramp] if isinstance(ramp, str) else ramp
    place = np.clip(np.atleast_1d(light), 0, 0.999) * 4
    stop, blend = place.astype(int), (place % 1)[..., None]
    colour: Array = _STOPS[number, stop] * (1 - blend) + _STOPS[number, stop + 1] * blend
    return colour


def cell_noise(across: Array, up: Array) -> Array:
    """One random value, -0.5 to 0.5, for each unit square."""
    noise: Array = _NOISE[
        np.floor(across).astype(np.int32) & 63, np.floor(up).astype(np.int32) & 63
    ]
    return noise


def masonry(across: Array, up: Array) -> tuple[Array, Array]:
    course = up / 0.2
    block = across / 0.32 + np.floor(course) * 0.5 + cell_noise(course, course) * 0.4
    from_joint = np.minimum((0.5 - abs(block % 1 - 0.5)) * 11, (0.5 - abs(course % 1 - 0.5)) * 7)
    face = np.minimum(from_joint, 1)
    tone = cell_noise(block, course) * 0.17 + (face - 1) * 0.13
    return tone, face * (0.014 + cell_noise(course, block) * 0.014)


def shingles(across: Array, up: Array) -> tuple[Array, Array]:
    column, height = across / 0.21, up / 0.22
    # The row below shows between the rounded tips.
    between_tips = height % 1 < 0.4 * (2 * ((column + np.floor(height) / 2) % 1) - 1) ** 4
    row = np.floor(height) - between_tips
    from_tip = height - row
    tone = cell_noise(column + row / 2, row) * 0.15 + 0.07 - from_tip**2 * 0.17
    return tone, (1 - from_tip) * 0.025


def straw(across: Array, up: Array) -> tuple[Array, Array]:
    layer = up / 0.36 + cell_noise(across * 14, across * 0) * 0.25 + np.sin(across * 5) * 0.07
    tone = cell_noise(across * 26, layer) * 0.15 + 0.08 - (layer % 1) ** 2 * 0.22
    return tone, (1 - layer % 1) * 0.035


def planks(across: Array, up: Array) -> tuple[Array, Array]:
    board = across / 0.14
    return cell_noise(board, up * 0) * 0.2 - (board % 1 < 0.2) * 0.2, across * 0


@dataclass(frozen=True)
class Material:
    """`tone` shifts the place on the ramp, `gloss` adds a highlight, `glow` ignores the sun."""

    ramp: str
    pattern: Pattern | None = None
    tone: float = 0.0
    gloss: float = 0.0
    glow: bool = False

    def toned(self, shift: float) -> "Material":
        """The same material, lighter (above 0) or darker."""
        return replace(self, tone=self.tone + shift)


STONE = Material("stone", masonry)
COBBLE = Material("rock", masonry)
TRIM = Material("stone", tone=0.06)
ROCK = Material("rock")
PLASTER = Material("plaster")
WOOD = Material("wood")
PLANK = Material("wood", planks)
DARK_PLANK = Material("beam", planks)
BEAM = Material("beam")
HAY = Material("thatch")
LEAF = Material("leaf")
THATCH = Material("thatch", straw)
TILE = Material("tile", shingles)
SLATE = Material("slate", shingles)
ROYAL = Material("team", shingles)
GILDED = Material("gold", shingles, tone=0.02, gloss=0.2)
TEAM = Material("team")
RED = Material("red")
LINEN = Material("linen")
HIDE = Material("hide")
BONE = Material("plaster", tone=0.1)
SKIN = Material("skin")
INK = Material("ink")
GOLD = Material("gold", gloss=0.4)
STEEL = Material("steel", tone=-0.06, gloss=0.5)
IRON = Material("slate", gloss=0.25)
FIRE = Material("fire", glow=True)
MAGIC = Material("magic", glow=True)
