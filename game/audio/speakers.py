"""Plays through pyglet, on a fixed pool of players: OpenAL crashes when it has too many."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np
import soundfile
from numpy.typing import NDArray
from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from game.audio.driver import has_a_device, reopen_driver, take_over_recovery
from game.audio.jukebox import Spin
from game.audio.library import Take
from game.audio.mixer import Play
from game.audio.recovery import RecoveringOutput
from game.audio.studio import Output
from game.audio.table import load_table

_FRAME_BYTES = 4
_FULL_SCALE = 32767
_LATENCY = 0.25  # seconds that a sound may still be on its way to the device
Samples = NDArray[np.float32]


def open_output() -> Output:
    return RecoveringOutput(_speakers(), _reopened)


def _speakers() -> Output | None:
    take_over_recovery()
    return Speakers() if has_a_device() else None


def _reopened() -> Output | None:
    reopen_driver()
    return _speakers()


class Speakers(Output):
    def __init__(self) -> None:
        lanes = load_table().lanes
        self._reserved = {name: _Player() for name, lane in lanes.items() if lane.interrupts}
        most = sum(lane.at_once for lane in lanes.values() if not lane.interrupts)
        self._shared = [_Player() for _ in range(most)]
        self._free_at = dict.fromkeys([*self._shared, *self._reserved.values()], -math.inf)
        self._music: dict[Spin, _Player] = {}

    def play(self, play: Play) -> None:
        try:
            samples, rate = _decoded(play.take)
        except soundfile.SoundFileError:
            return  # a mod's file has gone, or is damaged past its header
        idlest = min(self._shared, key=self._free_at.__getitem__)
        player = self._reserved.get(play.cue.lane, idlest)
        self._free_at[player] = play.ends
        # Panned here, since pyglet's drivers do not agree on how to place a sound.
        angle = (play.pan + 1) * math.pi / 4
        sides = np.array([math.cos(angle), math.sin(angle)], np.float32) / _FULL_SCALE
        player.start(_Stream(_reader(samples, sides), rate), play.gain)

    def stop(self, lane: str) -> None:
        self._reserved[lane].pause()

    def update(self, now: float, music: Sequence[Spin], gain: float) -> None:
        if not has_a_device():
            raise OSError("the audio device is gone")
        for player, free_at in self._free_at.items():
            if player.playing and now > free_at + _LATENCY:
                player.pause()
        for spin in self._music.keys() - music:
            self._music.pop(spin).delete()
        for spin in music:
            if spin not in self._music:
                self._music[spin] = _Player()
                with suppress(soundfile.SoundFileError):
                    self._music[spin].start(_streamed(spin.take), 0)
            self._music[spin].volume = spin.gain * gain

    def close(self) -> None:
        for player in (*self._free_at, *self._music.values()):
            with suppress(Exception):  # release every player, even if the device is gone
                player.delete()
        self._music.clear()


class _Stream(Source):
    """A stereo source that pyglet's own thread reads a little at a time."""

    def __init__(self, read: Callable[[int], Samples], rate: int) -> None:
        self._read = read
        self.audio_format = AudioFormat(2, 16, rate)  # type: ignore[assignment]

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """Does nothing.

        pyglet rewinds a source when releasing it, but this one is never replayed.
        """

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        try:
            samples = self._read(num_bytes // _FRAME_BYTES)
        except soundfile.SoundFileError:
            return None
        data = _whole(samples).tobytes()
        return AudioData(data, len(data)) if data else None


class _Player(media.Player):
    def start(self, source: Source, gain: float) -> None:
        self.pause()
        used = self.source is not None
        self.queue(source)
        if used:
            self.next_source()
        self.volume = gain
        self.play()

    def delete(self) -> None:
        try:
            self.pause()
            self.seek(0)  # Flushes queued audio, which OpenAL would otherwise never free.
            super().delete()
        finally:
            self._audio_player = None  # Stops pyglet from trying again at garbage collection.

    @property
    def time(self) -> float:
        """The playback time by the device's clock.

        With any other, pyglet skips audio, which clicks.
        """
        return float(self._audio_player.get_time()) if self._audio_player else 0.0

    def on_eos(self) -> None:
        """Ignores the end of a stream.

        The event comes late, and would stop the player's next sound.
        """


def _reader(samples: NDArray[np.int16], sides: NDArray[np.floating]) -> Callable[[int], Samples]:
    def read(frames: int) -> Samples:
        nonlocal samples
        block, samples = samples[:frames], samples[frames:]
        return np.outer(block, sides).astype(np.float32)

    return read


def _streamed(take: Take) -> _Stream:
    file = soundfile.SoundFile(take.path)

    def read(frames: int) -> Samples:
        block: Samples = file.read(frames, dtype="float32", always_2d=True)
        return block[:, [0, -1]]  # mono goes to both sides

    return _Stream(read, file.samplerate)


@lru_cache(maxsize=128)
def _decoded(take: Take) -> tuple[NDArray[np.int16], int]:
    samples, rate = soundfile.read(take.path, dtype="float32", always_2d=True)
    return _whole(samples.mean(axis=1)), rate


def _whole(samples: Samples) -> NDArray[np.int16]:
    return np.asarray(np.nan_to_num(samples).clip(-1, 1) * _FULL_SCALE, np.int16)
