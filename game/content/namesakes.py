"""Moves one of the game's newer heroes or followers aside for a mod's namesake of another role.

An older mod may have a monster called `giant`. The game's guilds and spells could not use that.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.content.added_ids import takes_over
from game.content.names import plain
from game.content.yaml_file import YamlFile
from game.resources import ASSETS

_PREFIX = "stock_"
_NAMING_KEYS = "hero", "unit", "kind"


def without_namesakes(files: Sequence[YamlFile]) -> list[YamlFile]:
    """The files, with each such id changed throughout the game's own."""
    own = [it for it in files if it.path.is_relative_to(ASSETS / "data")]
    roles = {name: it.get("role") for file in own for name, it in _units(file)}
    taken = {
        name
        for file in files[len(own) :]
        for name, it in _units(file)
        if takes_over("units", name, it) and roles.get(name) not in ("monster", plain(it["role"]))
    }
    if not taken:
        return list(files)
    return [*(replace(it, data=_renamed(it.data, taken)) for it in own), *files[len(own) :]]


def _units(file: YamlFile) -> Iterator[tuple[str, dict[str, Any]]]:
    units = file.data.get("units")
    entries = units.items() if isinstance(units, dict) else ()
    return ((name, it) for name, it in entries if isinstance(it, dict))


def _renamed(value: Any, taken: Collection[str], key: str = "") -> Any:
    def new(name: str, is_a_unit: bool) -> str:
        return _PREFIX + name if is_a_unit and name in taken else name

    if isinstance(value, dict):
        return {new(name, key == "units"): _renamed(it, taken, name) for name, it in value.items()}
    if isinstance(value, list):
        return [_renamed(it, taken, key) for it in value]
    return new(value, key in _NAMING_KEYS) if isinstance(value, str) else value
