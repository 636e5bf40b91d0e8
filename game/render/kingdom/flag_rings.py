"""The rings on the ground round keep-away flags and rally flags."""

import math

from game.content.geometry import Point
from game.render.gl import strokes
from game.render.kingdom.stage import Stage
from game.render.layers.patterns import Pattern
from game.render.palette import AMBER, ICE, faded

_SIGNS = 6


def show_keep_away_ring(stage: Stage, centre: Point, radius: float) -> None:
    """Its signs tell it from the other rings without the help of colour."""
    if not stage.shows(centre, radius + 1):
        return
    sketch, (x, y) = stage.lines, centre
    sketch.washes.append(strokes.wash(centre, radius, min(radius, 2.5), faded(AMBER, 0.4)))
    sketch.strokes.append(strokes.ring(centre, radius, strokes.Pen(faded(AMBER), weight=1.2)))
    for angle in (place * math.tau / _SIGNS for place in range(_SIGNS)):
        at = x + math.cos(angle) * radius, y + math.sin(angle) * radius
        sketch.icon("icons/keep_away", at, 24)


def show_rally_ring(stage: Stage, centre: Point, radius: float) -> None:
    if stage.shows(centre, radius + 1):
        pen = strokes.Pen(faded(ICE), Pattern.DASHES)
        stage.lines.washes.append(strokes.wash(centre, radius, 1.6, faded(ICE, 0.3)))
        stage.lines.strokes.append(strokes.ring(centre, radius, pen))
