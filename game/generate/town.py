"""The castle, its square, and the farms round them."""

from collections.abc import Sequence

import numpy as np

from game.content.catalogue import Content
from game.content.geometry import Rect, Tile
from game.errors import InputError
from game.generate.grids import best, gaps, gaps_to, grown, speckle
from game.generate.plot import PAVING, ROAD, NoRoomError, Plot, Thing
from game.rules.dice import Dice

_TO_FOUNTAIN = 4
_RINGS = 8, 14  # tiles from the castle; only a town of more than homes spills into the second


def choose_home(size: int, dice: Dice) -> Tile:
    """Picks the castle's tile off centre, more so on a small map, so that some land is far away."""
    x, y = (size * 3 // 10 + dice.roll(size // 5 - 11) for _axis in range(2))
    return dice.pick((x, size - x)), dice.pick((y, size - y))


def found_town(plot: Plot, content: Content) -> None:
    seat = next((kind for kind, it in content.buildings.items() if it.seat), None)
    if not seat:
        raise InputError("skirmish", "the game and its mods define no castle")
    (x, y), (width, height) = plot.home, content.buildings[seat].size
    area = Rect(x - width // 2, y - height, width, height)
    plot.things.append(Thing(seat, area, "castle", solid=True))
    square = gaps(plot.block(Rect(*_fountain(plot), 2, 2)))  # the four corners of its tile
    plot.ground[square <= 32] = ROAD
    plot.ground[square <= 23] = PAVING


def settle(plot: Plot, content: Content, town: Sequence[str], homes: Sequence[str]) -> None:
    """Places homes beside the roads, and the town's decor. The roads must already be laid."""
    x, y = _fountain(plot)
    plot.stamp((x, y), plot.dice.pick(("fountain", "well")))
    for east in (-3, 3):
        for south in (-3, 3):
            plot.stamp((x + east, y + south), "lantern")
    for kind in (*town, *(it for it in homes if it in content.buildings)):  # a mod may remove one
        size, rings = content.buildings[kind].size, _RINGS if town else _RINGS[:1]
        area = next(filter(None, (_lot(plot, size, it, by_road=True) for it in rings)), None)
        if not area:
            raise NoRoomError
        plot.things.append(Thing(kind, area, solid=True))
    for crop in ("wheat", plot.dice.pick(("cabbages", "pumpkins"))):
        if area := _lot(plot, (6, 5), 13):
            _sow(plot, area, crop)
    if area := _lot(plot, (5, 3), 16):
        orchard = plot.block(area)
        orchard[(area.y + 1) % 2 :: 2] = orchard[:, (area.x + 1) % 2 :: 2] = False
        plot.put(orchard, ["apple"])


def _fountain(plot: Plot) -> Tile:
    x, y = plot.things[0].area.door_tile
    return x, y + _TO_FOUNTAIN


def _lot(plot: Plot, size: tuple[int, int], distance: int, *, by_road: bool = False) -> Rect | None:
    """A vacant block, about so far from the castle."""
    vacant = plot.vacant() & ~plot.built(3) & plot.inland(2)
    blocks = np.lib.stride_tricks.sliding_window_view(vacant, size[::-1]).all(axis=(2, 3))
    fits = np.pad(blocks, ((0, size[1] - 1), (0, size[0] - 1)))
    middle = plot.home[0] - size[0] // 2, plot.home[1] - size[1] // 2
    miss = abs(gaps_to(middle, plot.side) - 10 * distance)
    score = speckle(plot.dice, plot.side) // 40 - miss
    if by_road:  # doors face south
        score += 40 * np.roll(grown(plot.tiles_of(ROAD)), -size[1], axis=0)
    corner = best(score, fits & (miss < 60))
    return Rect(*corner, *size) if corner else None


def _sow(plot: Plot, area: Rect, crop: str) -> None:
    """Places a fenced field, open to the south."""
    left, top, right = area.x, area.y, area.x + area.width - 1
    plot.put(plot.block(area._replace(height=area.height - 1)), ["fence_north_south"])
    plot.put(plot.block(area._replace(height=1)), ["fence_east_west"])
    plot.put(plot.block(area.grown(-1)), [crop])
    plot.stamp((left, top), "fence_south_east")
    plot.stamp((right, top), "fence_south_west")
    plot.stamp((left + 2, top + 2), "scarecrow")
    plot.stamp((right, top + area.height - 1), "haystack")
