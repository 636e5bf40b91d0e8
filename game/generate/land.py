"""The wild land: water, then crags, then woods."""

import numpy as np

from game.generate.grids import FULL, Field, Mask, gaps, grown, highest, rough, rounded, swell
from game.generate.plot import BARE, MEADOW, MOSS, SWAMP, WATER, Plot
from game.generate.tables import Country

_MEANDER = 26  # tiles between a river's widest swings
_TILES_PER_STREAM = 90


def shape_land(plot: Plot, country: Country, town_radius: int) -> None:
    dice, side = plot.dice, plot.side
    town = plot.around(plot.home, town_radius)
    # The wilds thin out towards the town, rather than stop at a circle.
    tame = np.maximum(10 * (town_radius + 8) - plot.from_home, 0) * 3
    plot.ground[highest(rough(dice, side, 16), 24)] = MEADOW
    plot.ground[highest(rough(dice, side, 12), 10) & ~town] = MOSS

    water = highest(rough(dice, side, 18) - tame, country.lakes)
    water = rounded(water | _rivers(plot, country.river, town_radius)) & ~town
    shore = gaps(water)
    mire = highest(rough(dice, side, 20), country.swamp) & (shore < 30 + swell(dice, side, 7) // 12)
    plot.ground[rounded(mire) & ~town] = SWAMP
    plot.ground[water] = WATER

    dry = ~plot.tiles_of(WATER, corners=1) & ~town
    _raise_crags(plot, country, tame + np.maximum(70 - shore, 0) * 4, dry & (shore > 30))
    _grow_woods(plot, country, tame, dry & (plot.props == BARE), shore)


def _rivers(plot: Plot, half_width: int, town_radius: int) -> Mask:
    """A river that passes the town on the roomier side, and streams that join it from beyond."""
    dice, side = plot.dice, plot.side
    if not half_width:
        return np.zeros((side, side), bool)
    turned = dice.roll(2)
    across, along = plot.home[::-1] if turned else plot.home
    mirrored = across > side // 2
    across = plot.size - across if mirrored else across
    y, x = np.ogrid[:side, :side]
    course = _course(plot)
    by_town = course[max(along - town_radius, 0) : along + town_radius].min()
    course += across + town_radius + 2 * half_width + dice.roll(4) - by_town
    beyond = x > course[:, None]
    swelling = swell(dice, side, 14) * 12 // FULL
    water = gaps(_edge(beyond)) < 10 * half_width - 8 + swelling
    streams = side // _TILES_PER_STREAM
    for stream in range(streams):
        mouth = side * (4 * stream + 1 + dice.roll(3)) // (4 * streams)
        water |= gaps(_edge(y > _course(plot) + mouth) & beyond) < 14 + swelling // 2
    water = water[:, ::-1] if mirrored else water
    return water.T if turned else water


def _course(plot: Plot) -> Field:
    """How far a river strays from a straight line, at each step along it."""
    wide, tight = (swell(plot.dice, plot.side, it)[0] - FULL // 2 for it in (_MEANDER, 11))
    slant = (plot.dice.roll(61) - 30) * (np.arange(plot.side) - plot.side // 2) // 100
    return np.asarray((wide * _MEANDER + tight * 9) // FULL + slant)


def _edge(mask: Mask) -> Mask:
    return grown(mask) & ~mask


def _raise_crags(plot: Plot, country: Country, lowered: Field, free: Mask) -> None:
    # Where one noise crosses its middle there are long ridges, which another breaks up.
    ridges = FULL // 2 - 2 * abs(rough(plot.dice, plot.side, 28) - FULL // 2)
    height = ridges + rough(plot.dice, plot.side, 20) - 2 * lowered
    rock = rounded(highest(height, country.crags + 1)) & free
    plot.put(rock, ["boulders", "boulders", "crag"])
    plot.put(rock & ~grown(~rock), ["crag", "crag", "crag", "boulders"])


def _grow_woods(plot: Plot, country: Country, tame: Field, free: Mask, shore: Field) -> None:
    dice, side = plot.dice, plot.side
    mire = plot.tiles_of(SWAMP)
    woods = highest(rough(dice, side, 18) - tame, country.woods) & ~mire
    strays = (grown(woods, 2) & plot.chance(90)) | plot.chance(6)
    plot.put((woods | strays) & free, country.trees, by=rough(dice, side, 24))
    plot.put(woods & free & plot.chance(70), country.trees)
    plot.put(free & (shore < 25) & plot.chance(45), ["willow"])
    plot.put(free & mire & plot.chance(35), ["dead", "willow"])
