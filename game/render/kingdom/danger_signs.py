"""Signs of danger on the ground: marked attacks, bosses' rampages, mounds and totems' tethers."""

from collections.abc import Callable

from game.content.definitions.effects import When
from game.content.definitions.statuses import Status, StatusFlag
from game.content.geometry import Point
from game.render.gl import strokes
from game.render.gl.sketch import ON_THE_GROUND
from game.render.kingdom.stage import Stage
from game.render.layers.patterns import Pattern
from game.render.palette import GOLD, RED, faded
from game.rules.kingdom.queries.survey import SeenMark, SeenUnit, Survey

_STEPS = 40  # in which a mark fills, so that its strokes can be cached
_RIPPLE_TICKS = 8.0


def show_danger_signs(
    stage: Stage, survey: Survey, position: Callable[[int], Point | None]
) -> None:
    for mark in survey.marks:
        _show_mark(stage, mark)
    for boss in survey.bosses:
        radius = max((_deadly_radius(it.type) for it in boss.statuses), default=0)
        if radius and (at := position(boss.id)):
            _show_deadly_ground(stage, at, radius)
    for (x, y), (east, south) in survey.mounds:
        frames, behind = stage.atlas.clip("props", "mound"), stage.now - survey.tick
        frame = frames[int(stage.seconds * 10) % len(frames)]
        at, disc = (x + east * behind, y + south * behind), stage.atlas.clip("props", "disc").start
        stage.world.add(frame, at, scale=1.3 * stage.stature, silhouette=faded(RED))
        stage.world.add(
            disc, at, scale=1.9 * stage.stature, tint=faded(RED, 0.85), sort_bias=ON_THE_GROUND
        )
    for totem in survey.totems:
        if (start := position(totem.id)) and (end := position(totem.serves)):
            pen = strokes.Pen(faded(GOLD, 0.9), Pattern.CHEVRONS, flow=2.0, weight=1.1)
            stage.lines.strokes.append(strokes.path([start, end], pen))


def is_rampaging(unit: SeenUnit) -> bool:
    """Whether it is a boss that stands on one spot and harms all who are near."""
    return bool(unit.type.boss) and any(
        StatusFlag.ROOTED in it.type.flags and _deadly_radius(it.type) for it in unit.statuses
    )


def _deadly_radius(status: Status) -> float:
    """How far it harms all who are near, steadily or at intervals."""
    effects = (it.effect for it in status.triggers if it.when in (When.AURA, When.EVERY))
    return max((it.radius for it in effects if it.does_damage), default=0)


def _show_deadly_ground(stage: Stage, at: Point, radius: float) -> None:
    pen, glow = strokes.Pen(faded(RED), Pattern.DASHES, flow=1.5, weight=1.0), stage.pulse(1)
    stage.lines.washes.append(strokes.wash(at, radius, radius / 2, faded(RED, 0.25 + 0.1 * glow)))
    stage.lines.strokes.append(strokes.ring(at, radius, pen))
    spread = (int(stage.now / _RIPPLE_TICKS * _STEPS) % _STEPS + 1) / _STEPS
    ripple = faded(RED, 0.7 * (1 - spread))
    stage.lines.washes.append(strokes.wash(at, radius * spread, radius * spread / 3, ripple))


def _show_mark(stage: Stage, mark: SeenMark) -> None:
    """A ring that fills from the middle, and is full when the blow lands."""
    share = (stage.now - mark.marked_at) / max(mark.lands_at - 1 - mark.marked_at, 1)
    filled = mark.radius * max(round(min(share, 1) * _STEPS), 1) / _STEPS
    colour, lines = RED if mark.is_hostile else GOLD, stage.lines
    lines.washes.append(strokes.wash(mark.at, mark.radius, mark.radius * 4, faded(colour, 0.25)))
    lines.washes.append(strokes.wash(mark.at, filled, filled, faded(colour, 0.5)))
    lines.strokes.append(strokes.ring(mark.at, mark.radius, strokes.Pen(faded(colour), weight=1.3)))
