"""Killing outright whoever is already badly wounded."""

from dataclasses import replace

from game.content.definitions.effects import Effect
from game.content.translatable import mark
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.combat.effects.rule import EffectRule, Fact, Form, Use
from game.rules.kingdom.entities import Origin, Unit
from game.rules.kingdom.world import World


def _is_ripe(world: World, effect: Effect, unit: Unit) -> bool:
    is_low = 0 < 100 * world.hp(unit) < effect.finishes_percent * stats.max_hp(world, unit)
    return is_low and not world.unit_type(unit).boss


def _finish(use: Use, unit: Unit) -> None:
    world, kind = use.world, use.effect.damage or use.blow.damage
    resists = stats.stats_of(world, unit).damage_taken.get(kind, 1) < 1
    if _is_ripe(world, use.effect, unit) and not resists:
        blow = replace(use.blow, attack=world.hp(unit), damage=kind, origin=Origin.AFFLICTION)
        hit(world, blow, unit)


RULE = EffectRule(
    keys=("finishes_percent",),
    on_unit=_finish,
    matters=_is_ripe,
    colour=lambda *_: "#c896ff",
    facts=lambda effect: [Fact(mark("Kills below health"), effect.finishes_percent, Form.PERCENT)],
)
