"""Every prop that a map can be painted with: its sprites, and its tile in scenery.tsx."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PIL import Image

from game.content.levels.scenery import Habit
from tools.artgen.land import square, trees, village, wilds
from tools.artgen.land.bridge import bridge_clips, deck_picture
from tools.artgen.land.seasons import SEASONS
from tools.artgen.land.tsx import TILE, tile_element, write_tileset
from tools.artgen.model import PIXELS_PER_TILE, Model
from tools.artgen.render import SCENERY, Sprite, Style, render
from tools.artgen.sheet import write_sheet

COLUMNS = 8
CELL = (80, 104)  # Pixels of one tile's picture.
FOOT = (40, 80)  # Where in it the middle of the map's cell is.
_SOFT = Style(outline=1.0)
_STRAIGHT = Style(outline=1.3)


@dataclass(frozen=True)
class Entry:
    art: str
    build: Callable[[Model], None]
    habit: Habit
    variants: int = 1
    terrain: str | None = None
    style: Style = SCENERY


def _tree(name: str, build: Callable[[Model], None], variants: int) -> Entry:
    return Entry(f"land_trees/{name}", build, "tree", variants, "forest")


def _plant(name: str, build: Callable[[Model], None], style: Style = SCENERY) -> Entry:
    return Entry(f"land_decor/{name}", build, "plant", variants=3, style=style)


def _fixture(name: str, build: Callable[[Model], None], style: Style = SCENERY) -> Entry:
    return Entry(f"land_decor/{name}", build, "fixture", style=style)


def _fence(*arms: str) -> Entry:
    return _fixture("_".join(("fence", *arms)), partial(village.fence, arms=arms), _STRAIGHT)


def _field(name: str, build: Callable[[Model], None]) -> Entry:
    return Entry(f"land_decor/{name}", build, "fixture", variants=3, style=_SOFT)


DIRECTIONS = ("east_west", "north_south")
# Maps hold tile ids: the two bridges, then these in order. Add new entries at the end.
ENTRIES = (
    _tree("oak", trees.broadleaf, variants=6),
    _tree("pine", trees.pine, variants=5),
    _tree("birch", trees.birch, variants=3),
    _tree("autumn", partial(trees.broadleaf, ramp="autumn"), variants=3),
    _tree("apple", partial(trees.broadleaf, tone=0.06, fruit=True), variants=2),
    _tree("willow", trees.willow, variants=2),
    _tree("dead", trees.dead, variants=4),
    Entry("land_rocks/boulders", wilds.boulders, "boulder", variants=5, terrain="rock"),
    Entry("land_rocks/crag", wilds.crag, "boulder", variants=5, terrain="rock"),
    Entry("land_rocks/standing_stone", wilds.standing_stone, "fixture", 3, terrain="rock"),
    Entry("land_decor/fountain", village.fountain, "fixture", terrain="rock"),
    Entry("land_decor/well", village.well, "fixture", terrain="rock"),
    _plant("bush", wilds.bush),
    _plant("bush_white", partial(wilds.bush, bloom="linen")),
    _plant("bush_red", partial(wilds.bush, bloom="red")),
    _plant("bush_yellow", partial(wilds.bush, bloom="gold")),
    _plant("flowers_white", partial(wilds.flowers, ramp="linen"), _SOFT),
    _plant("flowers_red", partial(wilds.flowers, ramp="red"), _SOFT),
    _plant("flowers_violet", partial(wilds.flowers, ramp="violet"), _SOFT),
    _plant("tall_grass", wilds.tall_grass, Style(outline=0.6)),
    _plant("reeds", wilds.reeds, _SOFT),
    _plant("mushrooms", wilds.mushrooms),
    _plant("stones", wilds.stones),
    _plant("stump", wilds.stump),
    _plant("log", wilds.log),
    _plant("bones", wilds.bones),
    _fixture("totem", wilds.totem),
    _fixture("signpost", village.signpost),
    _fixture("lantern", village.lantern),
    _fixture("stores", village.stores),
    _fence("east", "west"),
    _fence("north", "south"),
    _fence("south", "east"),
    _fence("south", "west"),
    _fence("north", "east"),
    _fence("north", "west"),
    Entry("land_decor/wheat", village.wheat, "fixture", variants=3, style=Style(outline=0.6)),
    _field("cabbages", partial(village.crop_rows, ramp="leaf")),
    _field("pumpkins", partial(village.crop_rows, ramp="autumn")),
    _fixture("haystack", village.haystack),
    _fixture("scarecrow", village.scarecrow),
    Entry("land_decor/planter", square.planter, "fixture", variants=3),
    _fixture("bench", square.bench),
    Entry("land_decor/stall", square.stall, "fixture", variants=3),
    _fixture("handcart", square.handcart),
    _fixture("standard", square.standard),
)


def _clips(entry: Entry, name: str, first_seed: int) -> dict[str, list[Sprite]]:
    """Its variants, and the same again for each theme that changes them."""
    clips, style = defaultdict(list), replace(entry.style, coats=("glow",))
    for variant in range(entry.variants):
        model = Model(first_seed + variant)
        entry.build(model)
        clips[name].append(render(model, style))
        for theme, season in SEASONS.items():
            if season.changes(model):
                clips[f"{name}_{theme}"].append(season.render(model, style, variant))
    return clips


def _cell(sprite: Sprite) -> Image.Image:
    factor = PIXELS_PER_TILE // TILE
    cell = Image.new("RGBA", (CELL[0] * factor, CELL[1] * factor))
    corner = (FOOT[0] * factor - sprite.anchor[0], FOOT[1] * factor - sprite.anchor[1])
    cell.paste(sprite.image, corner)
    return cell.reduce(factor)


def bake_props(sprites: Path, tilesets: Path) -> None:
    sheets: dict[str, dict[str, list[Sprite]]] = defaultdict(dict, land_bridge=bridge_clips())
    tiles = [
        (
            f"bridge_{direction}",
            deck_picture(direction),
            {"art": "land_bridge/wooden", "habit": f"span_{direction}", "terrain": "bridge"},
        )
        for direction in DIRECTIONS
    ]
    for number, entry in enumerate(ENTRIES):
        subject, clip = entry.art.split("/")
        sheets[subject] |= _clips(entry, clip, number * 10)
        frames = sheets[subject][clip]
        terrain = {"terrain": entry.terrain} if entry.terrain else {}
        tiles.append((clip, frames[0], {"art": entry.art, "habit": entry.habit, **terrain}))
    for subject, clips in sheets.items():
        write_sheet(subject, clips, sprites)
    _write_tiles(tiles, tilesets)


def _write_tiles(tiles: list[tuple[str, Sprite, dict[str, str]]], folder: Path) -> None:
    width, height = CELL
    rows = -(-len(tiles) // COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * width, rows * height))
    body = [
        f'<tileoffset x="{TILE // 2 - FOOT[0]}" y="{height - FOOT[1] - TILE // 2}"/>',
        f'<image source="scenery.png" width="{sheet.width}" height="{sheet.height}"/>',
    ]
    for tile_id, (name, sprite, properties) in enumerate(tiles):
        sheet.paste(_cell(sprite), (tile_id % COLUMNS * width, tile_id // COLUMNS * height))
        body.append(tile_element(tile_id, properties, kind=name))
    sheet.save(folder / "scenery.png", optimize=True)
    write_tileset(
        folder / "scenery.tsx",
        {"tilewidth": width, "tileheight": height, "tilecount": rows * COLUMNS, "columns": COLUMNS},
        body,
    )
