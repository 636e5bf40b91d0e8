"""Making the gold in tills grow. It stays there, and must be walked home like the rest."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import EffectRule, Fact, Form, Use
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import Building
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind


def growth(gold: int, percent: int, capacity: int) -> int:
    """What a till of this much gold would gain."""
    return max(min(gold * percent // 100, capacity - gold), 0)


def _gain(use: Use, building: Building) -> int:
    capacity = use.world.rules.taxes.till_capacity
    return growth(building.till.gold, use.effect.ripens_percent, capacity)


def _ripen(use: Use, building: Building) -> None:
    if building.owner in use.world.crowns and (gold := _gain(use, building)):
        earn(use.world, building, gold, Flow.INCOME)
        emit_at(use.world, building, EventKind.TILL_BLESSED, gold)


RULE = EffectRule(
    keys=("ripens_percent",),
    on_building=_ripen,
    matters=lambda *_: False,
    matters_to_building=lambda use, building: bool(_gain(use, building)),
    colour=lambda *_: "#ffd84e",
    facts=lambda it: [Fact(mark("Gold in tills grows by"), it.ripens_percent, Form.PERCENT)],
)
