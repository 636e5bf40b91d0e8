"""Building, upgrading and demolishing, and laying roads."""

from dataclasses import dataclass

import numpy as np

from game import limits
from game.content.catalogue import Content
from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.content.geometry import Rect, Tile
from game.content.levels.land import LANE
from game.rules.kingdom.combat.deaths import remove_building
from game.rules.kingdom.combat.modifiers import price_for
from game.rules.kingdom.commands.command import Command, Refusal, Why, lock_on
from game.rules.kingdom.commands.placement import known_ways, objection_to_site
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.economy.trade import distance_to_castle
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building, Job, JobKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.land_news import remember_land
from game.rules.kingdom.movement.memory import known_pace, remember_building
from game.rules.kingdom.scenario.goal_targets import is_kept_by_every_way
from game.rules.kingdom.town.quarters import is_protected
from game.rules.kingdom.town.research import refund_research
from game.rules.kingdom.town.sites import add_building, foreign_buildings_on
from game.rules.kingdom.town.works import construction_of, site_hp
from game.rules.kingdom.world import World


def offered_buildings(world: World, crown: Crown) -> list[str]:
    return world.mission_for(crown).offers(world.content.buildings)


def is_unlocked(world: World, crown: Crown, kind: str) -> bool:
    return lock_on_building(world, crown, kind) is None


def lock_on_building(world: World, crown: Crown, kind: str) -> Refusal | None:
    castle = world.buildings.get(crown.castle)
    if (castle.level if castle else 1) < world.content.buildings[kind].needs_seat_level:
        return Refusal(Why.CASTLE_TOO_LOW)
    return lock_on(world, crown, Source("buildings", kind))


def price_of_next(world: World, crown: Crown, kind: str) -> int:
    building_type = world.content.buildings[kind]
    standing = sum(building.kind == kind for building in world.town(crown))
    guilds = competing_guilds(world, crown) if building_type.is_common_guild else 0
    try:
        growth = building_type.price_growth**standing * world.rules.works.guild_growth**guilds
        growth = min(growth, limits.NUMBER)
    except OverflowError:
        growth = limits.NUMBER
    price = min(round(building_type.levels[0].price * growth), limits.NUMBER)
    return price if building_type.wall else price_for(world, crown, Group.BUILDINGS, kind, price)


def competing_guilds(world: World, crown: Crown) -> int:
    return sum(world.building_type(it).is_common_guild for it in world.town(crown))


def price_of_level(world: World, crown: Crown, building: Building, level: int) -> int:
    price = world.building_type(building).levels[level - 1].price
    return price_for(world, crown, Group.BUILDINGS, building.kind, price)


def own_building(world: World, crown: Crown, building_id: int) -> Building | None:
    building = world.buildings.get(building_id)
    return building if building and building.owner == crown.id else None


@dataclass(frozen=True)
class Build(Command):
    kind: str
    corner: Tile
    may_fall_through = True  # Under the fog, a rival may have built or the land changed.

    def footprint(self, content: Content) -> Rect:
        return Rect(*self.corner, *content.buildings[self.kind].size)

    def objection(self, world: World, crown: Crown) -> Why | None:
        if (
            self.kind not in offered_buildings(world, crown)
            or world.content.buildings[self.kind].wall
        ):
            return Why.NOT_OFFERED
        if lock := lock_on_building(world, crown, self.kind):
            return lock.why
        trade, footprint = world.content.buildings[self.kind].trade, self.footprint(world.content)
        if trade and distance_to_castle(world, crown, footprint) < trade.least_distance:
            return Why.TOO_NEAR_CASTLE
        return objection_to_site(world, crown, footprint)

    def price(self, world: World, crown: Crown) -> int:
        return price_of_next(world, crown, self.kind)

    def apply(self, world: World, crown: Crown) -> None:
        if self._turns_out_changed(world, crown) or self._turns_out_taken(world, crown):
            return
        price = self.price(world, crown)
        spend(world, crown, price, Flow.CONSTRUCTION, self.kind)
        site = add_building(world, crown.id, self.kind, self.footprint(world.content), level=0)
        work = world.building_type(site).levels[0].work
        job = Job(world.new_id(), JobKind.BUILD, site.id, paid=price, work=work)
        site.hp = site_hp(world, site, job)
        crown.jobs.append(job)

    def _turns_out_changed(self, world: World, crown: Crown) -> bool:
        """Whether the land has become unfit unseen. The order then costs nothing."""
        footprint, ground = self.footprint(world.content), world.index.ground
        door = footprint.door_tile[::-1]
        if ground.buildable[footprint.cells].all() and ground.natural_pace[door]:
            return False
        plot = np.zeros(crown.fog.shape, bool)
        plot[footprint.grown(LANE).cells] = True
        remember_land(world, crown, plot)
        emit(world, Event(EventKind.SITE_LOST, footprint.centre, subject=self.kind), crown.id)
        return True

    def _turns_out_taken(self, world: World, crown: Crown) -> bool:
        """Whether a rival has built there unseen. The order then costs nothing."""
        footprint = self.footprint(world.content)
        others = foreign_buildings_on(world, crown, footprint.grown(LANE))
        for building in others:
            remember_building(world, crown, building)
        if is_taken := bool(others and self.objection(world, crown)):
            emit(world, Event(EventKind.SITE_TAKEN, footprint.centre, subject=self.kind), crown.id)
        return is_taken

    @property
    def buys(self) -> Source:
        return Source("buildings", self.kind)


