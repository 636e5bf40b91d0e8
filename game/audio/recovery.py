"""Survives the loss of the audio device: the game goes silent until the device comes back."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.audio.jukebox import Spin
from game.audio.mixer import Play
from game.audio.studio import Output

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 15.0  # seconds; looking for a device can hold up a frame


class RecoveringOutput(Output):
    """An output that reopens its device after any exception, since drivers fail in many ways."""

    def __init__(self, device: Output | None, reopen: Callable[[], Output | None]) -> None:
        self._device, self._reopen = device, reopen
        self._now, self._wait = 0.0, _FIRST_WAIT
        self._retry_at = _LONGEST_WAIT

    def play(self, play: Play) -> None:
        self._use(lambda device: device.play(play))

    def stop(self, lane: str) -> None:
        self._use(lambda device: device.stop(lane))

    def update(self, now: float, music: Sequence[Spin], gain: float) -> None:
        self._now = now
        if not self._device and now >= self._retry_at:
            with suppress(Exception):
                self._device = self._reopen()
            self._put_off_retrying()
        self._use(lambda device: device.update(now, music, gain))
        if self._device and now >= self._retry_at + _LONGEST_WAIT:
            self._wait = _FIRST_WAIT

    def close(self) -> None:
        device, self._device = self._device, None
        with suppress(Exception):
            if device:
                device.close()

    def _use(self, work: Callable[[Output], None]) -> None:
        try:
            if self._device:
                work(self._device)
        except Exception:
            self.close()
            self._put_off_retrying()

    def _put_off_retrying(self) -> None:
        self._retry_at, self._wait = self._now + self._wait, min(2 * self._wait, _LONGEST_WAIT)
