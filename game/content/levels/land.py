"""What a level's terrain allows. Buildings are ignored, since they can be demolished."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.geometry import Point, Rect, tile_of
from game.content.levels.level import Level, PlacedBuilding
from game.content.levels.overlays import Letters

LANE = 1
"""The open tiles kept between any two buildings."""

Mask = NDArray[np.bool_]


class Land:
    """Queries on the terrain, or without a `terrain` on the best that each tile may ever have.

    Tiles passed as `unseen` count as grass, so no answer reveals them.
    """

    def __init__(self, content: Content, level: Level, terrain: Letters | None = None) -> None:
        def where(holds: list[bool]) -> Mask:
            return level.ever(holds) if terrain is None else np.array(holds)[terrain]

        kinds = [content.terrain[it] for it in level.legend]
        self._firm = where([it.pace > 0 for it in kinds])
        self._buildable = where([it.buildable for it in kinds])
        self._seat = next(it.footprint for it in level.buildings if content.buildings[it.kind].seat)
        self._sites: dict[tuple[tuple[int, int], float], bool] = {}

    def is_joined(self, at: Point, unseen: Mask | None = None) -> bool:
        """Whether a unit can walk from the castle to this point."""
        cell = tile_of(at)[::-1]
        return bool(self._home[cell] or (unseen is not None and self._ways(unseen)[cell]))

    def is_explored(self, unseen: Mask) -> bool:
        """Whether all the land that one can walk to from the castle has been seen."""
        return not (self._ways(unseen) & unseen).any()

    def ways_from(self, starts: Iterable[Point], unseen: Mask | None) -> Mask:
        """The tiles that one can walk to from any of these places."""
        patches, _ = scipy.ndimage.label(self._firm if unseen is None else self._firm | unseen)
        return np.isin(patches, list({patches[tile_of(it)[::-1]] for it in starts} - {0}))

    def has_site(self, kind: BuildingType, unseen: Mask | None = None) -> bool:
        needs = kind.size, kind.trade.least_distance if kind.trade else 0.0
        if needs not in self._sites:
            self._sites[needs] = self._has_room(*needs, self._buildable, self._home)
        return self._sites[needs] or (
            unseen is not None
            and self._has_room(*needs, self._buildable | unseen, self._ways(unseen))
        )

    def moat(self, at: Point) -> float:
        """The narrowest gap between the castle's land and the land that holds this place."""
        if self.is_joined(at):
            return 0.0
        island = _patch_at(self._firm, at)
        return float(scipy.ndimage.distance_transform_edt(~self._home)[island].min())

    @cached_property
    def _home(self) -> Mask:
        return _patch_at(self._firm, self._seat.door)

    def _ways(self, unseen: Mask) -> Mask:
        return _patch_at(self._firm | unseen, self._seat.door)

    def _has_room(
        self, size: tuple[int, int], least_distance: float, buildable: Mask, ways: Mask
    ) -> bool:
        (width, height), (rows, columns) = size, buildable.shape
        origin = -(height // 2), -(width // 2)  # so that a block is judged at its corner
        fits = scipy.ndimage.minimum_filter(buildable, (height, width), origin=origin)
        y, x = np.nonzero(fits[LANE : rows - height - LANE + 1, LANE : columns - width - LANE + 1])
        door, home = Rect(LANE, LANE, width, height).door_tile, self._seat.door_tile
        x, y = x + door[0], y + door[1]
        is_on_the_map = width + 2 * LANE <= columns and height + 2 * LANE <= rows
        is_far = np.hypot(x - home[0], y - home[1]) >= least_distance
        return is_on_the_map and bool((ways[y, x] & is_far).any())


def patches_of(
    level: Level, content: Content, buildings: Iterable[PlacedBuilding]
) -> NDArray[np.int32]:
    """A number for each patch of land that may at some time be crossed, and 0 where blocked.

    A wall can be broken or have a gate put in it, and what an event places or removes is not always
    there. So those block nothing.
    """
    script = level.mission.script
    passing = {*script.held_back, *script.named_by("remove")}
    firm = level.ever([content.terrain[it].pace > 0 for it in level.legend])
    for placed in buildings:
        firm[placed.footprint.cells] &= (
            bool(content.buildings[placed.kind].wall) or placed.name in passing
        )
    return np.asarray(scipy.ndimage.label(firm)[0])


def any_within(tiles: Mask, area: Rect, distance: float) -> bool:
    """Whether some part of one of the tiles is this near the area."""
    margin = math.ceil(distance) + 1
    left, top = max(area.x - margin, 0), max(area.y - margin, 0)
    right, bottom = area.x + area.width, area.y + area.height
    y, x = np.nonzero(tiles[top : bottom + margin, left : right + margin])
    across = np.maximum(np.maximum(area.x - (x + left + 1), x + left - right), 0)
    down = np.maximum(np.maximum(area.y - (y + top + 1), y + top - bottom), 0)
    return bool((across * across + down * down <= distance * distance).any())


def _patch_at(walkable: Mask, at: Point) -> Mask:
    patches, _ = scipy.ndimage.label(walkable)
    return np.asarray(patches == patches[tile_of(at)[::-1]])
