"""Raising an event. It is raised whole, and each crown is told as much as it can know."""

from dataclasses import replace

from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import NEUTRAL, Building, Owner, Unit
from game.rules.kingdom.entities.abilities import HIDDEN
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World

_SEEN_ONLY = frozenset(
    [
        EventKind.HIT,
        EventKind.DIED,
        EventKind.SKILL_USED,
        EventKind.ATTACK_MARKED,
        EventKind.TRIGGERED,
        EventKind.BOLT_STRUCK,
        EventKind.SPELL_WORKED,
    ]
)
"""Told to those who see the place, and to no one else."""
_VISIBLE = frozenset(
    [
        EventKind.POTION_DRUNK,
        EventKind.WARD_SPENT,
        EventKind.HEALED,
        EventKind.SUMMONED,
        EventKind.ROSE_AGAIN,
        EventKind.TACTICS_CHANGED,
        EventKind.SPELL_CAST,
        EventKind.BUILT,
        EventKind.UPGRADED,
        EventKind.BUILDING_FELL,
        EventKind.DEMOLISHED,
        EventKind.RELIC_DROPPED,
    ]
)
"""Told to the owner, and to those who see the place."""
_PUBLIC = frozenset([EventKind.WAVE_COMING, EventKind.LAND_FULL, EventKind.CROWN_FELL])
"""Told to every crown."""


def emit(world: World, event: Event, owner: Owner = NEUTRAL) -> None:
    """Raise an event about something of `owner`'s. Most kinds are told to that crown alone."""
    for crown in world.crowns.values():
        if told := _as_told_to(world, crown, event, owner):
            is_a_rivals = owner != crown.id and owner in world.crowns
            crown.events.append(replace(told, rival=owner) if is_a_rivals else told)


def emit_about(
    world: World, unit: Unit, kind: EventKind, subject: str = "", amount: int = 0
) -> None:
    name = unit.hero.name if unit.hero else world.unit_type(unit).boss
    event = Event(kind, world.position(unit), unit.id, subject or unit.kind, amount, name)
    emit(world, event, unit.owner)


def emit_at(world: World, building: Building, kind: EventKind, amount: int = 0) -> None:
    event = Event(kind, building.footprint.centre, building.id, building.kind, amount)
    emit(world, event, building.owner)


def _is_seen(world: World, crown: Crown, event: Event) -> bool:
    """Nothing that a hidden unit does or suffers is seen, until it dies."""
    if event.at is None or not crown.in_sight(event.at):
        return False
    unit = world.units.get(event.entity)
    return not (unit and unit.owner != crown.id and world.has_flag(unit, HIDDEN) and world.hp(unit))


def _as_told_to(world: World, crown: Crown, event: Event, owner: Owner) -> Event | None:
    kind, is_seen = event.kind, _is_seen(world, crown, event)
    if kind in _SEEN_ONLY:
        return event if is_seen else None
    if owner == crown.id or kind in _PUBLIC or (is_seen and kind in _VISIBLE):
        return event
    match kind:
        case EventKind.BOSS_FELL:
            return event if is_seen else replace(event, at=None)
        case EventKind.RAID_MUSTERING:
            return event if event.entity in crown.known_buildings else Event(kind)
        case EventKind.LAIR_DESTROYED:
            return event if event.entity in crown.known_buildings else None
    return None
