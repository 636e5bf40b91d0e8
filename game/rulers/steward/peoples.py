"""Which of the peoples to invite, going by what has been seen of the level."""

import math

from game.content.definitions.buildings import BuildingType
from game.content.definitions.modifiers import Stat
from game.content.definitions.units import Pursuit, Role
from game.content.levels.mission import GoalKind
from game.rulers.steward import intelligence
from game.rulers.steward.building import build
from game.rulers.steward.council import HOLDING_OUT, Council, Wishes
from game.rulers.steward.guilds import awaits_a_guild

_FAR = 25.0  # tiles from a counting house, beyond which a till is slow to bring home
_PER_EDGE = 4.0
_MOST_FOR_LOSSES = 1.5


def is_quarter(building: BuildingType) -> bool:
    return building.quarter is not None


def invite(council: Council) -> Wishes:
    """Build the quarter that suits best, unless one stands or the ruler's list names one."""
    kinds = (it for it in council.view.offered_buildings() if council.content.buildings[it].quarter)
    offered = [it for it in kinds if council.view.is_unlocked(it)]
    is_settled = council.standing(is_quarter) or set(offered) & set(council.ruler.build)
    if offered and not (is_settled or awaits_a_guild(council)):
        edges = intelligence.edges(council)
        offered = council.favoured(offered)
        best = max(offered, key=lambda it: _worth(council, council.content.buildings[it], edges))
        yield from build(council, best, council.home)


def _worth(council: Council, quarter: BuildingType, edges: dict[str, float]) -> float:
    hero = quarter.guild.hero if quarter.guild else ""
    callings = council.content.units[hero].hero.callings if hero else ()
    figures = {it.figure for it in quarter.modifiers}
    return (
        (edges.get(hero, 1.0) - 1) * _PER_EDGE
        + _need_of_carriers(council) * (Pursuit.HAUL in callings)
        + _need_of_builders(council) * (Pursuit.TOIL in callings or Stat.PRICE in figures)
        + _need_of_trade(council) * (Stat.TRADE_PAY in figures)
    )


def _need_of_carriers(council: Council) -> float:
    """Tills that lie far off, or would once claimed, and collectors who do not get through."""
    homes = [it.seen.footprint for it in council.standing(council.keeping(Role.COLLECTOR))]
    tills = (
        it
        for it in council.survey.buildings.values()
        if it.type.till and (it.owner == council.view.owner or it.claim_price)
    )
    far = sum(all(home.distance(it.footprint) > _FAR for home in homes) for it in tills)
    return math.sqrt(far) * 1.2 + min(council.view.tally.collectors_lost / 2, _MOST_FOR_LOSSES)


def _need_of_builders(council: Council) -> float:
    """A goal to build or to hold out, a town that is being knocked down, or little time."""
    has_deadline = any(it.ticks_left is not None for it in council.enemy_goals())
    is_building = bool(council.open_goals(GoalKind.RAISE, *HOLDING_OUT))
    return 2 * is_building + has_deadline + min(council.view.tally.buildings_lost / 2, 1)


def _need_of_trade(council: Council) -> float:
    """A goal that is paid for in gold, and the markets and posts that stand."""
    is_for_gold = bool(council.open_goals(GoalKind.HOLD_GOLD, GoalKind.PAY, GoalKind.TRADE))
    earners = council.standing(lambda it: it.trade or (it.shop and it.levels[0].income))
    return 2 * is_for_gold + len(earners) / 2
