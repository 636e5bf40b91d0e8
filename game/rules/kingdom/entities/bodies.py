"""The numbers of every unit that are worked on in bulk: one row, or slot, a unit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields

import numpy as np

from game import limits
from game.content.geometry import Point
from game.physics.neighbours import Neighbours, Places, nearest_of
from game.rules.arrays import Array
from game.rules.kingdom.entities.abilities import UNTARGETED
from game.rules.kingdom.entities.owners import NEUTRAL, OWNERS, Owner

HORIZON = 16.0
"""The greatest `clearance` that is measured."""
_POOL_STEP = 64  # spare slots cost physics time, so the pool grows by steps


def _column(kind: type, *shape: int) -> Callable[[], Array]:
    return lambda: np.zeros((_POOL_STEP, *shape), kind)


@dataclass(eq=False)
class Bodies:
    unit: Array = field(default_factory=_column(np.int64))
    """The id of the unit in each slot; 0 where it is free."""
    owner: Array = field(default_factory=_column(np.int64))
    outdoors: Array = field(default_factory=_column(bool))
    hp: Array = field(default_factory=_column(np.int64))
    radius: Array = field(default_factory=_column(float))
    sight: Array = field(default_factory=_column(float))
    might: Array = field(default_factory=_column(float))
    """Its might as others judge it, with its followers, as of its last AI update."""
    position: Array = field(default_factory=_column(float, 2))
    stride: Array = field(default_factory=_column(float, 2))
    """How it moved in the last tick."""
    walking: Array = field(default_factory=_column(bool))
    wants_route: Array = field(default_factory=_column(bool))
    on_course: Array = field(default_factory=_column(bool))
    """Whether `waypoint` and `pace` are up to date with its route."""
    waypoint: Array = field(default_factory=_column(complex))
    pace: Array = field(default_factory=_column(float))
    speed: Array = field(default_factory=_column(float))
    baulked: Array = field(default_factory=_column(np.int64))
    """Consecutive ticks for which its way has been blocked."""
    trying: Array = field(default_factory=_column(np.int64))
    """Ticks that it has walked since it was last a tile from `anchor`."""
    anchor: Array = field(default_factory=_column(float, 2))

    pacing: Array = field(default_factory=_column(np.int64))
    """Ticks in a row that it has walked without getting well clear of `pacing_from`."""
    pacing_from: Array = field(default_factory=_column(float, 2))
    clearance: Array = field(default_factory=_column(float))
    """Its distance from the nearest enemy, when that was last measured."""
    nearest: Array = field(default_factory=_column(np.int64))
    """The id of that enemy, who may have died or gone indoors since."""

    elbow_room: Array = field(default_factory=_column(float))
    """The radius that it keeps clear until `apart_until`, in a fight or on a march."""
    apart_until: Array = field(default_factory=_column(np.int64))

    flies: Array = field(default_factory=_column(bool))
    """It passes walls and water, in the air or underground."""
    thrust: Array = field(default_factory=_column(complex))
    """What is left of a push or a leap, which moves it in place of walking."""

    # Its statuses, packed to the left: see combat/statuses.py.
    status: Array = field(default_factory=_column(np.int64, limits.STATUSES))
    """Each one's place in `World.status_names`, counted from 1."""
    status_strength: Array = field(default_factory=_column(np.int64, limits.STATUSES))
    status_until: Array = field(default_factory=_column(np.int64, limits.STATUSES))
    status_giver: Array = field(default_factory=_column(np.int64, limits.STATUSES))
    status_owner: Array = field(default_factory=_column(np.int64, limits.STATUSES))
    flags: Array = field(default_factory=_column(np.int64))
    """The flags of all its statuses, as bits."""
    pulse: Array = field(default_factory=_column(np.int64))
    """The greatest number of ticks that divides all its triggers' periods; 0 if none has one."""

    # When its AI is next updated: see ai/scheduler.py.
    wakes_at: Array = field(default_factory=_column(np.int64))
    alert: Array = field(default_factory=_column(float))
    goal: Array = field(default_factory=_column(complex))
    within: Array = field(default_factory=_column(float))
    quarry: Array = field(default_factory=_column(np.int64))
    """The slot, counted from 1, of the unit that is its goal."""

    def __post_init__(self) -> None:
        self._groups: dict[tuple[Owner, ...], Neighbours] = {}

    def __len__(self) -> int:
        return len(self.unit)

    def free_slot(self) -> int:
        if self.unit.all():
            for column in fields(self):
                old = getattr(self, column.name)
                setattr(self, column.name, np.concatenate([old, np.zeros_like(old[:_POOL_STEP])]))
        return int(self.unit.argmin())

    @property
    def places(self) -> Places:
        return self.position.view(complex)[:, 0]

    def step_out(self, slot: int, at: Point) -> None:
        self.position[slot], self.outdoors[slot] = at, True
        for group in self._groups_with(slot):
            group.add(at, self.unit.item(slot))

    def step_in(self, slot: int) -> None:
        for group in self._groups_with(slot) if self.outdoors.item(slot) else ():
            group.remove(self.unit.item(slot))
        self.outdoors[slot] = self.walking[slot] = False

    def release(self, slot: int) -> None:
        self.step_in(slot)
        pursuers = self.quarry == slot + 1
        self.quarry[pursuers] = self.wakes_at[pursuers] = 0
        for column in fields(self):
            getattr(self, column.name)[slot] = 0

    def note_moves(self) -> None:
        """Must be called after any change to the positions."""
        self._groups.clear()

    def find_nearest_enemies(self, hostility: Array) -> None:
        places, exposed = self.places, self.outdoors & (self.flags & UNTARGETED == 0)
        for owner in np.flatnonzero(hostility.any(axis=1)).tolist():
            side, others = self.owner == owner, hostility[owner][self.owner] & exposed
            if owner == NEUTRAL:  # as free slots seem to be
                side &= self.unit > 0
            self.clearance[side], which = nearest_of(places[others], places[side], HORIZON)
            self.nearest[side] = self.unit[others][which] if others.any() else 0

    def near(self, point: Point, radius: float, owners: tuple[Owner, ...]) -> list[int]:
        """The ids of these owners' units that are outdoors within `radius`, nearest first."""
        return self._group(owners).near(point, radius)

    def about(self, point: Point, radius: float, owners: tuple[Owner, ...]) -> list[int]:
        """The same as `near` but unsorted, which is quicker."""
        return self._group(owners).within(point, radius)

    def foes_of(self, slot: int, radius: float, enemies: tuple[Owner, ...]) -> Iterator[int]:
        """A unit's enemies, nearest first. The first is cached, and is often all that is needed."""
        clearance, first = self.clearance.item(slot), self.nearest.item(slot)
        if clearance > radius:
            return
        if first := first * (clearance < HORIZON):
            yield first
        here = self.position.item(slot, 0), self.position.item(slot, 1)
        yield from (each for each in self.near(here, radius, enemies) if each != first)

    def _group(self, owners: tuple[Owner, ...]) -> Neighbours:
        if (group := self._groups.get(owners)) is None:
            is_wanted = np.zeros(OWNERS, bool)
            is_wanted[list(owners)] = True
            slots = self.outdoors & is_wanted[self.owner]
            group = self._groups[owners] = Neighbours(self.places[slots], self.unit[slots])
        return group

    def _groups_with(self, slot: int) -> list[Neighbours]:
        owner = self.owner.item(slot)
        return [group for owners, group in self._groups.items() if owner in owners]

    @property
    def status_columns(self) -> tuple[Array, ...]:
        """The columns that hold the fields of a `HeldStatus`, in its order."""
        return (
            self.status,
            self.status_strength,
            self.status_until,
            self.status_giver,
            self.status_owner,
        )
