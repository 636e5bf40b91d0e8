"""Damage, which may heal its user."""

import math
from dataclasses import replace

from game.content.catalogue import Content
from game.content.definitions.effects import Effect
from game.content.definitions.modifiers import DamageKind
from game.content.translatable import mark
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
)
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.entities import Target, Unit

DAMAGE_NAMES = {
    DamageKind.STEEL: mark("Steel"),
    DamageKind.ARROW: mark("Arrows"),
    DamageKind.FIRE: mark("Fire"),
    DamageKind.FROST: mark("Frost"),
    DamageKind.HOLY: mark("Holy"),
    DamageKind.VENOM: mark("Venom"),
}
_COLOURS = {
    DamageKind.FIRE: "#ff9632",
    DamageKind.FROST: "#aae4ff",
    DamageKind.HOLY: "#ffe9a0",
    DamageKind.VENOM: "#96e650",
}


def _strike(use: Use, target: Target) -> None:
    world, effect, blow = use.world, use.effect, use.blow
    attack = effect.attack + blow.attack * effect.attack_percent // 100
    if effect.saps_percent and isinstance(target, Unit):
        attack += math.ceil(max_hp(world, target) * effect.saps_percent / 100)
    blow = replace(blow, attack=attack * use.strength, damage=effect.damage or blow.damage)
    flies = isinstance(target, Unit) and world.unit_type(target).flies
    if not attack or (flies and blow.is_melee and blow.damage is DamageKind.STEEL):
        return
    done = hit(world, blow, target)
    if isinstance(use.user, Unit) and isinstance(target, Unit):
        heal(world, use.user, done * effect.drains_percent // 100)


def _colour(effect: Effect, content: Content) -> str:
    plain = "#c896ff" if effect.drains_percent else "#ffffff"
    return _COLOURS.get(effect.damage or DamageKind.STEEL, plain)


RULE = EffectRule(
    keys=("attack", "attack_percent", "saps_percent"),
    on_unit=_strike,
    on_building=_strike,
    needs_a_unit=lambda effect: bool(effect.drains_percent),
    colour=_colour,
    facts=lambda effect: (
        Fact(mark("Attack"), effect.attack),
        Fact(mark("Of its attack"), effect.attack_percent, Form.PERCENT),
        Fact(mark("Of the target's full health"), effect.saps_percent, Form.PERCENT),
        Fact(
            mark("Kind of damage"), DAMAGE_NAMES[effect.damage] if effect.damage else "", Form.WORDS
        ),
        Fact(mark("Damage that heals its user"), effect.drains_percent, Form.PERCENT),
    ),
)
