"""`goldmarch bench`."""

import json
from typing import Annotated

from typer import Argument, Option

from game.cli.options import AsJson
from game.content.names import unknown
from game.errors import InputError

_TICK_CASES = {f"tick_{units}": units for units in (200, 1000, 2000, 5000)}


def bench(
    cases: Annotated[
        list[str] | None, Argument(metavar="[CASE…]", help=", ".join(_TICK_CASES))
    ] = None,
    ticks: Annotated[int, Option(min=1, help="How many to time in each case.")] = 300,
    as_json: AsJson = False,
) -> None:
    """Measure the game's speed beside a baseline."""
    from game.bench.ticks import measure_ticks

    for case in cases or ():
        if case not in _TICK_CASES:
            raise InputError("CASE", unknown(case, _TICK_CASES))
    reports = {}
    for case in cases or _TICK_CASES:
        reports[case] = report = measure_ticks(_TICK_CASES[case], ticks).report()
        if not as_json:
            print(f"{case:14}", ", ".join(f"{name} {it:g}" for name, it in report.items()))
    if as_json:
        print(json.dumps(reports))
