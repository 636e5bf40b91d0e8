"""Merges the base game and any mods into one checked set of definitions."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.content.catalogue import Content
from game.content.content_checks import content_problems
from game.content.yaml_file import mistake, read_yaml, validate
from game.errors import InputError
from game.resources import ASSETS


def load_content(mods: Sequence[Path] = ()) -> Content:
    """Read `data/*.yaml` of the base game, then of each mod. A later value replaces an earlier."""
    files = []
    for folder in (ASSETS, *mods):
        paths = sorted((folder / "data").glob("*.yaml"))
        if not paths:
            raise InputError(folder, "is not a mod: it has no data/*.yaml")
        files += [read_yaml(path) for path in paths]
    data: dict[str, Any] = {}
    for file in files:
        data = merged(data, file.data)
    content = validate(Content, data, files)
    for keys, cause in content_problems(content):
        raise mistake(files, keys, cause)
    return content


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result
