"""Each tick's care of a crown's holdings: they mend, grow, take tolls and are raided."""

from game.content.definitions.holdings import Holding
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import FOR_EVER, Building
from game.rules.kingdom.entities.tenure import Tenure
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.holdings.raids import draw_raids
from game.rules.kingdom.holdings.tolls import take_tolls
from game.rules.kingdom.world import World


def keep_holdings(world: World, crown: Crown) -> None:
    for building in world.index.estate(crown.id).claimed:
        holding = world.building_type(building).holding
        assert holding
        tenure = building.tenure = building.tenure or _begin(world, holding)
        if holding.toll:
            take_tolls(world, building, holding.toll, tenure)
        if holding.raids:
            draw_raids(world, building, holding.raids, tenure)
        if world.tick % TICKS_PER_SECOND == 0 and building.hp > 0:
            _mend(world, building)
            _grow(world, building, tenure)


def grows_at(world: World, building: Building) -> int | None:
    """When a holding will gain a level by itself, if it is not hurt before."""
    kind, tenure = world.building_type(building), building.tenure
    seconds = kind.holding.grows_seconds if kind.holding else 0
    if not (seconds and tenure and building.level < len(kind.levels)):
        return None
    return max(tenure.grew_at, building.hurt_at) + seconds * TICKS_PER_SECOND


def _begin(world: World, holding: Holding) -> Tenure:
    raids = holding.raids
    due = world.tick + raids.first_seconds * TICKS_PER_SECOND if raids else FOR_EVER
    return Tenure(world.tick, due)


def _mend(world: World, building: Building) -> None:
    if world.tick - building.hurt_at >= world.rules.works.repair_delay_ticks:
        mended = building.hp + world.rules.holdings.mend_per_second
        building.hp = min(mended, building_max_hp(world, building))


def _grow(world: World, building: Building, tenure: Tenure) -> None:
    if (due := grows_at(world, building)) is not None and world.tick >= due:
        with refitting(world, [building]):
            building.level += 1
            world.index.building_changed(building)
        tenure.grew_at = world.tick
        emit_at(world, building, EventKind.UPGRADED, building.level)
