"""Finds a level's problems: data that the rules cannot use, and missing art."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from game.content.catalogue import Content
from game.content.levels.files import built_in_levels, is_a_realm, maps_in
from game.content.levels.inspection import Inspection, inspect_level
from game.content.merging import MergedData
from game.content.mistakes.doubts import doubts_about_mod
from game.content.mods import (
    MANIFEST,
    data_files,
    files_under_data,
    is_a_mod,
    level_folders,
    load_content,
    read_files,
    read_manifest,
    realm_files,
    ruler_files,
)
from game.content.needs import NeedError, with_needs
from game.content.realm.files import load_realm_content
from game.content.realm.inspection import RealmInspection, inspect_realm
from game.content.ruler_files import load_rulers
from game.content.yaml_file import KeyPath, mistake, read_yaml
from game.errors import InputError, Problem
from game.generate.tavern_missions import tavern_mission_problems
from game.modding.kit import is_stale
from game.modding.realm_pictures import missing_realm_pictures
from game.render.sprites.sheet_registry import SheetRegistry, sprite_files
from game.text import catalogue_files, translation_problems


def check_map(map_path: Path, mods: Sequence[Path]) -> Inspection | RealmInspection:
    """Inspect a kingdom's or a realm's map. Raises InputError only if it cannot be read."""
    try:
        inspection = (inspect_realm if is_a_realm(map_path) else inspect_level)(map_path, mods)
    except NeedError as error:
        return Inspection([*mods], [map_path], error.problems)
    if inspection.mods:
        problems = _of_missions(inspection.mods) if is_a_realm(map_path) else []
        if problems := [*problems, *translation_problems(inspection.mods)]:
            inspection.problems += problems
            inspection.scenario = None
        told = inspection.problems
        inspection.warnings += [it for it in _of_mods(inspection.mods) if it not in told]
    return inspection


def check_mod(mod: Path, others: Sequence[Path]) -> Inspection:
    """Its data and rulers, and each of its levels."""
    mods = [*(it.resolve() for it in others if it.resolve() != mod.resolve()), mod.resolve()]
    found = Inspection(mods, [])
    try:
        read_manifest(mod)
        found.mods = mods = with_needs(mods)
        load_realm_content(mods)
        load_rulers(mods, load_content(mods))
    except InputError as error:
        if not is_a_mod(mod):
            raise
        found.problems += error.problems
        return found
    found.warnings += [*_of_mods(mods), *_broken_built_in_levels(mods)]
    for path in (it for folder in level_folders(mod.resolve()) for it in maps_in(folder)):
        try:
            level = check_map(path, mods)
        except InputError as error:
            found.problems += error.problems
        else:
            found.problems += level.problems
            found.warnings += [it for it in level.warnings if it not in found.warnings]
    return found


def files_of_mods(mods: Sequence[Path]) -> list[Path]:
    finders = data_files, realm_files, ruler_files
    data = [path for mod in mods for files_of in finders for path in files_of(mod)]
    return [*(mod / MANIFEST for mod in mods), *data, *sprite_files(mods), *catalogue_files(mods)]


def _broken_built_in_levels(mods: Sequence[Path]) -> Iterator[Problem]:
    """The first problem of each of the game's own levels that needs what the mods remove."""
    if not MergedData(read_files(mods, data_files)).removes_anything:
        return
    for level in (it for it in built_in_levels() if not is_a_realm(it.path)):
        for first in inspect_level(level.path, mods).problems[:1]:
            yield replace(
                first, cause=f"`{level.id}` cannot be played with this mod: {first.cause}"
            )


def _of_missions(mods: Sequence[Path]) -> list[Problem]:
    try:
        return tavern_mission_problems(load_realm_content(mods), load_content(mods), mods)
    except InputError:  # reported by another check
        return []


def _of_mods(mods: Sequence[Path]) -> Iterator[Problem]:
    """The problems in all of the mods' content, whichever kind of level is being checked."""
    try:
        for mod in mods:
            read_manifest(mod)
    except InputError as error:
        yield from error.problems
    try:
        content, realm_content = load_content(mods), load_realm_content(mods)
        load_rulers(mods, content)
    except InputError as error:
        yield from error.problems
        return
    yield from tavern_mission_problems(realm_content, content, mods)
    yield from (it for mod in mods for it in doubts_about_mod(mod))
    sheet_registry = SheetRegistry(mods, content)
    faults = sheet_registry.faults
    yield from (problem for fault in faults for problem in fault.problems)
    yield from _missing_pictures(mods, content, sheet_registry)
    yield from missing_realm_pictures(mods, realm_content, sheet_registry)
    for mod, folder in product(mods, ("data", "realm", "rulers")):
        for path in sorted({*files_under_data(mod, folder)} - {*data_files(mod, folder)}):
            yield Problem(path, "it is not read", fix="end its name with .yaml")
    if is_stale(mods[-1], content, realm_content) and len(mods) == 1:
        fix = f"run `goldmarch new {mods[-1]} --refresh`"
        yield Problem(mods[-1], "its Tiled project is older than its data", fix=fix)


def _missing_pictures(
    mods: Sequence[Path], content: Content, sheet_registry: SheetRegistry
) -> Iterator[Problem]:
    files = [read_yaml(path) for mod in mods for path in data_files(mod)]
    for keys, art, subject, clip in _pictures_named(content):
        is_theirs = any(file.find(keys)[0] == len(keys) for file in files)
        if is_theirs and not sheet_registry.picture(subject, clip):
            fix = (
                "leave out the `.png`" if art.lower().endswith(".png") else f"add sprites/{art}.png"
            )
            fix = "try `arrow`, `bolt`, `firebolt` or `hex`" if subject == "props" else fix
            yield mistake(files, keys, f"there is no such picture; {fix}")


def _pictures_named(content: Content) -> Iterator[tuple[KeyPath, str, str, str]]:
    """Each picture that the content names: where, by what, and the sheet and clip it needs."""
    for name, unit in content.units.items():
        yield ("units", name, "art"), unit.art, unit.art, "idle_south"
        if shot := unit.weapon and unit.weapon.projectile:
            yield ("units", name, "weapon", "projectile"), shot, "props", shot
    for name, building in content.buildings.items():
        yield ("buildings", name, "art"), building.art, building.art, "level_1"
        if shot := building.weapon and building.weapon.projectile:
            yield ("buildings", name, "weapon", "projectile"), shot, "props", shot
    for table in ("items", "skills", "spells", "statuses", "families"):
        for name, thing in getattr(content, table).items():
            yield (table, name, "art"), thing.art, "icons", thing.art
