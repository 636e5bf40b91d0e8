"""Gold that lies waiting for a hero: flags, chests and pouches."""

import math

from game.content.definitions.units import BountyKind
from game.content.geometry import Point
from game.render.camera import Camera
from game.render.gl import strokes
from game.render.gl.sketch import ON_THE_GROUND, tiles_per_point
from game.render.kingdom.buildings import Buildings
from game.render.kingdom.clearings import Clearings
from game.render.kingdom.figures import Figures
from game.render.kingdom.flag_rings import show_keep_away_ring, show_rally_ring
from game.render.kingdom.stage import Stage
from game.render.layers.patterns import Pattern
from game.render.palette import GOLD, OPAQUE, WHITE, Rgba, faded
from game.rules.kingdom.queries.survey import Flag, SeenChest, SeenKeepAway, Survey

_FRAMES_PER_SECOND = 9
_FLAG_POINTS = 36  # To a tile of the flag's art.
_CARRIED = 0.75  # The size of a flag over a monster's head.
_POLE = 1.9  # Tiles of art.
_BANNER = 1.5
_ASIDE = 1.8  # Tiles of art between two flags, so that both sums can be read.
_SUM_POINTS = 17
_TRAMPLED = 0.65  # The size and opacity of a pouch among fighters.
KEEP_AWAY = "keep_away"
_PROPS = {KEEP_AWAY: "flag_keep_away", BountyKind.RALLY: "flag_rally"}


def show_flag(
    stage: Stage, kind: str, foot: Point, scale: float, tint: Rgba = OPAQUE, flash: float = 0
) -> None:
    """Flags fly above the fog, since a place to explore is unseen."""
    frames = stage.atlas.clip("props", _PROPS.get(kind, f"bounty_{kind}"))
    frame = frames[int(stage.seconds * _FRAMES_PER_SECOND) % len(frames)]
    stage.signs.sprites.add(frame, foot, scale=scale, tint=tint, flash=flash)


def flag_scale(point: float) -> float:
    return _FLAG_POINTS * point


def _target(flag: Flag | SeenKeepAway) -> int:
    return flag.target if isinstance(flag, Flag) else 0


