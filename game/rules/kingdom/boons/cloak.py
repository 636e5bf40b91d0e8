"""A status that carriers have for as long as they are laden."""

from game.content.definitions.units import Role
from game.rules.kingdom.boons.holding import boon_of
from game.rules.kingdom.combat.statuses import end_statuses, give_status, held
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.world import World

_TICKS = 25  # for which it is given at a time, so that it fades when the shrine is gone


def cloak_carriers(world: World, crown: Crown) -> None:
    if not (boon := boon_of(world, crown, lambda it: it.cloak)):
        return
    name, collectors = boon[1], world.people(crown, Role.COLLECTOR)
    for unit in (it for it in collectors if not it.purse.gold):
        end_statuses(world, unit, lambda it, _: it.name == name)
    for unit in [*(it for it in collectors if it.purse.gold), *world.people(crown, Role.CARAVAN)]:
        if not ((old := held(world, unit, name)) and old.until > world.tick + 1):
            new = HeldStatus(name, 1, world.tick + _TICKS, 0, crown.id)
            give_status(world, unit, new, from_an_aura=True)
