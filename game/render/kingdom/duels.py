"""The lines from the unit in focus to its target, and from those who attack it."""

import math
from collections.abc import Callable

from game.content.geometry import Point
from game.render.gl import strokes
from game.render.kingdom.stage import Stage
from game.render.layers.patterns import Pattern
from game.render.palette import GOLD, faded, side_colour
from game.rules.kingdom.queries.survey import Survey

_CLEARANCE = 0.35  # Tiles by which a line stops short of the feet at each end.
_MOST = 16


def show_duels(stage: Stage, survey: Survey, position: Callable[[int], Point | None]) -> None:
    for attacker, target in reversed(stage.focus.duels[:_MOST]):
        start, end, unit = position(attacker), position(target), survey.units.get(attacker)
        if not (start and end and unit):
            continue
        if stage.focus.lights(attacker):
            pen = strokes.Pen(faded(GOLD), Pattern.CHEVRONS, flow=1.5, weight=0.9)
            _ring_round(stage, end, survey, target)
        else:
            colour = side_colour(is_own=unit.owner == survey.viewer)
            pen = strokes.Pen(faded(colour, 0.85), Pattern.CHEVRONS, flow=1.5, weight=0.55)
        cut = min(_CLEARANCE / max(math.dist(start, end), 0.01), 0.2)
        ends = [_between(start, end, it) for it in (cut, 1 - cut)]
        stage.lines.strokes.append(strokes.path(ends, pen, loose_start=True))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _ring_round(stage: Stage, at: Point, survey: Survey, target: int) -> None:
    """Four corners that close on the target."""
    unit, lines = survey.units.get(target), stage.lines
    half = (unit.type.radius + 0.3) * stage.stature if unit else 0.7
    half += 2 * stage.pulse(1.5) * lines.point
    pen, arm = strokes.Pen(faded(GOLD), weight=0.7), half * 0.55
    lines.strokes.append(strokes.brackets(at, half, arm, pen))
