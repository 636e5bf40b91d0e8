"""The numbers of every unit that are worked on in bulk: one row, or slot, a unit."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields

import numpy as np
from scipy.spatial import KDTree

from game.content.geometry import Point
from game.rules.arrays import Array

_POOL_STEP = 64  # spare slots cost physics time, so the pool grows by steps


def _column(kind: type, *shape: int) -> Callable[[], Array]:
    return lambda: np.zeros((_POOL_STEP, *shape), kind)


@dataclass(eq=False)
class Bodies:
    unit: Array = field(default_factory=_column(np.int64))
    """The id of the unit in each slot; 0 where it is free."""
    hostile: Array = field(default_factory=_column(bool))
    outdoors: Array = field(default_factory=_column(bool))
    hp: Array = field(default_factory=_column(np.int64))
    radius: Array = field(default_factory=_column(float))
    position: Array = field(default_factory=_column(float, 2))
    stride: Array = field(default_factory=_column(float, 2))
    """How it moved in the last tick."""
    walking: Array = field(default_factory=_column(bool))
    """Whether it wants to walk in this tick."""
    speed: Array = field(default_factory=_column(float))
    baulked: Array = field(default_factory=_column(np.int64))
    """Ticks in a row that something has stood in its way."""
    trying: Array = field(default_factory=_column(np.int64))
    """Ticks that it has walked since it was last a tile from `anchor`."""
    anchor: Array = field(default_factory=_column(float, 2))

    pacing: Array = field(default_factory=_column(np.int64))
    """Ticks in a row that it has walked without getting well clear of `pacing_from`."""
    pacing_from: Array = field(default_factory=_column(float, 2))
    clearance: Array = field(default_factory=_column(float))
    """How far it stood from the nearest monster when everyone had last moved."""

    def __post_init__(self) -> None:
        # A column that an older save lacks starts as zeros, which must be as many as the rest.
        for column in fields(self):
            values = getattr(self, column.name)
            if len(values) != len(self) and not values.any():
                setattr(self, column.name, np.zeros((len(self), *values.shape[1:]), values.dtype))

    def __len__(self) -> int:
        return len(self.unit)

    def free_slot(self) -> int:
        if self.unit.all():
            for column in fields(self):
                old = getattr(self, column.name)
                setattr(self, column.name, np.concatenate([old, np.zeros_like(old[:_POOL_STEP])]))
        return int(self.unit.argmin())

    def release(self, slot: int) -> None:
        for column in fields(self):
            getattr(self, column.name)[slot] = 0

    def measure_clearance(self) -> None:
        monsters = KDTree(self.position[self.hostile], balanced_tree=False)
        people = (self.unit > 0) & ~self.hostile
        self.clearance[people] = monsters.query(self.position[people])[0]

    def near(self, point: Point, radius: float, *, hostile: bool) -> list[int]:
        """The ids of one side's units that are outdoors within `radius`, nearest first."""
        # Read as complex numbers, the positions give every distance in two quick passes.
        distances = abs(self.position.view(complex)[:, 0] - complex(*point))
        found = [
            (distances.item(slot), self.unit.item(slot))
            for slot in ((distances <= radius) & self.outdoors).nonzero()[0].tolist()
            if self.hostile.item(slot) == hostile
        ]
        return [unit_id for _, unit_id in sorted(found)] if found else []
