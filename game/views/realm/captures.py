"""Pictures of the realm's screen: for a save, and for a file of its own."""

import io
from datetime import datetime
from pathlib import Path

from PIL import Image

from game.play.campaign import Campaign
from game.render.gl.shaders import pixel_viewport
from game.render.realm.castle import STAGES, castle_picture, plots
from game.storage.files import home, write_atomically
from game.views.realm.picture import RealmPicture
from game.views.window import GameWindow


def picture_for_a_save(
    window: GameWindow, campaign: Campaign, picture: RealmPicture
) -> Image.Image:
    if len(campaign.players) > 1:  # In hot-seat play, a thumbnail must not reveal a player's map.
        return castle_picture(tuple((it, STAGES) for it in plots()), frozenset()).convert("RGB")
    with window.off_screen():
        picture.draw(None)
        return window.pixels(pixel_viewport(window.ctx, picture.camera))


def write_screenshot(window: GameWindow) -> Path:
    path, data = home() / "pictures" / f"{datetime.now():%Y-%m-%d %H-%M-%S}.png", io.BytesIO()
    window.picture().save(data, "PNG")
    write_atomically(path, data.getvalue())
    return path
