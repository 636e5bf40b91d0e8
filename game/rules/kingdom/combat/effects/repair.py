"""Mending buildings and walls."""

from game.content.translatable import mark
from game.rules.kingdom.combat.effects.rule import EffectRule, Fact, Use
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.entities import Building
from game.rules.kingdom.town.works import mend


def _is_damaged(use: Use, building: Building) -> bool:
    return bool(building.level) and building.hp < building_max_hp(use.world, building)


def _repair(use: Use, building: Building) -> None:
    world, hp = use.world, use.effect.repairs * use.strength
    if not (building.hp and _is_damaged(use, building)):
        return
    if building.owner in world.crowns:
        mend(world, building, hp)
    else:
        building.hp = min(building.hp + hp, building_max_hp(world, building))


RULE = EffectRule(
    keys=("repairs",),
    on_building=_repair,
    matters=lambda *_: False,
    matters_to_building=_is_damaged,
    colour=lambda *_: "#ffb454",
    facts=lambda effect: [Fact(mark("Mends buildings"), effect.repairs)],
)
