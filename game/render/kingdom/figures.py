"""Living units: where each stands between two ticks, and which frame it shows."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.units import Role
from game.content.geometry import Point
from game.render.camera import Camera
from game.render.gl import strokes
from game.render.gl.shaders import Records
from game.render.gl.sketch import ON_THE_GROUND
from game.render.kingdom.annotations import (
    DISC_WIDTH,
    annotate,
    is_marked_as_fleeing,
    mark_the_fleeing,
    needs_annotating,
)
from game.render.kingdom.clearings import Clearings
from game.render.kingdom.danger_signs import is_rampaging
from game.render.kingdom.gait import BLOW_TICKS, FLYING_HEIGHT, Gait
from game.render.kingdom.stage import Stage
from game.render.kingdom.status_looks import tint_of
from game.render.palette import INK, WHITE, health_colour, side_colour, team_colour
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import new_sprites
from game.rules.kingdom.queries.survey import SeenUnit, Survey

_CYCLE_TILES = 1.3  # Two steps.
_IDLE_TICKS = 7.0
_FLASH_TICKS = 0.9
_SLACK_POINTS = 9.0  # How far from a figure a click still takes it.
_MARKER_POINTS = {
    Role.HERO: 17,
    Role.MONSTER: 14,
    Role.COLLECTOR: 14,
    Role.CARAVAN: 14,
    Role.HERALD: 14,
    Role.TRAVELLER: 17,
}
_SMALL_MARKER_POINTS, _BOSS_POINTS = 9, 22
_BOB, _BOB_TICKS = 0.11, 8.0
_LOSS_TICKS = 3.0
_FIGHTING_TICKS = 10  # Since a unit's last blow or wound.
_CROWD = 200
_BOSS_BAR_TILES = 2.0  # With the skull above it.

_LUNGE_TILES = 0.5
_LUNGE = (0, 0.5, 1, 1.3, BLOW_TICKS), (0, -0.25, 1, 0.9, 0)  # By ticks since the blow began.
_STREAK = (0.7, 1, 1.4, 2), (0, 1, 1, 0)  # Its opacity, likewise.
_STREAK_TILES = 1.6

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
        ("faced", "f8", 2),
        ("melee", "?"),
        ("own", "?"),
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
        ("lost", "f4"),  # The share of its health that its latest wound took.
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
        self.counted: list[int] = []
        """The ids of those in a large fight. Each has a health bar, which no neighbour hides."""

    def update(self, survey: Survey) -> None:
        # Until the next frame, units stay where the last one showed them, unless that is long ago.
        drawn = dict(zip(self._rows, self._drawn.tolist(), strict=True)) if self._on_screen else {}
        self._on_screen = False
        self._units = list(survey.units.values())
        self._rows = {unit.id: row for row, unit in enumerate(self._units)}
        self._gaits = {unit.id: self._gaits.get(unit.id) or Gait(unit.at) for unit in self._units}
        earlier = self._figures
        self._figures = np.array([self._figure(unit, survey) for unit in self._units], _FIGURE)
        _note_losses(earlier, self._figures)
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

    def chest(self, unit: int, feet: Point) -> Point | None:
        """The middle of its body, if it stood there."""
        if (row := self._rows.get(unit)) is None:
            return None
        height = self._figures["height"].item(row) + self._figures["lift"].item(row)
        return feet[0], feet[1] - height * self._stature / 2

    def is_own(self, unit: int) -> bool:
        return bool(self._figures["own"][self._rows[unit]])

    def clearings(self, tick: int) -> Clearings:
        """The room that is left round those who are fighting."""
        figures = self._figures
        latest = np.maximum(figures["hurt_at"], figures["acted_at"])
        fighters = figures.compress(latest >= tick - _FIGHTING_TICKS)
        heights = fighters["height"] * self._stature + _BOSS_BAR_TILES * fighters["boss"]
        return Clearings(fighters["at"], heights)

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
        stage.is_crowded = int(seen.sum()) > _CROWD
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
        whirls = is_rampaging(unit)
        acted_at = gait.whirl(survey.tick) if whirls else unit.acted_at
        lift = FLYING_HEIGHT * unit.type.flies
        action = ("carry" if unit.laden else "walk") if gait.walking else "idle"
        return (
            unit.id,
            unit.at,
            unit.stride,
            gait.walked,
            self._clip(art, action, gait.facing),
            gait.walking,
            self._clip(art, "attack", gait.facing),
            acted_at,
            unit.faced,
            unit.is_melee and not whirls,
            unit.owner == survey.viewer,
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
            0,
            health_colour(health, hostile=unit.owner in survey.enemies),
            role is Role.HERO,
            bool(unit.type.boss),
        )

    def _show_health(self, stage: Stage, seen: NDArray[np.bool_]) -> None:
        figures, signs, ids = self._figures, stage.signs, self._figures["id"]
        barred = (figures["health"] < 1) & (figures["hero"] | (not stage.far))
        if self.counted and not (stage.far or stage.is_crowded):
            barred |= np.isin(ids, self.counted)
        lit = (ids == stage.focus.selected) | (ids == stage.focus.hovered)
        if len(rows := np.flatnonzero(seen & (barred | lit) & ~figures["boss"])):
            width, below = (22, 11) if stage.far else (26, 6)
            at = self._drawn[rows] + (0, below * signs.point)
            at[:, 1] -= figures["lift"][rows] * (0 if stage.far else stage.stature)
            fresh = np.clip(1 - (stage.now - figures["hurt_at"][rows]) / _LOSS_TICKS, 0, 1)
            lost = figures["lost"][rows] * fresh
            health, colours = figures["health"][rows], figures["health_colour"][rows]
            signs.bars(at, width, health, colours, lost, figures["own"][rows])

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
        bob = _BOB * np.sin((stage.now / _BOB_TICKS + figures["id"] * 0.618) * np.pi * 2)
        flies = bodies["shadowless"] = figures["lift"] > 0
        bodies["lift"] = (figures["lift"] + bob * flies) * stage.stature
        bodies["tint"][:, :3] = figures["tint"]
        bodies["frame"] = first + (np.where(striking, blow, cycles) * length).astype(int) % length
        glow = (figures["id"] == stage.focus.hovered) * stage.glow(stage.focus.hovered)
        bodies["flash"] = np.maximum(hit_flash(stage.now, figures["hurt_at"]), glow)
        bodies["silhouette"][:, :3], bodies["silhouette"][:, 3] = figures["team"], 255
        if len(strikers := np.flatnonzero(striking & figures["melee"])):
            ticks = blow[strikers] * BLOW_TICKS
            bodies["position"][strikers] += _lunges(stage, figures.take(strikers), ticks)
        stage.world.extend(bodies)
        if flies.any():
            _show_shadows(stage, bodies.compress(flies), figures["disc"][flies] * (1 - bob[flies]))

        discs = new_sprites(len(rows))
        discs["position"], discs["scale"] = self._drawn[rows], figures["disc"] * stage.stature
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


def _note_losses(earlier: Records, figures: Records) -> None:
    _, old, new = np.intersect1d(earlier["id"], figures["id"], True, return_indices=True)
    is_fresh = figures["hurt_at"][new] != earlier["hurt_at"][old]
    drops = np.maximum(earlier["health"][old] - figures["health"][new], 0)
    lost = np.where(is_fresh, drops, earlier["lost"][old])
    figures["lost"][new] = np.minimum(lost, 1 - figures["health"][new])


def _lunges(stage: Stage, figures: Records, ticks: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far each striker has thrown itself at its target. Adds the streak of each blow."""
    ways = figures["faced"] - figures["at"]
    gaps = np.maximum(np.hypot(*ways.T), 1e-6)
    if not stage.is_crowded:
        chests = figures["at"] - (figures["lift"] + 0.6)[:, None] * (0, stage.stature)
        streaks = ways * np.minimum(_STREAK_TILES / gaps, 1)[:, None]
        sides = np.array([side_colour(is_own=it) for it in (False, True)], np.uint8)
        colours, opacity = sides[figures["own"].astype(int)], np.interp(ticks, *_STREAK)
        for start, end, weight in ((0.35, 0.65, 0.45), (0.65, 0.95, 0.85)):
            ends = chests + streaks * start, chests + streaks * end
            stage.signs.strokes.append(strokes.lines(*ends, colours, opacity, weight))
    reach = np.minimum(_LUNGE_TILES / gaps, 0.35) * np.interp(ticks, *_LUNGE)
    return np.asarray(ways * reach[:, None])


def _show_shadows(stage: Stage, fliers: Records, widths: NDArray[np.float64]) -> None:
    """Straight below each flier, so that one can tell where it is."""
    shadows, frame = new_sprites(len(fliers)), stage.atlas.clip("props", "pool").start
    shadows["position"], shadows["frame"] = fliers["position"], frame
    shadows["scale"] = np.maximum(widths, 0.8) * 1.5 * stage.stature / stage.atlas.size(frame)[0]
    shadows["tint"], shadows["sort_bias"] = (*INK, 230), ON_THE_GROUND - 2
    stage.world.extend(shadows)
