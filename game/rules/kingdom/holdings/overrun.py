"""A holding that is beaten down is not destroyed. Its takers squat there until they are slain."""

from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.crowns.ownership import hand_over
from game.rules.kingdom.economy.chests import spill
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import NEUTRAL, Building, Task
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.holdings.raids import band_name
from game.rules.kingdom.town.population import remove_unit
from game.rules.kingdom.world import World


def overrun(world: World, building: Building) -> None:
    """It falls back to its first level and to no one, and its till lies at its door."""
    holding, crown = world.building_type(building).holding, world.crowns.get(building.owner)
    assert holding
    building.level, building.hp = 1, 1
    if crown:
        crown.tally.buildings_lost += 1
        if building.tenure and building.tenure.band:
            crown.threats.pop(band_name(building, building.tenure), None)
        emit_at(world, building, EventKind.HOLDING_OVERRUN, building.till.gold)
        spill(world, building.till, building.footprint.door)
        for unit in [world.units[it] for it in building.residents]:
            if not (unit.hero or unit.purse.gold) and world.hp(unit) > 0:
                remove_unit(world, unit)
        price = holding.price * world.rules.holdings.regain_percent // 100
        building.claim = max(price, 1)
        building.vacancies, building.attackers, building.abettors = [], [], []
    building.hp = max(building_max_hp(world, building) // 2, 1)
    world.index.building_changed(building)
    hand_over(world, [building], NEUTRAL, announced=False)
    _squat(world, building)


def _squat(world: World, holding: Building) -> None:
    for unit in world.monsters():
        if unit.objective == holding.id:
            unit.objective, unit.raiding, unit.haunt, unit.stays = 0, False, 0, True
            unit.origin = holding.footprint.door
        if unit.task.target == holding.id:
            unit.task = Task()
            wake(world, unit)
