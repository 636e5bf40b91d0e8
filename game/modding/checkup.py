"""Finds the problems of a level or a mod: unusable data, and missing art and sound."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from game.content.campaigns.inspection import CampaignInspection, inspect_campaign
from game.content.levels.files import built_in_levels, is_a_realm, maps_of_mod
from game.content.levels.inspection import Inspection, inspect_level
from game.content.merging import MergedData
from game.content.mistakes.doubts import doubts_about_mod
from game.content.mistakes.folding import folded
from game.content.mods import (
    MANIFEST,
    YAML_SUFFIXES,
    campaign_files,
    data_files,
    load_content,
    mod_holding,
    read_files,
    read_manifest,
    realm_files,
    require_a_mod,
    ruler_files,
)
from game.content.needs import NeedError, with_needs
from game.content.realm.files import load_realm_content
from game.content.realm.inspection import RealmInspection, inspect_realm
from game.content.ruler_files import load_rulers, read_ruler
from game.content.yaml_file import read_yaml
from game.content.zips.cache import mod_folder
from game.errors import InputError, Problem
from game.generate.tavern_missions import tavern_mission_problems
from game.modding.inventory import Inventory, strays_in_zip, unread_data
from game.modding.kit import is_stale
from game.modding.media_checks import (
    campaign_media,
    media_files,
    missing_pictures,
    unknown_media,
    unusable_files,
)
from game.modding.realm_pictures import missing_realm_pictures
from game.modding.translations import text_warnings
from game.origins import origin_of
from game.render.sprites.sheet_registry import SheetRegistry
from game.text import catalogue_files, translation_problems

T = TypeVar("T")
_ModCheck = Callable[[Path, Sequence[Path]], Iterable[Problem]]
"""Given a mod and all the mods that are loaded with it. It may raise InputError."""

_PROBLEM_CHECKS: tuple[_ModCheck, ...] = (lambda mod, mods: translation_problems(mods),)
_WARNING_CHECKS: tuple[_ModCheck, ...] = (
    lambda mod, mods: _of_mods(mods),
    lambda mod, mods: _broken_built_in_levels(mods),
)


def check_map(map_path: Path, mods: Sequence[Path]) -> Inspection | RealmInspection:
    """Inspect a kingdom's or a realm's map. Raises InputError only if it cannot be read."""
    inspection = _of_map(map_path, mods)
    if inspection.mods:
        if problems := translation_problems(inspection.mods):
            inspection.problems += problems
            inspection.scenario = None
        unread = (it for mod in inspection.mods for it in unread_data(mod))
        warnings = *_of_mods(inspection.mods), *unread
        inspection.warnings += [it for it in warnings if it not in inspection.problems]
    inspection.warnings = folded(inspection.warnings)
    return inspection


def check_mod(path: Path, others: Sequence[Path]) -> Inspection:
    """Every file of a mod, in a folder or a zip. Raises InputError only if it is no mod."""
    mod = mod_folder(path).resolve()
    require_a_mod(mod_folder(path))
    try:
        mods = with_needs([*(it.resolve() for it in others), mod])
    except InputError as error:
        return Inspection([mod], [], error.problems)
    problems = _errors_of(read_manifest, mod) + _errors_of(load_realm_content, mods)
    problems += _errors_of(lambda it: load_rulers(it, load_content(it)), mods)
    inventory = Inventory(mod)
    warnings = [*inventory.unread(), *strays_in_zip(path)]
    if not problems:
        warnings += [*inventory.unused_sprites(mods), *inventory.unused_media(mods)]
    for each in _PROBLEM_CHECKS:
        try:
            problems += each(mod, mods)
        except InputError as error:
            problems += error.problems
    for map_path in maps_of_mod(mod):
        try:
            level = _of_map(map_path, mods)
        except InputError as error:
            problems += error.problems
        else:
            problems += level.problems
            warnings += level.warnings
    for campaign in (check_campaign(it, mod, mods) for it in campaign_files(mod)):
        problems += campaign.problems
        warnings += campaign.warnings
    # A problem can hide text, whose translation would then seem to be left over.
    for each in (*_WARNING_CHECKS, *[text_warnings] * (not problems)):
        with suppress(InputError):  # a file that cannot be read is among the problems
            warnings += each(mod, mods)
    unique = (it for it in warnings if it not in problems)
    return Inspection(mods, [], folded(problems), folded(unique))


def check_campaign(path: Path, mod: Path | None, mods: Sequence[Path]) -> CampaignInspection:
    """A campaign's file with its picture, art and music. Its missions' maps are not checked."""
    found = inspect_campaign(path, mod, mods)
    if found.scenario:
        with suppress(InputError):  # data that cannot be read is reported by another check
            found.warnings += campaign_media(found.scenario, found.mods)
    return found


def check_ruler(path: Path, mods: Sequence[Path]) -> Inspection:
    """A ruler file that belongs to no mod."""
    buildings = load_content(with_needs(mods)).buildings
    return Inspection([*mods], [path], _errors_of(lambda it: read_ruler(it, buildings), path))


def _errors_of(read: Callable[[T], object], source: T) -> list[Problem]:
    try:
        read(source)
    except InputError as error:
        return [*error.problems]
    return []


def _of_map(map_path: Path, mods: Sequence[Path]) -> Inspection | RealmInspection:
    try:
        inspection = (inspect_realm if is_a_realm(map_path) else inspect_level)(map_path, mods)
    except NeedError as error:
        return Inspection([], [map_path], error.problems)
    if inspection.mods and is_a_realm(map_path) and (problems := _of_missions(inspection.mods)):
        inspection.problems += problems
        inspection.scenario = None
    inspection.warnings += _of_outside_files(map_path, inspection.files)
    with suppress(InputError):  # a mission that cannot be read is among the problems
        mission = [read_yaml(it) for it in inspection.files if it.suffix.lower() in YAML_SUFFIXES]
        inspection.warnings += unknown_media(mission, inspection.mods)
    return inspection


def _of_outside_files(map_path: Path, files: list[Path]) -> Iterator[Problem]:
    mod = mod_holding(map_path)
    if mod and (outside := [it for it in files if not it.resolve().is_relative_to(mod)]):
        more = f" and {len(outside) - 1} more" * (len(outside) > 1)
        cause = f"it uses {outside[0]}{more}, outside the mod, where no other player will have them"
        fix = "move what it uses into the mod's folder, and choose it there in Tiled"
        yield Problem(map_path, cause, fix=fix)


def files_of_mods(mods: Sequence[Path]) -> list[Path]:
    finders = data_files, realm_files, ruler_files
    data = [path for mod in mods for files_of in finders for path in files_of(mod)]
    return [*(mod / MANIFEST for mod in mods), *data, *media_files(mods), *catalogue_files(mods)]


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
    files = [read_yaml(path) for mod in mods for path in data_files(mod)]
    yield from missing_pictures(files, content, sheet_registry)
    yield from unusable_files(mods)
    yield from unknown_media(files, mods)
    yield from missing_realm_pictures(mods, realm_content, sheet_registry)
    own = mods[-1]
    has_old_kit = origin_of(own) == own and is_stale(own, content, realm_content)
    if has_old_kit and not _errors_of(with_needs, [own]) and len(with_needs([own])) == len(mods):
        fix = f"run `goldmarch new {mods[-1]} --refresh`"
        yield Problem(mods[-1], "its Tiled project is older than its data", fix=fix)
