"""What each unit decides to do. A mind is asked on every tick, and keeps its progress as data."""

from game.content.units import CARRIERS, Role
from game.rules.kingdom.minds import caravan, collector, follower, hero, monster, villager, worker
from game.rules.kingdom.shops import heal
from game.rules.kingdom.state import Kingdom

_MINDS = {
    Role.HERO: hero.act,
    Role.MONSTER: monster.act,
    Role.COLLECTOR: collector.act,
    Role.CARAVAN: caravan.act,
    Role.WORKER: worker.act,
    Role.VILLAGER: villager.act,
    Role.FOLLOWER: follower.act,
}


def act(kingdom: Kingdom) -> None:
    for unit in list(kingdom.units.values()):  # whoever is summoned acts from the next tick
        role = kingdom.unit_type(unit).role
        if unit.inside and role in CARRIERS:
            heal(kingdom, unit, kingdom.rules.growth.sleep_hp_per_tick)
        _MINDS[role](kingdom, unit)
