"""Reads ruler files: the game's own, those of mods, and one that is named by its path."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.mods import YAML_SUFFIXES, load_content, ruler_files
from game.content.names import plain, unknown
from game.content.rulers import RulerType
from game.content.yaml_file import mistake, read_yaml, salvage, validate
from game.errors import InputError
from game.resources import ASSETS


@cache
def built_in_rulers() -> Mapping[str, RulerType]:
    """By id. A building of theirs that a mod has removed is skipped, as one not on offer is."""
    files = map(read_yaml, ruler_files(ASSETS))
    return {file.path.stem: validate(RulerType, file.data, [file]) for file in files}


def load_rulers(mods: Sequence[Path], content: Content) -> dict[str, RulerType]:
    """Every ruler, by the name of its file. A mod's replaces an earlier one of that name."""
    rulers, problems = dict(built_in_rulers()), []
    for path in (path for mod in mods for path in ruler_files(mod)):
        try:
            rulers[plain(path.stem)] = read_ruler(path, content.buildings)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError.of(problems)
    return rulers


def find_ruler(name: str, mods: Sequence[Path], content: Content) -> RulerType:
    """The ruler with this id or at this path, for a game that is played with `content`."""
    paths = {plain(path.stem): path for mod in mods for path in ruler_files(mod)}
    if plain(name) in paths:
        path = paths[plain(name)]
    elif ruler := built_in_rulers().get(plain(name)):
        return ruler
    elif Path(name).suffix.lower() in YAML_SUFFIXES or os.path.isfile(name):  # noqa: PTH113
        path = Path(name)
    else:
        raise InputError("--ruler", unknown(name, {**built_in_rulers(), **paths}))
    # A save or a mod may lack a building of today's game. The ruler then skips it.
    return read_ruler(path, load_content().buildings | content.buildings)


def read_ruler(path: Path, buildings: Mapping[str, BuildingType]) -> RulerType:
    file = read_yaml(path)
    ruler, problems = salvage(RulerType, file)
    if ruler is None:
        raise InputError.of(problems)
    ids = {plain(kind): kind for kind in buildings}
    build = tuple(ids.get(plain(kind), kind) for kind in ruler.build)
    for index, kind in enumerate(build):
        if words := _objection_to_entry(kind, buildings):
            problems.append(mistake([file], ("build", index), words))
    favours = tuple(ids.get(plain(kind), kind) for kind in ruler.favours)
    rivals = [kind for kind, it in buildings.items() if it.boon or it.quarter]
    for index, kind in enumerate(favours):
        if kind not in rivals:
            words = f"`{kind}` is no shrine or quarter; list it under `build` instead"
            words = words if kind in buildings else unknown(kind, rivals)
            problems.append(mistake([file], ("favours", index), words))
    if problems:
        raise InputError.of(problems)
    return replace(ruler, build=build, favours=favours)


def _objection_to_entry(kind: str, buildings: Mapping[str, BuildingType]) -> str:
    if kind not in buildings:
        return unknown(kind, (name for name, it in buildings.items() if not (it.lair or it.seat)))
    if buildings[kind].lair:
        return f"`{kind}` is a lair, which no crown can build; remove it"
    if buildings[kind].seat:
        return f"`{kind}` cannot be built; to have it upgraded, add `upgrades` to `uses`"
    if buildings[kind].wall:
        return f"`{kind}` is laid in lines, not built singly; add `walls` to `uses` instead"
    return ""
