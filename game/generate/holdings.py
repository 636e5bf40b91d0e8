"""Where the holdings are. They are placed last, so that they move nothing else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.geometry import Rect
from game.generate.foes import war_band
from game.generate.grids import Field, Mask, best, gaps, speckle
from game.generate.plot import MEADOW, PAVING, ROAD, WATER, Plot, Thing
from game.generate.sites import CHEST, PLACE
from game.generate.tables import Holdings
from game.rules.dice import Dice

_BRIDGE = "bridge"
_MARGIN = 2  # open tiles all round one, so that it closes no way
_YARD = 4  # tiles beyond its walls that are cleared, for towers and an office
_AT_A_BRIDGE, _NEAR_ITS_TERRAIN, _NEAR_A_ROAD, _ROOMY = 8, 14, 8, 30
_AT_THE_ROADSIDE = 3
_MOST_GUARDS = 7


def place_holdings(plot: Plot, content: Content, reached: Mask, plan: Holdings, dice: Dice) -> None:
    """Places as many as fit, each farther than the last. The nearest earns, and has no guards."""
    count = plot.size // plan.tiles_each + 1
    farthest = max(plot.size * plan.farthest_percent // 100, plan.nearest)
    placed: list[Thing] = []
    for kind in _kinds(content, dice, 3 * count):
        rank, building = len(placed), content.buildings[kind]
        meant = plan.nearest + (farthest - plan.nearest) * rank // max(count - 1, 1)
        if rank == count:
            return
        plans = (plan, _cramped(plan)) if rank < plan.known else (plan,)
        sites = (_site(plot, content, building, reached, it, meant, dice) for it in plans)
        if area := next(filter(None, sites), None):
            is_guarded = rank and dice.roll(100) < plan.guarded_percent
            guards = _guards(plot, content, area, plan) if is_guarded else ()
            placed.append(Thing(kind, area, solid=True, guards=guards, known=rank < plan.known))
            plot.things.append(placed[-1])
            yard = plot.around(area.door_tile, _YARD) | plot.block(area.grown(_YARD - 1))
            plot.clear(yard & ~plot.props_of("rock") & ~plot.props_of(_BRIDGE))
            plot.ground[yard & (plot.ground < MEADOW)] = MEADOW


def _cramped(plan: Holdings) -> Holdings:
    """What the first few make do with, on land that has little room."""
    return replace(plan, apart=plan.apart // 2, from_lairs=plan.from_lairs * 3 // 4)


def _kinds(content: Content, dice: Dice, count: int) -> Iterator[str]:
    """Each kind once, and then those again that have an income. The first two have one."""
    kinds = {kind: it for kind, it in content.buildings.items() if it.holding}
    used: Counter[str] = Counter()
    for turn in range(count):
        left = [it for it in kinds if kinds[it].levels[0].income or not used[it]]
        if not (rarest := [it for it in left if used[it] == min(map(used.__getitem__, left))]):
            return
        earners = [it for it in rarest if kinds[it].levels[0].income and turn < 2]
        steady = [it for it in earners if _terrain_of(kinds[it]) != _BRIDGE and not turn]
        used[kind := dice.pick(steady or earners or rarest)] += 1
        yield kind


def _terrain_of(building: BuildingType) -> str:
    return building.holding.beside if building.holding else ""


def _site(
    plot: Plot,
    content: Content,
    building: BuildingType,
    reached: Mask,
    plan: Holdings,
    meant: int,
    dice: Dice,
) -> Rect | None:
    (width, height), terrain = building.size, _terrain_of(building)
    roads = plot.tiles_of(ROAD, PAVING, corners=1)
    chests = plot.block(*(it.area for it in plot.things if it.kind == CHEST))
    dry = reached & plot.walkable() & ~plot.tiles_of(WATER, corners=1) & ~chests
    lairs = [it.area for it in _lairs(plot, content)]
    lairs += [it.area for it in plot.things if it.kind in content.units]
    places = gaps(plot.block(*(it.area for it in plot.things if it.kind == PLACE)))
    others = gaps(plot.block(*(it.area for it in plot.things if it.solid)))
    free = _fits(dry, building.size, _MARGIN) & _fits(~roads, building.size, 0)

    def at_door(field: Field) -> Field:
        return np.roll(field, (-height, -((width - 1) // 2)), axis=(0, 1))

    from_home = at_door(plot.from_home)
    free &= from_home >= 10 * plan.nearest
    free &= at_door(gaps(plot.block(*lairs))) >= 10 * plan.from_lairs
    free &= at_door(np.minimum(others, places)) >= 10 * plan.apart
    score = 2 * np.minimum(at_door(others), 10 * _ROOMY) + speckle(dice, plot.side) // 12
    from_road = at_door(gaps(roads))
    score -= 3 * abs(from_home - 10 * meant) + np.maximum(from_road - 10 * _NEAR_A_ROAD, 0)
    if terrain:
        beside = plot.tiles_of(WATER) if terrain == "water" else plot.props_of(terrain)
        away = at_door(gaps(beside))
        score -= 2 * np.minimum(away, 10 * _NEAR_ITS_TERRAIN)
        if terrain == _BRIDGE:
            free &= (away <= 10 * _AT_A_BRIDGE) & (from_road <= 10 * _AT_THE_ROADSIDE)
    corner = best(score, free)
    return Rect(*corner, width, height) if corner else None


def _fits(tiles: Mask, size: tuple[int, int], margin: int) -> Mask:
    """The corners at which a footprint, with a margin round it, lies wholly on these tiles."""
    width, height = (side + 2 * margin for side in size)
    padded = np.pad(tiles, ((margin, height), (margin, width)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, (height, width))
    return np.asarray(windows[: len(tiles), : len(tiles)].all(axis=(2, 3)))


def _lairs(plot: Plot, content: Content) -> list[Thing]:
    return [it for it in plot.things if it.solid and content.buildings[it.kind].lair]


def _guards(plot: Plot, content: Content, area: Rect, plan: Holdings) -> tuple[str, ...]:
    """Kin of the nearest lair, the more of them the farther from the castle."""
    kin = min(_lairs(plot, content), key=lambda it: it.area.distance(area))
    worth = int(plot.from_home[area.door_tile[::-1]]) * plan.guards_per_tile // 10
    return tuple(Counter(war_band(content, kin.kind, worth)).elements())[:_MOST_GUARDS]
