"""Everything that is worked out from a world's state and kept. None of it is saved.

Whoever changes the state calls the method here that is named after the change.
"""

import math
from collections import defaultdict
from functools import cached_property

import numpy as np

from game.content.catalogue import Content
from game.content.definitions.source import Source
from game.content.definitions.units import Role
from game.content.geometry import Point, Rect, tile_of
from game.content.levels.land import Land
from game.content.levels.level import Level
from game.content.levels.overlays import States
from game.physics.crowd import Crowd, Flags, Floats, walls_of
from game.physics.grid import Grid, area_of, label_regions
from game.physics.neighbours import Neighbours
from game.rules.arrays import Array
from game.rules.kingdom.economy.catchment import Catchment, catchments
from game.rules.kingdom.entities import NEUTRAL, Building, Owner, Target, Unit
from game.rules.kingdom.entities.abilities import Applied, BuildingStats, HeldStatus, UnitStats
from game.rules.kingdom.entities.bodies import Bodies
from game.rules.kingdom.entities.hero import Purchase


class Estate:
    """One owner's buildings, sorted for the rules' questions. Each list is in order of id."""

    def __init__(self, content: Content, buildings: list[Building]) -> None:
        types = content.buildings
        self.town = [it for it in buildings if not types[it.kind].wall]
        """Everything but walls, building sites included. The monsters' are their lairs."""
        self.walls = [it for it in buildings if types[it.kind].wall]
        self.gates = [complex(*it.footprint.centre) for it in self.walls if types[it.kind].is_gate]
        self.businesses = [it for it in self.town if it.level and types[it.kind].has_customers]
        """The shops and lodgings that are open."""
        serving = (it for it in buildings if it.owner != NEUTRAL)
        self.boons = tuple(
            dict.fromkeys(
                Source("buildings", it.kind)
                for it in serving
                if it.level and types[it.kind].modifiers
            )
        )
        """The kinds of finished building, and the marvels, that modify their owner's figures."""
        self.claimed = [it for it in self.town if it.level and types[it.kind].holding]
        self._content = content
        grand = [
            it for it in self.town if it.owner != NEUTRAL and types[it.kind].marvels_at(it.level)
        ]
        self.marvels = {name: it for it in grand for name in types[it.kind].marvels_at(it.level)}
        """Each with the building that gives it."""
        self.boons += tuple(Source("marvels", it) for it in self.marvels)
        own = [it.kind for it in self.town if it.level and it.owner != NEUTRAL]
        self.favours = {kind: boon for kind in own if (boon := types[kind].boon)}
        """The `boon` of each kind of finished building that has one."""
        self.binding = [kind for kind in own if types[kind].for_good]
        self.triggered = [
            it
            for it in buildings
            if it.level and (types[it.kind].triggers or types[it.kind].marvels_at(it.level))
        ]
        self.enchanters = [it for it in self.town if it.level and types[it.kind].enchanter]
        self.subscribable = [
            it for it in self.town if any(each.instalment for each in types[it.kind].levels)
        ]
        self.lookouts: tuple[int, tuple[tuple[Rect, float], ...]] | None = None
        """What the finished buildings see, under the amount of research that it allows for."""
        centres = np.array([complex(*it.footprint.centre) for it in self.town], complex)
        self.spread = Neighbours(centres, np.array([it.id for it in self.town], np.int64))

    @cached_property
    def catchments(self) -> dict[int, Catchment]:
        """Of each finished market."""
        return catchments(self._content, [it for it in self.town if it.level])


