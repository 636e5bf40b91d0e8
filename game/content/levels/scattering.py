"""Finds spots for the objects that fall differently by seed.

A level holds them at spots that are known to fit. A game draws new ones, and keeps those if its
draws run out of room, so it can always begin.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from game.content.catalogue import Content
from game.content.geometry import Point, Rect, Tile, tile_of
from game.content.levels.land import LANE, Mask, patches_of
from game.content.levels.level import FindKind, Level, PlacedChest, PlacedFind, PlacedUnit, Scatter

Roll = Callable[[int], int]
"""Gives a whole number from 0 to one less than it is given."""
_Loose = TypeVar("_Loose", PlacedUnit, PlacedChest, PlacedFind)
_TRIES = 6


class NoRoomError(Exception):
    def __init__(self, place: int) -> None:
        self.place = place
        """That of the scatter in the level's list."""


def scattered(level: Level, content: Content, roll: Roll) -> Level:
    """The level of one game. Nothing in it is left to scatter, so starting again keeps it."""
    if not level.scatters:
        return level
    try:
        return replace(Scatterer(level, content).arranged(roll), scatters=())
    except NoRoomError:
        return replace(level, scatters=())


class Scatterer:
    def __init__(self, level: Level, content: Content) -> None:
        self._level, self._content = level, content
        paces = [content.terrain[it].pace for it in level.legend]
        self._soft = level.ever([it == 0 for it in paces])
        self._roads = level.ever([it > 1 for it in paces])
        staying = _all_that_stays(level)
        fixed = [level.buildings[it] for it in staying.buildings]
        types, patches = content.buildings, patches_of(level, content, fixed)
        doors = [it.footprint.door_tile for it in fixed if types[it.kind].seat]
        homes = {patches[y, x] for x, y in doors if level.bounds.holds((x, y))} - {0}
        self._cut_off = ~np.isin(patches, list(homes)) | self._soft
        self._built, self._stood_on, self._near = np.zeros((3, *self._soft.shape), bool)
        for placed in fixed:
            self._built[placed.footprint.cells] = True
            if types[placed.kind].lair or types[placed.kind].seat:
                self._near[self._surroundings(placed.footprint).cells] = True
        for each in self._spots(staying):
            self._stood_on[each.cells] = True

    def arranged(self, roll: Roll) -> Level:
        """The level with every scatter at a new spot. Raises NoRoomError if none is found."""
        for spaced in [True] * _TRIES + [False] * _TRIES:
            try:
                return self._moved(self.draw(range(len(self._level.scatters)), roll, spaced=spaced))
            except NoRoomError:
                continue
        return self._moved(self.draw(range(len(self._level.scatters)), lambda _: 0, spaced=False))

    def draw(self, places: Sequence[int], roll: Roll, *, spaced: bool) -> dict[int, Tile]:
        """How far to move each of these scatters. Those with the least room go first."""
        scatters, shifts = self._level.scatters, {}
        built, stood_on, near = self._built.copy(), self._stood_on.copy(), self._near.copy()
        for place in sorted(places, key=lambda it: scatters[it].leeway):
            scatter = scatters[place]
            needs = list(self._needs(scatter, built, stood_on))
            rooms = [_room(scatter.anchor, area, needs) for area in scatter.areas]
            if spaced:
                aloof = [
                    _room(scatter.anchor, it, [(scatter.anchor, near)]) for it in scatter.areas
                ]
                roomy = [room & far for room, far in zip(rooms, aloof, strict=True)]
                rooms = roomy if any(it.any() for it in roomy) else rooms
            choices = [it for it in zip(scatter.areas, rooms, strict=True) if it[1].any()]
            if not choices:
                raise NoRoomError(place)
            area, room = choices[roll(len(choices))]
            y, x = divmod(int(np.flatnonzero(room)[roll(int(room.sum()))]), room.shape[1])
            shifts[place] = shift = area.x + x - scatter.anchor.x, area.y + y - scatter.anchor.y
            for each in scatter.buildings:
                built[self._level.buildings[each].footprint.moved(shift).cells] = True
            for spot in self._spots(scatter):
                stood_on[spot.moved(shift).cells] = True
            near[self._surroundings(scatter.anchor.moved(shift)).cells] = True
        return shifts

    def _needs(self, scatter: Scatter, built: Mask, stood_on: Mask) -> Iterator[tuple[Rect, Mask]]:
        """Each part of a scatter, with the tiles that it must keep off.

        A building has an open lane all round, so it cuts no way and blocks no door.
        """
        blocked, unfit = built | self._soft, stood_on | self._roads
        for area in (self._level.buildings[it].footprint for it in scatter.buildings):
            yield from ((area.grown(LANE), blocked), (area, unfit))
        taken = built | stood_on | self._cut_off
        yield from ((it, taken) for it in self._spots(scatter))
        off_the_map = np.zeros_like(built)
        for name in scatter.regions:
            yield _tile_at(self._level.regions[name].centre), off_the_map

    def _spots(self, scatter: Scatter) -> Iterator[Rect]:
        """The tiles on which something of a scatter stands, or has its door."""
        level = self._level
        for placed in (level.buildings[it] for it in scatter.buildings):
            if not self._content.buildings[placed.kind].wall:
                yield _tile_at(placed.footprint.door)
        finds = (level.finds[it] for it in scatter.finds)
        yield from (_tile_at(it.at) for it in finds if it.kind is not FindKind.TREASURE)
        yield from (_tile_at(level.units[it].at) for it in scatter.units)
        yield from (_tile_at(level.chests[it].at) for it in scatter.chests)
        yield from (_tile_at(level.places[it]) for it in scatter.places)

    def _surroundings(self, area: Rect) -> Rect:
        return area.grown(int(self._content.rules.script.scatter_gap))

    def _moved(self, shifts: dict[int, Tile]) -> Level:
        level = self._level
        buildings, units, chests = list(level.buildings), list(level.units), list(level.chests)
        finds, places, regions = list(level.finds), dict(level.places), dict(level.regions)
        scatters = list(level.scatters)
        for place, shift in shifts.items():
            scatter = scatters[place]
            scatters[place] = replace(scatter, anchor=scatter.anchor.moved(shift))
            for it in scatter.buildings:
                buildings[it] = replace(
                    buildings[it], footprint=buildings[it].footprint.moved(shift)
                )
            _move(units, scatter.units, shift)
            _move(chests, scatter.chests, shift)
            _move(finds, scatter.finds, shift)
            places |= {it: _plus(places[it], shift) for it in scatter.places}
            regions |= {it: regions[it].moved(shift) for it in scatter.regions}
        return replace(
            level,
            buildings=tuple(buildings),
            units=tuple(units),
            chests=tuple(chests),
            finds=tuple(finds),
            places=places,
            regions=regions,
            scatters=tuple(scatters),
        )


