"""What the menu tells of a mod: what it holds, and why it cannot be used."""

from collections.abc import Callable, Sized
from dataclasses import dataclass, field
from pathlib import Path

from game.content.assets import MUSIC, PORTRAITS, SOUNDS, SPRITES
from game.content.installed import Installed
from game.content.levels.files import maps_of_mod
from game.content.merging import content_tables
from game.content.mods import (
    campaign_files,
    data_files,
    load_content,
    read_manifest,
    realm_files,
    ruler_files,
)
from game.content.needs import with_needs
from game.content.realm.files import load_realm_content
from game.content.ruler_files import load_rulers
from game.content.yaml_file import read_yaml
from game.errors import InputError
from game.text import LANGUAGES, _, catalogue_files, mark, translation_problems

_COUNTED: dict[str, Callable[[Path], Sized]] = {
    mark("Levels"): maps_of_mod,
    mark("Campaigns"): campaign_files,
    mark("Rulers"): ruler_files,
    mark("Pictures"): lambda mod: [*SPRITES.assets_in(mod), *PORTRAITS.assets_in(mod)],
    mark("Sounds"): SOUNDS.assets_in,
    mark("Music"): MUSIC.assets_in,
}
_TABLES = {"units": mark("Units"), "buildings": mark("Buildings"), "spells": mark("Spells")}


@dataclass
class Overview:
    fault: InputError | None = None
    """Why it cannot be used."""
    flaw: InputError | None = None
    """What is wrong with it, though it can be used."""
    counts: dict[str, int] = field(default_factory=dict)
    languages: list[str] = field(default_factory=list)

    def contents(self) -> str:
        parts = [f"{_(label)}: {count}" for label, count in self.counts.items() if count]
        return " · ".join([*parts, *(LANGUAGES[it] for it in self.languages)])


def overview_of(mod: Installed) -> Overview:
    """Loads the mod's data, which is too slow for one frame. Its levels are not opened."""
    if not (folder := mod.folder):
        return Overview(mod.fault)
    found = Overview(
        counts={label: len(find(folder)) for label, find in _COUNTED.items()},
        languages=[it.stem.lower() for it in catalogue_files([folder])],
    )
    try:
        mods = with_needs([folder])
        load_rulers(mods, load_content(mods))
        load_realm_content(mods)
    except InputError as error:
        found.fault = error
        return found
    found.counts |= _definitions(folder)
    problems = translation_problems([folder])
    try:
        read_manifest(folder)
    except InputError as error:
        problems[:0] = error.problems
    found.flaw = InputError.of(problems) if problems else None
    return found


def _definitions(mod: Path) -> dict[str, int]:
    """How many definitions the mod adds or changes."""
    files = [read_yaml(it).data for it in data_files(mod)]
    counts = {
        table: len({name for data in files for name in data.get(table) or ()})
        for table in (*content_tables(), "rules")
    }
    named = {label: counts.pop(table) for table, label in _TABLES.items()}
    of_realms = sum(bool(it) for path in realm_files(mod) for it in read_yaml(path).data.values())
    return named | {mark("Other rules"): sum(counts.values()) + of_realms}
