"""Giving a status."""

from game.content.definitions.effects import Effect
from game.content.definitions.modifiers import Stat
from game.content.definitions.source import Source
from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Use,
    is_being_hit,
    is_fighting,
    note_aid,
)
from game.rules.kingdom.combat.statuses import give_status, held
from game.rules.kingdom.entities import FOR_EVER, Unit
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.world import World


def _give(use: Use, unit: Unit) -> None:
    world, blow = use.world, use.blow
    for name, strength in use.effect.statuses.items() if world.hp(unit) else ():
        status = world.content.all_statuses[name]
        ticks = use.effect.ticks or use.ticks or status.ticks
        until = world.tick + ticks if ticks else FOR_EVER
        new = HeldStatus(name, strength, until, blow.striker, blow.owner)
        give_status(world, unit, new, from_an_aura=bool(use.ticks))
        if status.soaks:
            note_aid(use, unit)


def _matters(world: World, effect: Effect, unit: Unit) -> bool:
    return any(_would_change(world, name, unit) for name in effect.statuses)


def _would_change(world: World, name: str, unit: Unit) -> bool:
    """A mule keeps its own pace, so a status that changes only speed is wasted on one."""
    status, kind = world.content.all_statuses[name], world.unit_type(unit)
    only_speed = {it.figure for it in status.modifiers} == {Stat.SPEED}
    is_wasted = kind.road_speed and only_speed and not (status.flags or status.triggers)
    return not (is_wasted or world.content.is_immune(kind, name))


def _is_wanted(world: World, effect: Effect, user: Unit, friend: Unit) -> bool:
    """Strength is for one who fights, and the rest for one who is being hit.

    A blow must come between two cries that raise attack, or their user would do nothing else.
    """
    for name in (it for it in effect.statuses if _would_change(world, it, friend)):
        if world.content.all_statuses[name].raises_attack:
            is_needed = bool(user.struck) and is_fighting(world, friend)
        else:
            is_needed = is_being_hit(world, friend)
        if is_needed and not held(world, friend, name):
            return True
    return False


RULE = EffectRule(
    keys=("status", "shields", "fury", "hastens", "slows"),
    on_unit=_give,
    matters=_matters,
    is_wanted=_is_wanted,
    needs_a_unit=lambda _: True,
    colour=lambda effect, content: content.all_statuses[[*effect.statuses][-1]].look.colour,
    facts=lambda effect: [
        Fact(mark("Status"), strength, link=Source("statuses", name))
        for name, strength in effect.statuses.items()
    ],
)
