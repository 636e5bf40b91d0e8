"""From a recipe to a level, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np
import scipy

from game.content.catalogue import Content
from game.content.levels.mission import GoalKind, Mission
from game.errors import InputError
from game.generate import sites
from game.generate.decor import decorate
from game.generate.foes import choose_boss, choose_lairs
from game.generate.grids import Mask, grown
from game.generate.holdings import place_holdings
from game.generate.land import shape_land
from game.generate.mission import write_mission
from game.generate.plot import WATER, NoRoomError, Plot
from game.generate.recipe import Recipe
from game.generate.roads import lay_roads
from game.generate.tables import tables
from game.generate.town import choose_home, found_town, settle
from game.rules.dice import Dice

_ATTEMPTS = 80
_FEWEST_LAIRS = 2


@dataclass(frozen=True)
class Skirmish:
    recipe: Recipe
    plot: Plot
    mission: Mission


def make_skirmish(recipe: Recipe, content: Content, town: Sequence[str] = ()) -> Skirmish:
    """Generates a skirmish, retrying with new land whenever it is cramped or cut off.

    `town` lists buildings to add to the usual homes. A skirmish code does not record them.
    """
    # Other enemies or another goal leave the water, woods and crags as they are, if they fit.
    lands = Dice(recipe.seed ^ crc32(f"{recipe.terrain} {recipe.size}".encode()) << 32)
    for _attempt in range(_ATTEMPTS):
        try:
            return _attempt_with(Dice(lands.roll(2**64)), recipe, content, town)
        except NoRoomError:
            continue
    raise InputError.worded(
        recipe.code, "the lairs do not fit on a map of this size; try a larger one"
    )


def _attempt_with(dice: Dice, recipe: Recipe, content: Content, town: Sequence[str]) -> Skirmish:
    layout, enemies = tables().layout, tables().enemies[recipe.enemies]
    plot = Plot(recipe.size, dice, choose_home(recipe.size, dice))
    shape_land(plot, tables().terrains[recipe.terrain], layout.town_radius)
    found_town(plot, content)
    sites.open_trade_glade(plot, content, layout)

    count = max(recipe.size // layout.tiles_per_lair + 1 + enemies.extra_lairs, _FEWEST_LAIRS)
    lairs = choose_lairs(content, dice, count, enemies.mightiest_lair)
    sites.place_lairs(plot, content, lairs, layout, enemies.farthest_lair_percent)
    if tables().goals[recipe.goal].goal.kind is GoalKind.SLAY:
        sites.place_boss(plot, content, *choose_boss(content, dice, enemies.mightiest_boss))
    sites.open_ways_out(plot, layout)

    # Highways come first, so that the tracks to the lairs branch off them.
    ends = sorted(plot.things[1:], key=lambda it: it.kind != sites.PLACE)
    lay_roads(plot, [(it.approach[0], it.approach[1] + it.solid) for it in ends])
    settle(plot, content, town, layout.homes)
    _fill_crannies(plot)
    sites.hide_chests(plot, _reached(plot), layout)
    decorate(plot)

    reached = _reached(plot)
    if not all(reached[it.approach[::-1]] for it in plot.things):
        raise NoRoomError
    mission = write_mission(plot, content, recipe, lairs)
    place_holdings(plot, content, reached, tables().holdings, dice)
    return Skirmish(recipe, plot, mission)


def _reached(plot: Plot) -> Mask:
    """The tiles connected to the castle's door by paths at least two tiles wide."""
    block = np.ones((2, 2), bool)
    regions, _count = scipy.ndimage.label(scipy.ndimage.binary_erosion(plot.walkable(), block))
    x, y = plot.things[0].approach
    home = regions[y + 1, x]  # a block is known by its south-east tile
    return np.asarray(scipy.ndimage.binary_dilation((regions == home) & (regions > 0), block))


def _fill_crannies(plot: Plot) -> None:
    """Fills unreachable gaps among the crags with boulders, since they would trap a crowd."""
    cut_off = plot.walkable() & ~_reached(plot) & ~plot.tiles_of(WATER, corners=1)
    plot.put(cut_off & grown(plot.props_of("rock")) & ~plot.built(2), ["boulders"])
