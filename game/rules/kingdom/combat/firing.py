"""Running the effects of triggers, both those that were set off and the periodic ones."""

from dataclasses import replace

import numpy as np

from game.content.definitions.effects import Side, When
from game.content.geometry import Point
from game.rules.kingdom.combat.effects import makes_a_difference, take_effect, touched
from game.rules.kingdom.combat.effects.rule import Use
from game.rules.kingdom.combat.refit import AURA_TICKS, PERIODIC, period_of
from game.rules.kingdom.combat.stats import stats_of
from game.rules.kingdom.combat.statuses import held, side_of
from game.rules.kingdom.combat.targets import centre, health
from game.rules.kingdom.combat.triggers import claim
from game.rules.kingdom.emit import emit, emit_about
from game.rules.kingdom.entities import MONSTERS, Blow, Origin, Target, Unit
from game.rules.kingdom.entities.abilities import Armed, HeldStatus
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import Cause, World

_WITH_ANOTHER = When.HIT, When.HURT, When.KILL, When.DEATH, When.LETHAL_BLOW
_AT_THE_OTHER = When.HIT, When.KILL


def note_pulses(world: World) -> None:
    """Note the periodic triggers that may be due. Turns are spread over the ticks by id."""
    bodies = world.bodies
    is_due = (bodies.pulse > 0) & ((world.tick + bodies.unit) % np.maximum(bodies.pulse, 1) == 0)
    ids = sorted(bodies.unit[is_due & bodies.outdoors].tolist())
    bearers: list[Target] = [world.units[each] for each in ids]
    bearers += [
        it for owner in (*world.crowns, MONSTERS) for it in world.index.estate(owner).triggered
    ]
    world.causes += [Cause(when, bearer) for bearer in bearers for when in PERIODIC]


def fire_triggers(world: World) -> None:
    for cause in world.causes:  # the list grows as effects cause more
        if cause.claimed:
            _run(world, cause, cause.claimed)
            continue
        for armed in stats_of(world, cause.bearer).triggers.get(cause.when, ()):
            is_due = _is_due(world, cause, armed)
            if is_due and claim(world, cause.bearer, armed, is_chained=cause.is_chained):
                _run(world, cause, armed)
    world.causes.clear()


def _is_due(world: World, cause: Cause, armed: Armed) -> bool:
    bearer, trigger = cause.bearer, armed.trigger
    hp = health(world, bearer)
    if (hp <= 0) != (cause.when is When.DEATH):
        return False
    if cause.when in PERIODIC and (world.tick + bearer.id) % period_of(trigger):
        return False
    if cause.when is When.BELOW and 100 * hp >= trigger.percent * stats_of(world, bearer).max_hp:
        return False
    if (
        cause.when is When.CALM
        and world.tick - max(bearer.acted_at, bearer.hurt_at) < trigger.ticks
    ):
        return False
    if trigger.spends and isinstance(bearer, Unit) and cause.when not in _WITH_ANOTHER:
        return any(it.radius or makes_a_difference(world, it, bearer) for it in trigger.effects)
    return True


def _run(world: World, cause: Cause, armed: Armed) -> None:
    bearer, when, trigger = cause.bearer, cause.when, armed.trigger
    other = cause.other if when in _WITH_ANOTHER else None
    at = centre(world, other if other and when in _AT_THE_OTHER else bearer)
    status = _status_behind(world, bearer, armed)
    _announce(world, bearer, armed, at)
    for effect in trigger.effects:
        aim = centre(world, other) if other and effect.leaps else at
        use = Use(world, effect, _blow(world, bearer), bearer, aim)
        if effect.radius and effect.touches is not Side.SELF:
            targets = touched(use, other if when in _AT_THE_OTHER else None, with_buildings=True)
        else:
            targets = touched(use, other) if when in _WITH_ANOTHER else [bearer]
        if status and targets == [bearer] and effect.does_damage:
            blow = Blow(status.giver, 0, status.givers_owner, origin=Origin.AFFLICTION)
            use = replace(use, blow=replace(blow, attack=use.blow.attack))
        take_effect(
            replace(
                use,
                strength=status.strength if status else 1,
                ticks=AURA_TICKS + 1 if when is When.AURA else 0,
                is_quiet=trigger.spends or (when in (When.EVERY, When.CALM) and not effect.radius),
            ),
            targets,
        )


def _status_behind(world: World, bearer: Target, armed: Armed) -> HeldStatus | None:
    is_a_status = armed.source.table == "statuses"
    return (
        held(world, bearer, armed.source.id) if is_a_status and isinstance(bearer, Unit) else None
    )


def _blow(world: World, bearer: Target) -> Blow:
    weapon = stats_of(world, bearer).weapon
    owner = side_of(world, bearer) if isinstance(bearer, Unit) else bearer.owner
    blow = Blow(bearer.id, 0, owner, origin=Origin.TRIGGER)
    return replace(blow, attack=weapon.attack, damage=weapon.damage) if weapon else blow


def _announce(world: World, bearer: Target, armed: Armed, at: Point) -> None:
    trigger, (table, kind) = armed.trigger, armed.source
    number = list(world.content.abilities[armed.source].triggers).index(armed.name)
    changes_tactics = trigger.text or (trigger.when is When.BELOW and trigger.fires_once)
    if isinstance(bearer, Unit) and table == "units" and changes_tactics:
        emit_about(world, bearer, EventKind.TACTICS_CHANGED, amount=number)
    if trigger.when is not When.AURA and any(it.radius for it in trigger.effects):
        emit(world, Event(EventKind.TRIGGERED, at, bearer.id, kind, number, table), bearer.owner)
