"""Relief: a crown that has no guild and cannot afford one is given the gold that it lacks."""

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.construction import is_unlocked, offered_buildings, price_of_next
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def relieve(world: World, crown: Crown) -> None:
    due = crown.relieved_at + world.rules.relief.gap_seconds * TICKS_PER_SECOND
    if world.tick < due:
        return
    if any(world.building_type(each).guild for each in world.town(crown)):
        crown.veterans_pay = 0
        return
    guilds = (
        kind for kind in offered_buildings(world, crown) if world.content.buildings[kind].guild
    )
    prices = [
        price_of_next(world, crown, kind) for kind in guilds if is_unlocked(world, crown, kind)
    ]
    if (short := min(prices, default=0) - _means(world, crown)) > 0:
        crown.relieved_at = world.tick
        receive(world, crown, short, Flow.LUCK)
        emit(world, Event(EventKind.RELIEF, amount=short), crown.id)


def _means(world: World, crown: Crown) -> int:
    """The treasury plus all refundable gold, so that parking gold in a bounty earns no relief.

    Nor does paying veterans, while any hero is left.
    """
    return (
        crown.treasury.gold
        + crown.veterans_pay * bool(world.index.roster(crown.id, Role.HERO))
        + sum(bounty.pot.gold for bounty in crown.bounties.values())
        + sum(flag.pot.gold for flag in crown.keep_aways.values())
        + sum(job.paid for job in crown.jobs)
        + sum(it.research_paid for it in world.town(crown) if it.research)
    )
