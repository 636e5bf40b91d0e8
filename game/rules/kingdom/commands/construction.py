"""Raising, improving and pulling down buildings, and laying roads."""

from dataclasses import dataclass

from game import limits
from game.content.geometry import Rect, Tile
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.placement import known_ways, objection_to_site
from game.rules.kingdom.deaths import remove_building
from game.rules.kingdom.entities import Building, Job, JobKind
from game.rules.kingdom.events import Happening
from game.rules.kingdom.goal_targets import is_kept_by_every_way
from game.rules.kingdom.gold import receive, spend
from game.rules.kingdom.research import refund_research
from game.rules.kingdom.sites import add_building
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.trade import distance_to_castle
from game.rules.kingdom.works import construction_of, site_hp


def offered_buildings(kingdom: Kingdom) -> list[str]:
    return kingdom.level.mission.offers(kingdom.content.buildings)


def is_unlocked(kingdom: Kingdom, kind: str) -> bool:
    castle = kingdom.buildings.get(kingdom.castle)
    return (castle.level if castle else 1) >= kingdom.content.buildings[kind].needs_seat_level


def price_of_next(kingdom: Kingdom, kind: str) -> int:
    building_type = kingdom.content.buildings[kind]
    standing = sum(building.kind == kind for building in kingdom.town())
    try:
        growth = min(building_type.price_growth**standing, limits.NUMBER)
    except OverflowError:
        growth = limits.NUMBER
    return min(round(building_type.levels[0].price * growth), limits.NUMBER)


def own_building(kingdom: Kingdom, building_id: int) -> Building | None:
    building = kingdom.buildings.get(building_id)
    return building if building and not kingdom.building_type(building).lair else None


@dataclass(frozen=True)
class Build(Command):
    kind: str
    corner: Tile

    def footprint(self, kingdom: Kingdom) -> Rect:
        return Rect(*self.corner, *kingdom.content.buildings[self.kind].size)

    def objection(self, kingdom: Kingdom) -> Why | None:
        if self.kind not in offered_buildings(kingdom) or kingdom.content.buildings[self.kind].wall:
            return Why.NOT_OFFERED
        if not is_unlocked(kingdom, self.kind):
            return Why.CASTLE_TOO_LOW
        trade, footprint = kingdom.content.buildings[self.kind].trade, self.footprint(kingdom)
        if trade and distance_to_castle(kingdom, footprint) < trade.least_distance:
            return Why.TOO_NEAR_CASTLE
        return objection_to_site(kingdom, footprint)

    def price(self, kingdom: Kingdom) -> int:
        return price_of_next(kingdom, self.kind)

    def apply(self, kingdom: Kingdom) -> None:
        price = self.price(kingdom)
        spend(kingdom, price, Flow.CONSTRUCTION, self.kind)
        site = add_building(kingdom, self.kind, self.footprint(kingdom), level=0)
        work = kingdom.building_type(site).levels[0].work
        job = Job(kingdom.new_id(), JobKind.BUILD, site.id, paid=price, work=work)
        site.hp = site_hp(kingdom, site, job)
        kingdom.jobs.append(job)


@dataclass(frozen=True)
class Upgrade(Command):
    building: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        if not (building := own_building(kingdom, self.building)):
            return Why.GONE
        if construction_of(kingdom, building):
            return Why.UNFINISHED
        at_top = building.level == len(kingdom.building_type(building).levels)
        return Why.TOP_LEVEL if at_top else None

    def price(self, kingdom: Kingdom) -> int:
        building = kingdom.buildings[self.building]
        return kingdom.building_type(building).levels[building.level].price

    def apply(self, kingdom: Kingdom) -> None:
        building = kingdom.buildings[self.building]
        storey = kingdom.building_type(building).levels[building.level]
        spend(kingdom, storey.price, Flow.CONSTRUCTION, building.kind)
        kingdom.jobs.append(
            Job(kingdom.new_id(), JobKind.UPGRADE, building.id, paid=storey.price, work=storey.work)
        )


@dataclass(frozen=True)
class Demolish(Command):
    building: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        if not (building := own_building(kingdom, self.building)):
            return Why.GONE
        is_needed = self.building == kingdom.castle or is_kept_by_every_way(kingdom, building)
        return Why.NEEDED if is_needed else None

    def salvage(self, kingdom: Kingdom) -> int:
        value = kingdom.buildings[self.building].value
        return value * kingdom.rules.works.demolition_percent // 100

    def apply(self, kingdom: Kingdom) -> None:
        building = kingdom.buildings[self.building]
        if unfinished := construction_of(kingdom, building):
            receive(kingdom, unfinished.paid, Flow.REFUNDS)
        refund_research(kingdom, building)
        receive(kingdom, self.salvage(kingdom), Flow.DEMOLITION)
        remove_building(kingdom, building, Happening.DEMOLISHED)


@dataclass(frozen=True)
class LayRoad(Command):
    tiles: tuple[Tile, ...]
    """Those that cannot be paved, or need not be, are left out and cost nothing."""

    def tiles_to_pave(self, kingdom: Kingdom) -> list[Tile]:
        road_pace = kingdom.content.terrain[kingdom.rules.works.road_terrain].pace
        fit = known_ways(kingdom) & (kingdom.grid.pace < road_pace)
        ordered = {tile for job in kingdom.jobs if job.kind is JobKind.ROAD for tile in job.tiles}
        wanted = (tile for tile in dict.fromkeys(self.tiles) if tile not in ordered)
        return [(x, y) for x, y in wanted if kingdom.level.bounds.holds((x, y)) and fit[y, x]]

    def objection(self, kingdom: Kingdom) -> Why | None:
        return None if self.tiles_to_pave(kingdom) else Why.NOTHING_TO_PAVE

    def price(self, kingdom: Kingdom) -> int:
        return len(self.tiles_to_pave(kingdom)) * kingdom.rules.works.road_price

    def apply(self, kingdom: Kingdom) -> None:
        tiles, price = self.tiles_to_pave(kingdom), self.price(kingdom)
        spend(kingdom, price, Flow.CONSTRUCTION)
        work = len(tiles) * kingdom.rules.works.road_work
        kingdom.jobs.append(Job(kingdom.new_id(), JobKind.ROAD, tiles=tiles, paid=price, work=work))
