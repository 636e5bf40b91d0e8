"""`goldmarch preview`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.graphics import open_hidden_window
from game.cli.outputs import Force, check_picture_target, write_picture
from game.content.levels.collage import make_collage
from game.content.levels.files import find_level
from game.errors import InputError
from game.tiled import read_map

_MOST_PIXELS = 2**28


def preview(
    name: Annotated[str, Argument(metavar="MAP", help="Any orthogonal Tiled map.")],
    out: Annotated[Path, Option(metavar="PNG", help="Where the picture goes.")],
    force: Force = False,
) -> None:
    """Draw a map's tiles and images as Tiled shows them. This needs no display."""
    tiled = read_map(find_level(name))
    _, _, width, height = tiled.frame
    if width * height > _MOST_PIXELS:
        cause = f"its picture would have {width} × {height} pixels, and may have {_MOST_PIXELS:,}"
        raise InputError(tiled.path, cause)
    if out.resolve() in (file.resolve() for file in tiled.files):
        raise InputError(out, "is one of the map's own files; choose another name")
    check_picture_target(out, "preview", force=force)
    collage, window = make_collage(tiled), open_hidden_window((64, 64))
    from game.render.land.collage import CollagePainter

    painter = CollagePainter(window.ctx, collage)
    for fault in painter.faults.values():
        raise InputError(tiled.path, fault.cause)
    write_picture(out, painter.picture(tiled.frame), "preview")
