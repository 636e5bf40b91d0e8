"""Where the lairs, the boss, the glade for trade, the ways out and the chests are."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game import limits
from game.content.catalogue import Content
from game.content.geometry import Rect, Tile
from game.generate.foes import LARGEST_BAND
from game.generate.grids import FULL, Mask, best, gaps, gaps_to, grown, speckle
from game.generate.plot import BLIGHT, MEADOW, ROAD, WATER, NoRoomError, Plot, Thing
from game.generate.tables import Layout

PLACE, CHEST, TRADE_GLADE = "place", "chest", "trade_glade"
_BAND = 4  # tiles by which a site may be farther than was meant
_ROOMY = 45  # tiles between sites beyond which more is no better
_BOSS_GAP = 6
_RING = ((-3, -1), (-1, -3), (2, -3), (4, -1), (4, 2), (-3, 2))
_HIDING_PLACES = (
    ("standing_stone",),
    ("stump", "log", "stump"),
    ("mushrooms",),
    ("stores", "fence_east_west", "haystack", "bones"),
)


def open_trade_glade(plot: Plot, content: Content, layout: Layout) -> None:
    """Clears a glade just far enough from the castle for a trading post."""
    posts = (it.trade for it in content.buildings.values() if not it.holding)
    needs = [int(it.least_distance) for it in posts if it]
    if not needs or plot.size < layout.trade_from_size or min(needs) > plot.size * 2 // 3:
        return
    x, y = _site(plot, _dry(plot, 8), max(min(needs) + 5, layout.nearest_lair), layout)
    glade = plot.around((x, y), 6)
    plot.clear(glade)
    plot.ground[glade & (plot.ground != WATER)] = MEADOW
    plot.stamp((x - 4, y), "well")
    plot.stamp((x + 4, y), "stores")
    plot.things.append(Thing(PLACE, Rect(x, y + 2, 1, 1), TRADE_GLADE))


def place_lairs(
    plot: Plot, content: Content, kinds: Sequence[str], layout: Layout, farthest_percent: int
) -> None:
    """Places the lairs, each farther from the castle and better held than the one before."""
    sizes = [content.buildings[kind].size for kind in kinds]
    dry = _dry(plot, max(map(max, sizes)) // 2 + 4)
    nearest = layout.nearest_lair + plot.size // 20
    reach = int(np.max(plot.from_home, where=dry, initial=0)) * 8 // 100
    farthest, last = min(reach, layout.farthest_lair), 0
    for rank, (kind, size) in enumerate(zip(kinds, sizes, strict=True)):
        meant = nearest + max(farthest - nearest, 0) * rank // max(len(kinds) - 1, 1)
        x, y = at = _site(plot, dry, max(meant, last + 1), layout)
        last = int(plot.from_home[y, x]) // 10
        _blight(plot, at, max(size) // 2 + 2)
        percent = 100 + (farthest_percent - 100) * rank // max(len(kinds) - 1, 1)
        lair = Thing(kind, Rect.around(at, size), solid=True)
        plot.things.append(_reinforced(lair, content, percent) if percent != 100 else lair)


def _reinforced(thing: Thing, content: Content, percent: int) -> Thing:
    kind = content.buildings[thing.kind]
    assert kind.lair

    def scaled(figure: int, most: int = limits.NUMBER) -> int:
        return min(figure * percent // 100, max(figure, most))

    return replace(
        thing,
        garrison=scaled(kind.lair.capacity, LARGEST_BAND),
        sallies=tuple(scaled(it, LARGEST_BAND) for it in kind.lair.sallies),
        chest=scaled(kind.lair.chest),
    )


def place_boss(plot: Plot, content: Content, kind: str, hp: int) -> None:
    """Places the boss in a ring of stones by the farthest lair, on the side away from the town."""
    lair = [it for it in plot.things if it.solid][-1]
    beside = gaps(plot.block(lair.area)) // 10 == _BOSS_GAP
    at = best(plot.from_home, beside & _dry(plot, 5) & ~plot.built(_BOSS_GAP - 2))
    if not at:
        raise NoRoomError
    _blight(plot, at, 3)
    _ring(plot, at, ("standing_stone", "totem"))
    plot.things.append(Thing(kind, Rect(*at, 1, 1), content.units[kind].boss, hp=hp))


def open_ways_out(plot: Plot, layout: Layout) -> None:
    """Marks an exit at each map edge that has room for one, well away from the town."""
    first, length, last = plot.size // 6, plot.size * 2 // 3, plot.size - 3
    edges = {
        "north": Rect(first, 2, length, 1),
        "east": Rect(last, first, 1, length),
        "south": Rect(first, last, length, 1),
        "west": Rect(2, first, 1, length),
    }
    free = gaps(plot.ground == WATER) > 40
    free &= plot.from_home >= 10 * layout.nearest_lair
    from_middle = gaps_to((plot.size // 2, plot.size // 2), plot.side)
    for quarter, edge in edges.items():
        room = gaps(plot.block(*(it.area for it in plot.things)))
        score = np.minimum(room, 250) - from_middle + speckle(plot.dice, plot.side) // 12
        if at := best(score, plot.block(edge) & free & (room > 100)):
            plot.clear(plot.around(at, 3))
            x, y = ({2: 0, last: plot.size}.get(axis, axis) for axis in at)
            plot.ground[Rect.spanning(at, (x, y)).cells] = ROAD
            plot.things.append(Thing(PLACE, Rect(*at, 1, 1), f"{quarter}_road"))


def hide_chests(plot: Plot, reached: Mask, layout: Layout) -> None:
    """Places chests at small landmarks off the roads. Farther chests hold more gold."""
    free = reached & _dry(plot, 6) & ~grown(plot.props_of("rock") | plot.tiles_of(ROAD), 5)
    free &= plot.from_home > 10 * (layout.town_radius + 8)
    least, most = layout.chest_gold
    for _chest in range(plot.size // layout.tiles_per_chest):
        room = gaps(plot.block(*(it.area for it in plot.things)))
        score = np.minimum(room, 10 * _ROOMY) + speckle(plot.dice, plot.side) // 8
        if at := best(score, free & (room > 10 * layout.apart)):
            share = int(plot.from_home[at[1], at[0]] * FULL // plot.from_home.max())
            gold = (least + (most - least) * share // FULL) // 10 * 10
            plot.clear(plot.around(at, 3) & ~plot.props_of("bridge"))
            plot.things.append(Thing(CHEST, Rect(*at, 1, 1), gold=gold))
            _ring(plot, at, plot.dice.pick(_HIDING_PLACES))


def _dry(plot: Plot, margin: int) -> Mask:
    return (gaps(plot.ground == WATER) >= 10 * margin) & plot.inland(margin)


def _site(plot: Plot, free: Mask, distance: int, layout: Layout) -> Tile:
    """The roomiest free tile just beyond `distance` from the castle."""
    room = gaps(plot.block(*(it.area for it in plot.things)))
    bands = (plot.from_home // 10 - distance) // _BAND
    score = np.minimum(room, 10 * _ROOMY) + speckle(plot.dice, plot.side) // 20 - FULL * bands
    at = best(score, free & (bands >= 0) & (room >= 10 * layout.apart))
    if not at:
        raise NoRoomError
    return at


def _blight(plot: Plot, at: Tile, radius: int) -> None:
    plot.clear(plot.around(at, radius + 2))
    plot.ground[plot.around(at, radius) & (plot.ground != WATER)] = BLIGHT


def _ring(plot: Plot, at: Tile, names: Sequence[str]) -> None:
    for index, (east, south) in enumerate(_RING):
        plot.stamp((at[0] + east, at[1] + south), names[index % len(names)])
