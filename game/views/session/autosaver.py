"""Autosaves a kingdom or a realm without holding up a frame.

The work is spread out: one frame packs the game, another lends its picture, and the worker thread
compresses and writes the file.
"""

from collections.abc import Callable
from typing import Protocol

from PIL import Image

from game.play.saving import PendingSave
from game.storage.playthroughs import Slot

_AUTOSAVE_SECONDS = 120
_GLIMPSE_SECONDS = 1  # a timed autosave's picture is copied from a frame this much earlier
_LONGEST_WAIT_SECONDS = 0.25  # for a frame of the map, which a minimised window never draws


class SavingScreen(Protocol):
    """What the autosaver needs of its screen. `PlayScreen` implements it."""

    saves_unasked: bool

    def prepare_save(self, where: Slot | str) -> PendingSave: ...

    def save_picture(self) -> Image.Image: ...

    def write_in_the_background(self, pending: PendingSave, picture: Image.Image) -> None: ...


class Autosaver:
    def __init__(self, screen: SavingScreen) -> None:
        self._screen = screen
        self._unsaved_seconds = self._waited_seconds = 0.0
        self._glimpse: Image.Image | None = None
        self._awaiting_a_frame: PendingSave | None = None

    def save_soon(self, slot: Slot) -> None:
        """Packs the game now, and writes it with a picture of the next frame."""
        if not self._screen.saves_unasked:
            return
        self.finish()
        self._awaiting_a_frame = self._screen.prepare_save(slot)
        self._waited_seconds = 0.0

    def save_now(self, slot: Slot) -> None:
        """Packs the game and draws its picture at once. For a screen that is still loading."""
        self.save_soon(slot)
        self.finish()

    def finish(self) -> None:
        """Writes any save that is waiting for a frame, with a picture drawn off screen."""
        self._write_awaited(self._screen.save_picture)

    def count(self, seconds: float) -> None:
        """Counts time played in a kingdom, and autosaves when enough has passed."""
        if self._screen.saves_unasked:
            self._unsaved_seconds += seconds
        if self._unsaved_seconds >= _AUTOSAVE_SECONDS:
            glimpse, self._glimpse, self._unsaved_seconds = self._glimpse, None, 0.0
            self.save_soon(Slot.AUTOSAVE)
            self._write_awaited(lambda: glimpse or self._screen.save_picture())

    def update(self, seconds: float) -> None:
        """Call at the start of each update, so that no save waits long for a frame."""
        self._waited_seconds += seconds
        if self._waited_seconds >= _LONGEST_WAIT_SECONDS:
            self.finish()

    @property
    def wants_the_whole_map(self) -> bool:
        """Whether the next frame is to be captured, so the map must be drawn under the panels."""
        return bool(self._awaiting_a_frame) or self._wants_a_glimpse()

    def note_map_drawn(self, capture: Callable[[], Image.Image]) -> None:
        """Call after drawing the map and before the panels. `capture` copies what is drawn."""
        self._write_awaited(capture)
        if self._wants_a_glimpse():
            self._glimpse = capture()

    def _wants_a_glimpse(self) -> bool:
        return not self._glimpse and self._unsaved_seconds >= _AUTOSAVE_SECONDS - _GLIMPSE_SECONDS

    def _write_awaited(self, picture: Callable[[], Image.Image]) -> None:
        if pending := self._awaiting_a_frame:
            self._awaiting_a_frame = None
            self._screen.write_in_the_background(pending, picture())
