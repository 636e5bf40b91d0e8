"""Heroes and caravans pay as they pass a toll house."""

from game.content.definitions.holdings import Toll
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.economy.earnings import holding_share
from game.rules.kingdom.economy.tills import earn, fill_till, note_revenue
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.tenure import Tenure
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World

_LOOK_TICKS = 2  # a mule on a road cannot slip by between two looks


def take_tolls(world: World, house: Building, toll: Toll, tenure: Tenure) -> None:
    if world.tick % _LOOK_TICKS:
        return
    since = world.tick - toll.free_seconds * TICKS_PER_SECOND
    tenure.tolled_at = {unit: at for unit, at in tenure.tolled_at.items() if at >= since}
    for each in world.bodies.near(house.footprint.centre, toll.radius, (house.owner,)):
        if each not in tenure.tolled_at:
            _charge(world, house, toll, world.units[each])
        tenure.tolled_at[each] = world.tick


def _charge(world: World, house: Building, toll: Toll, unit: Unit) -> None:
    gold = 0
    if unit.hero:
        gold = min(round(holding_share(world, house, toll.hero)), unit.purse.gold)
        note_revenue(world, house, gold)
        fill_till(world, unit.purse, house, gold, Flow.TOLLS)
    elif world.unit_type(unit).role is Role.CARAVAN:
        gold = round(holding_share(world, house, toll.caravan))
        earn(world, house, gold, Flow.INCOME)
    if gold:
        emit_about(world, unit, EventKind.TOLL_PAID, house.kind, gold)
