"""Finds the text that a player reads in data and levels: every field that is typed `Text`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from game.content.campaigns.campaign import Campaign
from game.content.catalogue import Content
from game.content.fields import Translatable
from game.content.levels.files import is_a_realm, maps_of_mod, mission_path
from game.content.levels.mission import Goal, Mission
from game.content.mods import (
    MANIFEST,
    campaign_files,
    data_files,
    read_manifest,
    realm_files,
    ruler_files,
)
from game.content.names import plain
from game.content.realm.catalogue import RealmContent
from game.content.realm.level import Tale
from game.content.rulers import RulerType
from game.content.script.steps import Grant
from game.content.yaml_file import KeyPath, YamlFile, read_yaml, validate
from game.tiled import read_map

_WHOLE_FILES: dict[type, Callable[[Path], list[Path]]] = {
    RulerType: ruler_files,
    Campaign: campaign_files,
}
"""The kinds of file that hold one whole definition, and how each is found in a mod."""


@dataclass(frozen=True)
class Passage:
    text: str
    file: Path
    place: str
    """Where in the file it is, for a translator."""


def texts_of_mod(mod: Path, content: Content) -> Iterator[Passage]:
    """`content` is the game's with the mod's. Raises InputError if a file cannot be read."""
    manifest = read_manifest(mod)
    if manifest.name != mod.resolve().name:  # or it is only an id
        yield Passage(manifest.name, mod / MANIFEST, "name")
    if manifest.description:
        yield Passage(manifest.description, mod / MANIFEST, "description")
    for kind, files_of in _WHOLE_FILES.items():
        for path in files_of(mod):
            yield from texts_of_file(kind, path)
    for path in maps_of_mod(mod):
        yield from texts_of_level(path, content)
    yield from texts_of_data(mod)


def texts_of_data(root: Path) -> Iterator[Passage]:
    """Those in the `data` and `realm` of a mod or of the game, whose files give only parts."""
    for kind, files_of in ((Content, data_files), (RealmContent, realm_files)):
        for file in map(read_yaml, files_of(root)):
            yield from _passages(kind, file.data, file)


def texts_of_file(kind: type, path: Path, names: Collection[str] = ()) -> Iterator[Passage]:
    """Those in a file that holds one definition. `names` are those of its map's objects."""
    file = read_yaml(path)
    given = {key: it for key, it in file.data.items() if it is not None}
    return _passages(kind, validate(kind, given, [file]), file, names)


def texts_of_level(map_path: Path, content: Content) -> Iterator[Passage]:
    """Those in its YAML, and the names on its map that a player is shown."""
    tiled = read_map(map_path)
    story, named = mission_path(map_path, tiled.properties), [it for it in tiled.objects if it.name]
    if is_a_realm(map_path):
        yield from texts_of_file(Tale, story)
    else:
        yield from texts_of_file(Mission, story, {it.name.strip() for it in named})
        shown = {plain(kind) for kind, it in content.units.items() if not it.boss}
        shown |= {plain(kind) for kind, it in content.buildings.items() if it.holding}
        named = [
            it for it in named if plain(it.kind) in shown or "claim" in map(plain, it.properties)
        ]
    for thing in named:
        yield Passage(thing.name.strip(), map_path, f"the name of object {thing.id}")


def _passages(
    kind: type, data: object, file: YamlFile, names: Collection[str] = ()
) -> Iterator[Passage]:
    """In the order of the file, which a story is told in."""
    for keys, text in sorted(_walk(kind, data, (), names), key=lambda it: file.find(it[0])[1]):
        if text.strip():
            yield Passage(text, file.path, ".".join(map(str, keys)))


def _walk(
    kind: Any, value: Any, keys: KeyPath, names: Collection[str]
) -> Iterator[tuple[KeyPath, str]]:
    """Follow a type and its value together. The value may be a definition or its raw YAML."""
    if get_origin(kind) is Annotated and Translatable in kind.__metadata__:
        if isinstance(value, str):
            yield keys, value
        return
    if kind is Goal and isinstance(value, Goal) and not value.text:
        yield from _names_in_goal(value, keys, names)
    if kind is Grant and isinstance(value, Grant):  # the chronicle tells of them by name
        yield from (((*keys, "objects"), it) for it in value.objects if it in names)
    for key, inner_kind, inner in _parts(kind, value):
        yield from _walk(inner_kind, inner, keys if key is None else (*keys, key), names)


def _parts(kind: Any, value: Any) -> Iterable[tuple[Any, Any, object]]:
    """The key, type and value of each part. An alternative or a wrapped type has no key."""
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        given = vars(value) if isinstance(value, kind) else value if isinstance(value, dict) else {}
        known = _fields(kind)  # `else` is the field `else_`
        return [(key, known.get(key, known.get(f"{key}_")), it) for key, it in given.items()]
    if origin in (dict, Mapping):
        entries = value.items() if isinstance(value, dict) else ()
        return [(key, arguments[1], it) for key, it in entries]
    if origin in (tuple, list):
        if not isinstance(value, tuple | list):  # one item may stand for a list of one
            return [] if value is None else [(None, arguments[0], value)]
        kinds = arguments if len(arguments) == len(value) and ... not in arguments else None
        return [(at, kinds[at] if kinds else arguments[0], it) for at, it in enumerate(value)]
    return [(None, it, value) for it in (arguments[:1] if origin is Annotated else arguments)]


@cache
def _fields(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _names_in_goal(
    goal: Goal, keys: KeyPath, names: Collection[str]
) -> Iterator[tuple[KeyPath, str]]:
    """A goal without words of its own is told by the names of the objects that it is about."""
    for key, value in vars(goal).items():
        for name in value if isinstance(value, tuple) else [value]:
            if type(name) is str and name in names and key not in ("name", "building"):
                yield (*keys, key), name
