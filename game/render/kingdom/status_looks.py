"""How statuses and auras are drawn. A status's look is data, so a mod's need no code."""

import math

from game.content.catalogue import Content
from game.content.definitions.effects import Effect
from game.content.definitions.statuses import Sign
from game.content.geometry import Point
from game.render.gl import strokes
from game.render.kingdom.spell_effects import colour_of
from game.render.kingdom.stage import Stage
from game.render.palette import INK, RED, WHITE, Rgb, faded, from_hex
from game.rules.kingdom.queries.survey import SeenUnit

_BADGE_POINTS, _MOST_BADGES = 16, 3


def tint_of(unit: SeenUnit) -> Rgb:
    """The colour of the latest status that tints."""
    looks = (it.type.look for it in reversed(unit.statuses))
    return next((from_hex(it.colour) for it in looks if it.tints), WHITE)


def show_statuses(stage: Stage, unit: SeenUnit, feet: Point, height: float) -> None:
    for look in (it.type.look for it in unit.statuses):
        if look.sign is not Sign.NONE:
            _SIGNS[look.sign](stage, unit, feet, height, from_hex(look.colour))
    _show_badges(stage, unit, feet)


def _show_badges(stage: Stage, unit: SeenUnit, feet: Point) -> None:
    """A row over its health bar, on its own legs, where it hides least of a neighbour.

    Harmful ones come first, rimmed in red.
    """
    badged = (it.type for it in reversed(unit.statuses) if it.type.look.badge)
    shown, signs = sorted(badged, key=lambda it: not it.harmful)[:_MOST_BADGES], stage.signs
    half = _BADGE_POINTS * signs.point / 2
    for place, status in enumerate(shown):
        x, y = feet[0] + (2 * place + 1 - len(shown)) * half, feet[1] + 3 * signs.point - half
        box, rim = (x - half, y - half, x + half, y + half), 1.5 * status.harmful
        signs.plate(box, faded(INK, 0.8), faded(RED), rim_width=rim, radius=_BADGE_POINTS / 2)
        signs.icon(f"icons/{status.art}", (x, y), _BADGE_POINTS - 3)


def show_auras(stage: Stage, content: Content, auras: tuple[Effect, ...], at: Point) -> None:
    for effect in auras:
        colour = colour_of(content, effect)
        stage.lines.washes.append(
            strokes.wash(at, effect.radius, min(effect.radius, 1.0), faded(colour, 0.2))
        )
        pen = strokes.Pen(faded(colour, 0.55), weight=0.5)
        stage.lines.strokes.append(strokes.ring(at, effect.radius, pen))


def _trail(stage: Stage, unit: SeenUnit, feet: Point, height: float, colour: Rgb) -> None:
    puff = stage.atlas.clip("props", "puff").start
    for step in (1, 2, 3):
        behind = feet[0] - unit.stride[0] * step * 0.7, feet[1] - unit.stride[1] * step * 0.7
        tint = faded(colour, 0.75 - 0.18 * step)
        stage.world.add(puff, behind, scale=0.65 - 0.1 * step, tint=tint, lift=0.15)


def _bubble(stage: Stage, unit: SeenUnit, feet: Point, height: float, colour: Rgb) -> None:
    bubble, tint = (
        stage.atlas.clip("props", "bubble").start,
        faded(colour, 0.7 + 0.2 * stage.pulse(1)),
    )
    stage.world.add(bubble, feet, scale=height * 1.12, lift=height / 2, tint=tint, sort_bias=0.02)


def _sparks(stage: Stage, unit: SeenUnit, feet: Point, height: float, colour: Rgb) -> None:
    spark = stage.atlas.clip("props", "spark").start
    for index in range(4):
        age = (stage.seconds * 0.8 + index / 4 + unit.id * 0.37) % 1
        at = feet[0] + 0.35 * math.sin(index * 2.4 + unit.id), feet[1]
        lift, tint = height * (0.3 + 0.9 * age), faded(colour, 3 * (1 - age))
        stage.world.add(spark, at, scale=0.9 - 0.4 * age, lift=lift, tint=tint, sort_bias=0.02)


def _flames(stage: Stage, unit: SeenUnit, feet: Point, height: float, colour: Rgb) -> None:
    frames = stage.atlas.clip("props", "flame")
    frame = frames[int(stage.seconds * 12 + unit.id) % len(frames)]
    stage.world.add(frame, feet, scale=height * 0.5, lift=height * 0.3, glows=True, sort_bias=0.02)


def _stars(stage: Stage, unit: SeenUnit, feet: Point, height: float, colour: Rgb) -> None:
    spark = stage.atlas.clip("props", "spark").start
    for index in range(3):
        angle = (stage.seconds * 0.9 + index / 3) * math.tau
        at = feet[0] + 0.42 * math.cos(angle), feet[1] - height - 0.1 + 0.14 * math.sin(angle)
        stage.signs.sprites.add(spark, at, scale=0.9, tint=faded(colour))


_SIGNS = {
    Sign.TRAIL: _trail,
    Sign.BUBBLE: _bubble,
    Sign.SPARKS: _sparks,
    Sign.FLAMES: _flames,
    Sign.STARS: _stars,
}
