"""Finds the mods that a mod needs, and puts them all in the order in which they are loaded."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.installed import installed_mods, mods_folder
from game.content.mods import MANIFEST, is_a_mod, read_manifest, read_needs
from game.content.names import closest, plain
from game.content.yaml_file import read_yaml
from game.content.zips.cache import mod_folder
from game.content.zips.names import is_a_zip
from game.errors import InputError
from game.origins import origin_of


class NeedError(InputError):
    """A mod needs one that is missing, or that needs it in turn."""


def with_needs(mods: Sequence[Path]) -> list[Path]:
    """The folders of these mods and of all that they need, each once and after what it needs.

    A mod may be given as a zip. Raises InputError.
    """
    given = [*map(mod_folder, mods)]
    ordered: dict[Path, Path] = {}

    def add(mod: Path, needers: tuple[Path, ...]) -> None:
        if (key := mod.resolve()) in ordered:
            return
        for index, name in enumerate(read_needs(mod)):
            need, line = _find(name, mod, given), (*needers, key)
            if not need:
                raise _located(_missing(mod, name, given), index)
            if need.resolve() in line:
                raise _located(_circle(mod, line[line.index(need.resolve()) :]), index)
            add(need, line)
        ordered[key] = mod

    # A mod that is given twice takes its later place.
    for mod in reversed({it.resolve(): it for it in reversed(given)}.values()):
        add(mod, ())
    return [*ordered.values()]


def _find(name: str, needer: Path, given: list[Path]) -> Path | None:
    """Look among the given mods, then the player's, and then beside the mod that needs it."""
    if found := _named(name, given[::-1]):
        return found
    installed = installed_mods()
    if found := _named(name, [it.folder for it in installed if it.folder]):
        return found
    return next(filter(is_a_mod, map(mod_folder, _beside(needer, name))), None)


def _named(name: str, folders: list[Path]) -> Path | None:
    """The mod with this id, or else with this name in its manifest."""
    by_id = (it for it in folders if plain(it.resolve().name) == plain(name))
    by_name = (it for it in folders if plain(_title(it)) == plain(name))
    return next(by_id, None) or next(by_name, None)


def _title(mod: Path) -> str:
    with suppress(InputError):
        return read_manifest(mod).name
    return mod.name


def _beside(mod: Path, name: str) -> Iterator[Path]:
    for path in sorted(origin_of(mod).resolve().parent.glob("*")):
        if plain(path.stem if is_a_zip(path) else path.name) == plain(name):
            yield path


def _missing(mod: Path, name: str, given: list[Path]) -> InputError:
    beside = (it.parent for it in origin_of(mod).resolve().parent.glob(f"*/{MANIFEST}"))
    near = *given, *(it.folder for it in installed_mods() if it.folder), *beside
    ids = (it.resolve().name for it in near if it.resolve() != mod.resolve())
    if meant := closest(name, ids, 0.8):
        return NeedError.worded(
            mod / MANIFEST,
            "needs the mod “{name}”, which is missing; put it in {folder}, or write “{meant}”",
            name=name,
            folder=mods_folder(),
            meant=meant,
        )
    return NeedError.worded(
        mod / MANIFEST,
        "needs the mod “{name}”, which is missing; put it in {folder}",
        name=name,
        folder=mods_folder(),
    )


def _circle(mod: Path, circle: Sequence[Path]) -> InputError:
    return NeedError.worded(
        mod / MANIFEST,
        "its needs go round in a circle ({circle}); take one of them out of `needs`",
        circle=" › ".join(it.name for it in (circle[-1], *circle)),
    )


def _located(error: InputError, index: int) -> InputError:
    """The error, with the line of its entry in `needs`."""
    line = read_yaml(Path(error.source)).find(("needs", index))[1]
    error.problems = [replace(error.problems[0], line=line)]
    return error
