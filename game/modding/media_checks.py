"""Finds the pictures, portraits, sounds and music that are named but missing, or cannot be used."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from game.audio.jukebox import playlist_names
from game.audio.library import Library, read_take
from game.audio.table import load_table
from game.content.assets import MUSIC, PORTRAITS, SOUNDS, SPRITES, AssetKind
from game.content.campaigns.files import CampaignFile
from game.content.catalogue import Content
from game.content.definitions.units import Weapon
from game.content.mods import load_content
from game.content.names import closest, plain
from game.content.yaml_file import KeyPath, YamlFile, mistake, read_yaml
from game.errors import InputError, Problem
from game.render.sprites.portraits import read_portrait
from game.render.sprites.sheet_registry import SheetRegistry, portrait_names
from game.tiled.images import opened_image

_READERS: dict[AssetKind, Callable[[Path], object]] = {
    PORTRAITS: read_portrait,
    SOUNDS: partial(read_take, SOUNDS),
    MUSIC: partial(read_take, MUSIC),
}
_KINDS_BY_KEY = {"sound": SOUNDS, "voice": SOUNDS, "music": MUSIC, "portrait": PORTRAITS}
_LIKENESS = 0.8  # a name that is less like a known one more likely lacks its file
_WITH_ICONS = (
    "edicts",
    "charters",
    "items",
    "relics",
    "trainings",
    "enchantments",
    "marvels",
    "skills",
    "spells",
    "statuses",
    "families",
    "research",
    "fortunes",
)
_Named = Iterator[tuple[KeyPath, str, str, str]]
"""Pictures that are named: where, by what, and the sheet and clip that each needs."""


def media_files(mods: Sequence[Path]) -> list[Path]:
    return [path for kind in (SPRITES, *_READERS) for path in kind.files(mods)]


def unusable_files(mods: Sequence[Path]) -> Iterator[Problem]:
    """The mods' portraits, sounds and music that cannot be read, or that share a name."""
    for (kind, read), mod in product(_READERS.items(), mods):
        for paths in kind.assets_in(mod).values():
            for path in paths:
                if kind is not SOUNDS and path != paths[0]:
                    cause = f"it is not read, as {paths[0].name} has the same name"
                    yield Problem(path, cause, fix="rename or delete one of them")
                    continue
                try:
                    read(path)
                except InputError as error:
                    yield from error.problems


def unknown_media(files: Sequence[YamlFile], mods: Sequence[Path]) -> Iterator[Problem]:
    """Each `sound`, `voice`, `music` and `portrait` in these files that names nothing."""
    if not (named := [(file, *it) for file in files for it in _media_named(file.data)]):
        return
    library = Library(mods)
    known = {
        "sound": list(library.files),
        "voice": library.voices,
        "music": [*library.pieces, *playlist_names(load_table().music, library)],
        "portrait": portrait_names(mods),
    }
    for file, keys, name in named:
        key = str(keys[-1])
        kind, names = _KINDS_BY_KEY[key], known[key]
        is_a_sound = kind is SOUNDS and SOUNDS.files_named(name, library.files)
        if not (is_a_sound or plain(name) in map(plain, names)):
            fix = _advice(key, name, [*names, *(library.files if key == "voice" else ())])
            yield mistake([file], keys, f"there is no {key} `{name[:80]}`; {fix}")


def campaign_media(file: CampaignFile, mods: Sequence[Path]) -> Iterator[Problem]:
    """A campaign's picture if it is damaged, and each `music` and `art` that names nothing."""
    source, campaign = read_yaml(file.path), file.campaign
    content = load_content(mods)
    registry = SheetRegistry(mods, content)
    yield from unknown_media([source], mods)
    arts: dict[KeyPath, str] = {("marks", at): it.art for at, it in enumerate(campaign.marks)}
    arts |= {("missions", name): it.art for name, it in campaign.missions.items()}
    for keys, art in arts.items():
        if art and not registry.emblem(art):
            meant = closest(art, [*registry.names(""), *registry.names("icons")])
            fix = f"did you mean `{meant}`?" if meant else "see `goldmarch content art`"
            if kind := content.buildings.get(art) or content.units.get(art):
                fix = f"`{art}` is an id, so give its `art`, which is `{kind.art}`"
            yield mistake([source], (*keys, "art"), f"there is no such picture; {fix}")
    try:
        if file.picture:
            with opened_image(file.picture, file.path) as image:
                image.load()
    except InputError as error:
        yield mistake([source], ("picture",), f"{error.problems[0].cause}; save it again")


def _advice(key: str, name: str, known: list[str]) -> str:
    kind = _KINDS_BY_KEY[key]
    bare = plain(name).replace("\\", "/").removeprefix(f"{kind.folder}/")
    bare = next((bare.removesuffix(it) for it in kind.suffixes if bare.endswith(it)), bare)
    same = [it for it in known if bare in (it, it.rpartition("/")[2])]
    file = f"{kind.folder}/{bare[:80]}{kind.suffixes[0]}"
    return _choice(same[0] if same else closest(bare, known, _LIKENESS), file, kind)


def _choice(meant: str, file: str, kind: AssetKind) -> str:
    listing = "sounds" if kind in (SOUNDS, MUSIC) else "art"
    otherwise = f"add {file}, or choose one from `goldmarch content {listing}`"
    return f"did you mean `{meant}`?" if meant else otherwise


def _media_named(data: object, keys: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _media_named(value, (*keys, key))
    elif keys and keys[-1] in _KINDS_BY_KEY and isinstance(data, str) and data:
        yield keys, data


def missing_pictures(
    files: Sequence[YamlFile], content: Content, sheet_registry: SheetRegistry
) -> Iterator[Problem]:
    """Each `art` and `projectile` in these data files that names nothing."""
    for keys, art, subject, clip in _pictures_named(content):
        is_theirs = any(file.find(keys)[0] == len(keys) for file in files)
        is_told = art in sheet_registry.unreadable
        if is_theirs and not (is_told or sheet_registry.picture(subject, clip)):
            known = sheet_registry.names(subject if subject in ("icons", "props") else "")
            meant = closest(art, (it for it in known if it != art), _LIKENESS)
            fix = _choice(meant, f"sprites/{art}.png", SPRITES)
            fix = "leave out the `.png`" if art.lower().endswith(".png") else fix
            yield mistake(files, keys, f"there is no such picture; {fix}")


def _pictures_named(content: Content) -> _Named:
    for name, unit in content.units.items():
        yield ("units", name, "art"), unit.art, unit.art, "idle_south"
        yield from _missile(("units", name), unit.weapon)
        for number, phase in enumerate(unit.phases):
            yield from _missile(("units", name, "phases", number), phase.weapon)
    for name, building in content.buildings.items():
        yield ("buildings", name, "art"), building.art, building.art, "level_1"
        yield from _missile(("buildings", name), building.weapon)
    for name, skill in content.skills.items():
        if shot := skill.projectile:
            yield ("skills", name, "projectile"), shot, "props", shot
    for table in _WITH_ICONS:
        for name, thing in getattr(content, table).items():
            yield (table, name, "art"), thing.art, "icons", thing.art


def _missile(keys: KeyPath, weapon: Weapon | None) -> _Named:
    if shot := weapon and weapon.projectile:
        yield (*keys, "weapon", "projectile"), shot, "props", shot
