"""Sorts a mod's files into those that the game reads and those that it does not."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from game.audio.library import Library
from game.audio.table import load_table
from game.content.assets import MUSIC, PORTRAITS, SOUNDS, SPRITES, TRANSLATIONS, AssetKind
from game.content.campaigns.files import picture_path
from game.content.levels.files import MAP_SUFFIXES, maps_of_mod, mission_path
from game.content.mods import (
    CAMPAIGNS,
    DATA_FOLDERS,
    MANIFEST,
    YAML_SUFFIXES,
    campaign_files,
    data_files,
    files_under_data,
    realm_files,
    ruler_files,
)
from game.content.names import closest, plain
from game.content.yaml_file import read_yaml
from game.content.zips.names import is_a_zip, is_litter
from game.content.zips.reading import opened_zip
from game.errors import InputError, Problem
from game.modding.guide import GUIDE
from game.modding.tiled_project import PROJECT
from game.render.sprites.sheet_registry import portrait_names, shipped_sheet
from game.tiled import read_map

_ASSET_KINDS = SPRITES, PORTRAITS, SOUNDS, MUSIC, TRANSLATIONS
_FINDERS: tuple[Callable[[Path], Iterable[Path]], ...] = (
    lambda mod: [mod / MANIFEST],
    data_files,
    realm_files,
    ruler_files,
    campaign_files,
    lambda mod: (path for kind in _ASSET_KINDS for path in kind.files([mod])),
)
"""Each gives some of the files that the game reads from a mod, besides those of its levels."""

_KIT = PROJECT, GUIDE, "schemas", "templates", "tilesets"
_FOLDERS = *DATA_FOLDERS, CAMPAIGNS, "levels", *(it.folder for it in _ASSET_KINDS)
_NOTES = re.compile(r"(.*\.(md|txt|pdf)|readme.*|licen[cs]e.*|copying|credits|authors)", re.I)
_TILED_SUFFIXES = ".tsx", ".tsj", ".tx", ".tj"


class Inventory:
    def __init__(self, mod: Path) -> None:
        self.mod = mod
        self.files, self.litter = list[Path](), list[Path]()
        """Litter is what is hidden, or left by an editor. A folder of it is listed as one."""
        self.of_levels: dict[Path, Path] = {}
        """Each file that a map or a campaign uses, wherever it lies, with that user."""
        self._art: set[str] = set()
        self._has_read_every_map = True
        self._list_files()
        for path in maps_of_mod(mod):
            self._read_level(path)
        for path in campaign_files(mod):
            self._read_campaign(path)
        self.in_use = {*self.of_levels, *(it for find in _FINDERS for it in find(mod))}

    def is_only_for_editing(self, path: Path) -> bool:
        """Whether it belongs to the Tiled project, the schemas or the guide, and no map uses it."""
        return path.relative_to(self.mod).parts[0] in _KIT and path not in self.in_use

    def unread(self) -> Iterator[Problem]:
        """A warning for each file that the game ignores, and that is not a note for people."""
        for path in self.files:
            if path in self.in_use or self.is_only_for_editing(path) or self._is_harmless(path):
                continue
            yield _unread(path, self.mod)

    def unused_sprites(self, mods: Sequence[Path]) -> Iterator[Problem]:
        """Those that nothing names, and that replace none of the game's."""
        named = {*self._art, *(it.partition("/")[0] for it in _words_of(mods))}
        stock = {*SPRITES.find(), *shipped_sheet("icons").index.clips}
        lacking = named - stock - SPRITES.of_mods(mods).keys()
        for name, paths in SPRITES.assets_in(self.mod).items():
            # A misspelt `art` is reported as a missing picture.
            is_misspelt = get_close_matches(name, lacking, cutoff=0.85)
            if not (name in named | stock or is_misspelt or self.of_levels.keys() & paths):
                fix = f"give something `art: {name}`, or name it after the art that it replaces"
                yield Problem(paths[0], "nothing uses this picture", fix=fix)

    def unused_media(self, mods: Sequence[Path]) -> Iterator[Problem]:
        """The portraits, sounds and music that nothing names, and that replace nothing."""
        words = {plain(it) for it in _words_of(mods)}
        faces = {plain(it) for it in (*portrait_names(), *SPRITES.of_mods(mods))}
        owners = {*words, *faces, *Library().voices, *shipped_sheet("props").index.clips}
        playlists = {*words, *load_table().music.playlists}
        for kind, key in (PORTRAITS, "portrait"), (SOUNDS, "sound"), (MUSIC, "music"):
            stock = faces if kind is PORTRAITS else {*kind.find()}
            named = {*stock, *map(kind.named, words)}
            # A name that is misspelt, or given with its suffix, is reported as missing.
            lacking = {Path(it).stem for it in words - stock - kind.of_mods(mods).keys()}
            for name, paths in kind.assets_in(self.mod).items():
                is_implied = (kind is SOUNDS and _owner_of(name) in owners) or (
                    kind is MUSIC and any(it.as_posix() in playlists for it in Path(name).parents)
                )
                is_misspelt = get_close_matches(Path(name).name, lacking, cutoff=0.85)
                if not (name in named or is_implied or is_misspelt):
                    fix = _use_for(paths[0], name, key, kind, stock)
                    yield Problem(paths[0], f"nothing uses this {key}", fix=fix)

    def _list_files(self) -> None:
        for folder, folders, names in os.walk(self.mod):
            links = [it for it in folders if is_litter([it]) or Path(folder, it).is_symlink()]
            folders[:] = sorted({*folders} - {*links})
            for name in sorted([*names, *links]):
                (self.litter if is_litter([name]) else self.files).append(Path(folder, name))

    def _read_level(self, path: Path) -> None:
        files = [path, mission_path(path, {})]
        try:
            tiled = read_map(path)
            files = [*tiled.files, mission_path(path, tiled.properties)]
            arts = (str(it.properties.get("art", "")) for it in tiled.tiles.values())
            self._art |= {it.partition("/")[0].strip() for it in arts}
        except InputError:  # the check of the level reports it
            self._has_read_every_map = False
        self.of_levels |= {it: path for it in files if it not in self.of_levels}

    def _read_campaign(self, path: Path) -> None:
        try:
            if picture := read_yaml(path).data.get("picture"):
                found = picture_path(path, str(picture))
                self.of_levels.setdefault(found, path)
                self._has_read_every_map &= os.path.exists(found)  # noqa: PTH110 - Path's can raise
        except InputError:  # the check of the campaign reports it
            self._has_read_every_map = False

    def _is_harmless(self, path: Path) -> bool:
        suffix = path.suffix.lower()
        if path.is_dir():  # a link
            return True
        if not self._has_read_every_map and suffix in (*_TILED_SUFFIXES, *PORTRAITS.suffixes):
            return True
        is_misnamed = len(path.suffixes) > 1 or path.relative_to(self.mod).parts[0] in DATA_FOLDERS
        is_a_note = _NOTES.fullmatch(path.name) and not (is_misnamed and suffix == ".txt")
        return bool(is_a_note) or (is_a_zip(path) and path.parent == self.mod)


