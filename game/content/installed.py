"""The folders and zips in the player's `mods` folder."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.mods import MANIFEST, is_a_mod
from game.content.names import plain
from game.content.zips.cache import mod_folder
from game.content.zips.names import is_a_zip, is_litter
from game.errors import InputError
from game.resources import home

_NOTES = ".txt", ".md"


@dataclass(frozen=True)
class Installed:
    path: Path
    """The folder or zip, where the player put it."""
    folder: Path | None = None
    """Where its files are read from. None if it has a fault."""
    fault: InputError | None = None

    @property
    def id(self) -> str:
        """What settings, saves and other mods know it by. A folder and its zip have the same."""
        return self.folder.name if self.folder else self.path.stem


def mods_folder() -> Path:
    return home() / "mods"


def installed_mods() -> list[Installed]:
    """All that is there, in order of id. Of two copies, a folder is used, or else the newer zip."""
    used: dict[str, Installed] = {}
    unused = []
    for mod in map(_opened, sorted(_paths(), key=_precedence)):
        if not mod.folder:
            unused.append(mod)
        elif (first := used.setdefault(plain(mod.id), mod)) is not mod:
            fault = InputError.worded(
                mod.path,
                "is another copy of {other}, which is used instead; remove one of them",
                other=first.path.relative_to(mods_folder()),
            )
            unused.append(Installed(mod.path, fault=fault))
    return sorted([*used.values(), *unused], key=lambda it: it.id)


def _paths() -> Iterator[Path]:
    """Unpacking by hand often puts a mod one folder deeper, so those are found too."""
    for path in _listed(mods_folder()):
        inner = (
            [] if is_a_mod(path) else [it for it in _listed(path) if is_a_mod(it) or is_a_zip(it)]
        )
        yield from inner or [path]


def _listed(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("*"))
    return [it for it in paths if not is_litter([it.name]) and it.suffix.lower() not in _NOTES]


def _precedence(path: Path) -> tuple[bool, float]:
    is_a_file = os.path.isfile(path)  # noqa: PTH113 - Path.is_file can raise
    return is_a_file, -path.stat().st_mtime if is_a_file else 0


def _opened(path: Path) -> Installed:
    try:
        if is_a_mod(folder := mod_folder(path)):
            return Installed(path, folder)
        if path.is_dir():
            raise InputError.worded(path, "is not a mod: there is no {file} in it", file=MANIFEST)
        raise InputError.worded(path, "is not a folder or a zip; if it holds a mod, unpack it")
    except InputError as error:
        return Installed(path, fault=error)
