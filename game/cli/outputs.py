"""The files that commands write. Without `--force`, none replaces a file of another kind."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from PIL import Image
from PIL.PngImagePlugin import PngInfo
from typer import Option

from game.errors import InputError
from game.play.session import Session
from game.storage.files import write_atomically
from game.storage.saves import looks_like_a_save, read_summary, saved_level

Force = Annotated[bool, Option("--force", help="Replace a file that this command did not write.")]


def check_save_target(path: Path, game: Session, source: Path, *, force: bool) -> None:
    """Raise InputError if saving would replace an unrelated file. `source` is what is played."""
    if _is_free(path, force=force):
        return
    if not looks_like_a_save(path):
        raise _in_the_way(path, "is not a saved game")
    try:
        kind, level_id, name = saved_level(path)
    except InputError as error:
        raise _in_the_way(path, error.cause) from error
    if (kind, level_id, name) != (game.kind, game.level_id, game.level_name):
        raise _in_the_way(path, f"is a save of another level, “{name}” ({level_id})")
    summary = read_summary(path)
    if summary and "" != summary.source != game.extras.source != "":
        raise _in_the_way(path, f"is a save of another level, {summary.source}")
    if summary and summary.picture and not path.samefile(source):
        raise _in_the_way(path, "is a game that a player has saved")


def write_save(path: Path, game: Session, source: Path) -> None:
    """Save the game. When it overwrites its `source`, it keeps that save's name and picture."""
    summary = read_summary(path) if path.exists() and path.samefile(source) else None
    game.save(path, *((summary.name, summary.picture) if summary else ()))


def check_target(path: Path, command: str, is_own: Callable[[Path], bool], *, force: bool) -> None:
    """Raise InputError if `path` holds something that this command did not write."""
    if not (_is_free(path, force=force) or is_own(path)):
        raise _in_the_way(path, f"was not written by `goldmarch {command}`")


def check_picture_target(path: Path, command: str, *, force: bool) -> None:
    def is_own(path: Path) -> bool:
        try:
            with Image.open(path, formats=["PNG"]) as picture:
                return bool(picture.info.get("Software") == _signature(command))
        except (OSError, ValueError, Image.DecompressionBombError):
            return False

    check_target(path, command, is_own, force=force)


def write_picture(path: Path, picture: Image.Image, command: str) -> None:
    """Write a PNG tagged with the command's name, so that the same command may replace it."""
    data, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", _signature(command))
    picture.save(data, "PNG", pnginfo=notes)
    write_atomically(path, data.getvalue())


def _is_free(path: Path, *, force: bool) -> bool:
    """Whether `path` may be written. An empty file may, as scripts make one to reserve a name."""
    try:
        is_empty = not path.stat().st_size
    except OSError:  # it is missing, or writing it will report the error
        return True
    if not path.is_file():
        raise InputError(path, "cannot be written: it is not an ordinary file")
    return force or is_empty


def _in_the_way(path: Path, cause: str) -> InputError:
    return InputError(path, f"{cause}; choose another name, or replace it with --force")


def _signature(command: str) -> str:
    return f"goldmarch {command}"
