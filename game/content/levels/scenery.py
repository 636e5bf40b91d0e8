"""What a level looks like: its ground and its props, as plain data that a save can carry.

Art is only named here, as "subject/clip" of a sprite sheet.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from game.content.levels.collage import Collage
from game.content.levels.overlays import Overlay, States, are_on

# Saves hold indices into this list, so add a new kind at the end.
GROUND_KINDS = ("grass", "meadow", "moss", "blight", "swamp", "road", "paving", "water")

Habit: TypeAlias = Literal[
    "tree", "boulder", "plant", "fixture", "span_east_west", "span_north_south"
]
Theme: TypeAlias = Literal["meadow", "autumn_marsh", "snow"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True)
class Prop:
    art: str
    habit: Habit = "plant"  # How it is placed: see docs/tileset.md.


@dataclass(frozen=True)
class PropGroup:
    prop: Prop
    tiles: tuple[int, ...]  # Each is y * width + x.
    needs: int = 0  # The switches that must be on at a tile for it to show there.
    covers: tuple[int, ...] = ()  # Likewise, for each layer of ground that would cover it.

    def shows(self, states: States) -> NDArray[np.bool_]:
        """Whether it is there, on tiles that have these switches on."""
        covered = [are_on(states, it) for it in self.covers]
        return np.asarray(are_on(states, self.needs) & ~np.any(covered, axis=0))

    @property
    def rule(self) -> tuple[int, ...]:
        """All that `shows` depends on. It is (0,) for props that never change."""
        return self.needs, *self.covers


@dataclass(frozen=True)
class Scenery:
    """A level's ground and props. The defaults give plain grass of any size."""

    width: int = 0
    # One string for each row of tile corners. Each digit is an index into GROUND_KINDS.
    corners: tuple[str, ...] = ()
    props: tuple[PropGroup, ...] = ()
    theme: Theme = "meadow"
    collage: Collage | None = None
    """The tiles and images that are not the game's own."""
    mods: tuple[str, ...] = ()
    """The folders that its sprites and translations may be in."""
    coats: tuple[Overlay, ...] = ()
    """The corners that are painted by layers which events show and hide, the lowest first."""

    def corner_grid(
        self, width: int, height: int, states: States | None = None
    ) -> NDArray[np.uint8]:
        """Indices into GROUND_KINDS at [y, x], one larger than the map in each direction.

        A corner has a coat if that is on at one of the four tiles round it.
        """
        grid = np.zeros((height + 1, width + 1), np.uint8)
        for row, digits in zip(grid, self.corners, strict=False):
            kinds = np.frombuffer(digits.encode(), np.uint8)[: width + 1] - ord("0")
            row[: len(kinds)] = np.where(kinds < len(GROUND_KINDS), kinds, 0)
        if states is None:
            return grid
        for coat in self.coats:
            x, y, across, down = coat.area
            on = are_on(np.pad(states, 1)[y : y + down + 1, x : x + across + 1], coat.needs)
            shows = (on[1:, 1:] | on[1:, :-1] | on[:-1, 1:] | on[:-1, :-1]) & coat.is_painted
            np.copyto(grid[coat.area.cells], coat.letters - ord("0"), where=shows)
        return grid

    def places(self, group: PropGroup) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The x and y of each tile of a group."""
        y, x = np.divmod(np.array(group.tiles, np.int64), max(self.width, 1))
        return x, y
