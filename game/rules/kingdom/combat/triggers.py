"""Noting what may set a trigger off, and deciding whether one fires.

Causes wait in `World.causes` until `firing.fire_triggers`, so no effect runs inside another. A
trigger answers other triggers at most once in a tick, which bounds every chain.
"""

from game.content.definitions.effects import When
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import belongings, stats_of
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import FOR_EVER, NEVER, Target, Unit
from game.rules.kingdom.entities.abilities import Armed
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import Cause, World


def note(
    world: World,
    when: When,
    bearer: Target,
    other: Target | None = None,
    *,
    is_chained: bool = False,
) -> None:
    if when in stats_of(world, bearer).triggers:
        world.causes.append(Cause(when, bearer, other, is_chained))


def hurry(world: World, unit: Unit) -> None:
    """Note that a unit has need of speed."""
    note(world, When.HURRY, unit)


def stops_a_lethal_blow(world: World, unit: Unit, striker: Target | None) -> bool:
    """Whether a trigger saves the unit. It answers at once, and its effects come later.

    It may stop many blows in a tick, but its effects run once, or two could answer each other.
    """
    for armed in stats_of(world, unit).triggers.get(When.LETHAL_BLOW, ()):
        if claim(world, unit, armed, is_chained=False):
            remember(world, unit, DeedKind.CHEATED_DEATH)
            if not any(it.bearer is unit and it.claimed == armed for it in world.causes):
                world.causes.append(Cause(When.LETHAL_BLOW, unit, striker, claimed=armed))
            return True
    return False


def claim(world: World, bearer: Target, armed: Armed, *, is_chained: bool) -> bool:
    """Whether a trigger fires now. If it does, its cooldown begins and its item is spent."""
    trigger, key, now = armed.trigger, armed.key, world.tick
    ready_at = bearer.triggers_ready_at.get(key, NEVER)
    if ready_at > now or (is_chained and ready_at == now and not trigger.cooldown_ticks):
        return False
    if (
        trigger.chance_percent < 100
        and world.dice_of(bearer.owner).roll(100) >= trigger.chance_percent
    ):
        return False
    if trigger.spends and not (isinstance(bearer, Unit) and _spend(world, bearer, armed)):
        return False
    bearer.triggers_ready_at[key] = FOR_EVER if trigger.fires_once else now + trigger.cooldown_ticks
    return True


def _spend(world: World, unit: Unit, armed: Armed) -> bool:
    item, items = armed.source.id, belongings(unit)
    if not items.get(item):
        return False
    with refitting(world, [unit]):
        items[item] -= 1
    is_a_ward = armed.trigger.when is When.LETHAL_BLOW
    emit_about(world, unit, EventKind.WARD_SPENT if is_a_ward else EventKind.POTION_DRUNK, item)
    return True
