"""The layered lookup of pictures, sounds, music and translations: the mods first, then the game."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.content.names import plain
from game.resources import ASSETS

_AUDIO = ".ogg", ".wav", ".flac", ".mp3"


@dataclass(frozen=True)
class AssetKind:
    """One kind of asset, which has the same folder in the game and in every mod."""

    folder: str
    suffixes: tuple[str, ...]
    named: Callable[[str], str] = plain
    """Makes an asset's name from its file's path within the folder, without the suffix."""
    is_nested: bool = False
    """Whether folders within the folder are searched too."""

    def all_files(self, root: Path) -> list[Path]:
        """The files in a mod's folder of this kind, be they assets or not. Hidden ones are not."""
        folder = root / self.folder
        paths = (it for it in folder.rglob("*") if not it.is_dir())
        return sorted(it for it in paths if "/." not in f"/{it.relative_to(folder).as_posix()}")

    def assets_in(self, root: Path) -> dict[str, list[Path]]:
        """One mod's assets, each with its files."""
        found: dict[str, list[Path]] = {}
        for path in self.all_files(root):
            within = path.relative_to(root / self.folder)
            if path.suffix.lower() in self.suffixes and (self.is_nested or len(within.parts) == 1):
                found.setdefault(self.named(within.with_suffix("").as_posix()), []).append(path)
        return found

    def files(self, mods: Iterable[Path]) -> list[Path]:
        """Every file of these mods' assets, the first mod's first, even one that is replaced."""
        return [path for mod in mods for paths in self.assets_in(mod).values() for path in paths]

    def find(self, mods: Iterable[Path] = ()) -> dict[str, list[Path]]:
        """Each asset's files, from the last of the mods that has it, or else from the game."""
        return _shipped(self) | self.of_mods(mods)

    def files_named(self, name: str, found: dict[str, list[Path]]) -> list[Path]:
        """An asset's files among those `found`. The name of one take gives only that one."""
        files, own = found.get(self.named(name), []), plain(name).rpartition("/")[2]
        is_whole = self.named(name) == plain(name)
        return files if is_whole else [it for it in files if plain(it.stem) == own]

    def of_mods(self, mods: Iterable[Path]) -> dict[str, list[Path]]:
        """The assets that the mods add or replace."""
        return {name: paths for mod in mods for name, paths in self.assets_in(mod).items()}


@cache
def _shipped(kind: AssetKind) -> dict[str, list[Path]]:
    return kind.assets_in(ASSETS)


def _without_take(name: str) -> str:
    """`till_1` and `till_2` are two takes of `till`."""
    return re.sub(r"(?<=[^/])_\d+$", "", plain(name))


SPRITES = AssetKind("sprites", (".png", ".json"), named=str)
PORTRAITS = AssetKind("portraits", (".png", ".jpg", ".jpeg", ".webp"))
SOUNDS = AssetKind("sounds", _AUDIO, named=_without_take, is_nested=True)
MUSIC = AssetKind("music", _AUDIO, is_nested=True)
TRANSLATIONS = AssetKind("locale", (".po",))
