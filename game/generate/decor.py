"""Scatters decor, which blocks no one, where each kind fits the land."""

from collections import Counter
from zlib import crc32

import numpy as np

from game.content.levels.scenery import Theme
from game.generate.grids import Mask, grown, highest, swell
from game.generate.plot import BARE, BLIGHT, MEADOW, PAVING, ROAD, SWAMP, WATER, Plot, scenery_tiles
from game.generate.recipe import Recipe
from game.generate.sites import PLACE
from game.generate.tables import tables

_MEADOW_ODDS = 30
_FURNITURE = (-2, -1, "planter"), (2, -1, "planter"), (-2, 2, "bench"), (2, 2, "stall")
_FLOWERS = "flowers_white", "flowers_red", "flowers_violet"
_BUSHES = "bush", "bush", "bush", "bush_white", "bush_red", "bush_yellow"


def choose_theme(recipe: Recipe) -> Theme:
    """Picks a theme without using the map's dice. Swamp favours autumn, and crags favour snow."""
    land = tables().terrains[recipe.terrain]
    odds: Counter[Theme] = Counter(
        {
            "meadow": _MEADOW_ODDS,
            "autumn_marsh": land.swamp + land.lakes + 4,
            "snow": land.crags * 2 + 6,
        }
    )
    return [*odds.elements()][crc32(f"{recipe.terrain} {recipe.seed}".encode()) % odds.total()]


def decorate(plot: Plot) -> None:
    def strew(where: Mask, per_thousand: int, *names: str) -> None:
        plot.put(where & plot.vacant() & plot.chance(per_thousand), names)

    blight = plot.tiles_of(BLIGHT, corners=1)
    plot.put(grown(blight, 3) & plot.props_of("forest") & plot.chance(600), ["dead"])
    strew(blight, 110, "bones", "bones", "stones", "stump")
    green, clumps = ~blight, highest(swell(plot.dice, plot.side, 4), 25)
    strew(grown(plot.tiles_of(WATER), 2) & clumps & green, 450, "reeds")
    strew(plot.tiles_of(SWAMP), 130, "reeds", "reeds", "tall_grass", "mushrooms")
    strew(grown(plot.props_of("rock"), 2), 110, "stones", "stones", "tall_grass")
    strew(grown(plot.props_of("forest")) & green, 80, *_BUSHES, "mushrooms", "stump", "log")
    beds = plot.tiles_of(MEADOW) & clumps & plot.vacant() & plot.chance(330)
    plot.put(beds, _FLOWERS, by=swell(plot.dice, plot.side, 9))
    strew(green, 14, "tall_grass", "tall_grass", "bush", "stones", "flowers_white")
    verge = grown(plot.tiles_of(ROAD, corners=1)) & plot.vacant()
    for place in (it for it in plot.things if it.kind == PLACE):
        y, x = (verge & plot.block(place.area.grown(3)) & plot.inland(1)).nonzero()
        if len(x):
            plot.stamp((x[0], y[0]), "signpost")
    _furnish_square(plot)


def _furnish_square(plot: Plot) -> None:
    """Places props around the fountain.

    It rolls no dice, so it cannot affect what the rules see.
    """
    free = plot.tiles_of(PAVING, ROAD, corners=3) & (plot.props == BARE) & ~plot.built(1)
    for y, x in np.argwhere(plot.props == scenery_tiles()["fountain"].id).tolist():
        for east, south, name in _FURNITURE:
            if free[y + south, x + east]:
                plot.stamp((x + east, y + south), name)
