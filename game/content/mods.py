"""Finds mods, and merges the base game and any of them into one checked set of definitions."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.content.catalogue import Content
from game.content.content_checks import content_problems
from game.content.fields import definition
from game.content.yaml_file import mistake, read_yaml, validate
from game.errors import InputError
from game.resources import ASSETS

MANIFEST = "mod.yaml"
_YAML_SUFFIXES = (".yaml", ".yml")
_DEEPEST_LEVEL = 3  # folders below its mod's


@definition
class Manifest:
    """It marks a folder as a mod."""

    name: str
    description: str = ""


def read_manifest(mod: Path) -> Manifest:
    if not (mod / MANIFEST).exists():
        return Manifest(name=mod.name)
    file = read_yaml(mod / MANIFEST)
    return validate(Manifest, file.data, [file])


def mod_holding(file: Path) -> Path | None:
    folders = file.resolve().parents[:_DEEPEST_LEVEL]
    return next((folder for folder in folders if (folder / MANIFEST).is_file()), None)


def data_files(mod: Path) -> list[Path]:
    paths = (it for it in mod.glob("data/*") if not it.name.startswith("."))
    return sorted(path for path in paths if path.suffix.lower() in _YAML_SUFFIXES)


def is_a_mod(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() or bool(data_files(folder))


def load_content(mods: Sequence[Path] = ()) -> Content:
    """Read `data/*.yaml` of the base game, then of each mod. A later value replaces an earlier."""
    files, problems = [], []
    for folder in (ASSETS, *mods):
        if not is_a_mod(folder):
            raise InputError(folder, f"is not a mod: it has neither {MANIFEST} nor data/*.yaml")
        for path in data_files(folder):
            try:
                files.append(read_yaml(path))
            except InputError as error:
                problems += error.problems
    if problems:
        raise InputError.of(problems)
    data: dict[str, Any] = {}
    for file in files:
        data = merged(data, {key: it for key, it in file.data.items() if it is not None})
    content = validate(Content, data, files)
    if problems := [mistake(files, *each) for each in content_problems(content)]:
        raise InputError.of(problems)
    return content


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result
