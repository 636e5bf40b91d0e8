"""How skills and spells look. The look follows from the effect, so a mod's get one too."""

import math

from game.content.catalogue import Content
from game.content.definitions.effects import Effect
from game.content.definitions.modifiers import DamageKind
from game.content.geometry import Point
from game.render.gl import strokes
from game.render.kingdom import smoke
from game.render.kingdom.stage import Stage
from game.render.palette import WHITE, Rgb, faded, from_hex
from game.rules.kingdom.combat.effects import rules_of

_FIRE = 255, 150, 50
_STEPS = 12  # A wave grows in whole steps, so that few meshes are made.
_WIDEST_BURST = 4.0
_ONE_BOLT, _MOST_BOLTS = 3.0, 6  # A wider circle than this is struck all over.


def colour_of(content: Content, effect: Effect) -> Rgb:
    """The colour of the part of an effect that is done last, if that is not plain white."""
    colours = (from_hex(it.colour(effect, content)) for it in reversed(rules_of(effect)))
    return next((it for it in colours if it != WHITE), WHITE)


def show_burst(
    content: Content,
    at: Point,
    effect: Effect,
    stage: Stage,
    age: float,
    *,
    burns: bool,
    is_spell: bool,
) -> None:
    """A wave that spreads to the edge of the effect, with sparks or flames within.

    All but the crown's spells are faint, so that they hide no fighter. Help to an area is
    only a thin ring, which cannot be taken for a blow.
    """
    if age <= 0 or stage.far:
        return
    fiery = burns or effect.damage is DamageKind.FIRE
    colour, radius = _FIRE if fiery else colour_of(content, effect), max(effect.radius, 0.8)
    step = round(age * _STEPS) / _STEPS
    reach, strength = radius * (1 - 0.7 * (1 - step) ** 2), min(2 * (1 - step), 1)
    if effect.radius and not (is_spell or content.harms(effect)):
        pen = strokes.Pen(faded(colour, 0.5 * strength), weight=0.4)
    else:
        pen = strokes.Pen(faded(colour, strength), weight=0.7)
        fill = faded(colour, (0.6 if is_spell else 0.35) * strength)
        stage.lines.washes.append(strokes.wash(at, reach, min(reach, 1.6), fill))
    if effect.radius:
        stage.lines.strokes.append(strokes.ring(at, reach, pen))
    if fiery:
        smoke.blaze(stage, at, radius * 0.75, age)
    else:
        count = (4 if is_spell else 1) + round(2 * min(radius, _WIDEST_BURST))
        smoke.sparkle(
            stage, (at[0], at[1] - 0.5), min(radius, _WIDEST_BURST), age, count=count, colour=colour
        )


def bolts_of(effect: Effect, at: Point) -> list[Point]:
    """Where a spell's lightning falls. Steel and arrows bring none."""
    if not effect.attack or effect.damage in (DamageKind.STEEL, DamageKind.ARROW):
        return []
    count = min(int(effect.radius), _MOST_BOLTS) if effect.radius > _ONE_BOLT else 0
    angles, out = (at[0] + place * math.tau / count for place in range(count)), effect.radius * 0.6
    return [at, *((at[0] + math.cos(it) * out, at[1] + math.sin(it) * out) for it in angles)]


def show_bolt(at: Point, stage: Stage, age: float) -> None:
    if age < 0:
        return
    frames = stage.atlas.clip("props", "lightning")
    frame = frames[int(age * 3 * len(frames)) % len(frames)]
    stage.signs.sprites.add(frame, at, scale=1.3, tint=faded(WHITE, 2.5 * (1 - age)))
