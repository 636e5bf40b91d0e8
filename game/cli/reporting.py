"""Reports of results and crashes for the commands that play without graphics."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from typer import Exit

from game.errors import Problem
from game.origins import by_origin
from game.play.rescue import rescue
from game.play.session import Session
from game.text.crash import crash_words

_OWN_ERROR = 3


@contextmanager
def rescuing(game: Session) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        print(f"goldmarch: {crash_words(rescue(error, game))}", file=sys.stderr)
        raise Exit(_OWN_ERROR) from error


def findings_as_lines(problems: list[Problem], warnings: list[Problem]) -> list[str]:
    return [*(f"problem: {it}" for it in problems), *(f"warning: {it}" for it in warnings)]


def findings_as_data(problems: list[Problem], warnings: list[Problem]) -> dict[str, Any]:
    def as_data(problem: Problem) -> dict[str, Any]:
        words = {key: by_origin(str(getattr(problem, key))) for key in ("file", "cause", "fix")}
        others = [*map(as_data, problem.likewise)]
        return asdict(problem) | words | {"message": str(problem), "likewise": others}

    lists = {"problems": [*map(as_data, problems)], "warnings": [*map(as_data, warnings)]}
    return {"ok": not problems, **lists}


def as_text(report: dict[str, Any]) -> str:
    lines = []
    for key, value in report.items():
        if key == "script":
            lines += _script_lines(value)
        elif isinstance(value, dict):
            lines += [key, *(f"  {name:14}{each:>7}" for name, each in value.items() if each)]
        elif key == "crowns":
            lines += map(_crown_line, value if len(value) > 1 else ())
        elif value is not None:
            lines.append(f"{key:16}{value}")
    return "\n".join(lines)


def _script_lines(script: dict[str, Any]) -> list[str]:
    """Goals and events are numbered from 0, as in the messages of `check`."""
    goals = enumerate(script["goals"])
    events = ((at, it) for at, it in enumerate(script["events"]) if not it["times"])
    parts = {
        "goals": [f"{it['name'] or at} ({it['kind']}): {it['state']}" for at, it in goals],
        "flags": [f"{name}={number}" for name, number in script["flags"].items()],
        "never_set_off": [f"{it['name'] or at} ({it['when']})" for at, it in events],
    }
    return [f"{key:16}{', '.join(items)}" for key, items in parts.items() if items]


def _crown_line(crown: dict[str, Any]) -> str:
    figures = f"{crown['treasury']} gold, {crown['heroes']['alive']} heroes"
    return f"{crown['name']}: {crown['outcome']}, {figures}"
