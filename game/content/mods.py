"""Finds mods, and merges the base game and any of them into one checked set of definitions."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from yaml import ScalarNode

from game.content.catalogue import Content
from game.content.definitions.charter_checks import without_lost_charters
from game.content.definitions.checks import content_problems
from game.content.fields import Text, definition
from game.content.merging import MergedData, merged
from game.content.retired import modernised
from game.content.script.petition_checks import petition_problems, without_orphans
from game.content.yaml_file import YamlFile, examine, read_yaml, validate
from game.errors import InputError
from game.resources import ASSETS

MANIFEST = "mod.yaml"
_DEEPEST_LEVEL = 5  # how many folders below its mod a level may be
DATA_FOLDERS = "data", "realm", "rulers"
CAMPAIGNS = "campaigns"
YAML_SUFFIXES = (".yaml", ".yml")


@definition
class Manifest:
    """The file `mod.yaml`, which marks a folder as a mod."""

    name: Text
    """The name that the menu shows."""
    description: Text = ""
    """A sentence or two for the menu's Mods screen."""
    author: str = ""
    """Who made it."""
    version: str = ""
    """Any text, such as `1.2`. It is only shown."""
    needs: Annotated[tuple[str, ...], Field(max_length=100)] = ()
    """Mods that are loaded before this one, each by its folder's name or by its `name`."""


def read_manifest(mod: Path) -> Manifest:
    if not (mod / MANIFEST).exists():
        return Manifest(name=mod.name)
    file = read_yaml(mod / MANIFEST)
    return validate(Manifest, _as_typed(file), [file])


def read_needs(mod: Path) -> tuple[str, ...]:
    """Only the manifest's `needs`, since a mistake elsewhere in it does not stop a game."""
    try:
        file = read_yaml(mod / MANIFEST)
    except InputError:  # it has none, or `check` and the menu report it
        return ()
    return validate(Manifest, {"name": "", "needs": _as_typed(file).get("needs", ())}, [file]).needs


def _as_typed(file: YamlFile) -> dict[str, Any]:
    """A manifest's data, in which version 1.10 is not 1.1 and one need may stand alone."""
    data = {key: it for key, it in file.data.items() if it is not None}
    for key, node in file.root.value if data and file.root else ():
        if isinstance(node, ScalarNode) and key.value in data:
            names = [it.strip() for it in node.value.split(",") if it.strip()]
            data[key.value] = names if key.value == "needs" else node.value
    return data


def mod_holding(file: Path) -> Path | None:
    folders = file.resolve().parents[:_DEEPEST_LEVEL]
    # `data` is a common folder name, so without a manifest the file must be in `levels`.
    bare = [it.parent for it in folders if it.name == "levels" and is_a_mod(it.parent)]
    return next((it for it in folders if (it / MANIFEST).is_file() or it in bare), None)


def data_files(mod: Path, folder: str = "data") -> list[Path]:
    return [it for it in files_under_data(mod, folder) if it.suffix.lower() in YAML_SUFFIXES]


def realm_files(mod: Path) -> list[Path]:
    return data_files(mod, "realm")


def ruler_files(mod: Path) -> list[Path]:
    return data_files(mod, "rulers")


def campaign_files(mod: Path) -> list[Path]:
    return data_files(mod, CAMPAIGNS)


def level_folders(mod: Path) -> list[Path]:
    return [mod, mod / "levels", *sorted(mod.glob("levels/*/"))]


def files_under_data(mod: Path, folder: str = "data") -> list[Path]:
    paths = (it for it in mod.glob(f"{folder}/**/*") if not it.is_dir())
    return sorted(it for it in paths if not it.name.startswith(".") and not it.name.endswith("~"))


def is_a_mod(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() or any(data_files(folder, it) for it in DATA_FOLDERS)


def require_a_mod(folder: Path) -> None:
    if not is_a_mod(folder):
        cause = f"is not a mod: it has no {MANIFEST}, data/*.yaml or realm/*.yaml"
        raise InputError(folder, f"{cause}; give the mod's own folder, or its zip")


def read_files(mods: Sequence[Path], files_of: Callable[[Path], list[Path]]) -> list[YamlFile]:
    """The base game's files, then each mod's."""
    files, problems = [], []
    for folder in (ASSETS, *mods):
        require_a_mod(folder)
        for path in files_of(folder):
            try:
                files.append(read_yaml(path))
            except InputError as error:
                problems += error.problems
    if problems:
        raise InputError.of(problems)
    return files


def read_merged(
    mods: Sequence[Path], files_of: Callable[[Path], list[Path]]
) -> tuple[dict[str, Any], list[YamlFile]]:
    """A later file's value replaces an earlier one's."""
    files = read_files(mods, files_of)
    data: dict[str, Any] = {}
    for file in files:
        data = merged(data, {key: it for key, it in file.data.items() if it is not None})
    return data, files


def load_content(mods: Sequence[Path] = ()) -> Content:
    files = read_files(mods, data_files)
    merging = MergedData(files)
    content, faults = examine(Content, modernised(merging.data))
    if content and merging.removes_anything:
        content = without_orphans(content, merging.removal_of)
        content = without_lost_charters(content, merging.removal_of)
    if content is None or (
        faults := list(content_problems(content)) or list(petition_problems(content))
    ):
        raise InputError.of(merging.problems_of(faults))
    return content