class Rewards:
    def __init__(self, figures: Figures, buildings: Buildings) -> None:
        self._figures = figures
        self._buildings = buildings
        self._flags: dict[int, Flag | SeenKeepAway] = {}
        self._chests: dict[int, SeenChest] = {}
        self._underfoot: set[int] = set()

    def update(self, survey: Survey, clearings: Clearings) -> None:
        self._flags, self._chests = {**survey.flags, **survey.keep_aways}, survey.chests
        pouches = (it for it in survey.chests.values() if it.is_loot)
        self._underfoot = {it.id for it in pouches if not clearings.is_clear(it.at)}

    def position(self, entity: int, fraction: float | None) -> Point | None:
        if flag := self._flags.get(entity):
            return self._figures.position(_target(flag), fraction) or flag.at
        return self._chests[entity].at if entity in self._chests else None

    def pick_flag(self, camera: Camera, at: Point) -> int:
        for flag in reversed(self._flags.values()):
            (x, y), scale = self._planted(flag, tiles_per_point(camera))
            east, up = (at[0] - x) / scale, (y - at[1]) / scale
            on_pole = abs(east) < 0.25 and 0 < up < _POLE
            muster = flag.muster if isinstance(flag, Flag) else None
            banner = muster and (muster[0], muster[1] - _BANNER * scale / 2)
            on_pole |= bool(banner and math.dist(at, banner) < _BANNER * scale / 2)
            if on_pole or (-0.5 < east < 1.15 and 0.8 < up < _POLE + 0.65):
                return flag.id
        return 0

    def pick_chest(self, camera: Camera, at: Point) -> int:
        reach, middle = max(0.55, 8 / camera.scale), (at[0], at[1] + 0.25)
        gaps = [(math.dist(chest.at, middle), chest.id) for chest in self._chests.values()]
        gap, chest = min(gaps, default=(math.inf, 0))
        return chest if gap < reach else 0

    def show(self, stage: Stage) -> None:
        for chest in self._chests.values():
            if not stage.shows(chest.at, 2):
                continue
            if chest.id in self._underfoot and not stage.focus.lights(chest.id):
                self._show_trampled(stage, chest)
            else:
                self._show_chest(stage, chest)
        signs = stage.signs
        for flag in self._flags.values():
            if isinstance(flag, SeenKeepAway):
                show_keep_away_ring(stage, flag.at, flag.radius)
            elif flag.muster:
                self._show_muster(stage, flag, flag.muster)
            elif flag.radius:
                show_rally_ring(stage, flag.at, flag.radius)
            (x, y), scale = self._planted(flag, signs.point)
            if not stage.shows((x, y), 4 * scale):
                continue
            if stage.focus.lights(flag.id):
                colour = GOLD if flag.id == stage.focus.selected else WHITE
                disc = stage.atlas.clip("props", "disc").start
                signs.sprites.add(disc, (x, y), scale=scale, tint=faded(colour))
            kind = flag.kind if isinstance(flag, Flag) else KEEP_AWAY
            show_flag(stage, kind, (x, y), scale, flash=stage.glow(flag.id))
            above = x + 0.4 * scale, y - _POLE * scale - 9 * signs.point
            signs.sum("icons/coin", f"{flag.gold:,}", above, _SUM_POINTS, faded(GOLD))

    def _planted(self, flag: Flag | SeenKeepAway, point: float) -> tuple[Point, float]:
        """The foot and scale of a flag: on its quarry's back, on a lair, or on the ground."""
        if head := self._figures.top(_target(flag)):
            return (head[0] + 0.12, head[1] + 0.3), flag_scale(point) * _CARRIED
        if centre := self._buildings.position(_target(flag)):
            return (centre[0] + 1.1, centre[1]), flag_scale(point)
        if isinstance(flag, SeenKeepAway):  # it is often planted on a monster that bears a bounty
            others = (it.at for it in self._flags.values() if isinstance(it, Flag))
            step = _ASIDE * flag_scale(point)
            if near := [at[0] for at in others if math.dist(at, flag.at) < step]:
                return (min(near) - step, flag.at[1]), flag_scale(point)
        return flag.at, flag_scale(point)

    @staticmethod
    def _show_muster(stage: Stage, flag: Flag, at: Point) -> None:
        signs, size = stage.signs, _BANNER * _FLAG_POINTS
        signs.icon("icons/expedition", (at[0], at[1] - size * signs.point / 2), size)
        if stage.focus.lights(flag.id) or stage.focus.lights(flag.target):
            pen = strokes.Pen(faded(GOLD, 0.8), Pattern.DOTS, flow=0.6)
            stage.lines.strokes.append(strokes.path([at, flag.at], pen))

    @staticmethod
    def _show_trampled(stage: Stage, pouch: SeenChest) -> None:
        """In a fight a pouch is small, dull and under everyone, so that fighters can be counted."""
        frame, scale = stage.atlas.clip("props", "pouch").start, _TRAMPLED * stage.stature
        tint = faded(WHITE, _TRAMPLED)
        stage.world.add(frame, pouch.at, scale=scale, tint=tint, sort_bias=ON_THE_GROUND - 2)

    @staticmethod
    def _show_chest(stage: Stage, chest: SeenChest) -> None:
        frame = stage.atlas.clip("props", "pouch" if chest.is_loot else "chest").start
        stage.world.add(
            frame, chest.at, scale=stage.stature, flash=stage.glow(chest.id), silhouette=faded(GOLD)
        )
        (x, y), glint = chest.at, (stage.seconds * 0.45 + chest.id * 0.618) % 1 * 4
        if glint < 1:
            spark, size = stage.atlas.clip("props", "spark").start, math.sin(glint * math.pi)
            stage.world.add(spark, (x + 0.15, y + 0.01), lift=0.45, scale=max(size, 0.01))
        if stage.focus.lights(chest.id) and not chest.relics:
            above = x, y - 0.8 - 8 * stage.signs.point
            stage.signs.sum("icons/coin", f"{chest.gold:,}", above, _SUM_POINTS, faded(GOLD))
