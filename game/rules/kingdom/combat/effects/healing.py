"""Healing."""

from game.content.definitions.effects import Effect
from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Use,
    note_aid,
)
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.stats import hp_percent, max_hp
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import World

_AT_DEATHS_DOOR = 20  # per cent


def _mend(use: Use, patient: Unit) -> None:
    world, healer = use.world, use.user
    before, was_dying = world.hp(patient), 0 < hp_percent(world, patient) < _AT_DEATHS_DOOR
    heal(world, patient, use.effect.heals * use.strength)
    if (gained := world.hp(patient) - before) and not use.is_quiet:
        emit_about(world, patient, EventKind.HEALED, amount=gained)
    note_aid(use, patient)
    if was_dying and patient.hero and isinstance(healer, Unit) and healer is not patient:
        remember(world, healer, DeedKind.SAVED_A_LIFE, name=patient.hero.name)


def _is_wanted(world: World, effect: Effect, user: Unit, friend: Unit) -> bool:
    full, hp = max_hp(world, friend), world.hp(friend)
    is_hurt = hp < full * world.rules.combat.heal_below_percent / 100
    return is_hurt and full - hp >= min(effect.heals, full / 2) / 2


RULE = EffectRule(
    keys=("heals",),
    on_unit=_mend,
    matters=lambda world, effect, unit: world.hp(unit) < max_hp(world, unit),
    is_wanted=_is_wanted,
    colour=lambda *_: "#96ff8c",
    facts=lambda effect: [Fact(mark("Heals"), effect.heals)],
)
