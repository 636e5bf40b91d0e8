"""`goldmarch playtest`."""

import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated, Any

from typer import Exit, Option, progressbar

from game.cli.flags import Flags, parsed_flags
from game.cli.options import AsJson, Difficulty, LevelName, Mods, Ruler
from game.cli.outputs import Force, check_picture_target, write_picture
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.files import Scenario
from game.content.ruler_files import find_ruler
from game.errors import InputError
from game.play.opening import open_scenario
from game.play.rescue import rescue
from game.play.trial import Trace, Trial, run_trial
from game.rules.kingdom.entities import Outcome
from game.storage.files import home
from game.text.crash import crash_words

_Played = tuple[Trial, Trace]
_MOST_WINDOWS_WORKERS = 61  # ProcessPoolExecutor refuses more there


def playtest(
    level: LevelName,
    seeds: Annotated[int, Option(min=1, max=10_000, help="How many games.")] = 10,
    seed: Annotated[int, Option(min=0, max=2**62, help="The first seed.")] = 1,
    minutes: Annotated[int, Option(min=1, help="A game that lasts longer is not won.")] = 60,
    jobs: Annotated[
        int | None, Option(min=1, help="Games at once; by default, one a core.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For the pictures; by default, in your folder.")
    ] = None,
    ruler: Ruler = "steward",
    difficulty: Difficulty = "normal",
    mods: Mods = None,
    flags: Flags = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Let a computer ruler play many seeds, and report the balance."""
    scenario = open_scenario(level, difficulty, mods or (), parsed_flags(flags))
    player = find_ruler(ruler, [*map(Path, scenario.scenery.mods)], scenario.content)
    folder = out or home() / "playtests"
    pictures = {name: folder / f"{scenario.level.id} {name}.png" for name in ("walks", "gold")}
    for path in pictures.values():  # its own folder holds nothing but its pictures
        check_picture_target(path, "playtest", force=force or not out)
    play = partial(run_trial, scenario, difficulty, player, minutes)
    try:
        games = _play_all(play, range(seed, seed + seeds), jobs or os.cpu_count() or 1)
        if played := [game.result() for game in games.values() if not game.exception()]:
            _tell(scenario, played, pictures, as_json)
        for each, game in games.items():
            if fault := game.exception():
                cause = f"seed {each} of {level} ({difficulty}, {ruler}) ended in {fault!r}"
                raise RuntimeError(cause) from fault
    except InputError:
        raise
    except Exception as error:
        print(f"goldmarch: {crash_words(rescue(error, None))}", file=sys.stderr)
        raise Exit(3) from error


def _play_all(
    play: Callable[[int], _Played], seeds: range, jobs: int
) -> dict[int, Future[_Played]]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WINDOWS_WORKERS)
    with ProcessPoolExecutor(min(jobs, len(seeds))) as pool:
        games = {seed: pool.submit(play, seed) for seed in seeds}
        try:
            finished = as_completed(games.values())
            with progressbar(finished, len(seeds), "Playing", file=sys.stderr) as bar:
                list(bar)
        finally:
            pool.shutdown(cancel_futures=True)  # so that Ctrl-C does not wait for every game
    return games


def _tell(scenario: Scenario, played: list[_Played], paths: dict[str, Path], as_json: bool) -> None:
    report = _report([trial for trial, _ in played])
    try:
        report |= _draw(scenario, played, paths)
    finally:  # report the results even if the pictures cannot be written
        print(json.dumps(report) if as_json else _as_text(report))


def _draw(scenario: Scenario, played: list[_Played], paths: dict[str, Path]) -> dict[str, str]:
    from game.modding.playtest_pictures import gold_chart, walks_picture

    walks = walks_picture(scenario, [trace for _, trace in played])
    write_picture(paths["walks"], walks, "playtest")
    write_picture(paths["gold"], gold_chart(played), "playtest")
    return {f"{name}_picture": str(path) for name, path in paths.items()}


def _report(trials: list[Trial]) -> dict[str, Any]:
    won = [trial for trial in trials if trial.outcome is Outcome.VICTORY]
    minutes = [trial.ticks / TICKS_PER_MINUTE for trial in won]
    return {
        "games": len(trials),
        "victories": len(won),
        "defeats": sum(trial.outcome is Outcome.DEFEAT for trial in trials),
        "median_minutes": round(median(minutes), 1) if won else None,
        "harm_by_third": [round(median(it.harm[third] for it in trials)) for third in range(3)],
        "heroes_hired": sum(trial.heroes_hired for trial in trials),
        "heroes_lost": sum(trial.heroes_lost for trial in trials),
        "stuck_units": sum(trial.stuck_units for trial in trials),
        "crowding": max((trial.crowding for trial in trials), default=0),
        "seeds": [asdict(trial) for trial in trials],
    }


def _as_text(report: dict[str, Any]) -> str:
    lines = [
        f"seed {it['seed']}: {it['outcome']} at minute {it['ticks'] // TICKS_PER_MINUTE}, "
        f"{it['heroes_lost']} of {it['heroes_hired']} heroes killed"
        for it in report["seeds"]
    ]
    totals = (f"{key:16}{value}" for key, value in report.items() if key != "seeds")
    return "\n".join([*lines, "", *totals])
