"""The bar over a large fight, which shows how many stand on each side and who is the stronger."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from game.content.geometry import Point
from game.render.gl.shaders import Box
from game.render.gl.sketch import text_width
from game.render.kingdom.stage import Stage
from game.render.palette import BLUE, CREAM, INK, RED, WHITE, faded
from game.rules.kingdom.queries.clashes import Clash

_LEAST_FIGHTERS = 8
_STAYS_TO = 5  # A bar that is up stays until this few are left, so that it does not flicker.
_SAME_FIGHT = 10.0  # Tiles.
_ABOVE = 4.4  # Tiles over the northmost feet.
_ABOVE_A_BOSS = 6.4  # It clears the boss's own bar, and the flag of its bounty.
_SLACK = 1.5  # Tiles that a fight may drift before its bar follows.
_EASING = 5.0  # A second.
_HALF_WIDTH, _HALF_HEIGHT, _FIGURES, _WING = 42, 11, 14, 27  # Points.
_MARGIN = 4  # Points between a bar and a panel, or the top of the view.


@dataclass
class _Bar:
    clash: Clash
    goal: Point
    at: Point
    share: float


class Balances:
    def __init__(self) -> None:
        self._bars: list[_Bar] = []
        self._seconds = 0.0

    def set(self, clashes: Sequence[Clash]) -> None:
        earlier, self._bars = self._bars, []
        for clash in clashes:
            bar = next((it for it in earlier if math.dist(it.goal, clash.top) < _SAME_FIGHT), None)
            if clash.own.fighters + clash.foe.fighters < (_STAYS_TO if bar else _LEAST_FIGHTERS):
                continue
            if bar:
                earlier.remove(bar)
                bar.clash = clash
                bar.goal = bar.goal if math.dist(bar.goal, clash.top) < _SLACK else clash.top
            self._bars.append(bar or _Bar(clash, clash.top, clash.top, clash.balance))

    @property
    def counted(self) -> list[int]:
        """The ids of the units that the bars count."""
        return [unit for bar in self._bars for unit in bar.clash.units]

    def show(self, stage: Stage) -> None:
        step = 1 - math.exp(-_EASING * abs(stage.seconds - self._seconds))
        self._seconds = stage.seconds
        for bar in self._bars:
            (x, y), (goal_x, goal_y) = bar.at, bar.goal
            bar.at = x + (goal_x - x) * step, y + (goal_y - y) * step
            bar.share += (bar.clash.balance - bar.share) * step
            if stage.shows(bar.at, 4):
                _show_bar(stage, bar)


def _show_bar(stage: Stage, bar: _Bar) -> None:
    sketch, point = stage.balances, stage.balances.point
    above = _ABOVE_A_BOSS if bar.clash.has_boss else _ABOVE
    x, y = bar.at[0], bar.at[1] - (1 if stage.far else above * stage.stature)
    y = max(y - _HALF_HEIGHT * point, stage.view[1] + (_HALF_HEIGHT + _MARGIN) * point)
    counts = str(bar.clash.own.fighters), str(bar.clash.foe.fighters)
    widths = [text_width(stage.atlas, it) * _FIGURES * point for it in counts]
    half, down = _HALF_WIDTH * point, _HALF_HEIGHT * point
    wing = max(_WING * point, max(widths) + 10 * point)
    x, y = _clear_of_panels(stage, (x, y), half + wing + _MARGIN * point, down + _MARGIN * point)
    box = x - half - wing, y - down, x + half + wing, y + down
    sketch.plate(box, faded(INK, 0.88), faded(CREAM, 0.7), rim_width=1.2, radius=_HALF_HEIGHT)
    split, top, bottom = x + half * (2 * bar.share - 1), y - 5 * point, y + 5 * point
    sketch.plate((x - half, top, split, bottom), faded(BLUE), radius=2)
    sketch.plate((split, top, x + half, bottom), faded(RED), radius=2)
    sketch.plate(
        (x - point, top - 3 * point, x + point, bottom + 3 * point), faded(WHITE), radius=1
    )
    for text, width, side in zip(counts, widths, (-1, 1), strict=True):
        middle = x + side * (half + wing / 2 - point)
        sketch.number(text, (middle - width / 2, y), _FIGURES, faded(CREAM))


def _clear_of_panels(stage: Stage, at: Point, across: float, down: float) -> Point:
    """The nearest centre in view at which a box that reaches this far lies under no panel."""
    barred = [(w - across, n - down, e + across, s + down) for w, n, e, s in stage.panels]
    if not any(_holds(it, at) for it in barred):
        return at
    west, north, east, south = stage.view
    xs = [x for it in barred for x in it[::2] if west + across <= x <= east - across]
    ys = [y for it in barred for y in it[1::2] if north + down <= y <= south - down]
    places = sorted(product([at[0], *xs], [at[1], *ys]), key=lambda it: math.dist(it, at))
    return next((place for place in places if not any(_holds(it, place) for it in barred)), at)


def _holds(box: Box, at: Point) -> bool:
    return box[0] < at[0] < box[2] and box[1] < at[1] < box[3]
