"""Saves the realm that is on screen, and copies the screen to a file."""

import io
from datetime import datetime
from functools import partial

from PIL import Image

from game.errors import InputError
from game.render.realm.castle import STAGES, castle_picture, plots
from game.render.shaders import pixel_viewport
from game.storage.files import home, write_atomically
from game.storage.saves import save_path
from game.text import _
from game.text.mishap import error_words
from game.text.news import News
from game.ui.realm.desk import RealmDesk
from game.views.host import Host
from game.views.keeper import write_quietly
from game.views.realm.picture import RealmPicture
from game.views.thumbnails import thumbnail


class RealmKeeper:
    def __init__(self, host: Host, desk: RealmDesk, picture: RealmPicture) -> None:
        self._host, self._desk, self._picture = host, desk, picture

    def save(self, file: str, name: str = "") -> None:
        self._desk.campaign.save(save_path(file), name, thumbnail(self._view()))

    def save_in_the_background(self, file: str = "") -> None:
        """With no `file` it is an autosave."""
        work = partial(write_quietly, self._desk.campaign.packed(), self._view(), file)
        self._host.background.run(work, self._complain)

    def copy_the_screen(self) -> None:
        path, data = home() / "pictures" / f"{datetime.now():%Y-%m-%d %H-%M-%S}.png", io.BytesIO()
        self._host.picture().save(data, "PNG")
        try:
            write_atomically(path, data.getvalue())
        except InputError as error:
            self._complain(error)
        else:
            self._desk.notices.post(
                News(_("The screen is saved as {file}").format(file=path), "tick")
            )

    def _view(self) -> Image.Image:
        if len(self._desk.campaign.players) > 1:  # The list of saves is there for all to see.
            return castle_picture(tuple((it, STAGES) for it in plots()), frozenset()).convert("RGB")
        with self._host.off_screen():
            self._picture.draw(None)
            return self._host.pixels(pixel_viewport(self._host.ctx, self._picture.camera))

    def _complain(self, error: InputError | None) -> None:
        if error:
            self._desk.notices.warn(error_words(error))
            self._host.refresh()
