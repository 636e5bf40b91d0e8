"""Checks the positions of the objects on a map."""

from collections.abc import Iterator
from unicodedata import normalize

import numpy as np

from game import limits
from game.content.geometry import Point, tile_of
from game.content.levels.land import Mask, patches_of
from game.content.levels.level import (
    FindKind,
    Level,
    PlacedBuilding,
    PlacedChest,
    PlacedUnit,
)
from game.content.levels.placing import PLACE, Placing
from game.content.levels.report import Report
from game.content.names import plain
from game.content.owners import NEUTRAL, PLAYER
from game.tiled.model import MapObject

_MOST_FINDS = 2
_LEAVE_A_WAY = "paint a bridge or a gap, or move it"
_AT_RISK = "is on land that an event closes; move it, or erase that part of the layer"


class Layout:
    def __init__(self, level: Level, placing: Placing, report: Report) -> None:
        script = level.mission.script
        self._later = script.held_back
        """The names of what an event places. It may share its ground with something else."""
        self._wanted = {relic for goal in level.mission.all_goals for relic in goal.relics}
        self._placing, self._report, self._content = placing, report, placing.content
        self._bounds, self._terrain = level.bounds, level.terrain()
        is_firm = [it.pace > 0 for it in self._content.terrain.values()]
        self._firm_at_first, self._ever_firm = np.array(is_firm)[self._terrain], level.ever(is_firm)
        self._may_close = level.ever([not it for it in is_firm])
        self._unbuilt = np.ones_like(self._ever_firm)
        for placed in (it for it, _ in placing.buildings if it.name not in self._later):
            kind = self._content.buildings[placed.kind]
            self._unbuilt[placed.footprint.cells] &= kind.is_gate
        self._regions = patches_of(level, self._content, level.buildings)

    def check(self, targets: set[str], *, knows_ground: bool = True) -> None:
        """Report faults in the layout. `targets` are the names that victory may depend on.

        `knows_ground` is false while a mistake in the script hides what it changes or holds back.
        """
        if knows_ground:
            self._check_buildings()
        for words, at, thing in self._spots():
            if not self._bounds.holds(at):
                self._report.problem(f"the {words} is off the map; move it on", thing)
            elif knows_ground and not self._is_open(at, is_later=self._is_for_later(thing)):
                cause = f"the {words} is not on ground that can be walked on"
                self._report.problem(f"{cause}; move it off {self._what_is_at(at)}", thing)
        self._check_finds(targets)
        if (homes := self._homes()) and knows_ground:
            self._check_ways(homes, targets)

    def _homes(self) -> set[int]:
        """The regions of the castles' doors. Each crown must have one castle."""
        placing, complain = self._placing, self._report.problem
        seats: dict[int, PlacedBuilding] = {}
        is_unsure = bool(placing.misnamed)  # an object that is at fault may be the missing castle
        for placed, thing in placing.buildings:
            is_a_seat = self._content.buildings[placed.kind].seat
            is_at_fault = is_a_seat and self._report.faults(thing)
            is_unsure |= is_at_fault
            if (
                is_a_seat
                and not is_at_fault
                and seats.setdefault(placed.owner, placed) is not placed
            ):
                cause = f"crown {placed.owner} has a castle already, and can have only one"
                fix = f"remove this one, or give it another `owner`, from 2 to {limits.CROWNS}"
                complain(f"{cause}; {fix}", thing)
        if is_unsure:
            return set()
        if 1 not in seats:
            cause = "a level needs a castle for the player, whose `owner` is 1 or unset"
            complain(f"{cause}; place an object whose class is `castle`")
        owned: list[tuple[PlacedBuilding | PlacedUnit, MapObject]] = [
            *placing.buildings,
            *placing.units,
        ]
        housed = {NEUTRAL, PLAYER, *seats}
        homeless = {it.owner: thing for it, thing in owned[::-1] if it.owner not in housed}
        for owner, thing in sorted(homeless.items()):
            complain(
                f"crown {owner} has no castle; place one with that `owner`, or change this", thing
            )
        return {self._region_at(it.footprint.door) for it in seats.values()} - {0}

    def _check_buildings(self) -> None:
        owners, faulted = np.full(self._terrain.shape, -1), set()
        for index, (placed, thing) in enumerate(self._placing.buildings):
            under = owners[placed.footprint.cells]
            other = self._placing.buildings[under.max()][1] if (under >= 0).any() else None
            if other and {placed.name, self._placing.buildings[under.max()][0].name} & self._later:
                other = None
            if id(thing) not in faulted and (words := self._fault_of(placed, other)):
                faulted.add(id(thing))
                self._report.problem(
                    f"the {_class_of(placed.kind)} {words}", thing, at=placed.footprint.centre
                )
            under[:] = index

    def _fault_of(self, placed: PlacedBuilding, other: MapObject | None) -> str:
        area, is_later = placed.footprint, placed.name in self._later
        kind, firm = self._content.buildings[placed.kind], self._firm(is_later)[area.cells]
        if not self._bounds.encloses(area):
            return "sticks out of the map; move it farther in"
        if other:
            return f"overlaps another building, object {other.id}; move one of them"
        if not firm.all():
            y, x = np.argwhere(~firm)[0]
            under = self._terrain_at((area.x + x, area.y + y))
            return f"stands in {under}; move it, or paint grass under it"
        if not (kind.wall or self._is_open(area.door, is_later=is_later)):
            door = "tile {}, {}".format(*self._report.tile_at(area.door))
            return f"has its door, on its south side, blocked; clear {door}, or move it"
        if kind.seat and (self._may_close[area.cells].any() or self._is_at_risk(area.door)):
            return _AT_RISK
        return ""

    def _spots(self) -> Iterator[tuple[str, Point, MapObject]]:
        placing = self._placing
        yield from ((_class_of(unit.kind), unit.at, thing) for unit, thing in placing.units)
        yield from (("chest", chest.at, thing) for chest, thing in placing.chests)
        yield from ((f"place `{name}`", *place) for name, place in placing.places.items())
        yield from (
            (it.kind, it.at, thing)
            for it, thing in placing.finds
            if it.kind is not FindKind.TREASURE
        )

    def _check_finds(self, targets: set[str]) -> None:
        finds, misnamed, complain = (
            self._placing.finds,
            self._placing.misnamed,
            self._report.problem,
        )
        for _, thing in finds[_MOST_FINDS : _MOST_FINDS + 1]:
            complain(
                f"a level may hide {_MOST_FINDS} finds, and this has {len(finds)}; remove one",
                thing,
            )
        lairs = [it for it, _ in self._placing.buildings if self._content.buildings[it.kind].lair]
        for find, thing in finds[: _MOST_FINDS + 1]:
            if self._report.faults(thing) or (find.kind is FindKind.TREASURE and misnamed):
                continue
            over = next((lair for lair in lairs if lair.footprint.holds(find.at)), None)
            if find.kind is FindKind.TREASURE and not over:
                complain("the treasure must lie under a lair; move it onto one", thing)
            elif find.kind is FindKind.TREASURE and over and over.name in targets:
                cause = (
                    "the treasure lies under a lair that a goal names, and victory may need no find"
                )
                complain(f"{cause}; move it to another lair", thing)
            elif self._is_at_risk(find.at):
                complain(f"the {find.kind} {_AT_RISK}", thing)
            elif find.kind is FindKind.CACHE and len(find.guards) != 1:
                complain("the cache needs one monster in its `guards` property; try `troll`", thing)
            elif find.kind is FindKind.WAGON and not find.guards:
                cause = "the wagon needs its besiegers in its `guards` property"
                complain(f"{cause}; try `goblin, goblin`", thing)

    def _check_ways(self, homes: set[int], targets: set[str]) -> None:
        cut_off = f"cannot be reached from the castle; {_LEAVE_A_WAY}"
        for placed, thing in self._placing.buildings:
            kind = self._content.buildings[placed.kind]
            region = self._region_at(placed.footprint.door)
            if not kind.wall and region not in (0, *homes):
                tell = self._report.problem if kind.lair else self._report.warn
                tell(f"the {_class_of(placed.kind)} {cut_off}", thing)
        loose: list[tuple[PlacedUnit | PlacedChest, MapObject]] = [
            *self._placing.units,
            *self._placing.chests,
        ]
        holders = {id(thing) for it, thing in loose if self._wanted.intersection(it.relics)}
        for words, at, thing in self._spots():
            if self._region_at(at) not in (0, *homes):
                is_needed = thing.name.strip() in targets or id(thing) in holders
                tell = self._report.problem if is_needed else self._report.warn
                tell(f"the {words} {cut_off}", thing)

    def _region_at(self, at: Point) -> int:
        return int(self._regions[tile_of(at)[::-1]]) if self._bounds.holds(at) else 0

    def _is_for_later(self, thing: MapObject) -> bool:
        return plain(thing.kind) == PLACE or normalize("NFC", thing.name.strip()) in self._later

    def _firm(self, is_later: bool) -> Mask:
        return self._ever_firm if is_later else self._firm_at_first

    def _is_open(self, at: Point, *, is_later: bool) -> bool:
        cell = tile_of(at)[::-1]
        return self._bounds.holds(at) and bool(self._firm(is_later)[cell] and self._unbuilt[cell])

    def _is_at_risk(self, at: Point) -> bool:
        return self._bounds.holds(at) and bool(self._may_close[tile_of(at)[::-1]])

    def _terrain_at(self, at: Point) -> str:
        return list(self._content.terrain)[int(self._terrain[tile_of(at)[::-1]])]

    def _what_is_at(self, at: Point) -> str:
        is_firm = self._firm_at_first[tile_of(at)[::-1]]
        return "the building" if is_firm else f"the {self._terrain_at(at)}"


def _class_of(kind: str) -> str:
    return kind.partition("#")[0]
