"""Draws the marks of the chosen layers, and finds the one under the cursor."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from game.content.geometry import Point, gap_to_line
from game.render.camera import Camera
from game.render.gl import strokes
from game.render.gl.occlusion import showing
from game.render.gl.shaders import Box, Records, touching
from game.render.gl.sketch import Sketch, text_width, tiles_per_point
from game.render.kingdom.figures import Figures
from game.render.kingdom.stage import Stage
from game.render.layers import LOOKS
from game.render.layers.banners import show_banner
from game.render.layers.look import Look, status_colour
from game.render.palette import CREAM, INK, PANEL, faded
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import join
from game.rules.kingdom.queries.layers import Banner, Layer, Mark, Path, Ring, Status, Tag

_FILL_TILES = 1.6
_UNDER_ITS_OWNER = 1.5
_LIT_WEIGHT = 1.45
# In points.
_TAG_HEIGHT, _TAG_TEXT, _TAG_ICON, _BADGE, _SLACK = 22, 15, 16, 17, 7


class LayerPainter:
    def __init__(self, atlas: Atlas, figures: Figures, top: Callable[[int], Point | None]) -> None:
        """`top` gives the place over an entity's head or roof."""
        self._atlas = atlas
        self._figures = figures
        self._top = top
        self._marks: list[tuple[Look, Mark]] = []
        self._colour_blind = False
        self._rings: tuple[object, Sketch] | None = None
        """The cached sketch of the rings, with the inputs that it was made from."""

    def set(self, marks: Mapping[Layer, Sequence[Mark]], *, colour_blind: bool) -> None:
        self._marks = [(LOOKS[layer], mark) for layer, each in marks.items() for mark in each]
        self._colour_blind, self._rings = colour_blind, None

    def show(self, stage: Stage) -> None:
        stage.lines.include(self._sketch_rings(stage))
        banners: list[Box] = []
        for look, mark in self._marks:
            if isinstance(mark, Path):
                self._show_path(stage, look, mark)
            elif isinstance(mark, Banner):
                colour = status_colour(mark.status, self._colour_blind)
                banners += filter(None, [show_banner(stage, mark, colour, banners)])
        for look, tag, box in self._tags(stage.tags.point):
            if stage.shows(box[:2], 100 * stage.tags.point):
                self._show_tag(stage.tags, look, tag, box, lit=stage.focus.lights(tag.owner))

    def pick_tag(self, camera: Camera, at: Point) -> int:
        for _, tag, (west, north, east, south) in self._tags(tiles_per_point(camera)):
            if west <= at[0] <= east and north <= at[1] <= south:
                return tag.owner
        return 0

    def pick_line(self, camera: Camera, at: Point) -> int:
        gaps = [(_gap(mark, at), mark.owner) for _, mark in self._marks if mark.owner]
        gap, owner = min(gaps, default=(math.inf, 0))
        return owner if gap < _SLACK * tiles_per_point(camera) else 0

    def _sketch_rings(self, stage: Stage) -> Sketch:
        focus = stage.focus
        inputs = stage.view, stage.hidden, stage.lines.point, focus.selected, focus.hovered
        if not self._rings or self._rings[0] != inputs:
            self._rings = inputs, (sketch := stage.new_sketch())
            for look, mark in self._marks:
                if isinstance(mark, Ring) and stage.shows(mark.centre, mark.radius + 2):
                    self._show_ring(sketch, look, mark, lit=focus.lights(mark.owner))
            _trim_rings(sketch, stage)
        return self._rings[1]

    def _show_ring(self, sketch: Sketch, look: Look, ring: Ring, *, lit: bool) -> None:
        colour = status_colour(ring.status, self._colour_blind)
        depth = _FILL_TILES * _weight(lit)
        fill = faded(colour, look.fill * _weight(lit))
        flow = 0.5 if ring.status is Status.TROUBLE else 0
        pen = strokes.Pen(faded(colour), look.pattern(ring.status), flow, _weight(lit))
        wash, line = (
            strokes.wash(ring.centre, ring.radius, depth, fill),
            strokes.ring(ring.centre, ring.radius, pen),
        )
        x, y = ring.centre[0], ring.centre[1] + ring.radius
        if not lit and (kin := self._merged_with(look, ring)):
            wash, line = strokes.outside(ring.centre, ring.radius, wash, line, kin)
            if any(math.dist((x, y), centre) < radius for centre, radius in kin):
                x, y = ring.centre[0], ring.centre[1] + _UNDER_ITS_OWNER
        sketch.washes.append(wash)
        sketch.strokes.append(line)
        sketch.icon(f"icons/{look.icon}", (x - 9 * sketch.point, y), _BADGE + 4)
        sketch.icon(f"signs/{ring.status}", (x + 9 * sketch.point, y), _BADGE, faded(colour))

    def _merged_with(self, look: Look, ring: Ring) -> list[tuple[Point, float]]:
        if not look.merges or ring.status is not Status.WELL:
            return []
        rings = (it for its, it in self._marks if its is look and isinstance(it, Ring))
        return [
            (it.centre, it.radius) for it in rings if it is not ring and it.status is ring.status
        ]

    def _show_path(self, stage: Stage, look: Look, path: Path) -> None:
        if len(path.points) < 2:
            return
        weight = _weight(stage.focus.lights(path.owner))
        line = look.line_colour(path.status, self._colour_blind)
        pen = strokes.Pen(faded(line), look.pattern(path.status), look.flow, weight)
        feet, first, last = self._figures.position(path.owner, 1), path.points[0], path.points[-1]
        at_start = feet is not None and math.dist(feet, first) <= math.dist(feet, last)
        segments = _path_mesh(path.points, pen, at_start)
        if walker := self._figures.position(path.owner):
            segments = strokes.tethered(segments, walker, at_start=at_start)
        stage.lines.strokes.append(segments)
        # Put the badge at a fixed point: the far end of a walk, or midway along a raid.
        middle = (first[0] + last[0]) / 2, (first[1] + last[1]) / 2
        place = (last if at_start else first) if walker else middle
        colour = status_colour(path.status, self._colour_blind)
        stage.lines.icon(f"signs/{path.status}", place, _BADGE, faded(colour))

    def _tags(self, point: float) -> Iterator[tuple[Look, Tag, Box]]:
        """Each tag with its box. One that would cover an earlier one moves up."""
        placed: list[Box] = []
        height = _TAG_HEIGHT * point
        for look, tag in self._marks:
            if not isinstance(tag, Tag):
                continue
            x, y = (not look.tags_below and self._top(tag.owner)) or (tag.at[0], tag.at[1] + height)
            text = text_width(self._atlas, f"{tag.number:,}") * _TAG_TEXT
            half = (_TAG_ICON + text + _BADGE + 12) * point / 2
            south = y - 3 * point
            for west, north, east, foot in sorted(placed, key=lambda box: -box[3]):
                if west < x + half and east > x - half and north < south < foot + height:
                    south = north
            placed.append((x - half, south - height, x + half, south))
            yield look, tag, placed[-1]

    def _show_tag(self, sketch: Sketch, look: Look, tag: Tag, box: Box, *, lit: bool) -> None:
        colour, point = status_colour(tag.status, self._colour_blind), sketch.point
        west, north, east, south = box
        middle = (north + south) / 2
        fill, rim_width = (faded(PANEL), 3.0) if lit else (faded(INK, 0.85), 1.4)
        sketch.plate(box, fill, faded(colour), rim_width=rim_width, radius=_TAG_HEIGHT)
        sketch.icon(f"icons/{look.icon}", (west + 11 * point, middle), _TAG_ICON)
        sketch.number(f"{tag.number:,}", (west + 22 * point, middle), _TAG_TEXT, faded(CREAM))
        sketch.icon(f"signs/{tag.status}", (east - 11 * point, middle), _BADGE - 1, faded(colour))


def _trim_rings(sketch: Sketch, stage: Stage) -> None:
    """Drop the ring segments that are out of view or hidden by panels."""
    if sketch.strokes:
        washes, lines = join(*sketch.washes), join(*sketch.strokes)
        boxes = strokes.ring_boxes(washes, lines, sketch.point)
        rows = touching(boxes, stage.view)
        rows = rows[showing(boxes[rows], stage.hidden)]
        sketch.washes, sketch.strokes = [washes.take(rows)], [lines.take(rows)]


def _weight(lit: bool) -> float:
    return _LIT_WEIGHT if lit else 1.0


@lru_cache(maxsize=128)
def _path_mesh(points: tuple[Point, ...], pen: strokes.Pen, loose_start: bool) -> Records:
    return strokes.path(points, pen, loose_start=loose_start)


def _gap(mark: Mark, at: Point) -> float:
    """The distance from a point to a mark's line."""
    if isinstance(mark, Ring):
        return abs(math.dist(at, mark.centre) - mark.radius)
    return gap_to_line(at, mark.points if isinstance(mark, Path) else ())
