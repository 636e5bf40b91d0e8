"""The base of a running kingdom and a running realm: recording, saving and replaying."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, Literal, Protocol, TypeVar

from game.storage.playthroughs import Playthrough
from game.storage.recording import Order, Recording, Snapshot
from game.storage.saves import PackedSave

_Refusal = TypeVar("_Refusal")
_Session = TypeVar("_Session", bound="Session")


class SessionExtras(Protocol):
    """What both kinds of save hold beside their state."""

    recording: Recording
    playthrough: Playthrough
    source: str


class Session(ABC):
    """A game in play. It records each order and takes snapshots, so that it can be replayed."""

    kind: ClassVar[Literal["kingdom", "realm"]]
    extras: SessionExtras
    records: bool = True
    """Whether orders and snapshots are recorded."""
    is_changing: bool = False
    """True during an order or a tick, and afterwards if an error left the state half changed."""
    order_in_hand: Order | None = None
    """The order being carried out, or the one that raised that error."""

    @property
    @abstractmethod
    def time(self) -> int:
        """The game time, as orders and snapshots count it: in ticks, or a realm's minutes."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def level_id(self) -> str: ...

    @property
    @abstractmethod
    def level_name(self) -> str: ...

    @property
    def has_begun(self) -> bool:
        """Whether anything has happened that is worth saving."""
        return bool(self.extras.recording.orders)

    @property
    def position(self) -> tuple[int, int]:
        """The time and the number of orders given. It changes whenever the game does."""
        return self.time, len(self.extras.recording.orders)

    @property
    def tavern_mission_key(self) -> str:
        """Identifies a tavern's mission within its campaign. Empty for any other game."""
        return ""

    def packed(self) -> PackedSave:
        """The game as it is now, in a form that can be written later from any thread."""
        if not self.extras.recording.snapshots:
            self._start_recording()
        return self._pack()

    def save(self, path: Path, name: str = "", picture: str = "") -> None:
        self.packed().write(path, name, picture)

    @abstractmethod
    def restarted(self) -> "Session":
        """A new game from the start, with the level and content that this one carries."""

    @abstractmethod
    def rewound(self, snapshot: Snapshot) -> "Session":
        """A new game that plays on from a snapshot. Raises ValueError if that is damaged."""

    @abstractmethod
    def replayed(self) -> "Session":
        """A copy rebuilt from the last snapshot, without any order or tick that failed."""

    @abstractmethod
    def relocate_mods(self, locate: Callable[[str], str]) -> None:
        """Replace the folder of each of the game's mods with the one that `locate` gives."""

    @abstractmethod
    def _pack(self) -> PackedSave: ...

    @abstractmethod
    def _snapshot(self, orders: int) -> Snapshot:
        """A snapshot of the state, marked as taken after that many orders."""

    @abstractmethod
    def _repeat(self, order: Order) -> None:
        """Bring the clock to a recorded order's time, and issue the order again."""

    def _record(self, order: Order, issue: Callable[[], _Refusal | None]) -> _Refusal | None:
        """Call `issue`, and record the order unless it is refused."""
        self._start_recording()
        with self._changing(order):
            refusal = issue()
        if self.records and not refusal:
            self.extras.recording.orders.append(order)
        return refusal

    @contextmanager
    def _changing(self, order: Order | None = None) -> Iterator[None]:
        """Mark the state as changing. An error leaves the mark on, for the crash handler."""
        self.is_changing, self.order_in_hand = True, order
        yield
        self.is_changing, self.order_in_hand = False, None

    def _replay_from_last_snapshot(self, rewind: Callable[[Snapshot], _Session]) -> _Session:
        recording = self.extras.recording
        last = recording.snapshots[-1]
        again = rewind(last)
        for order in recording.orders[last.orders :]:
            again._repeat(order)
        return again

    def _start_recording(self) -> None:
        """Make sure that the recording has a first snapshot, and names this build."""
        if self.records:
            if not self.extras.recording.snapshots:
                self._take_snapshot()
            self.extras.recording.note_this_build()

    def _take_snapshot(self) -> None:
        if self.records:
            recording = self.extras.recording
            recording.add(self._snapshot(len(recording.orders)))
