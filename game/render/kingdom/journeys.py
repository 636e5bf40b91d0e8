"""The ways that lie ahead of travellers, and where they end. Both are drawn over the fog."""

from collections.abc import Callable

from game.content.geometry import Point
from game.render.gl import strokes
from game.render.kingdom.buildings import box_of
from game.render.kingdom.stage import Stage
from game.render.layers.patterns import Pattern
from game.render.palette import PINK, faded
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.survey import Survey

_WALKING = strokes.Pen(faded(PINK, 0.9), Pattern.DASHES, flow=0.8)
_WAITING = strokes.Pen(faded(PINK, 0.7), Pattern.DOTS)


def show_journeys(stage: Stage, survey: Survey, position: Callable[[int], Point | None]) -> None:
    for area in survey.destinations:
        if stage.shows(area.centre, max(area.width, area.height)):
            stage.lines.plate(
                box_of(area, 0), faded(PINK, 0.14), faded(PINK), rim_width=2, radius=10
            )
            stage.signs.icon("icons/road", area.centre, 34)
    for it in (each for each in survey.travellers if each.way):
        pen = _WALKING if it.step is Step.TRAVELLING else _WAITING
        way = [position(it.id) or it.at, *it.way]
        stage.lines.strokes.append(strokes.path(way, pen, loose_start=True))
