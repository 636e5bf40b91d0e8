"""Living units: where each stands between two ticks, and which frame it shows."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.units import Role
from game.content.geometry import Point
from game.render.camera import Camera
from game.render.gl.sketch import ON_THE_GROUND
from game.render.kingdom.annotations import (
    DISC_WIDTH,
    annotate,
    is_marked_as_fleeing,
    mark_the_fleeing,
    needs_annotating,
)
from game.render.kingdom.gait import BLOW_TICKS, Gait
from game.render.kingdom.stage import Stage
from game.render.kingdom.status_looks import tint_of
from game.render.palette import WHITE, health_colour, team_colour
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import new_sprites
from game.rules.kingdom.queries.survey import SeenUnit, Survey

_CYCLE_TILES = 1.3  # Two steps.
_IDLE_TICKS = 7.0
_FLASH_TICKS = 0.9
_SLACK_POINTS = 9.0  # How far from a figure a click still takes it.
_MARKER_POINTS = {Role.HERO: 17, Role.MONSTER: 14, Role.COLLECTOR: 14, Role.CARAVAN: 14}
_SMALL_MARKER_POINTS, _BOSS_POINTS = 9, 22
_FLYING_HEIGHT = 0.9

_FIGURE = np.dtype(
    [
        ("id", "i8"),
        ("at", "f8", 2),
        ("stride", "f8", 2),
        ("walked", "f8"),
        ("loop", "i4", 2),  # The first frame and the length of its walk, or of its idling.
        ("walking", "?"),
        ("blow", "i4", 2),
        ("acted_at", "f8"),
        ("hurt_at", "f8"),
        ("team", "u1", 3),
        ("disc", "f4"),
        ("height", "f4"),
        ("lift", "f4"),
        ("scale", "f4"),
        ("tint", "u1", 3),
        ("marker", "f4"),
        ("noted", "?"),
        ("fleeing", "?"),
        ("health", "f4"),
        ("health_colour", "u1", 3),
        ("hero", "?"),
        ("boss", "?"),
    ]
)


def hit_flash(now: float, hurt_at: NDArray[np.float64]) -> NDArray[np.float64]:
    age = now - hurt_at
    return np.where(age > 0, np.maximum(1 - age / _FLASH_TICKS, 0) * 0.45, 0)


class Figures:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._clip = cache(self._find_clip)
        self._units: list[SeenUnit] = []
        self._rows: dict[int, int] = {}
        self._gaits: dict[int, Gait] = {}
        self._figures = np.zeros(0, _FIGURE)
        self._drawn = np.zeros((0, 2))
        self._on_screen = False
        self._stature = 1.0

    def update(self, survey: Survey) -> None:
        # Until the next frame, units stay where the last one showed them, unless that is long ago.
        drawn = dict(zip(self._rows, self._drawn.tolist(), strict=True)) if self._on_screen else {}
        self._on_screen = False
        self._units = list(survey.units.values())
        self._rows = {unit.id: row for row, unit in enumerate(self._units)}
        self._gaits = {unit.id: self._gaits.get(unit.id) or Gait(unit.at) for unit in self._units}
        self._figures = np.array([self._figure(unit, survey) for unit in self._units], _FIGURE)
        places = [drawn.get(unit.id, unit.at) for unit in self._units]
        self._drawn = np.array(places, float).reshape(-1, 2)

    def facing(self, unit: int) -> str:
        return self._gaits[unit].facing if unit in self._gaits else "south"

    def position(self, unit: int, fraction: float | None = None) -> Point | None:
        """Its feet as last drawn, or as they would be drawn at `fraction`."""
        if (row := self._rows.get(unit)) is None:
            return None
        place = self._drawn[row]
        if fraction is not None:
            place = self._figures["at"][row] - self._figures["stride"][row] * (1 - fraction)
        return float(place[0]), float(place[1])

    def top(self, unit: int) -> Point | None:
        if (feet := self.position(unit)) is None:
            return None
        return feet[0], feet[1] - self._height(self._rows[unit])

    def pick(self, camera: Camera, at: Point, *, generous: bool) -> int:
        """The nearest unit whose body is at a place or, if generous, close by it."""
        heights = self._figures["height"] * self._stature
        east = at[0] - self._drawn[:, 0]
        south = at[1] - self._drawn[:, 1] + heights / 2
        slack = _SLACK_POINTS / camera.scale + 0.1 if generous else 0.1
        misses = np.hypot(
            east / (np.maximum(heights / 4, 0.4) + slack), south / (heights / 2 + slack)
        )
        if not len(misses) or misses.min() > 1:
            return 0
        return self._units[int(misses.argmin())].id

    def show(self, stage: Stage) -> None:
        figures = self._figures
        self._drawn = figures["at"] - figures["stride"] * (1 - stage.fraction)
        self._on_screen = True
        self._stature = 0.4 if stage.far else stage.stature  # A marker lies flat.
        west, north, east, south = stage.view
        xs, ys = self._drawn.T
        seen = (xs > west - 2) & (xs < east + 2) & (ys > north - 1) & (ys < south + 3)
        if stage.far:
            self._show_markers(stage, np.flatnonzero(seen))
        else:
            self._show_bodies(stage, np.flatnonzero(seen))
        self._show_health(stage, seen)
        fleeing = np.flatnonzero(seen & figures["fleeing"])
        heights = figures["height"][fleeing, None] * self._stature
        mark_the_fleeing(stage, self._drawn[fleeing] - heights * (0, 1))
        noted, focus = figures["noted"].copy(), stage.focus
        lit = self._rows.keys() & (focus.selected, focus.hovered, *focus.willing)
        noted[[self._rows[unit] for unit in lit]] = True
        for row in np.flatnonzero(seen & noted).tolist():
            x, y = self._drawn[row].tolist()
            annotate(stage, self._units[row], (x, y), self._height(row))

    def _height(self, row: int) -> float:
        return float(self._figures["height"][row]) * self._stature

    def _find_clip(self, art: str, action: str, facing: str) -> tuple[int, int]:
        """Art without a clip for carrying walks, and without one for blows stands."""
        if not self._atlas.has(art, f"{action}_{facing}"):
            action = {"carry": "walk", "attack": "idle"}.get(action, action)
        frames = self._atlas.clip(art, f"{action}_{facing}")
        return frames.start, len(frames)

    def _figure(self, unit: SeenUnit, survey: Survey) -> tuple[object, ...]:
        gait, art, role = self._gaits[unit.id], unit.type.art, unit.type.role
        gait.follow(unit, survey.tick)
        lift = _FLYING_HEIGHT * unit.type.flies
        action = ("carry" if unit.laden else "walk") if gait.walking else "idle"
        return (
            unit.id,
            unit.at,
            unit.stride,
            gait.walked,
            self._clip(art, action, gait.facing),
            gait.walking,
            self._clip(art, "attack", gait.facing),
            unit.acted_at,
            unit.hurt_at,
            team_colour(role, unit.owner, survey.viewer),
            0 if role is Role.VILLAGER else unit.type.radius * DISC_WIDTH,
            -self._atlas.extent(self._clip(art, "idle", "south")[0])[1] * unit.type.scale + lift,
            lift,
            unit.type.scale,
            tint_of(unit) if unit.statuses else WHITE,
            _BOSS_POINTS if unit.type.boss else _MARKER_POINTS.get(role, _SMALL_MARKER_POINTS),
            needs_annotating(unit),
            is_marked_as_fleeing(unit),
            health := min(unit.hp / unit.max_hp, 1),
            health_colour(health, hostile=role is Role.MONSTER),
            role is Role.HERO,
            bool(unit.type.boss),
        )

    def _show_health(self, stage: Stage, seen: NDArray[np.bool_]) -> None:
        figures, signs, ids = self._figures, stage.signs, self._figures["id"]
        hurt = (figures["health"] < 1) & (figures["hero"] | (not stage.far))
        lit = (ids == stage.focus.selected) | (ids == stage.focus.hovered)
        if len(rows := np.flatnonzero(seen & (hurt | lit) & ~figures["boss"])):
            width, below = (22, 11) if stage.far else (26, 6)
            at = self._drawn[rows] + (0, below * signs.point)
            signs.bars(at, width, figures["health"][rows], figures["health_colour"][rows])

    def _show_bodies(self, stage: Stage, rows: NDArray[np.intp]) -> None:
        figures = self._figures.take(rows)
        walked = figures["walked"] - np.hypot(*figures["stride"].T) * (1 - stage.fraction)
        cycles = np.where(figures["walking"], walked / _CYCLE_TILES, stage.now / _IDLE_TICKS)
        cycles += figures["id"] * 0.618  # Keeps a crowd out of step.
        blow = (stage.now + 1 - figures["acted_at"]) / BLOW_TICKS
        striking = (blow >= 0) & (blow < 1)
        first, length = np.where(striking[:, None], figures["blow"], figures["loop"]).T

        bodies = new_sprites(len(rows))
        bodies["position"], bodies["scale"] = self._drawn[rows], figures["scale"] * stage.stature
        bodies["lift"] = figures["lift"] * stage.stature
        bodies["tint"][:, :3] = figures["tint"]
        bodies["frame"] = first + (np.where(striking, blow, cycles) * length).astype(int) % length
        glow = (figures["id"] == stage.focus.hovered) * stage.glow(stage.focus.hovered)
        bodies["flash"] = np.maximum(hit_flash(stage.now, figures["hurt_at"]), glow)
        bodies["silhouette"][:, :3], bodies["silhouette"][:, 3] = figures["team"], 255
        stage.world.extend(bodies)

        discs = new_sprites(len(rows))
        discs["position"], discs["scale"] = bodies["position"], figures["disc"] * stage.stature
        discs["frame"] = self._atlas.clip("props", "disc").start
        discs["tint"][:, :3], discs["tint"][:, 3] = figures["team"], 215
        discs["sort_bias"] = ON_THE_GROUND
        stage.world.extend(discs.compress(figures["disc"] > 0))

    def _show_markers(self, stage: Stage, rows: NDArray[np.intp]) -> None:
        rows = rows[np.argsort(self._figures["marker"][rows], kind="stable")]
        figures, frame = self._figures.take(rows), self._atlas.clip("props", "marker").start
        markers = new_sprites(len(rows))
        markers["position"], markers["frame"] = self._drawn[rows], frame
        markers["scale"] = figures["marker"] * stage.signs.point / self._atlas.size(frame)[0]
        markers["tint"][:, :3] = figures["team"]
        stage.signs.sprites.extend(markers)