def _all_that_stays(level: Level) -> Scatter:
    """The objects that are in none of the level's scatters."""

    def rest(table: str, keys: Iterable[Any]) -> tuple[Any, ...]:
        moving = {key for it in level.scatters for key in getattr(it, table)}
        return tuple(it for it in keys if it not in moving)

    tables = "buildings", "units", "chests", "finds"
    keys = {it: rest(it, range(len(getattr(level, it)))) for it in tables}
    return Scatter(anchor=level.bounds, areas=(), places=rest("places", level.places), **keys)


def _room(anchor: Rect, area: Rect, needs: Sequence[tuple[Rect, Mask]]) -> Mask:
    """For each position of the anchor within an area, whether every part is clear."""
    across, down = area.width - anchor.width + 1, area.height - anchor.height + 1
    room = np.ones((max(down, 0), max(across, 0)), bool)
    for part, barred in needs:
        if not room.any():
            break
        x, y, width, height = part.moved((area.x - anchor.x, area.y - anchor.y))
        sums = _cut(barred, Rect(x - 1, y - 1, width + across, height + down)).cumsum(0).cumsum(1)
        rows = sums[height:] - sums[:-height]
        room &= rows[:, width:] == rows[:, :-width]
    return room


def _cut(barred: Mask, window: Rect) -> Mask:
    """A part of a grid, in which all that is off the map is barred."""
    part, inside = np.ones((window.height, window.width), bool), barred[window.cells]
    top, left = max(-window.y, 0), max(-window.x, 0)
    part[top : top + inside.shape[0], left : left + inside.shape[1]] = inside
    return part


def _tile_at(at: Point) -> Rect:
    return Rect(*tile_of(at), 1, 1)


def _plus(at: Point, shift: Tile) -> Point:
    return at[0] + shift[0], at[1] + shift[1]


def _move(things: list[_Loose], places: Sequence[int], shift: Tile) -> None:
    for place in places:
        things[place] = replace(things[place], at=_plus(things[place].at, shift))
