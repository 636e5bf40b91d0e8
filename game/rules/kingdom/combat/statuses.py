"""Giving statuses to units, and ending them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game import limits
from game.content.definitions.effects import When
from game.content.definitions.source import Source
from game.content.definitions.statuses import Stacking, Status
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import derived
from game.rules.kingdom.entities import FOR_EVER, Owner, Unit
from game.rules.kingdom.entities.abilities import (
    CHARMED,
    FLAG_BITS,
    FLEETING,
    HIDDEN,
    ROOTED,
    UNDERGROUND,
    Armed,
    HeldStatus,
)
from game.rules.kingdom.world import World


def held(world: World, unit: Unit, name: str) -> HeldStatus | None:
    return next((it for it in world.statuses(unit) if it.name == name), None)


def held_with(world: World, unit: Unit, bits: int) -> HeldStatus | None:
    """The latest of a unit's statuses that has one of these flags."""
    statuses = reversed(world.statuses(unit)) if world.has_flag(unit, bits) else ()
    return next((it for it in statuses if _bits(world, it) & bits), None)


def side_of(world: World, unit: Unit) -> Owner:
    """The owner that a unit fights for, which is not its own while it is charmed."""
    charm = held_with(world, unit, CHARMED)
    return charm.givers_owner if charm else unit.owner


def give_status(world: World, unit: Unit, new: HeldStatus, *, from_an_aura: bool = False) -> None:
    """An aura gives its status anew each second, so it never extends it."""
    status, old = world.content.all_statuses[new.name], held(world, unit, new.name)
    if world.content.is_immune(world.unit_type(unit), new.name):
        return
    if not old:
        _rearm(world, unit, Source("statuses", new.name))
    elif from_an_aura and status.stacking is Stacking.EXTEND:
        new = _stacked(replace(status, stacking=Stacking.REFRESH), old, new, world.tick)
    else:
        new = _stacked(status, old, new, world.tick)
    kept = [it for it in world.statuses(unit) if it.name not in (new.name, *status.replaces)]
    if len(kept) == limits.STATUSES:
        kept.remove(min(kept, key=lambda it: (bool(_bits(world, it) & FLEETING), it.until)))
    _store(world, unit, [*kept, new])


def end_statuses(world: World, unit: Unit, ends: Callable[[HeldStatus, Status], object]) -> None:
    statuses, types = world.statuses(unit), world.content.all_statuses
    if ended := [it for it in statuses if ends(it, types[it.name])]:
        _store(world, unit, [it for it in statuses if it not in ended])
        if any(_bits(world, it) & FLEETING for it in ended):
            _dismiss(world, unit)


def expire_statuses(world: World) -> None:
    bodies, now = world.bodies, world.tick
    is_due = ((bodies.status > 0) & (bodies.status_until <= now)).any(axis=1)
    for unit in map(world.units.__getitem__, bodies.unit[is_due].tolist()):
        end_statuses(world, unit, lambda it, _: it.until <= now)


def shielding(world: World, unit: Unit) -> int:
    """The damage that a unit's statuses would still soak up."""
    statuses, types = world.statuses(unit), world.content.all_statuses
    return sum(it.strength for it in statuses if types[it.name].soaks) if statuses else 0


def soak(world: World, unit: Unit, damage: int) -> int:
    """Spend a unit's shields on some damage, and return what gets through."""
    if not shielding(world, unit):
        return damage
    left = []
    for it in world.statuses(unit):
        soaked = min(damage, it.strength) * world.content.all_statuses[it.name].soaks
        damage -= soaked
        left.append(it._replace(strength=it.strength - soaked))
    _store(world, unit, [it for it in left if it.strength])
    return damage


def _rearm(world: World, unit: Unit, status: Source) -> None:
    """A status's triggers that fire once do so each time that it is given afresh."""
    for name, trigger in world.content.abilities[status].triggers.items():
        if unit.triggers_ready_at.get(key := Armed(trigger, status, name).key) == FOR_EVER:
            unit.triggers_ready_at[key] = world.tick + 1


def _dismiss(world: World, unit: Unit) -> None:
    """Kill a unit whose time is up. Nothing revives it, or it would stay for good."""
    world.bodies.hp[unit.slot] = 0
    for armed in derived(world, unit).triggers.get(When.DEATH, ()):
        if any(it.revives_percent for it in armed.trigger.effects):
            unit.triggers_ready_at[armed.key] = FOR_EVER


def _stacked(status: Status, old: HeldStatus, new: HeldStatus, now: int) -> HeldStatus:
    strength, until = max(old.strength, new.strength), max(old.until, new.until)
    match status.stacking:
        case Stacking.STRONGER:
            return new if new.strength >= old.strength else old
        case Stacking.EXTEND:
            until = min(old.until + new.until - now, FOR_EVER)
        case Stacking.STACK:
            strength = max(min(old.strength + new.strength, status.most_strength), strength)
    return new._replace(strength=strength, until=until)


def _bits(world: World, status: HeldStatus) -> int:
    bits = sum(FLAG_BITS[it] for it in set(world.content.all_statuses[status.name].flags))
    return bits | HIDDEN if bits & UNDERGROUND else bits


def _store(world: World, unit: Unit, statuses: Sequence[HeldStatus]) -> None:
    bodies, slot, names = world.bodies, unit.slot, world.status_names
    names += [it.name for it in statuses if it.name not in names]
    rows = [(names.index(name) + 1, *rest) for name, *rest in statuses]
    kind = world.unit_type(unit)
    flags = ROOTED * kind.stands_still
    with refitting(world, [unit]):
        for place, column in enumerate(bodies.status_columns):
            column[slot] = [row[place] for row in rows] + [0] * (limits.STATUSES - len(rows))
        world.index.statuses_changed(unit)
    for status in statuses:
        flags |= _bits(world, status)
    if flags != bodies.flags.item(slot):
        if (flags ^ bodies.flags.item(slot)) & UNDERGROUND:
            bodies.flies[slot], unit.route = kind.flies or bool(flags & UNDERGROUND), None
        bodies.flags[slot] = flags
        wake(world, unit)
