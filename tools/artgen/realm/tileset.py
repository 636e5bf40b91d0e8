"""The Tiled tileset that a realm is painted with."""

from pathlib import Path

from PIL import Image, ImageDraw

from tools.artgen.framing import shrunk
from tools.artgen.land.tsx import TILE, write_tileset
from tools.artgen.realm.overhead import map_clips

TERRAINS = ("plains", "forest", "hills", "mountains", "wastes")
KINDS = (
    *TERRAINS,
    *("city", "fortress", "fountain", "gate", "hall", "hut", "palace", "pit", "stones", "temple"),
    *("tower", "tunnel", "great_fortress"),
)
"""In the order of their ids, which maps depend on."""
_SNOW = "#e2e8f6"


def _tile(kind: str) -> Image.Image:
    tile = Image.new("RGBA", (TILE, TILE), _SNOW if kind in TERRAINS else 0)
    if kind == "tunnel":
        bounds = (2, 2, TILE - 3, TILE - 3)
        ImageDraw.Draw(tile).rounded_rectangle(bounds, 8, "#80502e80", "#4d2c26b0", width=2)
    elif kind != "plains":
        picture = shrunk(map_clips()[kind][0].image, TILE).image
        tile.alpha_composite(picture, ((TILE - picture.width) // 2, (TILE - picture.height) // 2))
    return tile


def bake_tileset(folder: Path) -> None:
    strip = Image.new("RGBA", (TILE * len(KINDS), TILE))
    for tile_id, kind in enumerate(KINDS):
        strip.paste(_tile(kind), (tile_id * TILE, 0))
    strip.save(folder / "realm.png", optimize=True)
    write_tileset(
        folder / "realm.tsx",
        {"tilewidth": TILE, "tileheight": TILE, "tilecount": len(KINDS), "columns": len(KINDS)},
        [
            f'<image source="realm.png" width="{strip.width}" height="{strip.height}"/>',
            *(f'<tile id="{tile_id}" type="{kind}"/>' for tile_id, kind in enumerate(KINDS)),
        ],
    )
