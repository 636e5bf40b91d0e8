"""Raising, improving and pulling down buildings, and laying roads."""

from dataclasses import dataclass

from game import limits
from game.content.geometry import Rect, Tile
from game.rules.kingdom.combat.deaths import remove_building
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.placement import known_ways, objection_to_site
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.economy.trade import distance_to_castle
from game.rules.kingdom.entities import Building, Job, JobKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.goal_targets import is_kept_by_every_way
from game.rules.kingdom.town.research import refund_research
from game.rules.kingdom.town.sites import add_building
from game.rules.kingdom.town.works import construction_of, site_hp
from game.rules.kingdom.world import World


def offered_buildings(world: World) -> list[str]:
    return world.level.mission.offers(world.content.buildings)


def is_unlocked(world: World, kind: str) -> bool:
    castle = world.buildings.get(world.castle)
    return (castle.level if castle else 1) >= world.content.buildings[kind].needs_seat_level


def price_of_next(world: World, kind: str) -> int:
    building_type = world.content.buildings[kind]
    standing = sum(building.kind == kind for building in world.town())
    try:
        growth = min(building_type.price_growth**standing, limits.NUMBER)
    except OverflowError:
        growth = limits.NUMBER
    return min(round(building_type.levels[0].price * growth), limits.NUMBER)


def own_building(world: World, building_id: int) -> Building | None:
    building = world.buildings.get(building_id)
    return building if building and not world.building_type(building).lair else None


@dataclass(frozen=True)
class Build(Command):
    kind: str
    corner: Tile

    def footprint(self, world: World) -> Rect:
        return Rect(*self.corner, *world.content.buildings[self.kind].size)

    def objection(self, world: World) -> Why | None:
        if self.kind not in offered_buildings(world) or world.content.buildings[self.kind].wall:
            return Why.NOT_OFFERED
        if not is_unlocked(world, self.kind):
            return Why.CASTLE_TOO_LOW
        trade, footprint = world.content.buildings[self.kind].trade, self.footprint(world)
        if trade and distance_to_castle(world, footprint) < trade.least_distance:
            return Why.TOO_NEAR_CASTLE
        return objection_to_site(world, footprint)

    def price(self, world: World) -> int:
        return price_of_next(world, self.kind)

    def apply(self, world: World) -> None:
        price = self.price(world)
        spend(world, price, Flow.CONSTRUCTION, self.kind)
        site = add_building(world, self.kind, self.footprint(world), level=0)
        work = world.building_type(site).levels[0].work
        job = Job(world.new_id(), JobKind.BUILD, site.id, paid=price, work=work)
        site.hp = site_hp(world, site, job)
        world.jobs.append(job)


@dataclass(frozen=True)
class Upgrade(Command):
    building: int

    def objection(self, world: World) -> Why | None:
        if not (building := own_building(world, self.building)):
            return Why.GONE
        if construction_of(world, building):
            return Why.UNFINISHED
        at_top = building.level == len(world.building_type(building).levels)
        return Why.TOP_LEVEL if at_top else None

    def price(self, world: World) -> int:
        building = world.buildings[self.building]
        return world.building_type(building).levels[building.level].price

    def apply(self, world: World) -> None:
        building = world.buildings[self.building]
        building_level = world.building_type(building).levels[building.level]
        spend(world, building_level.price, Flow.CONSTRUCTION, building.kind)
        world.jobs.append(
            Job(
                world.new_id(),
                JobKind.UPGRADE,
                building.id,
                paid=building_level.price,
                work=building_level.work,
            )
        )


@dataclass(frozen=True)
class Demolish(Command):
    building: int

    def objection(self, world: World) -> Why | None:
        if not (building := own_building(world, self.building)):
            return Why.GONE
        is_needed = self.building == world.castle or is_kept_by_every_way(world, building)
        return Why.NEEDED if is_needed else None

    def salvage(self, world: World) -> int:
        value = world.buildings[self.building].value
        return value * world.rules.works.demolition_percent // 100

    def apply(self, world: World) -> None:
        building = world.buildings[self.building]
        if unfinished := construction_of(world, building):
            receive(world, unfinished.paid, Flow.REFUNDS)
        refund_research(world, building)
        receive(world, self.salvage(world), Flow.DEMOLITION)
        remove_building(world, building, EventKind.DEMOLISHED)


@dataclass(frozen=True)
class LayRoad(Command):
    tiles: tuple[Tile, ...]
    """Those that cannot be paved, or need not be, are left out and cost nothing."""

    def tiles_to_pave(self, world: World) -> list[Tile]:
        road_pace = world.content.terrain[world.rules.works.road_terrain].pace
        fit = known_ways(world) & (world.grid.pace < road_pace)
        ordered = {tile for job in world.jobs if job.kind is JobKind.ROAD for tile in job.tiles}
        wanted = (tile for tile in dict.fromkeys(self.tiles) if tile not in ordered)
        return [(x, y) for x, y in wanted if world.level.bounds.holds((x, y)) and fit[y, x]]

    def objection(self, world: World) -> Why | None:
        return None if self.tiles_to_pave(world) else Why.NOTHING_TO_PAVE

    def price(self, world: World) -> int:
        return len(self.tiles_to_pave(world)) * world.rules.works.road_price

    def apply(self, world: World) -> None:
        tiles, price = self.tiles_to_pave(world), self.price(world)
        spend(world, price, Flow.CONSTRUCTION)
        work = len(tiles) * world.rules.works.road_work
        world.jobs.append(Job(world.new_id(), JobKind.ROAD, tiles=tiles, paid=price, work=work))
