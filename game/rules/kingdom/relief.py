"""A kingdom that has no guild, and cannot afford one, is given the difference."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.construction import is_unlocked, offered_buildings, price_of_next
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import receive
from game.rules.kingdom.state import Kingdom


def relieve(kingdom: Kingdom) -> None:
    due = kingdom.relieved_at + kingdom.rules.relief.gap_seconds * TICKS_PER_SECOND
    if kingdom.tick < due or any(kingdom.building_type(each).guild for each in kingdom.town()):
        return
    guilds = (kind for kind in offered_buildings(kingdom) if kingdom.content.buildings[kind].guild)
    prices = [price_of_next(kingdom, kind) for kind in guilds if is_unlocked(kingdom, kind)]
    if (short := min(prices, default=0) - _means(kingdom)) > 0:
        kingdom.relieved_at = kingdom.tick
        receive(kingdom, short, Flow.LUCK)
        kingdom.events.append(Event(Happening.RELIEF, amount=short))


def _means(kingdom: Kingdom) -> int:
    """Gold that can be called back counts too, or parking it there would earn relief."""
    studies = (kingdom.content.research[it.research] for it in kingdom.town() if it.research)
    return (
        kingdom.treasury.gold
        + sum(bounty.pot.gold for bounty in kingdom.bounties.values())
        + sum(job.paid for job in kingdom.jobs)
        + sum(study.price for study in studies)
    )
