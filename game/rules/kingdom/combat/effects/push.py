"""Throwing units back."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
)
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.movement.routes import thrust


def _push(use: Use, unit: Unit) -> None:
    """It is thrown away from the middle of the effect or, if it stands there, from the user."""
    world, here = use.world, use.world.position(unit)
    middle = centre(world, use.user) if use.user and here == use.at else use.at
    thrust(world, unit, middle, -use.effect.pushes)


RULE = EffectRule(
    keys=("pushes",),
    on_unit=_push,
    needs_a_unit=lambda _: True,
    colour=lambda *_: "#ffffff",
    facts=lambda effect: [Fact(mark("Throws back"), effect.pushes, Form.TILES)],
)
