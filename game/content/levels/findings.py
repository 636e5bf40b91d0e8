"""What is found when a level's files are read, whatever kind of level it is."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, Self, TypeVar

from game.content.levels.files import mission_path
from game.content.mistakes.doubts import doubts
from game.content.mods import mod_holding
from game.content.needs import with_needs
from game.content.yaml_file import YamlFile, read_yaml, salvage
from game.errors import InputError, Problem
from game.tiled import TiledMap

S = TypeVar("S")
T = TypeVar("T")


@dataclass
class Findings(Generic[S]):
    mods: list[Path]
    """The mods that were asked for, followed by the level's own, each after those it needs."""
    files: list[Path]
    """The map, and every file that it refers to."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    scenario: S | None = None
    """None if there are problems."""

    @classmethod
    def about(cls, tiled: TiledMap, mods: Sequence[Path]) -> Self:
        mission = mission_path(tiled.path, tiled.properties)
        own = mod_holding(tiled.path) or mod_holding(mission)
        folders = [*(it for it in mods if it.resolve() != own), *filter(None, [own])]
        return cls(with_needs(folders), [*tiled.files, mission])

    def playable(self) -> S:
        if self.scenario is None:
            raise InputError.of(self.problems)
        return self.scenario


def read_story(path: Path, blank: T, found: Findings[S], fix: str) -> tuple[YamlFile | None, T]:
    """Read the YAML beside a map, or else return `blank`. `fix` is the advice if it is missing."""
    try:
        file = read_yaml(path)
    except InputError as error:
        is_missing = isinstance(error.__cause__, FileNotFoundError)
        found.problems += [replace(it, fix=fix) if is_missing else it for it in error.problems]
        return None, blank
    story, problems = salvage(type(blank), file)
    found.problems += problems
    if not problems:
        found.warnings += doubts(type(blank), file)
    return (None, blank) if story is None else (file, story)
