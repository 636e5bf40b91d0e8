"""`goldmarch check`."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, Mods
from game.content.levels.files import built_in_levels, find_level
from game.content.levels.inspection import level_hash
from game.errors import Problem


def check(
    level: Annotated[
        str,
        typer.Argument(
            metavar="LEVEL", help="A built-in level's id, a Tiled map or a mod's folder."
        ),
    ],
    mods: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Find all that is wrong with a level, or with a mod."""
    from game.modding.checkup import check_map, check_mod

    is_built_in = any(it.id == level for it in built_in_levels())
    is_a_folder = os.path.isdir(level) and not is_built_in  # noqa: PTH112 - see `find_level`
    found = (
        check_mod(Path(level), mods or ())
        if is_a_folder
        else check_map(find_level(level), mods or ())
    )
    digest = level_hash(found.scenario) if found.scenario else None
    if as_json:
        lists = {"problems": _as_data(found.problems), "warnings": _as_data(found.warnings)}
        print(json.dumps({"ok": not found.problems, **lists, "level_hash": digest}))
    else:
        lines = [f"problem: {it}" for it in found.problems]
        lines += [f"warning: {it}" for it in found.warnings]
        verdict = "It cannot be played yet." if found.problems else "It can be played."
        verdict += f" Its hash is {digest}." if digest else ""
        print(*lines, verdict, sep="\n")
    raise typer.Exit(1 if found.problems else 0)


def _as_data(problems: list[Problem]) -> list[dict[str, Any]]:
    return [asdict(it) | {"file": str(it.file), "message": str(it)} for it in problems]
