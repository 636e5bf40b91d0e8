"""Finds the pictures that a mod's realm needs and lacks."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.assets import SPRITES
from game.content.mods import realm_files
from game.content.names import suggestion
from game.content.realm.castles import Building
from game.content.realm.catalogue import Kindred, PlaceKind, RealmContent
from game.content.yaml_file import KeyPath, mistake, read_yaml
from game.errors import Problem
from game.render.sprites.sheet_registry import SheetRegistry

_SHEETS = _LAND, _SITES, _MAP, _FIGURES, _FACES, _ICONS, _CASTLE = (
    "realm_land",
    "realm_sites",
    "realm_map",
    "realm_figures",
    "realm_faces",
    "realm_icons",
    "realm_castle",
)
_BARE = "plains"  # the overhead map shows only its ground

_Needs = Iterator[tuple[KeyPath, str, str]]
"""Needed pictures: the key that needs each, its sheet and its clip."""


def missing_realm_pictures(
    mods: Sequence[Path], content: RealmContent, sheet_registry: SheetRegistry
) -> Iterator[Problem]:
    shipped, clips = _clips(SheetRegistry()), _clips(sheet_registry)
    paths = {path.stem: path for path in SPRITES.files(mods)}
    for sheet in _SHEETS:
        if lost := [it for it in shipped[sheet] if it not in clips[sheet]]:
            cause = f"it replaces the game's sheet, and lacks {', '.join(lost)}"
            yield Problem(paths[sheet], cause, fix=f"give {sheet}.json each of these clips")
    if (
        _CASTLE in paths
        and "backdrop" in clips[_CASTLE]
        and (lost := _without_plots(sheet_registry))
    ):
        cause = f"its `backdrop` has no plot for {', '.join(lost)}"
        fix = "give each three `points`: its foot, and the top left and bottom right of its box"
        yield Problem(paths[_CASTLE], cause, fix=fix)
    files = [read_yaml(path) for mod in mods for path in realm_files(mod)]
    for keys, sheet, clip in _needs(content):
        is_theirs = any(file.find(keys)[0] == len(keys) for file in files)
        if is_theirs and clip not in shipped[sheet] and not sheet_registry.picture(sheet, clip):
            fix = (
                f"add it to sprites/{sheet}.json, or change `art`: {suggestion(clip, clips[sheet])}"
            )
            yield mistake(files, (*keys, "art"), f"{sheet} has no picture `{clip}`; {fix}")


def _clips(sheet_registry: SheetRegistry) -> dict[str, list[str]]:
    return {
        name: [*it.index.clips] if (it := sheet_registry.sheet(name)) else [] for name in _SHEETS
    }


def _without_plots(sheet_registry: SheetRegistry) -> list[str]:
    """The buildings that the castle's picture would not show, and that could not be clicked."""
    sheet = sheet_registry.sheet(_CASTLE)
    plots = sheet.index.clips["backdrop"][0].points if sheet else {}
    return [it for it in Building if len(plots.get(it, ())) != 3]


def _needs(content: RealmContent) -> _Needs:
    for name, place in content.places.items():
        if place.kind is not PlaceKind.TUNNEL:
            art = place.art or name
            yield ("places", name), _SITES if place.kind is PlaceKind.SITE else _LAND, art
            yield from [(("places", name), _MAP, art)] * (art != _BARE)
    for name, encounter in content.encounters.items():
        for sheet in (_FIGURES, _MAP) if encounter.art else ():
            yield ("encounters", name), sheet, encounter.art
    for name, people in content.peoples.items():
        yield from _of_a_lord(("peoples", name), people, content)
        yield ("peoples", name), _FIGURES, f"army_{people.art}"
    for role, personage in content.roles.items():
        yield from _of_a_lord(("roles", role), personage, content)
    for name, artefact in content.artefacts.items():
        yield ("artefacts", name), _ICONS, artefact.art
    for name, troop in content.troops.items():
        yield ("troops", name), _ICONS, troop.art


def _of_a_lord(keys: KeyPath, kindred: Kindred, content: RealmContent) -> _Needs:
    gait = content.gaits[kindred.gait]
    yield keys, _FACES, kindred.art
    for pace, pose in ((gait.on_foot, "foot"), (gait.mounted, "mounted")):
        if pace:
            yield keys, _FIGURES, f"{kindred.art}_{pose}"
