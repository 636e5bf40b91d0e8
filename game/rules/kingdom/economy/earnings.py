"""What a building earns in a minute where it stands."""

from game.content.definitions.modifiers import Stat
from game.rules.kingdom.combat.modifiers import modified
from game.rules.kingdom.combat.stats import building_stats
from game.rules.kingdom.economy.catchment import Catchment
from game.rules.kingdom.entities import Building
from game.rules.kingdom.world import World


def income_of(world: World, building: Building) -> int:
    """Its plain income, and what the houses in its ring bring."""
    if not world.building_type(building).draws_on_houses:
        return building_stats(world, building).income
    known = world.index.estate(building.owner).catchments
    return income_with(world, building, known.get(building.id, Catchment()))


def income_with(world: World, building: Building, catchment: Catchment) -> int:
    level = world.building_type(building).levels[max(building.level - 1, 0)]
    base = float(level.income + level.per_house * catchment.worth)
    return round(modified(base, Stat.INCOME, building_stats(world, building).modifiers))


def holding_share(world: World, building: Building, gold: float) -> float:
    """A holding's toll or its cart's pay, scaled by every `percent` that scales its income."""
    if not world.building_type(building).holding:
        return gold
    scaling = (it._replace(times=0) for it in building_stats(world, building).modifiers)
    return modified(gold, Stat.INCOME, scaling)
