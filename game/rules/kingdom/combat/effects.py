"""What skills and spells do to those whom they touch."""

from dataclasses import replace

from game.content.definitions.magic import Effect
from game.content.geometry import Point
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.stats import hp_percent
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Blow, Boost, Owner, Target, Unit
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import World

_AT_DEATHS_DOOR = 20  # per cent


def within(world: World, effect: Effect, at: Point, user: Owner) -> list[Unit]:
    """The units inside an effect's radius that are on the side it is meant for."""
    side = world.enemies_of(user) if effect.is_hostile else (user,)
    near = world.bodies.near(at, effect.radius, side)
    return [world.units[each] for each in near] if effect.radius else []


def take_effect(world: World, effect: Effect, source: Blow, targets: list[Target]) -> None:
    """`source` says who caused it, and how hard they hit."""
    user = world.units.get(source.striker)
    attack = effect.attack + source.attack * effect.attack_percent // 100
    for target in targets:
        if attack:
            damage = hit(world, replace(source, attack=attack), target)
            if user and isinstance(target, Unit):
                heal(world, user, damage * effect.drains_percent // 100)
        if isinstance(target, Unit):
            _enchant(world, effect, target)
            if effect.heals:
                _mend(world, user, target, effect.heals)
            if user and user is not target and (effect.heals or effect.shields):
                recent = {key: at for key, at in target.aided_at.items() if key in world.units}
                target.aided_at = recent | {user.id: world.tick}


def _enchant(world: World, effect: Effect, unit: Unit) -> None:
    """Nothing stacks: the stronger of two holds."""
    now, until = world.tick, world.tick + effect.ticks
    if effect.shields and effect.shields >= unit.shield.at(now):
        unit.shield = Boost(effect.shields, until)
    if effect.fury and effect.fury >= unit.fury.at(now):
        unit.fury = Boost(effect.fury, until)
    if effect.hastens:
        unit.hasted_until = max(unit.hasted_until, until)
    if effect.slows:
        unit.slowed_until = max(unit.slowed_until, until)
    world.bodies.on_course[unit.slot] = False  # its pace may have changed


def _mend(world: World, healer: Unit | None, patient: Unit, hp: int) -> None:
    before, dying = world.hp(patient), 0 < hp_percent(world, patient) < _AT_DEATHS_DOOR
    heal(world, patient, hp)
    if gained := world.hp(patient) - before:
        emit_about(world, patient, EventKind.HEALED, amount=gained)
    if dying and patient.hero and healer and healer is not patient:
        remember(world, healer, DeedKind.SAVED_A_LIFE, name=patient.hero.name)
