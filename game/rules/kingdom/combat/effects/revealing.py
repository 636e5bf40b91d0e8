"""Keeping land in sight."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
)
from game.rules.kingdom.entities import Vision
from game.rules.kingdom.movement.sight import look_around


def _reveal(use: Use) -> None:
    world, effect = use.world, use.effect
    if crown := world.crowns.get(use.blow.owner):
        crown.visions.append(Vision(use.at, effect.radius, world.tick + effect.ticks))
        if not use.user:  # a spell is cast between ticks, and must show at once
            look_around(world, crown)


RULE = EffectRule(
    keys=("reveals",),
    at_place=_reveal,
    is_wanted=lambda world, effect, user, friend: user is friend,
    colour=lambda *_: "#c896ff",
    facts=lambda effect: [Fact(mark("Reveals"), effect.radius, Form.TILES)],
)
