"""Decides which cues are heard, and how. It reads no clock and plays nothing."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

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
    """Where the sound comes from. With no position, it is heard in the centre."""
    kind: str = ""
    """The group of sounds that share a minimum gap. By default each sound is its own kind."""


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


class _Heard(NamedTuple):
    """A cue, with its loudness and position relative to the view when it was raised."""

    cue: Cue
    gain: float
    pan: float
    spacing: float
    waits_until: float


@dataclass
class _Traffic:
    """The sounds recently played in one lane."""

    sounding: list[Play] = field(default_factory=list)
    latest: Play | None = None
    latest_of_kind: dict[str, Play] = field(default_factory=dict)


class Mixer:
    def __init__(self, table: Table, library: Library, volume: Volume, dice: Random) -> None:
        self._table, self._library, self._volume, self._dice = table, library, volume, dice
        self._traffic = {name: _Traffic() for name in table.lanes}
        self._last_takes: dict[str, Take] = {}
        self._waiting: list[_Heard] = []

    def mix(self, cues: Iterable[Cue], now: float, view: Earshot | None = None) -> list[Play]:
        """The sounds to start now. Cues that have been waiting go first, then the loudest."""
        fresh = sorted((self._heard(cue, now, view) for cue in cues), key=lambda it: -it.gain)
        queue = [*(it for it in self._waiting if now < it.waits_until), *fresh]
        plays, self._waiting = [], []
        for heard in queue:
            if heard.gain < _INAUDIBLE or self._is_a_repeat(heard.cue, now):
                continue
            if not self._has_room(heard, now):
                self._waiting.append(heard)
            elif take := self._choose_take(heard.cue.sound):
                plays.append(Play(heard.cue, take, heard.gain, heard.pan, now))
                self._note(plays[-1])
        return plays

    def _heard(self, cue: Cue, now: float, view: Earshot | None) -> _Heard:
        lane = self._table.lanes[cue.lane]
        gain, spacing = lane.gain * self._volume(lane.slider), lane.spacing
        if view and cue.at and not lane.anywhere:
            gain *= view.gain(cue.at)
            spacing *= math.sqrt(view.speed)  # or a fast game would keep every lane full
        pan = view.pan(cue.at) if view and cue.at else 0
        return _Heard(cue, gain, pan, spacing, now + lane.patience)

    def _is_a_repeat(self, cue: Cue, now: float) -> bool:
        lane, traffic = self._table.lanes[cue.lane], self._traffic[cue.lane]
        if not (last := traffic.latest_of_kind.get(cue.kind or cue.sound)):
            return False
        if lane.alternates and last is traffic.latest:
            return True
        return now - last.starts < self._table.rests.get(cue.sound, lane.gap)

    def _has_room(self, heard: _Heard, now: float) -> bool:
        lane, traffic = self._table.lanes[heard.cue.lane], self._traffic[heard.cue.lane]
        traffic.sounding = [play for play in traffic.sounding if play.ends > now]
        quiet_for = now - traffic.latest.starts if traffic.latest else math.inf
        is_free = lane.interrupts or len(traffic.sounding) < lane.at_once
        return is_free and quiet_for >= heard.spacing

    def _choose_take(self, sound: str) -> Take | None:
        takes = self._library.takes(sound)
        others = [take for take in takes if take != self._last_takes.get(sound)]
        return self._dice.choice(others or takes) if takes else None

    def _note(self, play: Play) -> None:
        cue, traffic = play.cue, self._traffic[play.cue.lane]
        traffic.sounding.append(play)
        traffic.latest = traffic.latest_of_kind[cue.kind or cue.sound] = play
        self._last_takes[cue.sound] = play.take