@dataclass(frozen=True)
class Upgrade(Command):
    building: int
    training: str = ""
    """Which of the new level's to teach. By default, the first."""

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (building := own_building(world, crown, self.building)):
            return Why.GONE
        if construction_of(world, building):
            return Why.UNFINISHED
        kind = world.building_type(building)
        at_top = building.level == len(kind.levels) or (kind.holding and kind.holding.grows_seconds)
        if at_top:
            return Why.TOP_LEVEL
        is_offered = self.training in ("", *kind.levels[building.level].trainings)
        return None if is_offered else Why.NOT_OFFERED

    def price(self, world: World, crown: Crown) -> int:
        building = world.buildings[self.building]
        price = price_of_level(world, crown, building, building.level + 1)
        return max(price - building.subscribed, 0)

    def apply(self, world: World, crown: Crown) -> None:
        building, price = world.buildings[self.building], self.price(world, crown)
        level = world.building_type(building).levels[building.level]
        paid = price_of_level(world, crown, building, building.level + 1)
        spend(world, crown, price, Flow.CONSTRUCTION, building.kind)
        building.subscribed -= paid - price
        if level.trainings:
            building.trainings[building.level + 1] = self.training or level.trainings[0]
        job = Job(world.new_id(), JobKind.UPGRADE, building.id, paid=paid, work=level.work)
        crown.jobs.append(job)


@dataclass(frozen=True)
class Demolish(Command):
    building: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (building := own_building(world, crown, self.building)):
            return Why.GONE
        if is_protected(world, crown, building):
            return Why.NOT_OFFERED
        is_needed = self.building == crown.castle or is_kept_by_every_way(world, crown, building)
        return Why.NEEDED if is_needed or world.building_type(building).holding else None

    def salvage(self, world: World, crown: Crown) -> int:
        value = world.buildings[self.building].value
        return value * world.rules.works.demolition_percent // 100

    def apply(self, world: World, crown: Crown) -> None:
        building = world.buildings[self.building]
        if unfinished := construction_of(world, building):
            receive(world, crown, unfinished.paid, Flow.REFUNDS)
        refund_research(world, building)
        receive(world, crown, self.salvage(world, crown), Flow.DEMOLITION)
        remove_building(world, building, EventKind.DEMOLISHED)


@dataclass(frozen=True)
class LayRoad(Command):
    tiles: tuple[Tile, ...]
    """Tiles that cannot be paved, or need not be, are skipped and cost nothing."""

    def tiles_to_pave(self, world: World, crown: Crown) -> list[Tile]:
        road_pace = world.content.terrain[world.rules.works.road_terrain].pace
        fit = known_ways(world, crown) & (known_pace(world, crown) < road_pace)
        ordered = {tile for job in crown.jobs if job.kind is JobKind.ROAD for tile in job.tiles}
        wanted = (tile for tile in dict.fromkeys(self.tiles) if tile not in ordered)
        return [(x, y) for x, y in wanted if world.level.bounds.holds((x, y)) and fit[y, x]]

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if self.tiles_to_pave(world, crown) else Why.NOTHING_TO_PAVE

    def price(self, world: World, crown: Crown) -> int:
        return len(self.tiles_to_pave(world, crown)) * world.rules.works.road_price

    def apply(self, world: World, crown: Crown) -> None:
        tiles, price = self.tiles_to_pave(world, crown), self.price(world, crown)
        spend(world, crown, price, Flow.CONSTRUCTION)
        work = len(tiles) * world.rules.works.road_work
        crown.jobs.append(Job(world.new_id(), JobKind.ROAD, tiles=tiles, paid=price, work=work))
