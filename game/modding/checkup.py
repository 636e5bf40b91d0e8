"""All that is wrong with a level: what its rules cannot use, and what cannot be shown."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.catalogue import Content
from game.content.inspection import Inspection, inspect_level
from game.content.level_files import is_a_realm
from game.content.mods import (
    MANIFEST,
    data_files,
    files_under_data,
    load_content,
    read_manifest,
    realm_files,
)
from game.content.realm.inspection import RealmInspection, inspect_realm
from game.content.yaml_file import KeyPath, mistake, read_yaml
from game.errors import InputError, Problem
from game.modding.kit import is_stale
from game.render.wardrobe import Wardrobe, sprite_files
from game.text import catalogue_files, use_mods_text


def check_map(map_path: Path, mods: Sequence[Path]) -> Inspection | RealmInspection:
    """Raises InputError only if the map itself cannot be read."""
    return (inspect_realm if is_a_realm(map_path) else check_level)(map_path, mods)


def check_level(map_path: Path, mods: Sequence[Path]) -> Inspection:
    inspection = inspect_level(map_path, mods)
    try:
        for mod in inspection.mods:
            read_manifest(mod)
    except InputError as error:
        inspection.warnings += error.problems
    try:
        content = load_content(inspection.mods) if inspection.mods else None
    except InputError:
        return inspection  # which has told of it
    if content:
        inspection.warnings += _of_mods(inspection.mods, content)
    return inspection


def files_of_mods(mods: Sequence[Path]) -> list[Path]:
    data = [path for mod in mods for path in (mod / MANIFEST, *data_files(mod), *realm_files(mod))]
    return [*data, *sprite_files(mods), *catalogue_files(mods)]


def _of_mods(mods: Sequence[Path], content: Content) -> Iterator[Problem]:
    wardrobe = Wardrobe(mods, content)
    faults = [*wardrobe.faults, *use_mods_text(mods)]
    yield from (problem for fault in faults for problem in fault.problems)
    files = [read_yaml(path) for mod in mods for path in data_files(mod)]
    for keys, art, subject, clip in _pictures_named(content):
        is_theirs = any(file.find(keys)[0] == len(keys) for file in files)
        if is_theirs and not wardrobe.picture(subject, clip):
            fix = (
                "leave out the `.png`" if art.lower().endswith(".png") else f"add sprites/{art}.png"
            )
            fix = "try `arrow`, `bolt`, `firebolt` or `hex`" if subject == "props" else fix
            yield mistake(files, keys, f"there is no such picture; {fix}")
    for path in (it for mod in mods for it in {*files_under_data(mod)} - {*data_files(mod)}):
        yield Problem(path, "it is not read", fix="end its name with .yaml")
    if is_stale(mods[-1], content) and len(mods) == 1:
        fix = f"run `goldmarch new {mods[-1]} --refresh`"
        yield Problem(mods[-1], "its Tiled project is older than its data", fix=fix)


def _pictures_named(content: Content) -> Iterator[tuple[KeyPath, str, str, str]]:
    """Where each is named, by what, and the sheet and clip that it needs."""
    for name, unit in content.units.items():
        yield ("units", name, "art"), unit.art, unit.art, "idle_south"
        if shot := unit.weapon and unit.weapon.projectile:
            yield ("units", name, "weapon", "projectile"), shot, "props", shot
    for name, building in content.buildings.items():
        yield ("buildings", name, "art"), building.art, building.art, "level_1"
        if shot := building.weapon and building.weapon.projectile:
            yield ("buildings", name, "weapon", "projectile"), shot, "props", shot
    for table in ("items", "skills", "spells"):
        for name, thing in getattr(content, table).items():
            yield (table, name, "art"), thing.art, "icons", thing.art
