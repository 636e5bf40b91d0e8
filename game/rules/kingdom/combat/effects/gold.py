"""New gold. Like all gold it lies somewhere, and must be walked home."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import (
    EffectRule,
    Fact,
    Use,
)
from game.rules.kingdom.economy.chests import leave_spoils
from game.rules.kingdom.economy.gold import pay_in
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind


def _mint(use: Use) -> None:
    world, user, gold = use.world, use.user, use.effect.gold
    if isinstance(user, Unit) and user.hero:
        pay_in(world, user.purse, gold, Flow.LOOT)
        emit_about(world, user, EventKind.LOOTED, amount=gold)
    elif isinstance(user, Building) and world.building_type(user).till:
        earn(world, user, gold, Flow.INCOME)
    else:
        leave_spoils(world, use.at, gold, is_loot=True)


RULE = EffectRule(
    keys=("gold",),
    at_place=_mint,
    is_wanted=lambda world, effect, user, friend: user is friend,
    colour=lambda *_: "#ffd84e",
    facts=lambda effect: [Fact(mark("Gold"), effect.gold)],
)