class Ground:
    """What follows from the level's terrain, with certain of its layers on."""

    def __init__(self, content: Content, level: Level, states: States | int) -> None:
        self._content, self._level, self.states = content, level, states
        self._lands: dict[Owner, Land] = {}
        kinds, tiles = [content.terrain[name] for name in level.legend], level.terrain(states)
        self._tiles = tiles
        self.buildable: Flags = np.array([it.buildable for it in kinds])[tiles]
        self.natural_pace: Floats = np.array([it.pace for it in kinds], float)[tiles]
        self.widest_building = max(math.hypot(*it.size) for it in content.buildings.values()) / 2
        """The greatest distance from a building's centre to its corner."""

    def land(self, owner: Owner) -> Land:
        if owner not in self._lands:
            self._lands[owner] = Land(self._content, self._level.led_by(owner), self._tiles)
        return self._lands[owner]

    def parts(self, one: Point, other: Point) -> bool:
        """Whether water or rock leaves no way between two places, whatever is built on it."""
        return bool(self._regions[tile_of(one)[::-1]] != self._regions[tile_of(other)[::-1]])

    @cached_property
    def _regions(self) -> Array:
        return label_regions(self.natural_pace > 0)[0]

    def pace(self, roads: Flags) -> Floats:
        """How fast each tile is with these roads, and with no building on it."""
        road = self._content.terrain[self._content.rules.works.road_terrain]
        return np.where(roads, road.pace, self.natural_pace)


