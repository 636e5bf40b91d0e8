"""Saves a kingdom as it is played, without holding up a frame."""

from collections.abc import Callable

from PIL import Image

from game.play.saving import PendingSave
from game.storage.playthroughs import Slot
from game.views.session.playing import PlayScreen

_AUTOSAVE_SECONDS = 120
_GLIMPSE_SECONDS = 1  # an autosave's picture is copied from a frame this much earlier


class Autosaver:
    def __init__(self, view: PlayScreen, map_as_drawn: Callable[[], Image.Image]) -> None:
        self._view, self._map_as_drawn = view, map_as_drawn
        self._unsaved_seconds = 0.0
        self._glimpse: Image.Image | None = None
        self._awaiting_a_frame: PendingSave | None = None

    def save_soon(self, slot: Slot) -> None:
        """Captures the game now, and writes it with a picture of the next frame."""
        self._awaiting_a_frame = self._view.prepare_save(slot)

    def finish(self) -> None:
        """Writes at once any save that is waiting for the next frame's picture."""
        self._write_awaited(self._view.save_picture)

    def count(self, seconds: float) -> None:
        """Counts time played, and autosaves when due. Only the packing is done in this frame."""
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= _AUTOSAVE_SECONDS:
            view, picture = self._view, self._glimpse or self._view.save_picture()
            self._unsaved_seconds, self._glimpse = 0.0, None
            view.write_in_the_background(view.prepare_save(Slot.AUTOSAVE), picture)

    @property
    def wants_the_whole_map(self) -> bool:
        """Whether the next frame is to be captured, so the map must be drawn under the panels."""
        return bool(self._awaiting_a_frame) or self._wants_a_glimpse()

    def note_map_drawn(self) -> None:
        self._write_awaited(self._map_as_drawn)
        if self._wants_a_glimpse():
            self._glimpse = self._map_as_drawn()

    def _wants_a_glimpse(self) -> bool:
        return not self._glimpse and self._unsaved_seconds >= _AUTOSAVE_SECONDS - _GLIMPSE_SECONDS

    def _write_awaited(self, picture: Callable[[], Image.Image]) -> None:
        if pending := self._awaiting_a_frame:
            self._awaiting_a_frame = None
            self._view.write_in_the_background(pending, picture())
