"""What a building would earn on a spot, what a market draws on, and how holdings stand."""

from dataclasses import dataclass, replace

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, Rect
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.catchment import Catchment, catchments
from game.rules.kingdom.economy.earnings import holding_share, income_with
from game.rules.kingdom.economy.trade import best_premium, distance_to_castle, premium, trip_pay
from game.rules.kingdom.entities import NEUTRAL, Building
from game.rules.kingdom.holdings.raids import raid_strength
from game.rules.kingdom.holdings.tenure import grows_at
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.queries.survey import SeenBuilding, see_building
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class Forecast:
    """In gold a minute, once all that is being built is finished."""

    own: int = 0
    others: int = 0
    """The change to the crown's other markets. It is below 0 if it takes from them."""
    households: int = 0
    """How many it would draw on."""
    links: tuple[tuple[Point, Point], ...] = ()
    """Each house and market that it would join."""

    @property
    def gain(self) -> int:
        return self.own + self.others


@dataclass(frozen=True)
class HoldingReport:
    seen: SeenBuilding
    distance: float
    income: int
    """Its gold a minute for this crown, with a caravan's as if on a straight road."""
    raid_strength: float
    """Of the next raid, or of the first if it were claimed. 0 if it draws none."""
    raid_at: int | None
    grows_at: int | None


def forecast_income(world: World, crown: Crown, kind: str, footprint: Rect) -> Forecast:
    """What one more building of this kind would earn here."""
    return _forecast(world, crown, Building(0, kind, crown.id, footprint, 1, 1, 0))


def forecast_upgrade(world: World, crown: Crown, building_id: int) -> int:
    """What one of the crown's buildings would add by its next level, in gold a minute."""
    building = own_building(world, crown, building_id)
    if not building or building.level >= len(world.building_type(building).levels):
        return 0
    raised = replace(building, level=building.level + 1)
    return _forecast(world, crown, raised).gain - _forecast(world, crown, building).gain


def report_catchment(world: World, crown: Crown, market: int) -> Catchment | None:
    """None unless it is a finished market of the crown's."""
    return world.index.estate(crown.id).catchments.get(market)


def report_premium(world: World, crown: Crown, post_id: int) -> tuple[int, int]:
    """What safe trips add to a post's pay now, and what they can add, in per cent."""
    post = own_building(world, crown, post_id)
    if not (post and (trade := world.building_type(post).trade)):
        return 0, 0
    best = best_premium(trade, distance_to_castle(world, crown, post.footprint))
    return premium(world, crown, trade, post), best


def report_holdings(world: World, crown: Crown) -> list[HoldingReport]:
    """The crown's own, and those that it knows to be free."""
    known = (it for it in crown.known_buildings.values() if it.owner == NEUTRAL)
    each = (
        report_holding(world, crown, it.id)
        for it in (*world.index.estate(crown.id).claimed, *known)
    )
    return [it for it in each if it]


def report_holding(world: World, crown: Crown, building_id: int) -> HoldingReport | None:
    building = known_building(world, crown, building_id)
    if not (building and (holding := world.building_type(building).holding)):
        return None
    ours, tenure = replace(building, owner=crown.id), building.tenure
    sent, raids = tenure.raids if tenure else 0, holding.raids
    strength = raid_strength(world, ours, raids, sent) if raids else 0
    return HoldingReport(
        see_building(world, crown, building),
        distance_to_castle(world, crown, building.footprint),
        _forecast(world, crown, ours).own + _cartage(world, crown, ours),
        strength,
        tenure.raid_at if tenure and strength else None,
        grows_at(world, building),
    )


def _forecast(world: World, crown: Crown, new: Building) -> Forecast:
    kind = world.building_type(new)
    if not (kind.draws_on_houses or kind.households):
        return Forecast(income_with(world, new, Catchment()))
    town = [it for it in world.town(crown) if it.id != new.id]
    before, after = catchments(world.content, town), catchments(world.content, [*town, new])
    markets = [it for it in town if it.id in before]
    others = sum(
        income_with(world, it, after[it.id]) - income_with(world, it, before[it.id])
        for it in markets
    )
    own, here = after.get(new.id, Catchment()), new.footprint.centre
    links = [(it.footprint.centre, here) for it in own.homes]
    served = (it for it in markets if any(home.id == new.id for home in after[it.id].homes))
    links += [(here, it.footprint.centre) for it in served]
    return Forecast(income_with(world, new, own), others, own.households, tuple(links))


def _cartage(world: World, crown: Crown, holding: Building) -> int:
    kind = world.building_type(holding)
    mules = (world.content.units[it.unit] for it in kind.residents)
    mule = next((it for it in mules if it.role is Role.CARAVAN), None)
    if not (kind.trade and mule):
        return 0
    distance = distance_to_castle(world, crown, holding.footprint)
    ticks = 2 * (distance / (mule.road_speed or mule.speed) + kind.trade.loading_ticks)
    pay = holding_share(world, holding, trip_pay(world, crown, kind.trade, holding.footprint))
    pay *= 1 + premium(world, crown, kind.trade, holding) / 100
    return round(pay * TICKS_PER_MINUTE / max(ticks, 1))
