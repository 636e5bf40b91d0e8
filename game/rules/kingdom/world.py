"""The whole state of a kingdom game. Its fields are saved; its cached properties are rebuilt."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cached_property

import numpy as np

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.tuning import TaxPolicy, Tuning
from game.content.definitions.units import Character, Role, UnitType
from game.content.geometry import Point, Rect
from game.content.goals.prospects import Obstacle
from game.content.levels.land import Land
from game.content.levels.level import Level, terrain_grid
from game.physics.crowd import Crowd, Flags, Floats, walls_of
from game.physics.grid import Grid
from game.physics.neighbours import Neighbours
from game.rules.arrays import Array
from game.rules.dice import Dice
from game.rules.kingdom.entities import (
    NEVER,
    BlackSpot,
    Bounty,
    Building,
    Chest,
    DerivedStats,
    Find,
    Grave,
    Job,
    Plot,
    Projectile,
    Remains,
    Tally,
    Unit,
    Vision,
)
from game.rules.kingdom.entities.accounts import Account, Holder, Ledger
from game.rules.kingdom.entities.bodies import Bodies
from game.rules.kingdom.entities.hero import Hero, Purchase
from game.rules.kingdom.events import Event


class Fog(IntEnum):
    UNSEEN = 0
    REMEMBERED = 1
    IN_SIGHT = 2


_IN_SIGHT = Fog.IN_SIGHT.value


class Outcome(StrEnum):
    RUNNING = "running"
    VICTORY = "victory"
    DEFEAT = "defeat"


class GoalState(StrEnum):
    OPEN = "open"
    MET = "met"
    FAILED = "failed"


@dataclass(eq=False)
class World:
    content: Content
    level: Level
    difficulty: str
    seed: int
    dice: Dice
    fog: Array
    roads: Array
    """The tiles that the crew has paved."""
    goals: list[GoalState]
    tick: int = 0
    last_id: int = 0
    castle: int = 0
    outcome: Outcome = Outcome.RUNNING
    treasury: Account = field(default_factory=lambda: Account(Holder.TREASURY))
    ledger: Ledger = field(default_factory=Ledger)
    tally: Tally = field(default_factory=Tally)
    bodies: Bodies = field(default_factory=Bodies)
    # Ids only rise, so each of these is in order of id.
    units: dict[int, Unit] = field(default_factory=dict)
    buildings: dict[int, Building] = field(default_factory=dict)
    bounties: dict[int, Bounty] = field(default_factory=dict)
    chests: dict[int, Chest] = field(default_factory=dict)
    jobs: list[Job] = field(default_factory=list)
    projectiles: list[Projectile] = field(default_factory=list)
    route_queue: list[int] = field(default_factory=list)
    policy: TaxPolicy = field(default_factory=lambda: TaxPolicy(threshold=40, caution=6.0))
    black_spots: list[BlackSpot] = field(default_factory=list)
    fortune: str = ""
    """The random event that is in force."""
    fortune_ends_at: int = 0
    next_fortune_at: int = 0
    researched: list[str] = field(default_factory=list)
    spells_ready_at: dict[str, int] = field(default_factory=dict)
    visions: list[Vision] = field(default_factory=list)
    graves: list[Grave] = field(default_factory=list)
    remains: list[Remains] = field(default_factory=list)
    finds: list[Find] = field(default_factory=list)
    relieved_at: int = NEVER
    fell_at: dict[str, int] = field(default_factory=dict)
    """When each thing that the map names was lost."""
    triggered_at: dict[int, int] = field(default_factory=dict)
    """When each scripted event was set off, by its place in the mission's list."""
    fog_lifted: bool = False
    """By a modder who is trying the level."""
    plans_met: list[int] = field(default_factory=list)
    """At the moment of victory. The first is the main one."""
    obstacles: dict[int, Obstacle] = field(default_factory=dict)
    """Why each failed goal failed, by its place in the mission."""
    vacated: list[Plot] = field(default_factory=list)
    """Where buildings have fallen or been demolished. What they cleared does not grow back."""

    @cached_property
    def events(self) -> list[Event]:
        """What has happened since a listener last emptied this list."""
        return []

    @cached_property
    def derived_stats(self) -> dict[tuple[object, ...], DerivedStats]:
        return {}

    @cached_property
    def characters(self) -> dict[tuple[str, ...], Character]:
        return {}

    @cached_property
    def wish_lists(self) -> dict[tuple[object, ...], list[Purchase]]:
        return {}

    @cached_property
    def garrisons(self) -> dict[str, float]:
        """The might of the guards of each kind of lair."""
        return {}

    @cached_property
    def by_role(self) -> dict[Role, dict[int, Unit]]:
        units = self.units.values()
        return {
            role: {it.id: it for it in units if self.unit_type(it).role is role} for role in Role
        }

    @cached_property
    def named(self) -> dict[int, Unit | Building]:
        """What the map gave a name, and still stands."""
        things: list[Unit | Building] = [*self.buildings.values(), *self.units.values()]
        return {thing.id: thing for thing in things if thing.name}

    @cached_property
    def terrain(self) -> Array:
        """Each tile's place in the level's legend."""
        return terrain_grid(self.level.rows)

    @cached_property
    def land(self) -> Land:
        return Land(self.content, self.level)

    @cached_property
    def buildable(self) -> Flags:
        kinds = np.array([self.content.terrain[name].buildable for name in self.level.legend])
        return np.asarray(kinds[self.terrain])

    def ground_pace(self) -> Floats:
        """How fast each tile would be with no building on it."""
        terrain = self.content.terrain
        natural = np.array([terrain[name].pace for name in self.level.legend])[self.terrain]
        return np.where(self.roads, terrain[self.rules.works.road_terrain].pace, natural)

    @cached_property
    def grid(self) -> Grid:
        """The land as the crown's people walk it."""
        return self._grid_round(self._solid_buildings())

    @cached_property
    def barred_grid(self) -> Grid:
        """The land as monsters walk it, with the gates shut. Without gates, one does for both."""
        return self._grid_round(list(self.buildings.values())) if self.gates else self.grid

    @property
    def grids(self) -> list[Grid]:
        return list(dict.fromkeys((self.grid, self.barred_grid)))

    def grid_of(self, unit: Unit) -> Grid:
        return self.barred_grid if self.is_hostile(unit) else self.grid

    def _grid_round(self, obstacles: list[Building]) -> Grid:
        pace = self.ground_pace()
        for building in obstacles:
            pace[building.footprint.cells] = 0
        return Grid(pace)

    def _solid_buildings(self) -> list[Building]:
        return [each for each in self.buildings.values() if not self.building_type(each).is_gate]

    @cached_property
    def crowd(self) -> Crowd:
        footprints = [building.footprint for building in self._solid_buildings()]
        return Crowd(len(self.bodies), walls_of(self.ground_pace() == 0) + footprints)

    @cached_property
    def rules(self) -> Tuning:
        return self.content.rules

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def unit_type(self, unit: Unit) -> UnitType:
        return self.content.units[unit.kind]

    def building_type(self, building: Building) -> BuildingType:
        return self.content.buildings[building.kind]

    def position(self, unit: Unit) -> Point:
        position = self.bodies.position
        return position.item(unit.slot, 0), position.item(unit.slot, 1)

    def hp(self, unit: Unit) -> int:
        return int(self.bodies.hp.item(unit.slot))

    def is_hostile(self, unit: Unit) -> bool:
        return bool(self.bodies.hostile.item(unit.slot))

    def in_sight(self, point: Point) -> bool:
        return bool(self.fog.item(int(point[1]), int(point[0])) == _IN_SIGHT)

    def is_seen(self, unit: Unit) -> bool:
        position, slot = self.bodies.position, unit.slot
        tile = int(position.item(slot, 1)), int(position.item(slot, 0))
        return bool(self.fog.item(tile) == _IN_SIGHT)

    def heroes(self) -> Iterator[tuple[Unit, Hero]]:
        return ((unit, unit.hero) for unit in self.people(Role.HERO) if unit.hero)

    def people(self, role: Role) -> list[Unit]:
        return list(self.by_role[role].values())

    def members(self, guild: Building) -> list[int]:
        return [each for each in guild.residents if self.units[each].hero]

    def town(self) -> list[Building]:
        """The crown's buildings, with its sites and without its walls."""
        return self._sorted_buildings[0]

    def walls(self) -> list[Building]:
        return self._sorted_buildings[1]

    def lairs(self) -> list[Building]:
        return self._sorted_buildings[2]

    def holdings(self) -> list[Building]:
        return self.town() + self.walls()

    def holdings_of(self, kind: str) -> list[Building]:
        among = self.walls() if self.content.buildings[kind].wall else self.town()
        return [each for each in among if each.kind == kind]

    def note_buildings_changed(self) -> None:
        for name in (
            "_sorted_buildings",
            "named",
            "lookouts",
            "gates",
            "businesses",
            "town_spread",
        ):
            vars(self).pop(name, None)

    @cached_property
    def businesses(self) -> list[Building]:
        """The shops and lodgings that are open."""
        return [it for it in self.town() if it.level and self.building_type(it).has_customers]

    @cached_property
    def town_spread(self) -> Neighbours:
        centres = np.array([complex(*it.footprint.centre) for it in self.town()], complex)
        return Neighbours(centres, np.array([it.id for it in self.town()], np.int64))

    @cached_property
    def widest_building(self) -> float:
        """From its centre to a corner."""
        return max(math.hypot(*it.size) for it in self.content.buildings.values()) / 2

    @cached_property
    def gates(self) -> list[complex]:
        gates = (each for each in self.walls() if self.building_type(each).is_gate)
        return [complex(*each.footprint.centre) for each in gates]

    @cached_property
    def lookouts(self) -> tuple[tuple[Rect, float], ...]:
        """A site sees nothing, or staking out and cancelling would scout for free."""
        finished = (each for each in self.holdings() if each.level)
        return tuple((each.footprint, self.building_type(each).sight) for each in finished)

    @cached_property
    def _sorted_buildings(self) -> tuple[list[Building], ...]:
        town, walls, lairs = groups = tuple(list[Building]() for _ in range(3))
        for building in self.buildings.values():
            kind = self.building_type(building)
            (lairs if kind.lair else walls if kind.wall else town).append(building)
        return groups
