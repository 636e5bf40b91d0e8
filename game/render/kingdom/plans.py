"""What is not there yet: planned roads, and whatever the player is about to place."""

import math

from game.content.geometry import Point, Rect, Tile, centre_of
from game.render.gl import strokes
from game.render.gl.sketch import Sketch
from game.render.kingdom.buildings import box_of, show_reach
from game.render.kingdom.flag_rings import show_keep_away_ring, show_rally_ring
from game.render.kingdom.focus import Ghost
from game.render.kingdom.rewards import KEEP_AWAY, flag_scale, show_flag
from game.render.kingdom.stage import Stage
from game.render.kingdom.walls import wall_clip
from game.render.layers.patterns import Pattern
from game.render.palette import CREAM, GOLD, GREEN, INK, RED, VIOLET, WHITE, Rgba, faded
from game.rules.kingdom.queries.survey import Survey

_EARTH, _STONE = (216, 181, 118), (150, 155, 175)
_REFUSED_TINT = 255, 130, 120
_KEEP_OUT_BAND, _KEEP_OUT_SIGN_GAP = 46, 190  # Points.


def show_plans(stage: Stage, survey: Survey, walker: Point | None) -> None:
    """`walker` is where the selected unit stands."""
    focus, signs = stage.focus, stage.signs
    _show_staked(stage, survey.planned_roads, faded(_EARTH, 0.45))
    _show_staked(stage, survey.planned_walls, faded(_STONE, 0.7))
    for tile, allowed in focus.road:
        _show_plot(signs, Rect(*tile, 1, 1), allowed=allowed)
        if not allowed:
            signs.icon("signs/trouble", (tile[0] + 0.5, tile[1] + 0.5), 13, faded(RED))
    _show_pieces(stage, survey)
    if focus.spell:
        _show_spell(signs, *focus.spell)
    if focus.ghost:
        _show_ghost(stage, focus.ghost)
    if focus.rally:
        show_rally_ring(stage, *focus.rally)
    if focus.keep_away:
        show_keep_away_ring(stage, *focus.keep_away)
        show_flag(stage, KEEP_AWAY, focus.keep_away[0], flag_scale(signs.point), faded(WHITE, 0.8))
    if focus.flag:
        show_flag(stage, *focus.flag, flag_scale(signs.point), faded(WHITE, 0.8))
    if focus.aim and walker:
        pen = strokes.Pen(faded(CREAM, 0.7), Pattern.DOTS, flow=0.6, weight=0.8)
        signs.strokes.append(strokes.path([walker, focus.aim], pen, loose_start=True))
        disc = stage.atlas.clip("props", "disc").start
        signs.sprites.add(disc, focus.aim, scale=22 * signs.point, tint=pen.colour)


def _show_staked(stage: Stage, tiles: tuple[Tile, ...], fill: Rgba) -> None:
    for tile in tiles:
        if stage.shows(tile, 1):
            box = box_of(Rect(*tile, 1, 1), -0.1)
            stage.ground.plate(box, fill, faded(CREAM, 0.6), rim_width=1.2)


def _show_pieces(stage: Stage, survey: Survey) -> None:
    if pieces := dict(stage.focus.pieces):
        walls = {*pieces, *(it.footprint[:2] for it in survey.buildings.values() if it.type.wall)}
        for tile in sorted(pieces, key=lambda tile: tile[1]):
            frame = stage.atlas.clip(
                pieces[tile], wall_clip(stage.atlas, pieces[tile], tile, walls)
            )
            stage.signs.sprites.add(frame.start, centre_of(tile), tint=faded(WHITE, 0.82))


def _show_spell(sketch: Sketch, at: Point, radius: float, allowed: bool) -> None:
    colour = VIOLET if allowed else RED
    sketch.washes.append(strokes.wash(at, radius, min(radius, 2.5), faded(colour, 0.45)))
    pattern = Pattern.SOLID if allowed else Pattern.DOTS
    sketch.strokes.append(strokes.ring(at, radius, strokes.Pen(faded(colour), pattern)))


def _show_plot(sketch: Sketch, area: Rect, *, allowed: bool) -> None:
    colour = GREEN if allowed else RED
    sketch.plate(box_of(area, -0.03), faded(colour, 0.35), faded(colour), rim_width=2)


def _show_ghost(stage: Stage, ghost: Ghost) -> None:
    signs, area = stage.signs, ghost.footprint
    if ghost.keep_out:
        _show_keep_out(stage, *ghost.keep_out)
    if ghost.supply:
        _show_supply(stage.lines, area.centre, ghost.supply)
    if ghost.spell_range:
        pen = strokes.Pen(faded(VIOLET), Pattern.DASHES)
        stage.lines.strokes.append(strokes.ring(area.centre, ghost.spell_range, pen))
    if ghost.route:
        pen = strokes.Pen(faded(GOLD), Pattern.DASHES, flow=1.4)
        stage.lines.strokes.append(strokes.path(ghost.route, pen))
    for link in ghost.links:
        stage.lines.strokes.append(
            strokes.path(link, strokes.Pen(faded(GOLD), Pattern.DASHES, 1.4))
        )
    if ghost.reach:
        show_reach(signs, area, ghost.reach)
    _show_plot(signs, area, allowed=ghost.allowed)
    _show_plot(signs, Rect(*area.door_tile, 1, 1), allowed=ghost.allowed)
    opacity = 0.4 if ghost.obstacles else 0.7  # Thin enough to see what is in the way.
    tint = faded(WHITE, 0.82) if ghost.allowed else faded(_REFUSED_TINT, opacity)
    signs.sprites.add(stage.atlas.clip(ghost.art, "level_1").start, area.centre, tint=tint)
    size = 0.7 / signs.point
    if ghost.allowed:
        signs.icon("icons/upgrade", area.door, size)  # An arrow into the door.
    else:
        signs.icon("signs/trouble", area.door, size, faded(RED))
    for x, y in ghost.obstacles:
        box = box_of(Rect(x, y, 1, 1), -0.03)
        stage.tags.plate(box, faded(INK, 0.1), faded(CREAM), rim_width=2)
        stage.tags.icon("signs/trouble", (x + 0.8, y + 0.2), size * 0.65, faded(RED))


def _show_supply(sketch: Sketch, centre: Point, radius: float) -> None:
    sketch.washes.append(strokes.wash(centre, radius, 1.6, faded(GREEN, 0.26)))
    sketch.strokes.append(strokes.ring(centre, radius, strokes.Pen(faded(GREEN))))
    sketch.icon("icons/shop", (centre[0], centre[1] + radius), 21)


def _show_keep_out(stage: Stage, centre: Point, radius: float) -> None:
    """A red band with crosses on its inner side, so that any stretch shows which side is barred."""
    sketch = stage.lines
    band = min(_KEEP_OUT_BAND * sketch.point, radius)
    sketch.washes.append(strokes.wash(centre, radius, band * 1.6, faded(RED, 0.55)))
    sketch.strokes.append(strokes.ring(centre, radius, strokes.Pen(faded(RED), weight=1.4)))
    count = math.ceil(math.tau * radius / (_KEEP_OUT_SIGN_GAP * sketch.point))
    inner = radius - band / 2
    for index in range(count):
        angle = index * math.tau / count
        at = centre[0] + math.cos(angle) * inner, centre[1] + math.sin(angle) * inner
        if stage.shows(at, band):
            sketch.icon("signs/trouble", at, 20, faded(RED))
