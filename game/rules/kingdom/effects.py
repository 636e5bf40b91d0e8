"""What skills and spells do to those whom they touch."""

from dataclasses import replace

from game.content.geometry import Point
from game.content.magic import Effect
from game.rules.kingdom.careers import remember
from game.rules.kingdom.entities import Blow, Boost, Target, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.harm import hit
from game.rules.kingdom.hero import DeedKind
from game.rules.kingdom.remedies import heal
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import hp_percent
from game.rules.kingdom.tidings import announce

_AT_DEATHS_DOOR = 20  # per cent


def within(kingdom: Kingdom, effect: Effect, at: Point, *, by_enemy: bool) -> list[Unit]:
    """The units inside its radius that are on the side it is meant for."""
    near = kingdom.bodies.near(at, effect.radius, hostile=effect.is_hostile != by_enemy)
    return [kingdom.units[each] for each in near] if effect.radius else []


def take_effect(kingdom: Kingdom, effect: Effect, source: Blow, targets: list[Target]) -> None:
    """`source` says who caused it, and how hard they hit."""
    user = kingdom.units.get(source.striker)
    attack = effect.attack + source.attack * effect.attack_percent // 100
    for target in targets:
        if attack:
            damage = hit(kingdom, replace(source, attack=attack), target)
            if user and isinstance(target, Unit):
                heal(kingdom, user, damage * effect.drains_percent // 100)
        if isinstance(target, Unit):
            _enchant(kingdom, effect, target)
            if effect.heals:
                _mend(kingdom, user, target, effect.heals)
            if user and user is not target and (effect.heals or effect.shields):
                recent = {key: at for key, at in target.aided_at.items() if key in kingdom.units}
                target.aided_at = recent | {user.id: kingdom.tick}


def _enchant(kingdom: Kingdom, effect: Effect, unit: Unit) -> None:
    """Nothing stacks: the stronger of two holds."""
    now, until = kingdom.tick, kingdom.tick + effect.ticks
    if effect.shields and effect.shields >= unit.shield.at(now):
        unit.shield = Boost(effect.shields, until)
    if effect.fury and effect.fury >= unit.fury.at(now):
        unit.fury = Boost(effect.fury, until)
    if effect.hastens:
        unit.hasted_until = max(unit.hasted_until, until)
    if effect.slows:
        unit.slowed_until = max(unit.slowed_until, until)
    kingdom.bodies.on_course[unit.slot] = False  # its pace may have changed


def _mend(kingdom: Kingdom, healer: Unit | None, patient: Unit, hp: int) -> None:
    before, dying = kingdom.hp(patient), 0 < hp_percent(kingdom, patient) < _AT_DEATHS_DOOR
    heal(kingdom, patient, hp)
    if gained := kingdom.hp(patient) - before:
        announce(kingdom, patient, Happening.HEALED, amount=gained)
    if dying and patient.hero and healer and healer is not patient:
        remember(kingdom, healer, DeedKind.SAVED_A_LIFE, name=patient.hero.name)