class Index:
    def __init__(
        self,
        content: Content,
        level: Level,
        roads: Array,
        hostility: Array,
        bodies: Bodies,
        units: dict[int, Unit],
        buildings: dict[int, Building],
        status_names: list[str],
        layers: dict[str, bool],
        alliances: list[tuple[Owner, Owner]],
    ) -> None:
        self._layers = layers
        self._known_grounds: dict[Owner, Ground] = {}
        self._alliances = alliances
        self._friends: dict[Owner, tuple[Owner, ...]] = {}
        self._status_names = status_names
        self._statuses: dict[int, tuple[tuple[HeldStatus, ...], tuple[object, ...]]] = {}
        self._content, self._level, self._roads, self._hostility = content, level, roads, hostility
        self._bodies, self._units, self._buildings = bodies, units, buildings
        self._rosters: dict[tuple[Owner, Role], dict[int, Unit]] | None = None
        self._named: list[Target] | None = None
        self._crowd: Crowd | None = None
        self._estates: dict[Owner, Estate] = {}
        self._enemies: dict[Owner, tuple[Owner, ...]] = {}
        self._grids: dict[tuple[Owner, ...], Grid] = {}
        """Each under the owners whose gates are open in it."""
        self._owners_grids: dict[Owner, Grid] = {}
        self._known_grids: dict[Owner, tuple[States, Grid]] = {}
        """Each with the memory of the land that it follows from."""
        self._outdated_grids: dict[Owner, Grid] = {}
        """Those known grids that differ from the real one. They are kept to be patched."""
        # Each of these is kept under all that it depends on, so none ever goes stale.
        self.unit_stats: dict[tuple[object, ...], UnitStats] = {}
        self.building_stats: dict[tuple[object, ...], BuildingStats] = {}
        self.boons: dict[tuple[object, ...], tuple[Applied, ...]] = {}
        self.wish_lists: dict[tuple[object, ...], list[Purchase]] = {}
        self.bites: dict[tuple[str, str], float] = {}
        self.feuding: dict[frozenset[str], tuple[int, Neighbours]] = {}
        self.garrisons: dict[str, float] = {}
        """The mean might of the brood of each kind of lair."""

    @cached_property
    def ground(self) -> Ground:
        return Ground(self._content, self._level, self._level.layers.after(self._layers))

    def ground_as_known(self, owner: Owner, states: States | None) -> Ground:
        if states is None:
            return self.ground
        if owner not in self._known_grounds or self._known_grounds[owner].states is not states:
            self._known_grounds[owner] = Ground(self._content, self._level, states)
        return self._known_grounds[owner]

    @cached_property
    def layers_reach(self) -> States:
        return self._level.layers.reach(self._roads.shape)

    @cached_property
    def layers_on(self) -> States:
        """At each tile, those that are on of the layers that make a difference to it."""
        return self.layers_reach & np.uint32(self._level.layers.after(self._layers))

    def roster(self, owner: Owner, role: Role) -> dict[int, Unit]:
        """An owner's units of one role, in order of id."""
        if self._rosters is None:
            self._rosters = defaultdict(dict)
            for unit in self._units.values():
                self._rosters[unit.owner, self._content.units[unit.kind].role][unit.id] = unit
        return self._rosters[owner, role]

    @cached_property
    def bosses(self) -> list[int]:
        return [it.id for it in self._units.values() if self._content.units[it.kind].boss]

    def estate(self, owner: Owner) -> Estate:
        if (estate := self._estates.get(owner)) is None:
            owned = [it for it in self._buildings.values() if it.owner == owner]
            estate = self._estates[owner] = Estate(self._content, owned)
        return estate

    def enemies(self, owner: Owner) -> tuple[Owner, ...]:
        if (enemies := self._enemies.get(owner)) is None:
            enemies = self._enemies[owner] = tuple(np.flatnonzero(self._hostility[owner]).tolist())
        return enemies

    def friends(self, owner: Owner) -> tuple[Owner, ...]:
        if (friends := self._friends.get(owner)) is None:
            allies = (each for pair in self._alliances if owner in pair for each in pair)
            friends = self._friends[owner] = tuple(sorted({owner, *allies}))
        return friends

    def statuses(self, unit: Unit) -> tuple[tuple[HeldStatus, ...], tuple[object, ...]]:
        """A unit's statuses, and as much of them as its figures depend on."""
        if (found := self._statuses.get(unit.id)) is None:
            rows = zip(*(it[unit.slot].tolist() for it in self._bodies.status_columns), strict=True)
            held = tuple(HeldStatus(self._status_names[n - 1], *rest) for n, *rest in rows if n)
            types = self._content.all_statuses
            key = tuple((it.name, it.strength * bool(types[it.name].modifiers)) for it in held)
            found = self._statuses[unit.id] = held, key
        return found

    def named(self) -> list[Target]:
        """What the map gave a name, and still stands."""
        if self._named is None:
            things: list[Target] = [*self._buildings.values(), *self._units.values()]
            self._named = [thing for thing in things if thing.name]
        return self._named

    def grid(self, owner: Owner) -> Grid:
        """The real land for an owner's units: only their own and their allies' gates are open."""
        if (grid := self._owners_grids.get(owner)) is None:
            grid = self._owners_grids[owner] = self.grid_open_to(self.friends(owner))
        return grid

    def grid_as_known(self, owner: Owner, states: States, roads: Array) -> Grid:
        """`grid`, but with each tile that has changed unseen as the crown last saw it."""
        known = self._known_grids.get(owner)
        if known is None or known[0] is not states:
            known = self._known_grids[owner] = states, self._with_old_tiles(owner, states, roads)
        return known[1]

    def _with_old_tiles(self, owner: Owner, states: States, roads: Array) -> Grid:
        real, is_old = self.grid(owner), states != self.layers_on
        pace = real.pace
        if is_old.any():
            old = self._built_on(
                self.ground_as_known(owner, states).pace(roads), self.friends(owner)
            )
            pace = np.where(is_old, old, pace)
        if np.array_equal(pace, real.pace):
            self._outdated_grids.pop(owner, None)
            return real
        if (grid := self._outdated_grids.get(owner)) is None:
            grid = self._outdated_grids[owner] = Grid(pace)
        elif area := area_of(pace != grid.pace):
            grid.set_pace(area, pace[area.cells])
        return grid

    @cached_property
    def longest_stride(self) -> float:
        """The farthest that anyone moves in a tick. Mules are not held to the top speed."""
        mules = (it for it in self._content.units.values() if it.road_speed)
        strides = (max(it.speed, it.road_speed) for it in mules)
        return max([self._content.rules.walking.top_speed, *strides])

    @cached_property
    def sky(self) -> Grid:
        """The land as fliers cross it."""
        return Grid(np.ones(self._roads.shape))

    def grid_open_to(self, owners: tuple[Owner, ...]) -> Grid:
        """The land with these owners' gates open. Owners without gates share one grid."""
        key = tuple(owner for owner in owners if self.estate(owner).gates)
        if key not in self._grids:
            self._grids[key] = Grid(self._pace_for(key))
        return self._grids[key]

    def crowd(self) -> Crowd:
        """The physics of all bodies. It has no gates: the grids keep others out of those."""
        if self._crowd is None:
            solid = [it.footprint for it in self._buildings.values() if not self._is_gate(it)]
            blocked = walls_of(self.ground.pace(self._roads) == 0)
            self._crowd = Crowd(len(self._bodies), blocked + solid)
        return self._crowd

    def unit_added(self, unit: Unit) -> None:
        self.roster(unit.owner, self._content.units[unit.kind].role)[unit.id] = unit
        if self._content.units[unit.kind].boss and unit.id not in self.bosses:
            self.bosses.append(unit.id)
        if unit.name:
            self._named = None

    def unit_removed(self, unit: Unit) -> None:
        self.roster(unit.owner, self._content.units[unit.kind].role).pop(unit.id, None)
        self.statuses_changed(unit)
        if unit.id in self.bosses:
            self.bosses.remove(unit.id)
        if unit.name:
            self._named = None

    def statuses_changed(self, unit: Unit) -> None:
        self._statuses.pop(unit.id, None)

    def slots_added(self) -> None:
        self._crowd = None  # a crowd's bodies must be added before its walls

    def building_added(self, building: Building) -> None:
        if self._crowd and not self._is_gate(building):
            self._crowd.add_wall(building.footprint)
        for owners, grid in self._grids.items():
            if not self._is_open_to(building, owners):
                grid.set_pace(building.footprint, 0)
        self.building_changed(building)

    def building_removed(self, building: Building) -> None:
        self.building_changed(building)
        if self._crowd and not self._is_gate(building):
            self._crowd.remove_wall(building.footprint)
        if not self.estate(building.owner).gates:
            self._grids = {key: it for key, it in self._grids.items() if building.owner not in key}
        pace = self.ground.pace(self._roads)[building.footprint.cells]
        for grid in self._grids.values():
            grid.set_pace(building.footprint, pace)

    def building_changed(self, building: Building) -> None:
        self._estates.pop(building.owner, None)
        self._owners_grids.clear()
        self._known_grids.clear()
        self._named = None

    def owners_changed(self) -> None:
        self._rosters = self._named = None
        self._estates.clear()
        self._owners_grids.clear()
        self._known_grids.clear()
        self._grids = {key: it for key, it in self._grids.items() if not key}

    def road_laid(self, area: Rect) -> None:
        self._known_grids.clear()
        pace = self.ground.pace(self._roads)[area.cells]
        for grid in self._grids.values():
            if grid.pace[area.cells].all():  # a building may have been put there since
                grid.set_pace(area, pace)

    def layers_switched(self) -> None:
        """Call `pace_changed` next, if the terrain is no longer the same."""
        for name in ("ground", "layers_on"):
            vars(self).pop(name, None)
        self._known_grids.clear()

    def pace_changed(self, area: Rect) -> None:
        self._crowd = None  # the land's walls must be added before those of buildings
        self._known_grids.clear()
        for owners, grid in self._grids.items():
            grid.set_pace(area, self._pace_for(owners)[area.cells])

    def hostility_changed(self) -> None:
        self._enemies.clear()
        self._friends.clear()
        self._owners_grids.clear()
        self._known_grids.clear()

    def _pace_for(self, owners: tuple[Owner, ...]) -> Floats:
        return self._built_on(self.ground.pace(self._roads), owners)

    def _built_on(self, pace: Floats, owners: tuple[Owner, ...]) -> Floats:
        """Block the tiles of every building in `pace`, but for these owners' gates."""
        for building in self._buildings.values():
            if not self._is_open_to(building, owners):
                pace[building.footprint.cells] = 0
        return pace

    def _is_gate(self, building: Building) -> bool:
        return self._content.buildings[building.kind].is_gate

    def _is_open_to(self, building: Building, owners: tuple[Owner, ...]) -> bool:
        return building.owner in owners and self._is_gate(building)
