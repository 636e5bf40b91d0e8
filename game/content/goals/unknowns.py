"""Whether content has abilities whose worth the estimates of goals cannot bound.

Where it has, an estimate assumes the best, so that no goal is wrongly called hopeless.
"""

from game.content.catalogue import Content
from game.content.definitions.ability_checks import (
    listed_effects,
    listed_modifiers,
    listed_triggers,
)
from game.content.definitions.effects import Side
from game.content.definitions.modifiers import Stat

_OF_GOLD = Stat.INCOME, Stat.LOOT, Stat.LUCK, Stat.PRICE, Stat.TAX_SHARE, Stat.TRADE_PAY
_OF_ARMS = Stat.HP, Stat.ATTACK, Stat.REACH, Stat.DAMAGE_TAKEN, Stat.SIEGE, Stat.SPELL_RANGE


def has_other_gold(content: Content) -> bool:
    """Whether an ability makes gold, or changes a price or an income."""
    makes_gold = any(it.gold for _, it in listed_effects(content))
    return makes_gold or any(it.figure in _OF_GOLD for _, it in listed_modifiers(content))


def has_other_arms(content: Content) -> bool:
    """Whether more can harm an enemy than weapons and the plain damage of skills and spells."""

    def is_hostile(table: object, kind: object, *_: object) -> bool:
        return table in ("units", "buildings") and content.is_hostile(str(kind))

    modifiers = (it for at, it in listed_modifiers(content) if at[0] != "statuses")
    effects = (it for at, it in listed_effects(content) if not is_hostile(*at))
    return (
        any(it.figure in _OF_ARMS for it in modifiers)
        or any(not is_hostile(*at) for at, _ in listed_triggers(content))
        or any(it.status or it.leaps or it.pushes for it in effects)
        or any(
            it.touches is Side.EVERYONE or it.touches is Side.SELF
            for _, it in listed_effects(content)
        )
        or any(it.also for it in content.skills.values())
        or any(it.also or it.effect.summons for it in content.spells.values())
    )
