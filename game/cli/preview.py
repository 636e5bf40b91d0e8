"""`goldmarch preview`."""

import io
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.graphics import open_hidden_window
from game.content.collage import make_collage
from game.content.level_files import find_level
from game.errors import InputError
from game.storage.files import write_atomically
from game.tiled import read_map

_MOST_PIXELS = 2**28


def preview(
    name: Annotated[str, Argument(metavar="MAP", help="Any orthogonal Tiled map.")],
    out: Annotated[Path, Option(metavar="PNG", help="Where the picture goes.")],
) -> None:
    """Draw a map's tiles and images as Tiled shows them. This needs no display."""
    tiled = read_map(find_level(name))
    _, _, width, height = tiled.frame
    if width * height > _MOST_PIXELS:
        cause = f"its picture would have {width} × {height} pixels, and may have {_MOST_PIXELS:,}"
        raise InputError(tiled.path, cause)
    if out.resolve() in (file.resolve() for file in tiled.files):
        raise InputError(out, "is one of the map's own files; choose another name")
    collage, window = make_collage(tiled), open_hidden_window((64, 64))
    from game.render.collage import CollagePainter

    painter, picture = CollagePainter(window.ctx, collage), io.BytesIO()
    for fault in painter.faults.values():
        raise InputError(tiled.path, fault.cause)
    painter.picture(tiled.frame).save(picture, "PNG")
    write_atomically(out, picture.getvalue())
