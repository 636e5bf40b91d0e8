"""`goldmarch check`."""

import json
from dataclasses import asdict
from typing import Any

import typer

from game.cli.options import AsJson, LevelName, Mods
from game.content.levels.files import find_level
from game.content.levels.inspection import level_hash
from game.errors import Problem


def check(
    level: LevelName,
    mods: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Find all that is wrong with a level."""
    from game.modding.checkup import check_map

    found = check_map(find_level(level), mods or ())
    digest = level_hash(found.scenario) if found.scenario else None
    if as_json:
        lists = {"problems": _as_data(found.problems), "warnings": _as_data(found.warnings)}
        print(json.dumps({"ok": not found.problems, **lists, "level_hash": digest}))
    else:
        lines = [f"problem: {it}" for it in found.problems]
        lines += [f"warning: {it}" for it in found.warnings]
        verdict = (
            f"It can be played. Its hash is {digest}." if digest else "It cannot be played yet."
        )
        print(*lines, verdict, sep="\n")
    raise typer.Exit(1 if found.problems else 0)


def _as_data(problems: list[Problem]) -> list[dict[str, Any]]:
    return [asdict(it) | {"file": str(it.file), "message": str(it)} for it in problems]
