"""What is drawn over a realm's map: its layers, the lords, and a planned ride."""

from collections import defaultdict
from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray

from game.content.realm.level import Square
from game.render.camera import Camera
from game.render.gl import strokes
from game.render.gl.shaders import Box, rectangles
from game.render.gl.sketch import Sketch
from game.render.layers.patterns import Pattern
from game.render.palette import CLEAR, CREAM, GOLD, INK, WHITE, Rgb, Rgba, faded
from game.render.realm import passages
from game.render.realm.layers import MIST, REACH, TUNNEL, RealmLayer
from game.render.realm.looks import banner_colour, lord_art
from game.render.sprites.atlas import Atlas
from game.rules.realm.hosts.model import MarchPurpose, Stage
from game.rules.realm.queries.chart import Chart, SeenLord, Standing
from game.rules.realm.queries.marches import March, Whose
from game.rules.realm.queries.rides import Ride
from game.rules.realm.state import Realm

_TOKEN_POINTS, _THREAT_SQUARES = 34, 4.5
_STALE_TURNS = 10


class Marks:
    """The sketches drawn over a realm's map, in drawing order."""

    def __init__(
        self, atlas: Atlas, camera: Camera, realm: Realm, chart: Chart, colour_blind: bool
    ) -> None:
        self._atlas, self._realm, self._chart, self._colour_blind = (
            atlas,
            realm,
            chart,
            colour_blind,
        )
        self.sketches = [Sketch(atlas, camera) for _ in range(4)]
        self._areas, self._lines, self._tokens, self._badges = self.sketches

    def show_layers(self, layers: Collection[str], reach: NDArray[np.bool_] | None) -> None:
        chart = self._chart
        if RealmLayer.MIST in layers:
            self._shade(chart.misty[0], faded(MIST, 0.5))
        if reach is not None:
            self._shade(squares := reach[0] | reach[1], faded(REACH, 0.22))
            self._fence(squares, faded(REACH))
        for at, held in chart.strongholds.items() if RealmLayer.ALLEGIANCES in layers else ():
            colour = self._colour(held.standing)
            box = _box(at.centre, 0.85)
            self._areas.plate(box, faded(colour, 0.25), faded(colour), rim_width=2.5, radius=40)
        for one, other in passages.links(chart) if RealmLayer.TUNNELS in layers else ():
            line = strokes.path([one.centre, other.centre], strokes.Pen(faded(TUNNEL), weight=1.5))
            self._lines.strokes.append(line)
            if one == other and chart.places[one.across.cell] >= 0:
                self._show_mouth(one.across)
        if RealmLayer.THREATS in layers:
            self._show_threats()

    def show_marches(self, marches: Iterable[March], house: int) -> None:
        """Draws each march as a straight line. An alliance's target gets a double ring."""
        for march in marches:
            is_hostile, end = march.whose is Whose.ENEMY, march.end.centre
            for host in march.hosts:
                standing = Standing.OWN if host.house == house else Standing.ALLIED
                colour = faded(self._colour(Standing.ENEMY if is_hostile else standing))
                is_back = host.stage is Stage.RETURNING
                pattern = (
                    Pattern.DOTS
                    if is_back
                    else Pattern.DASHES
                    if march.errand is MarchPurpose.HOLD
                    else Pattern.CHEVRONS
                )
                goal = host.start.centre if is_back else end
                self._lines.strokes.append(
                    strokes.path([host.at, goal], strokes.Pen(colour, pattern, flow=1, weight=1.1))
                )
                at = host.at[0] - 0.3, host.at[1] + 0.35
                self._badges.plate(
                    _box(at, 14 * self._badges.point), faded(CREAM), colour, rim_width=3, radius=40
                )
                self._badges.icon("realm_icons/host", at, 20)
            for half in (0.75, 0.95) if march.alliance else ():
                self._lines.plate(_box(end, half), CLEAR, faded(GOLD), rim_width=2.5, radius=40)

    def show_ride(self, ride: Ride) -> None:
        """Draws a planned ride: gold dashes for today's part, and dots for the rest."""
        points = [at.centre for at in (ride.start, *ride.squares)]
        today = strokes.Pen(faded(GOLD), Pattern.DASHES, flow=1, weight=1.2)
        later = strokes.Pen(faded(CREAM), Pattern.DOTS, flow=0.5)
        self._lines.strokes.append(strokes.path(points[: ride.today + 1], today))
        self._lines.strokes.append(strokes.path(points[ride.today :], later))
        self.outline(ride.squares[-1], faded(GOLD))

    def outline(self, at: Square, colour: Rgba) -> None:
        self._lines.plate(_box(at.centre, 0.5), CLEAR, colour, rim_width=2.5)

    def show_things(self, selected: int) -> None:
        chart, crowds = self._chart, defaultdict(list)
        self._lines.icon("icons/crown", _beside(self._realm.level.home_gate, 0.3, -0.45), 20)
        for at in set(chart.items.values()):
            self._lines.icon("realm_icons/sword", _beside(at, -0.3, -0.3), 20)
        for at, held in chart.strongholds.items():
            flag = faded(self._colour(held.standing))
            self._lines.icon("realm_figures/banner", _beside(at, -0.22, -0.55), 26, flag)
            if outpost := held.seen.outpost:
                self._lines.icon("realm_map/outpost", outpost.centre, 0.9 / self._lines.point)
        for it in chart.lords.values():
            if self._realm.turn - it.seen.turn <= _STALE_TURNS or self._realm.lords[it.id].role:
                crowds[it.seen.at[:2]].append(it)
        for crowd in crowds.values():
            first = max(
                crowd, key=lambda it: (it.id == selected, bool(self._realm.lords[it.id].role))
            )
            self._show_token(first, len(crowd), selected=first.id == selected)
            if len({it.seen.side for it in crowd if it.is_in_sight and not it.seen.at.below}) > 1:
                self._badges.icon("icons/slay", _beside(first.seen.at, -0.4, 0.4), 22)

    def _show_token(self, it: SeenLord, count: int, *, selected: bool) -> None:
        tokens, colour, opacity = (
            self._tokens,
            self._colour(it.standing),
            1 if it.is_in_sight else 0.55,
        )
        (x, y), half = it.seen.at.centre, min(_TOKEN_POINTS / 2 * tokens.point, 0.95)
        if (
            self._chart.strongholds.get(it.seen.at) and not selected
        ):  # The stronghold stays in view.
            x, y, half = x + 0.3, y + 0.3, half * 0.8
        if selected:
            tokens.plate(_box((x, y), half + 3 * tokens.point), faded(WHITE), radius=40)
        # An enemy's token is square, so that it differs by more than colour.
        fill, radius = faded(INK if it.seen.at.below else colour, opacity), 40
        radius = 3 if it.standing is Standing.ENEMY else radius
        tokens.plate(_box((x, y), half), fill, faded(INK, opacity), rim_width=1.5, radius=radius)
        faces = self._atlas.clip(
            "realm_faces", lord_art(self._realm.content, self._realm.lords[it.id])
        )
        left, top, right, bottom = self._atlas.extent(frame := faces[it.id % len(faces)])
        scale = 1.7 * half / max(right - left, bottom - top)
        anchor = x - (left + right) / 2 * scale, y - (top + bottom) / 2 * scale
        tokens.sprites.add(frame, anchor, scale=scale, tint=faded(WHITE, opacity))
        if count > 1:
            self._badges.number(str(count), (x + half * 0.5, y + half * 0.8), 17, faded(CREAM))

    def _show_mouth(self, at: Square) -> None:
        if self._realm.place_at(at).mouth:
            self._lines.plate(_box(at.centre, 0.6), CLEAR, faded(TUNNEL), rim_width=3, radius=40)

    def _show_threats(self) -> None:
        colour, realm = self._colour(Standing.ENEMY), self._realm
        enemies = (it.seen for it in self._chart.lords.values() if it.standing is Standing.ENEMY)
        centres = sorted({it.at.centre for it in enemies if realm.turn - it.turn <= _STALE_TURNS})
        pen = strokes.Pen(faded(colour), Pattern.CHEVRONS, flow=0.5)
        for centre in centres:
            fill = strokes.wash(centre, _THREAT_SQUARES, 1.5, faded(colour, 0.4))
            line = strokes.ring(centre, _THREAT_SQUARES, pen)
            if others := [(it, _THREAT_SQUARES) for it in centres if it != centre]:
                fill, line = strokes.outside(centre, _THREAT_SQUARES, fill, line, others)
            self._lines.washes.append(fill)
            self._lines.strokes.append(line)

    def _fence(self, squares: NDArray[np.bool_], colour: Rgba) -> None:
        half, padded = 1.75 * self._lines.point, np.pad(squares, 1)
        for axis, (east, south) in enumerate([(1, 0), (0, 1)]):
            for y, x in (np.argwhere(np.diff(padded, axis=axis)) - (south, east)).tolist():
                box = x - half, y - half, x + east + half, y + south + half
                self._areas.plate(box, colour, radius=0)

    def _shade(self, squares: NDArray[np.bool_], colour: Rgba) -> None:
        for box in rectangles(squares).tolist():
            self._areas.plate(box, colour, radius=0)

    def _colour(self, standing: Standing) -> Rgb:
        return banner_colour(standing, self._colour_blind)


def _box(centre: tuple[float, float], half: float) -> Box:
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def _beside(at: Square, east: float, south: float) -> tuple[float, float]:
    return at.centre[0] + east, at.centre[1] + south
