"""Whom a unit is fighting, and who is fighting it, as far as a crown can see."""

from typing import NamedTuple

from game.rules.kingdom.combat.targets import find_target
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.queries.survey import is_known
from game.rules.kingdom.world import World

_RECENT_BLOWS = 2


class Duel(NamedTuple):
    attacker: int
    target: int


def duels(world: World, crown: Crown, entity: int) -> list[Duel]:
    """A unit's own attack, and then those on it or on a building. Both ends are always known."""
    thing = world.units.get(entity) or world.buildings.get(entity)
    if not (thing and _is_shown(world, crown, entity)):
        return []
    found = [Duel(entity, _target_of(world, thing))] if isinstance(thing, Unit) else []
    attackers = (world.units[it] for it in thing.attackers if it in world.units)
    found += [Duel(it.id, entity) for it in attackers if _target_of(world, it) == entity]
    return [duel for duel in found if all(_is_shown(world, crown, it) for it in duel)]


def _target_of(world: World, unit: Unit) -> int:
    """Whom it has just struck, which may be another than the one that it is going for."""
    is_recent = world.tick - unit.struck_at <= _RECENT_BLOWS * world.rules.combat.blow_ticks
    if is_recent and find_target(world, unit.struck):
        return unit.struck
    return unit.task.target if unit.task.step is Step.FIGHTING else 0


def _is_shown(world: World, crown: Crown, entity: int) -> bool:
    if unit := world.units.get(entity):
        return not unit.inside and is_known(world, crown, unit)
    return known_building(world, crown, entity) is not None
