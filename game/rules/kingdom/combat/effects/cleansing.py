"""Ending a friend's harmful statuses, or a foe's helpful ones."""

from game.content.catalogue import Content
from game.content.definitions.effects import Effect, Side
from game.content.definitions.statuses import StatusFlag
from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Form,
    Use,
)
from game.rules.kingdom.combat.statuses import end_statuses
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.world import World


def _ends(effect: Effect, content: Content, name: str) -> bool:
    """A monster's phase and a summoned thing's time are not for cleansing."""
    status, is_on_foes = content.statuses.get(name), content.side_of(effect) is Side.FOES
    return bool(status and status.harmful != is_on_foes and StatusFlag.FLEETING not in status.flags)


def _cleanse(use: Use, unit: Unit) -> None:
    end_statuses(use.world, unit, lambda it, _: _ends(use.effect, use.world.content, it.name))


def _matters(world: World, effect: Effect, unit: Unit) -> bool:
    return any(_ends(effect, world.content, it.name) for it in world.statuses(unit))


RULE = EffectRule(
    keys=("cleanses",),
    on_unit=_cleanse,
    matters=_matters,
    is_wanted=lambda world, effect, user, friend: _matters(world, effect, friend),
    needs_a_unit=lambda _: True,
    colour=lambda *_: "#ffffff",
    facts=lambda effect: [Fact(mark("Cleanses"), mark("Ends statuses"), Form.WORDS)],
)
