"""Springing towards where an effect is aimed."""

import math

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
)
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.movement.routes import thrust


def _leap(use: Use) -> None:
    if isinstance(leaper := use.user, Unit):
        way = math.dist(use.world.position(leaper), use.at) - 2 * use.world.unit_type(leaper).radius
        thrust(use.world, leaper, use.at, max(min(way, use.effect.leaps), 0))


RULE = EffectRule(
    keys=("leaps",),
    at_place=_leap,
    colour=lambda *_: "#ffffff",
    facts=lambda effect: [Fact(mark("Leaps"), effect.leaps, Form.TILES)],
)
