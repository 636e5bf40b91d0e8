"""Decides which cues are heard, and how. It reads no clock and plays nothing."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random

from game.audio.earshot import Earshot
from game.audio.library import Library, Take
from game.audio.table import Slider, Table
from game.content.geometry import Point

_INAUDIBLE = 0.01
Volume = Callable[[Slider], float]


@dataclass(frozen=True)
class Cue:
    sound: str
    lane: str
    at: Point | None = None
    """Without a place it is heard in the middle."""
    kind: str = ""
    """Sounds of one kind share a gap. If none is given, each sound is a kind."""


@dataclass(frozen=True)
class Play:
    cue: Cue
    take: Take
    gain: float
    pan: float
    starts: float

    @property
    def ends(self) -> float:
        return self.starts + self.take.seconds


@dataclass
class _Traffic:
    """What has lately gone down one lane."""

    sounding: list[Play] = field(default_factory=list)
    latest: Play | None = None
    latest_of_kind: dict[str, Play] = field(default_factory=dict)


class Mixer:
    def __init__(self, table: Table, library: Library, volume: Volume, dice: Random) -> None:
        self._table, self._library, self._volume, self._dice = table, library, volume, dice
        self._traffic = {name: _Traffic() for name in table.lanes}
        self._last_takes: dict[str, Take] = {}
        self._waiting: list[tuple[Cue, float]] = []

    def mix(self, cues: Iterable[Cue], now: float, view: Earshot | None = None) -> list[Play]:
        """What is to start now. Those that have waited go first, then the loudest."""
        fresh = sorted(cues, key=lambda cue: -self._gain(cue, view))
        queue = [(cue, since) for cue, since in self._waiting if self._is_patient(cue, now - since)]
        plays, self._waiting = [], []
        for cue, since in [*queue, *((cue, now) for cue in fresh)]:
            gain = self._gain(cue, view)
            if gain < _INAUDIBLE or self._is_a_repeat(cue, now):
                continue
            if not self._has_room(cue.lane, now):
                self._waiting.append((cue, since))
            elif take := self._choose_take(cue.sound):
                play = Play(cue, take, gain, view.pan(cue.at) if view and cue.at else 0, now)
                self._note(play)
                plays.append(play)
        return plays

    def _gain(self, cue: Cue, view: Earshot | None) -> float:
        lane = self._table.lanes[cue.lane]
        nearness = view.gain(cue.at) if view and cue.at and not lane.anywhere else 1
        return lane.gain * nearness * self._volume(lane.slider)

    def _is_patient(self, cue: Cue, waited: float) -> bool:
        return waited < self._table.lanes[cue.lane].patience

    def _is_a_repeat(self, cue: Cue, now: float) -> bool:
        lane, traffic = self._table.lanes[cue.lane], self._traffic[cue.lane]
        if not (last := traffic.latest_of_kind.get(cue.kind or cue.sound)):
            return False
        since = last.ends if lane.alternates and last is traffic.latest else last.starts
        return now - since < self._table.rests.get(cue.sound, lane.gap)

    def _has_room(self, name: str, now: float) -> bool:
        lane, traffic = self._table.lanes[name], self._traffic[name]
        traffic.sounding = [play for play in traffic.sounding if play.ends > now]
        quiet_for = now - traffic.latest.starts if traffic.latest else math.inf
        return len(traffic.sounding) < lane.at_once and quiet_for >= lane.spacing

    def _choose_take(self, sound: str) -> Take | None:
        takes = self._library.takes(sound)
        others = [take for take in takes if take != self._last_takes.get(sound)]
        return self._dice.choice(others or takes) if takes else None

    def _note(self, play: Play) -> None:
        cue, traffic = play.cue, self._traffic[play.cue.lane]
        traffic.sounding.append(play)
        traffic.latest = traffic.latest_of_kind[cue.kind or cue.sound] = play
        self._last_takes[cue.sound] = play.take
