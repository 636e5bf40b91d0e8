"""Saves the game that is on screen, each time with a picture."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from game.errors import InputError
from game.render.camera import Camera
from game.render.shaders import pixel_viewport
from game.storage.saves import PackedSave, next_autosave, save_path
from game.text.mishap import error_words
from game.ui.desk import Desk
from game.views.host import Host
from game.views.map_picture import MapPicture
from game.views.thumbnails import thumbnail

_AUTOSAVE_SECONDS = 120
_GLIMPSE_SECONDS = 1  # so long before an autosave, its picture is taken from a frame in passing


class Keeper:
    def __init__(self, host: Host, desk: Desk, camera: Camera, picture: MapPicture) -> None:
        self._host, self._desk, self._camera, self._picture = host, desk, camera, picture
        self._unsaved_seconds = 0.0
        self._glimpse: Image.Image | None = None
        self._awaiting_a_frame: tuple[PackedSave, str] | None = None

    def save(self, file: str, name: str = "") -> None:
        self._packed().write(save_path(file), name, thumbnail(self._drawn_afresh()))

    def save_soon(self, file: str) -> None:
        """As the game is now, with a picture of the next frame, and without holding that up."""
        self._awaiting_a_frame = self._packed(), file

    def finish(self) -> None:
        """No further frame will be drawn."""
        self._write_awaited(self._drawn_afresh)

    def count(self, seconds: float) -> None:
        """Of play. An autosave costs a frame no more than the packing."""
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= _AUTOSAVE_SECONDS:
            work = partial(write_quietly, self._packed(), self._glimpse or self._drawn_afresh())
            self._unsaved_seconds, self._glimpse = 0.0, None
            self._host.background.run(work, self._complain)

    @property
    def wants_the_whole_map(self) -> bool:
        """It will take a picture of the next frame, before the panels are drawn."""
        return bool(self._awaiting_a_frame) or self._wants_a_glimpse()

    def note_map_drawn(self) -> None:
        self._write_awaited(self._map_as_drawn)
        if self._wants_a_glimpse():
            self._glimpse = self._map_as_drawn()

    def _wants_a_glimpse(self) -> bool:
        return not self._glimpse and self._unsaved_seconds >= _AUTOSAVE_SECONDS - _GLIMPSE_SECONDS

    def _write_awaited(self, picture: Callable[[], Image.Image]) -> None:
        if self._awaiting_a_frame:
            (packed, file), self._awaiting_a_frame = self._awaiting_a_frame, None
            self._host.background.run(
                partial(write_quietly, packed, picture(), file), self._complain
            )

    def _packed(self) -> PackedSave:
        camera, game = self._camera, self._desk.game
        game.extras.view = camera.x, camera.y, camera.zoom
        return game.packed()

    def _drawn_afresh(self) -> Image.Image:
        with self._host.off_screen():
            self._picture.draw(self._camera, 0, with_tool=False)
            return self._map_as_drawn()

    def _map_as_drawn(self) -> Image.Image:
        return self._host.pixels(pixel_viewport(self._host.ctx, self._camera))

    def _complain(self, error: InputError | None) -> None:
        if error:
            self._desk.notices.warn(error_words(error))


def write_quietly(packed: PackedSave, picture: Image.Image, file: str = "") -> InputError | None:
    """With no `file` it is an autosave."""
    try:
        packed.write(save_path(file or next_autosave()), picture=thumbnail(picture))
    except InputError as error:
        return error
    return None
