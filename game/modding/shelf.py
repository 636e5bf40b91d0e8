"""The levels and mods in the player's folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from game.content.installed import installed_mods
from game.content.installed import mods_folder as mods_folder
from game.content.levels.files import level_name, maps_in, maps_of_mod
from game.content.mods import Manifest, is_a_mod, read_manifest
from game.errors import InputError
from game.play.session import Session
from game.storage.files import home


@dataclass(frozen=True)
class ShelvedLevel:
    path: Path
    name: str
    mod: str = ""
    """The name of its mod, if it is in one."""
    folder: Path | None = None
    """That mod's folder."""


def levels_folder() -> Path:
    return home() / "levels"


def shelved_mods(given: Sequence[Path] = ()) -> dict[Path, Manifest]:
    """The folders of the player's mods, and of those `given`, which replace any of the same id."""
    folders = [
        *(it.folder for it in installed_mods() if it.folder),
        *(it.resolve() for it in given),
    ]
    return {it: manifest_or_name(it) for it in {it.name: it for it in folders}.values()}


def chosen_mods(names: list[str]) -> list[Path]:
    return [folder for folder in shelved_mods() if folder.name in names] if names else []


def find_moved_mods(game: Session, others: Sequence[Path] = ()) -> None:
    """Points a save at mods that have moved: to the player's folder, or to one of `others`."""

    def found(folder: str) -> str:
        if is_a_mod(Path(folder)):
            return folder
        name = PureWindowsPath(folder).name  # it takes either kind of slash
        return next((str(it.resolve()) for it in shelved_mods(others) if it.name == name), folder)

    game.relocate_mods(found)


def shelved_levels(given: Sequence[Path] = ()) -> list[ShelvedLevel]:
    """The player's levels. A broken one is listed by file name, and fails only when opened."""
    folders = levels_folder(), *sorted(levels_folder().glob("*/"))
    levels = [ShelvedLevel(it, _name(it)) for folder in folders for it in maps_in(folder)]
    for mod, manifest in shelved_mods(given).items():
        levels += [ShelvedLevel(it, _name(it), manifest.name, mod) for it in maps_of_mod(mod)]
    return levels


def manifest_or_name(mod: Path) -> Manifest:
    try:
        return read_manifest(mod)
    except InputError:
        return Manifest(name=mod.name)


def _name(level: Path) -> str:
    try:
        return level_name(level)
    except InputError:
        return level.name
