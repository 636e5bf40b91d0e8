"""Gaming houses, where heroes lose their purses and the crown has no share."""

from collections.abc import Iterator

from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import pay_in, pay_out
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def gaming_houses(world: World, crown: Crown) -> Iterator[Building]:
    return (it for it in world.town(crown) if world.building_type(it).gaming and it.level)


def gamble(world: World, unit: Unit, house: Building) -> None:
    """Stake a share of the purse, if there is enough in it."""
    rules = world.rules.vocations
    if unit.purse.gold < rules.least_stake:
        return
    stake = max(unit.purse.gold * rules.stake_percent // 100, rules.least_stake)
    wins = world.dice_of(unit.owner).between(0, 100) < rules.winning_percent
    if wins:
        pay_in(world, unit.purse, stake, Flow.WINNINGS)
    else:
        pay_out(world, unit.purse, stake, Flow.GAMING, house.kind)
    kind = EventKind.STAKE_WON if wins else EventKind.STAKE_LOST
    emit(world, Event(kind, house.footprint.door, unit.id, house.kind, stake), unit.owner)