def unread_data(mod: Path) -> Iterator[Problem]:
    """The files among a mod's data that are not YAML. This needs no map to be read."""
    for folder in DATA_FOLDERS:
        for path in sorted({*files_under_data(mod, folder)} - {*data_files(mod, folder)}):
            yield _unread(path, mod)


def strays_in_zip(path: Path) -> Iterator[Problem]:
    if is_a_zip(path) and path.is_file():
        with opened_zip(path) as zipped:
            for name in (it for it in zipped.strays if not _NOTES.fullmatch(it)):
                yield Problem(path / name, "it is not read", fix=f"move it into `{zipped.name}`")


def _unread(path: Path, mod: Path) -> Problem:
    return Problem(path, "it is not read", fix=_advice(path.relative_to(mod)))


def _advice(path: Path) -> str:
    """What to do with an unread file, given its path within its mod."""
    folder, suffix = path.parts[0], path.suffix.lower()
    kind = next((it for it in _ASSET_KINDS if it.folder == folder), None)
    if len(path.parts) == 1 and plain(path.name).startswith("mod."):
        return f"name it {MANIFEST}"
    is_misspelt = len(path.parts) > 1 and folder not in _FOLDERS
    if is_misspelt and (close := get_close_matches(folder.lower(), _FOLDERS, n=1)):
        return f"name its folder `{close[0]}`"
    if suffix in MAP_SUFFIXES[:2]:
        return "move it into `levels`, or one folder below that"
    if folder == CAMPAIGNS and suffix in PORTRAITS.suffixes:
        return "name it as a campaign's `picture`, or move it out of the mod"
    if folder in (*DATA_FOLDERS, CAMPAIGNS):
        return "end its name with .yaml"
    if kind and suffix in kind.suffixes:
        return f"move it up into `{folder}` itself"
    if kind:
        return f"save it as {' or '.join(kind.suffixes)}"
    if suffix in YAML_SUFFIXES:
        return (
            "definitions go in `data`, a campaign in `campaigns`, "
            "and a level's YAML beside its map, under the same name"
        )
    if homes := [f"`{it.folder}`" for it in _ASSET_KINDS if suffix in it.suffixes]:
        return f"no map uses it; move it into {' or '.join(homes)}, or out of the mod"
    return f"{'no map uses it; ' * (suffix in _TILED_SUFFIXES)}move it out of the mod"


def _owner_of(sound: str) -> str | None:
    """The voice or the projectile with which a sound is heard unasked."""
    folder, _, name = sound.partition("/")
    if folder == "answers":
        return name.rpartition("_")[0]
    return name if folder in ("calls", "deaths", "battle") else None


def _use_for(path: Path, name: str, key: str, kind: AssetKind, stock: set[str]) -> str:
    namesakes = (it for it in sorted(stock) if Path(it).name == Path(name).name)
    fix = f"give something `{key}: {name}`"
    if meant := next(namesakes, "") or closest(name, sorted(stock), 0.8):
        return f"{fix}, or make it {kind.folder}/{meant}{path.suffix} to replace the game's"
    return f"{fix}, or name it after one of the game's to replace that"


def _words_of(mods: Sequence[Path]) -> set[str]:
    files = {it for mod in mods for it in data_files(mod, ".")}
    files -= {it for mod in mods for it in data_files(mod, GUIDE)}
    return {word for path in files for word in _words_in(path)}


def _words_in(path: Path) -> set[str]:
    """Every string among a YAML file's values."""
    words, values = set[str](), list[object]()
    with suppress(InputError):
        values.append(read_yaml(path).data)
    while values:
        value = values.pop()
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        else:
            words.add(str(value))
    return words
