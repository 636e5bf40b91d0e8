"""`goldmarch bench`."""

import json
from functools import cache
from typing import Annotated

from typer import Argument, Option

from game.bench.result import Result
from game.cli.graphics import open_hidden_window
from game.cli.options import AsJson, Renderer, check_renderer, with_renderer
from game.content.names import unknown
from game.errors import InputError

_TICK_CASES = {f"tick_{units}": units for units in (200, 1000, 2000, 5000)}
_CASES = _TICK_CASES | {"frame_town": 300, "frame_battle": 1000}
_SIZE = 1280, 720


def bench(
    cases: Annotated[list[str] | None, Argument(metavar="[CASE…]", help=", ".join(_CASES))] = None,
    ticks: Annotated[int, Option(min=1, help="How many to time in each tick case.")] = 300,
    frames: Annotated[int, Option(min=1, help="Likewise in each frame case.")] = 120,
    renderer: Renderer = None,
    as_json: AsJson = False,
) -> None:
    """Measure the game's speed beside a baseline."""
    check_renderer(renderer)
    for case in cases or ():
        if case not in _CASES:
            raise InputError("CASE", unknown(case, _CASES))
    opened = cache(open_hidden_window)

    def measure(case: str) -> Result:
        if case in _TICK_CASES:
            from game.bench.ticks import measure_ticks
            from game.bench.war import War

            return measure_ticks(War(_CASES[case]), ticks)
        window = opened(_SIZE)
        window.settings = with_renderer(window.settings, renderer)
        from game.bench.frames import measure_frames

        return measure_frames(window, _CASES[case], frames)

    reports = {}
    for case in cases or _CASES:
        reports[case] = report = measure(case).report()
        if not as_json:
            print(f"{case:14}", ", ".join(f"{name} {it:g}" for name, it in report.items()))
    if as_json:
        print(json.dumps(reports))
