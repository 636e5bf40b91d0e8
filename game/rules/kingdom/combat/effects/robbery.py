"""Taking gold from a till or a purse. The thief must carry it home, and drops it if it dies."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import EffectRule, Fact, Use
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import MONSTERS, Target, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind


def _rob(use: Use, victim: Target) -> None:
    world, thief = use.world, use.user
    if isinstance(victim, Unit):
        account = victim.load if victim.load and victim.carried else victim.purse
    elif world.tick < victim.locked_until:
        return
    else:
        account = victim.till
    gold = min(use.effect.robs, account.gold)
    if gold and isinstance(thief, Unit) and thief.owner == MONSTERS != victim.owner:
        transfer(world, account, thief.purse, gold, Flow.LOST)
        event = Event(EventKind.GOLD_STOLEN, world.position(thief), thief.id, thief.kind, gold)
        emit(world, event, victim.owner)


RULE = EffectRule(
    keys=("robs",),
    on_unit=_rob,
    on_building=_rob,
    colour=lambda *_: "#ffd84e",
    facts=lambda effect: [Fact(mark("Steals up to"), effect.robs)],
)
