"""The ground tileset: one corner Wang set with a tile for every meeting of any four kinds.

Because the set is complete, Tiled's brush never has to repaint a neighbouring corner, and one layer
holds all the ground. Each pattern repeats every tile, so matching tiles join without a seam.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from game.content.levels.scenery import GROUND_KINDS
from tools.artgen.land.grain import Field, cobbles, noise, shade
from tools.artgen.land.tsx import TILE, tile_element, write_tileset

KINDS = len(GROUND_KINDS)
COLUMNS = KINDS**2
COUNT = KINDS**4
EDGE = 0.4  # Between one corner of four and two, so that a tile's middle shows its terrain.


def corners_of(tile_id: int) -> list[str]:
    """NW, NE, SW and SE are the digits of a tile's id, lowest first."""
    return [GROUND_KINDS[tile_id // KINDS**corner % KINDS] for corner in range(4)]


def terrain_of(corners: list[str]) -> str:
    for terrain, kinds in (
        ("water", {"water"}),
        ("road", {"road", "paving"}),
        ("swamp", {"swamp"}),
    ):
        if sum(corner in kinds for corner in corners) >= 2:
            return terrain
    return "grass"


@cache
def _textures() -> dict[str, Field]:
    speckle = np.round(noise(1, (1.2, 0.7), TILE) * 0.45)
    gap, tone = cobbles(columns=3, rows=4, size=TILE)
    puddles = noise(2, (2.5, 4), TILE)[..., None] > 0.9
    return {
        "grass": shade("grass", 0.55 + speckle * 0.03),
        "meadow": shade("grass", 0.68 + speckle * 0.03),
        "moss": shade("grass", 0.38 + speckle * 0.03),
        "blight": shade("blight", 0.55 + speckle * 0.04),
        "swamp": np.where(puddles, shade("pool", 0.5), shade("swamp", 0.52 + speckle * 0.04)),
        "road": shade("dirt", 0.63 + speckle * 0.025),
        "paving": shade("stone", np.where(gap > 1, 0.6 + tone * 0.1, 0.47)),
        "water": shade("water", 0.47 + (noise(3, (0.8, 4), TILE) > 1.9) * 0.12),
        "verge": shade("grass", 0.3),
        "bank": shade("dirt", 0.27),
        "shallows": shade("water", 0.68),
        "rag": noise(4, 1.6, TILE)[..., None] * 0.025,
    }


def _picture(corners: list[str]) -> Field:
    textures = _textures()
    along = (np.arange(TILE) + 0.5) / TILE
    weights = np.array([1 - along, along])

    def share(*kinds: str) -> Field:
        present = np.reshape([corner in kinds for corner in corners], (2, 2))
        return np.asarray(weights.T @ present @ weights)[..., None]

    picture = textures["grass"]
    for soil in ("meadow", "moss", "blight"):
        cover = np.round(np.clip((share(soil) + textures["rag"] * 3 - 0.2) * 2, 0, 1) * 3) / 3
        picture = picture + (textures[soil] - picture) * cover
    for texture, inside in (
        ("swamp", share("swamp")),
        ("verge", share("road", "paving") + 0.05),
        ("road", share("road", "paving")),
        ("paving", share("paving") - 0.12),
        ("bank", share("water") + 0.1),
        ("shallows", share("water")),
        ("water", share("water") - 0.14),
    ):
        picture = np.where(inside + textures["rag"] > EDGE, textures[texture], picture)
    return picture


def _elements() -> Iterator[str]:
    side = COLUMNS * TILE
    yield f'<image source="ground.png" width="{side}" height="{side}"/>'
    for tile_id in range(COUNT):
        yield tile_element(tile_id, {"terrain": terrain_of(corners_of(tile_id))})
    yield '<wangsets><wangset name="Ground" type="corner" tile="0">'
    for index, kind in enumerate(GROUND_KINDS):
        colour = bytes(_textures()[kind].mean(axis=(0, 1)).astype(np.uint8)).hex()
        plain = index * (COUNT - 1) // (KINDS - 1)
        yield f'<wangcolor name="{kind}" color="#{colour}" tile="{plain}" probability="1"/>'
    for tile_id in range(COUNT):
        nw, ne, sw, se = (GROUND_KINDS.index(kind) + 1 for kind in corners_of(tile_id))
        yield f'<wangtile tileid="{tile_id}" wangid="0,{ne},0,{se},0,{sw},0,{nw}"/>'
    yield "</wangset></wangsets>"


def bake_ground(folder: Path) -> None:
    tiles = np.array([_picture(corners_of(tile_id)).astype(np.uint8) for tile_id in range(COUNT)])
    rows = tiles.reshape(COLUMNS, COLUMNS, TILE, TILE, 3).swapaxes(1, 2)
    sheet = Image.fromarray(rows.reshape(COLUMNS * TILE, COLUMNS * TILE, 3))
    sheet.quantize(dither=Image.Dither.NONE).save(folder / "ground.png", optimize=True)
    write_tileset(
        folder / "ground.tsx",
        {"tilewidth": TILE, "tileheight": TILE, "tilecount": COUNT, "columns": COLUMNS},
        _elements(),
    )
