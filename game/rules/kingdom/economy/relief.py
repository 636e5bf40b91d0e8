"""A kingdom that has no guild, and cannot afford one, is given the difference."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.construction import is_unlocked, offered_buildings, price_of_next
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def relieve(world: World) -> None:
    due = world.relieved_at + world.rules.relief.gap_seconds * TICKS_PER_SECOND
    if world.tick < due or any(world.building_type(each).guild for each in world.town()):
        return
    guilds = (kind for kind in offered_buildings(world) if world.content.buildings[kind].guild)
    prices = [price_of_next(world, kind) for kind in guilds if is_unlocked(world, kind)]
    if (short := min(prices, default=0) - _means(world)) > 0:
        world.relieved_at = world.tick
        receive(world, short, Flow.LUCK)
        world.events.append(Event(EventKind.RELIEF, amount=short))


def _means(world: World) -> int:
    """Gold that can be called back counts too, or parking it there would earn relief."""
    studies = (world.content.research[it.research] for it in world.town() if it.research)
    return (
        world.treasury.gold
        + sum(bounty.pot.gold for bounty in world.bounties.values())
        + sum(job.paid for job in world.jobs)
        + sum(study.price for study in studies)
    )
