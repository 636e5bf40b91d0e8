"""Pictures of the realm's screen: for a save, and for a file of its own."""

import io
from datetime import datetime
from pathlib import Path

from PIL import Image

from game.play.campaign import Campaign
from game.render.realm.castle import STAGES, castle_picture, plots
from game.render.shaders import pixel_viewport
from game.storage.files import home, write_atomically
from game.views.host import Host
from game.views.realm.picture import RealmPicture


def picture_for_a_save(host: Host, campaign: Campaign, picture: RealmPicture) -> Image.Image:
    if len(campaign.players) > 1:  # The list of saves is there for all to see.
        return castle_picture(tuple((it, STAGES) for it in plots()), frozenset()).convert("RGB")
    with host.off_screen():
        picture.draw(None)
        return host.pixels(pixel_viewport(host.ctx, picture.camera))


def write_screenshot(host: Host) -> Path:
    path, data = home() / "pictures" / f"{datetime.now():%Y-%m-%d %H-%M-%S}.png", io.BytesIO()
    host.picture().save(data, "PNG")
    write_atomically(path, data.getvalue())
    return path
