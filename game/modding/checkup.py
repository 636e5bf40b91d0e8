"""All that is wrong with a level: what its rules cannot use, and what cannot be shown."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.buildings import BuildingType
from game.content.catalogue import Content
from game.content.inspection import Inspection, inspect_level
from game.content.mods import MANIFEST, data_files, load_content, read_manifest
from game.content.units import UnitType
from game.content.yaml_file import mistake, read_yaml
from game.errors import InputError, Problem
from game.modding.kit import is_stale
from game.render.wardrobe import Wardrobe, sprite_files
from game.text import catalogue_files, use_mods_text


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
    data = [path for mod in mods for path in (mod / MANIFEST, *data_files(mod))]
    return [*data, *sprite_files(mods), *catalogue_files(mods)]


def _of_mods(mods: Sequence[Path], content: Content) -> Iterator[Problem]:
    wardrobe = Wardrobe(mods, content)
    faults = [*wardrobe.faults, *use_mods_text(mods)]
    yield from (problem for fault in faults for problem in fault.problems)
    files = [read_yaml(path) for mod in mods for path in data_files(mod)]
    kinds: dict[str, dict[str, UnitType] | dict[str, BuildingType]]
    kinds = {"units": content.units, "buildings": content.buildings}
    for table, clip in (("units", "idle_south"), ("buildings", "level_1")):
        for name, kind in kinds[table].items():
            keys = table, name, "art"
            if any(it.find(keys)[0] == len(keys) for it in files) and not wardrobe.picture(
                kind.art, clip
            ):
                words = f"there is no such picture for {table}; add sprites/{kind.art}.png"
                yield mistake(files, keys, words)
    if is_stale(mods[-1], content) and len(mods) == 1:
        fix = f"run `goldmarch new {mods[-1]} --refresh`"
        yield Problem(mods[-1], "its Tiled project is older than its data", fix=fix)
