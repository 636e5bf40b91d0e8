"""Pictures of the realm's screen: for a save, and for a file of its own."""

import io
from datetime import datetime
from pathlib import Path

from PIL import Image

from game.render.realm.castle import STAGES, castle_picture, plots
from game.storage.files import home, write_atomically
from game.views.window import GameWindow


def finished_castle() -> Image.Image:
    """A picture for a save that reveals nothing about the game."""
    return castle_picture(tuple((it, STAGES) for it in plots()), frozenset()).convert("RGB")


def write_screenshot(window: GameWindow) -> Path:
    path, data = home() / "pictures" / f"{datetime.now():%Y-%m-%d %H-%M-%S}.png", io.BytesIO()
    window.picture().save(data, "PNG")
    write_atomically(path, data.getvalue())
    return path
