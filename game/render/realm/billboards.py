"""The billboards in a lord's view: land, sites, mist, creatures and armies. Needs no OpenGL."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.content.realm.catalogue import PlaceKind
from game.content.realm.level import Square
from game.render.gl.shaders import Records
from game.render.palette import GOLD, OPAQUE, WHITE, Rgba, faded
from game.render.realm.looks import banner_colour, lord_art, place_art, variant
from game.render.realm.pose import Pose
from game.render.sprites.atlas import Atlas
from game.rules.dice import whim
from game.rules.realm.entities import Lord
from game.rules.realm.queries.chart import Chart, SeenLord
from game.rules.realm.state import Realm

_BOARD = np.dtype(
    [
        ("square", "i4", 2),
        ("shift", "f4", 2),  # east and south of the square's middle
        ("stance", "f4", 2),  # to the right, and nearer, as the viewer sees it
        ("lift", "f4"),
        ("frame", "i4"),
        ("frames", "i4"),
        ("scale", "f4"),
        ("tint", "u1", 4),
        ("living", "?"),
    ]
)
_REACH, _DECOR_REACH, _TUNNEL_REACH = 13, 5, 3
_MOST_LORDS, _LORD_GAP, _IN_FRONT = 5, 0.2, 0.36
_FAR_GROWTH = 0.1  # Figures shrink more slowly than the land, or no army would be seen from afar.
_BESIDE, _CLOSE = 0.36, 0.55  # where strangers on the viewer's own square are shown
_WAVES_PER_SECOND = 6


@dataclass(frozen=True)
class _Scatter:
    count: int
    spread: float
    scale: tuple[float, float]


_SCATTERS = {
    "plains": _Scatter(2, 0.48, (0.5, 0.95)),
    "forest": _Scatter(3, 0.34, (0.8, 1.15)),
    "mountains": _Scatter(1, 0.12, (0.8, 1.12)),
}
_USUAL = _Scatter(1, 0.1, (0.9, 1.15))


class Billboards:
    def __init__(
        self,
        atlas: Atlas,
        realm: Realm,
        chart: Chart,
        viewer: Lord,
        trail: Sequence[Square],
        colour_blind: bool,
    ) -> None:
        self._atlas, self._realm, self._chart, self._colour_blind = (
            atlas,
            realm,
            chart,
            colour_blind,
        )
        self._rows: list[tuple[object, ...]] = []
        for at in _squares_about(realm, here := viewer.at):
            if not at.below:
                self._add_land(at, here)
            if at in trail:
                disc, size = atlas.clip("props", "disc").start, 0.16 if at == trail[-1] else 0.08
                self._add(at, disc, stance=(0, 0.47), scale=size, tint=faded(GOLD))
            self._add_life(at)
        self._first_close = len(self._rows)
        strangers = [it for it in chart.lords_at(here) if it.seen.side != chart.side]
        for aside, lord in zip((-_BESIDE, _BESIDE), strangers, strict=False):
            self._add_lord(here, lord, aside, with_army=False, nearer=-_CLOSE)
        self._boards = np.array(self._rows, _BOARD)

    def seen_from(self, pose: Pose, spread: float, seconds: float) -> tuple[Records, Records]:
        """The billboards in view, the farthest first, and the position of each."""
        boards, forward = self._boards.copy(), np.array(pose.forward)
        right, middles = forward[::-1] * (-1, 1), boards["square"] + 0.5
        from_lord = np.hypot(*(middles - pose.at).T)
        growth = np.where(boards["living"], 1 + np.maximum(from_lord - 1.5, 0) * _FAR_GROWTH, 1)
        stance = boards["stance"] * np.column_stack([growth, np.full_like(growth, not pose.below)])
        places = middles + boards["shift"] + stance[:, :1] * right - stance[:, 1:] * forward
        depth, side = (places - pose.eye) @ forward, (places - pose.eye) @ right
        shown = np.interp(from_lord, (0.35, 0.85), (0, 1)) * np.interp(depth, (0.45, 0.8), (0, 1))
        shown[self._first_close :] = from_lord[self._first_close :] < 0.1
        boards["tint"][:, 3] = boards["tint"][:, 3] * shown
        boards["scale"] *= growth
        boards["frame"] += int(seconds * _WAVES_PER_SECOND) % boards["frames"]
        # Draw figures next to the viewer later, so that scenery on neighbouring squares cannot hide
        # them.
        order = np.argsort(boards["living"] * (from_lord < 1.5) - depth, kind="stable")
        order = order[((shown > 0) & (abs(side) < depth * spread + 1))[order]]
        return boards[order], places[order]

    def _add_land(self, at: Square, here: Square) -> None:
        realm, chart, atlas = self._realm, self._chart, self._atlas
        if (number := chart.places[at.cell]) < 0:
            return
        name = realm.level.legend[number]
        art = place_art(realm.content, name)
        if realm.content.places[name].kind is PlaceKind.SITE:
            self._add(at, (frame := atlas.clip("realm_sites", art).start))
            if held := chart.strongholds.get(at):
                for east, south in atlas.points(frame).get("pennant_team", ()):
                    tint = faded(banner_colour(held.standing, self._colour_blind))
                    self._add_banner(at, (east, -0.01), tint, lift=-south - 0.13, scale=0.75)
        elif number or at.steps_to(here) <= _DECOR_REACH:
            scatter, frames = _SCATTERS.get(art, _USUAL), atlas.clip("realm_land", art)
            for index in range(scatter.count):
                angle = (whim(at.x, at.y) + index / scatter.count) * math.tau
                far = scatter.spread * (0.6 + 0.4 * whim(at.x, at.y, index, 1))
                scale = float(np.interp(whim(at.x, at.y, index, 2), (0, 1), scatter.scale))
                shift = math.cos(angle) * far, math.sin(angle) * far
                self._add(at, variant(frames, at, index), shift=shift, scale=scale)
        if chart.misty[at.cell]:
            wisp = variant(atlas.clip("realm_land", "mist"), at)
            self._add(at, wisp, stance=(0, 0.45), scale=1.25, tint=faded(WHITE, 0.85))

    def _add_life(self, at: Square) -> None:
        chart, atlas, content = self._chart, self._atlas, self._realm.content
        lords = sorted(chart.lords_at(at), key=lambda it: not self._realm.lords[it.id].role)
        for place, lord in enumerate(lords[:_MOST_LORDS]):
            aside = (place + 1) // 2 * (-1) ** place + 0.5 * (len(lords) == 2)
            self._add_lord(at, lord, aside * _LORD_GAP, with_army=place < 2)
        if (number := chart.encounters[at.cell]) >= 0:
            frame = atlas.clip("realm_figures", [*content.encounters.values()][number].art).start
            self._add(at, frame, stance=(0.4 * bool(lords), _IN_FRONT), scale=0.72, living=True)
        if at in chart.items.values():
            frame = atlas.clip("realm_figures", "item").start
            self._add(at, frame, stance=(-0.24, _IN_FRONT + 0.06), living=True)

    def _add_lord(
        self, at: Square, it: SeenLord, aside: float, *, with_army: bool, nearer: float = _IN_FRONT
    ) -> None:
        content, lord, atlas = self._realm.content, self._realm.lords[it.id], self._atlas
        if it.seen.men and with_army and not at.below:
            army = atlas.clip("realm_figures", f"army_{content.peoples[lord.people].art}").start
            self._add(at, army, stance=(aside * 2.2, nearer - 0.12), living=True)
        tint = faded(banner_colour(it.standing, self._colour_blind))
        self._add_banner(at, (aside + 0.07, nearer - 0.05), tint, scale=1.15, living=True)
        clip = f"{lord_art(content, lord)}_{'mounted' if it.seen.mounted else 'foot'}"
        self._add(at, atlas.clip("realm_figures", clip).start, stance=(aside, nearer), living=True)

    def _add_banner(
        self,
        at: Square,
        stance: tuple[float, float],
        tint: Rgba,
        *,
        scale: float,
        lift: float = 0,
        living: bool = False,
    ) -> None:
        frames = self._atlas.clip("realm_figures", "banner")
        self._rows.append(
            (at[:2], (0, 0), stance, lift, frames[0], len(frames), scale, tint, living)
        )

    def _add(
        self,
        at: Square,
        frame: int,
        *,
        shift: tuple[float, float] = (0, 0),
        stance: tuple[float, float] = (0, 0),
        scale: float = 1,
        tint: Rgba = OPAQUE,
        living: bool = False,
    ) -> None:
        self._rows.append((at[:2], shift, stance, 0, frame, 1, scale, tint, living))


def _squares_about(realm: Realm, here: Square) -> Iterator[Square]:
    """The squares in viewing range. In a tunnel, only those in a straight line along a passage."""
    if not here.below:
        span = range(-_REACH, _REACH + 1)
        squares = (Square(here.x + x, here.y + y) for y in span for x in span)
        yield from (at for at in squares if realm.level.holds(at) and math.dist(at, here) <= _REACH)
        return
    yield here
    for heading in range(len(here.around())):
        at = here
        while realm.is_open(at := at.ahead(heading)) and at.steps_to(here) <= _TUNNEL_REACH:
            yield at
