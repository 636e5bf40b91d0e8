"""Getting up again after being struck down."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
)
from game.rules.kingdom.combat.stats import building_max_hp, max_hp
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import EventKind


def _rise(use: Use) -> None:
    world, fallen, percent = use.world, use.user, use.effect.revives_percent
    if isinstance(fallen, Unit):
        world.bodies.hp[fallen.slot] = max(max_hp(world, fallen) * percent // 100, 1)
        emit_about(world, fallen, EventKind.ROSE_AGAIN)
    elif fallen:
        fallen.hp = max(building_max_hp(world, fallen) * percent // 100, 1)


RULE = EffectRule(
    keys=("revives_percent",),
    at_place=_rise,
    colour=lambda *_: "#c896ff",
    facts=lambda effect: [Fact(mark("Gets up with health"), effect.revives_percent, Form.PERCENT)],
)
