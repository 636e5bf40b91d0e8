"""What is not there yet: planned roads, and whatever the player is about to place."""

from collections.abc import Sequence

from game.content.geometry import Point, Rect, Tile
from game.render import strokes
from game.render.buildings import box_of, show_reach
from game.render.focus import Ghost
from game.render.palette import CREAM, GREEN, RED, WHITE, faded
from game.render.patterns import Pattern
from game.render.rewards import flag_scale, show_flag
from game.render.sketch import Sketch
from game.render.stage import Stage

_EARTH = 216, 181, 118
_REFUSED_TINT = 255, 130, 120


def show_plans(stage: Stage, planned_roads: Sequence[Tile], walker: Point | None) -> None:
    """`walker` is where the selected unit stands."""
    focus, signs = stage.focus, stage.signs
    for tile in planned_roads:
        if stage.shows(tile, 1):
            box = box_of(Rect(*tile, 1, 1), -0.1)
            stage.ground.plate(box, faded(_EARTH, 0.45), faded(CREAM, 0.6), rim_width=1.2)
    for tile, allowed in focus.road:
        _show_plot(signs, Rect(*tile, 1, 1), allowed=allowed)
        if not allowed:
            signs.icon("signs/trouble", (tile[0] + 0.5, tile[1] + 0.5), 13, faded(RED))
    if focus.ghost:
        _show_ghost(stage, focus.ghost)
    if focus.flag:
        show_flag(stage, *focus.flag, flag_scale(signs.point), faded(WHITE, 0.8))
    if focus.aim and walker:
        pen = strokes.Pen(faded(CREAM, 0.7), Pattern.DOTS, flow=0.6, weight=0.8)
        signs.strokes.append(strokes.path([walker, focus.aim], pen, loose_start=True))
        disc = stage.atlas.clip("props", "disc").start
        signs.sprites.add(disc, focus.aim, scale=22 * signs.point, tint=pen.colour)


def _show_plot(sketch: Sketch, area: Rect, *, allowed: bool) -> None:
    colour = GREEN if allowed else RED
    sketch.plate(box_of(area, -0.03), faded(colour, 0.35), faded(colour), rim_width=2)


def _show_ghost(stage: Stage, ghost: Ghost) -> None:
    signs, area = stage.signs, ghost.footprint
    if ghost.reach:
        show_reach(signs, area, ghost.reach)
    _show_plot(signs, area, allowed=ghost.allowed)
    _show_plot(signs, Rect(*area.door_tile, 1, 1), allowed=ghost.allowed)
    tint = faded(WHITE, 0.82) if ghost.allowed else faded(_REFUSED_TINT, 0.7)
    signs.sprites.add(stage.atlas.clip(ghost.art, "level_1").start, area.centre, tint=tint)
    size = 0.7 / signs.point
    if ghost.allowed:
        signs.icon("icons/upgrade", area.door, size)  # An arrow into the door.
    else:
        signs.icon("signs/trouble", area.door, size, faded(RED))
