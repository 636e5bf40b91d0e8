"""`goldmarch check`."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, Mods
from game.cli.reporting import findings_as_data, findings_as_lines
from game.content.levels.files import MAP_SUFFIXES, built_in_levels, find_level
from game.content.levels.findings import Findings
from game.content.levels.inspection import level_hash
from game.content.mods import CAMPAIGNS, YAML_SUFFIXES, mod_holding
from game.content.zips.names import is_a_zip
from game.errors import InputError
from game.resources import ASSETS


def check(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="A built-in level's id, a map, a mod's folder or zip, a campaign or a ruler.",
        ),
    ],
    mods: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Find all that is wrong with levels, mods or rulers."""
    found: dict[str, Findings[Any]] = {}
    status = 0
    for name in dict.fromkeys(names):
        try:
            found[name] = _checked(name, mods or ())
        except InputError as error:
            if len(names) == 1:
                raise
            found[name], status = Findings([], [], error.problems), 2
    problems = [*dict.fromkeys(it for each in found.values() for it in each.problems)]
    warnings = [*dict.fromkeys(it for each in found.values() for it in each.warnings)]
    verdicts = [
        {"path": name, "ok": not it.problems, "level_hash": it.scenario and level_hash(it.scenario)}
        for name, it in found.items()
    ]
    if as_json:
        digest = verdicts[0]["level_hash"] if len(found) == 1 else None
        report = findings_as_data(problems, warnings) | {"level_hash": digest, "paths": verdicts}
        print(json.dumps(report))
    else:
        lines = (f"{it['path']}: " * (len(found) > 1) + _in_words(it) for it in verdicts)
        print(*findings_as_lines(problems, warnings), *lines, sep="\n")
    raise typer.Exit(status or int(bool(problems)))


def _checked(name: str, mods: Sequence[Path]) -> Findings[Any]:
    from game.modding.checkup import check_campaign, check_map, check_mod, check_ruler

    path, is_built_in = Path(name), any(it.id == name for it in built_in_levels())
    # Path's own tests raise on a name that is too long.
    is_a_folder, is_a_file = os.path.isdir(name), os.path.isfile(name)  # noqa: PTH112, PTH113
    if not is_built_in and (is_a_folder or is_a_zip(path)):
        return check_mod(path, mods)
    if not (is_a_file and path.suffix.lower() in YAML_SUFFIXES):
        return check_map(find_level(name), mods)
    if twin := next(filter(Path.is_file, map(path.with_suffix, MAP_SUFFIXES)), None):
        return check_map(twin, mods)
    mod, folder = mod_holding(path), path.resolve().parent
    if folder == ASSETS / CAMPAIGNS:
        found = check_campaign(path, None, mods)
        return Findings([], [path], found.problems, found.warnings)
    if folder.name == CAMPAIGNS:
        mod = mod or folder.parent
    return check_mod(mod, mods) if mod else check_ruler(path, mods)


def _in_words(verdict: dict[str, Any]) -> str:
    words = "It can be played." if verdict["ok"] else "It cannot be played yet."
    return words + f" Its hash is {verdict['level_hash']}." * bool(verdict["level_hash"])
