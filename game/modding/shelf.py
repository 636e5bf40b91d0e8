"""The levels and mods in the player's folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from game.content.levels.files import level_name, maps_in
from game.content.mods import Manifest, is_a_mod, level_folders, read_manifest
from game.errors import InputError
from game.play.session import Session
from game.storage.files import home


@dataclass(frozen=True)
class ShelvedLevel:
    path: Path
    name: str
    mod: str = ""


def levels_folder() -> Path:
    return home() / "levels"


def mods_folder() -> Path:
    return home() / "mods"


def shelved_mods() -> dict[Path, Manifest]:
    """The player's mods, including any that an archive has put one folder deeper."""
    outer = sorted(mods_folder().glob("*"))
    folders = (it for at in outer for it in ([at] if is_a_mod(at) else sorted(at.glob("*"))))
    return {it: _manifest(it) for it in folders if is_a_mod(it)}


def chosen_mods(names: list[str]) -> list[Path]:
    return [folder for folder in shelved_mods() if folder.name in names] if names else []


def find_moved_mods(game: Session, others: Sequence[Path] = ()) -> None:
    """Points a save at mods that have moved: to the player's folder, or to one of `others`."""

    def found(folder: str) -> str:
        if is_a_mod(Path(folder)):
            return folder
        name = PureWindowsPath(folder).name  # it takes either kind of slash
        homes = (it.resolve() for it in (*others, *shelved_mods()))
        return next((str(it) for it in homes if it.name == name), folder)

    game.relocate_mods(found)


def shelved_levels() -> list[ShelvedLevel]:
    """The player's levels. A broken one is listed by file name, and fails only when opened."""
    folders = dict.fromkeys([levels_folder(), *sorted(levels_folder().glob("*/"))], "")
    for mod, manifest in shelved_mods().items():
        folders |= dict.fromkeys(level_folders(mod), manifest.name)
    return [ShelvedLevel(it, _name(it), mod) for at, mod in folders.items() for it in maps_in(at)]


def _manifest(mod: Path) -> Manifest:
    try:
        return read_manifest(mod)
    except InputError as error:
        return Manifest(name=mod.name, description=str(error))


def _name(level: Path) -> str:
    try:
        return level_name(level)
    except InputError:
        return level.name
