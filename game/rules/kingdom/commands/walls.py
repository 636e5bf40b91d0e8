"""Ordering a line of wall. It gets a gate on a road, and wherever it would cut off land."""

from dataclasses import dataclass

from game.content.definitions.source import Source
from game.content.geometry import Rect, Tile
from game.physics.crowd import Flags
from game.physics.grid import label_regions
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import (
    lock_on_building,
    offered_buildings,
)
from game.rules.kingdom.commands.placement import known_ways, planned_walls
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities import Fog, Job, JobKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.movement.memory import known_buildings, known_pace
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class RaiseWall(Command):
    kind: str
    tiles: tuple[Tile, ...]
    """Tiles that cannot be built on are skipped and cost nothing."""

    def pieces(self, world: World, crown: Crown) -> dict[Tile, str]:
        """What would go on each tile."""
        wall = world.content.buildings[self.kind].wall
        assert wall
        ways = known_ways(world, crown)
        pieces = dict.fromkeys(
            _fit_tiles(world, crown, self.tiles, ways, gates=wall.open), self.kind
        )
        if wall.gate and not wall.open:
            pieces |= dict.fromkeys(_road_crossings(world, crown, list(pieces)), wall.gate)
            solid = [tile for tile, kind in pieces.items() if kind == self.kind]
            pieces |= dict.fromkeys(_ways_through(ways, solid), wall.gate)
        return pieces

    def objection(self, world: World, crown: Crown) -> Why | None:
        types = world.content.buildings
        if self.kind not in offered_buildings(world, crown) or not types[self.kind].wall:
            return Why.NOT_OFFERED
        if lock := lock_on_building(world, crown, self.kind):
            return lock.why
        if not (pieces := self.pieces(world, crown)):
            return Why.NOTHING_TO_WALL
        ways = known_ways(world, crown)
        for (x, y), kind in pieces.items():
            ways[y, x] &= types[kind].is_gate
        return Why.BLOCKS_THE_WAY if label_regions(ways)[1] > 1 else None

    def price(self, world: World, crown: Crown) -> int:
        types = world.content.buildings
        return sum(types[kind].levels[0].price for kind in self.pieces(world, crown).values())

    def apply(self, world: World, crown: Crown) -> None:
        pieces, price = self.pieces(world, crown), self.price(world, crown)
        work = sum(world.content.buildings[kind].levels[0].work for kind in pieces.values())
        spend(world, crown, price, Flow.CONSTRUCTION, self.kind)
        job = Job(world.new_id(), JobKind.WALL, paid=price, work=work)
        job.tiles, job.pieces = list(pieces), list(pieces.values())
        crown.jobs.append(job)

    @property
    def buys(self) -> Source:
        return Source("buildings", self.kind)


def _fit_tiles(
    world: World, crown: Crown, tiles: tuple[Tile, ...], ways: Flags, *, gates: bool
) -> list[Tile]:
    """The open tiles with seen surroundings and no door. A gate may also replace a wall."""
    fit = ways.copy()
    for building in known_buildings(world, crown):
        kind = world.building_type(building)
        if kind.wall:
            fit[building.footprint.cells] = (
                gates and not kind.is_gate and building.owner == crown.id
            )
        else:
            fit[Rect(*building.footprint.door_tile, 1, 1).grown(1).cells] = False
    planned, bounds = planned_walls(crown), world.level.bounds
    return [
        (x, y)
        for x, y in dict.fromkeys(tiles)
        if bounds.holds((x, y))
        and fit[y, x]
        and (x, y) not in planned
        and (crown.fog[Rect(x, y, 1, 1).grown(1).cells] != Fog.UNSEEN).all()
    ]


def _road_crossings(world: World, crown: Crown, tiles: list[Tile]) -> list[Tile]:
    """The middle of each stretch of road that the line covers, if one can walk straight through."""
    stretches: list[list[Tile]] = [[]]
    pace = known_pace(world, crown)
    for x, y in tiles:
        if pace[y, x] > 1:
            stretches[-1].append((x, y))
        elif stretches[-1]:
            stretches.append([])
    crossable = ([tile for tile in each if _is_straight(tile, tiles)] for each in stretches)
    return [each[len(each) // 2] for each in crossable if each]


def _is_straight(tile: Tile, line: list[Tile]) -> bool:
    x, y = tile
    runs_across = any((x + step, y) in line for step in (-1, 1))
    runs_down = any((x, y + step) in line for step in (-1, 1))
    return runs_across != runs_down


def _ways_through(ways: Flags, solid: list[Tile]) -> list[Tile]:
    """The tiles that must be gates to keep the land connected, as few as possible."""
    land, gates = ways.copy(), []
    for x, y in solid:
        land[y, x] = False
    regions, count = label_regions(land)
    for place in sorted(range(len(solid)), key=lambda place: abs(2 * place - len(solid))):
        if count <= 1:
            break
        x, y = solid[place]
        beside = (
            regions[max(y - 1, 0) : y + 2, x].tolist() + regions[y, max(x - 1, 0) : x + 2].tolist()
        )
        if len(set(beside) - {0}) > 1:
            gates.append((x, y))
            land[y, x] = True
            regions, count = label_regions(land)
    return gates
