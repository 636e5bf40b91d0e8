"""Finds a level's files."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.catalogue import Content
from game.content.fields import definition
from game.content.levels.level import Level
from game.content.levels.scenery import Scenery
from game.content.mods import level_folders
from game.content.names import plain
from game.content.yaml_file import read_yaml, validate
from game.content.zips.cache import mod_folder
from game.content.zips.names import is_a_zip
from game.errors import InputError
from game.origins import sealed_folder
from game.resources import MAPS
from game.tiled.documents import blaming, read_document, resolve
from game.tiled.model import Properties
from game.tiled.properties import read_properties

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
REALM = "realm"


@definition
class Listing:
    id: str
    kind: str
    secret: bool = False
    """The menu offers the level only after an overwhelming victory in a realm."""
    war: bool = False
    """The level is a realm with one kind of victory, instead of the quest's three."""

    @property
    def path(self) -> Path:
        return MAPS / f"{self.id}.tmx"


@definition
class _Named:
    name: str


@dataclass(frozen=True)
class Scenario:
    """All that a game is started from, and all that its save needs beside the state."""

    content: Content
    level: Level
    scenery: Scenery

    def with_flags(self, flags: Mapping[str, int]) -> "Scenario":
        """As if its mission's `flags` gave these numbers, so that restarts and saves keep them."""
        mission = replace(self.level.mission, flags={**self.level.mission.flags, **flags})
        return replace(self, level=replace(self.level, mission=mission))


def built_in_levels() -> list[Listing]:
    file = read_yaml(MAPS / "levels.yaml")
    return validate(dict[str, list[Listing]], file.data, [file])["levels"]


def find_level(name: str) -> Path:
    """The map of a built-in level's id, or of a path, which may lead into a mod's zip."""
    paths = {listing.id: listing.path for listing in built_in_levels()}
    if name in paths:
        return paths[name]
    if archive := next(filter(_is_a_zip_file, (Path(name), *Path(name).parents)), None):
        return _map_in_zip(archive, Path(name).relative_to(archive))
    if not os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise InputError(name, f"no such file, and no built-in level ({', '.join(paths)})")
    return Path(name)


def _is_a_zip_file(path: Path) -> bool:
    return is_a_zip(path) and os.path.isfile(path)  # noqa: PTH113


def _map_in_zip(archive: Path, inner: Path) -> Path:
    """`inner` may begin with the mod's folder, and may be empty if there is only one level."""
    folder = mod_folder(archive)
    maps = {it.relative_to(folder): it for it in maps_of_mod(folder)}
    for within, path in maps.items():
        if inner in (within, folder.name / within) or (len(maps) == 1 and not inner.parts):
            return path
    if not maps:
        raise InputError(archive, "holds no level; to play with this mod, give it as `--mod`")
    cause = f"has no level {inner}" if inner.parts else "holds several levels"
    raise InputError(archive, f"{cause}; name one of {', '.join(str(archive / it) for it in maps)}")


def level_id(map_path: Path) -> str:
    """A level's id.

    A copy of a built-in level gets another id, so it earns none of that one's marks.
    """
    twin = next((it for it in built_in_levels() if it.id == map_path.stem), None)
    is_a_copy = twin and twin.path.resolve() != map_path.resolve()
    return f"{map_path.stem} (copy)" if is_a_copy else map_path.stem


def mission_path(map_path: Path, properties: Properties) -> Path:
    """The YAML file of the map's name beside it, or else the one that its `mission` names."""
    twins = [map_path.with_suffix(suffix) for suffix in (".yaml", ".yml")]
    named = [it for key, it in properties.items() if plain(key) == "mission" and it]
    if twin := next(filter(os.path.exists, twins), None):
        return twin
    if not named:
        return twins[0]
    path, mod = Path(str(named[-1]).strip()), sealed_folder(map_path)
    if isinstance(named[-1], Path) and mod and path.is_relative_to(mod):
        return path  # a property of the type `file`, which the reader has made a full path
    return resolve(str(path), beside=map_path)


def story_path(map_path: Path) -> Path:
    """A level's YAML. The map is not read if that is beside it."""
    beside = mission_path(map_path, {})
    return beside if beside.exists() else mission_path(map_path, _properties(map_path))


def level_name(map_path: Path) -> str:
    file = read_yaml(story_path(map_path))
    return validate(
        _Named, {key: it for key, it in file.data.items() if key == "name"}, [file]
    ).name


def is_a_realm(map_path: Path) -> bool:
    """Whether a map's `kind` property says that it is a realm."""
    properties = _properties(map_path).items()
    return any(plain(key) == "kind" and plain(it) == REALM for key, it in properties)


def _properties(map_path: Path) -> Properties:
    with blaming(map_path):
        return read_properties(read_document(map_path, kind="map"), map_path)


def maps_of_mod(mod: Path) -> list[Path]:
    return [it for folder in level_folders(mod) for it in maps_in(folder)]


def maps_in(folder: Path) -> list[Path]:
    """The maps in a folder.

    JSON with no YAML beside it, such as a tileset or schema, is skipped.
    """
    files = sorted(it for it in folder.glob("*") if it.suffix.lower() in MAP_SUFFIXES)
    return [it for it in files if it.suffix.lower() != ".json" or mission_path(it, {}).exists()]
