"""Keeps the window open for hours of game time: `python -m tools.soak_window --hours 8`.

The steward plays the built-in kingdom levels in turn, as fast as they will go, while the camera
wanders and the layers and the hero in hand change. After each level it prints what must not keep
growing.
"""

import argparse
import os
import resource
import tempfile
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.graphics import run_window
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.files import REALM, built_in_levels
from game.play.opening import open_game
from game.rules.kingdom.economy.gold import books_balance

if TYPE_CHECKING:
    from game.views.kingdom.view import KingdomView
    from game.views.window import GameWindow

_HOUR = 60 * TICKS_PER_MINUTE
_STEP_SECONDS, _STEPS_PER_FRAME, _FRAMES_PER_GLANCE = 0.25, 4, 10


def resident_megabytes() -> int:
    """On Linux."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


def soak(window: "GameWindow", hours: float) -> None:
    from pyglet import media

    from game.views.screen_navigator import ScreenNavigator

    window.settings.pause_unfocused = False  # nobody is there to resume
    window.go_live()
    played, levels = 0, cycle(it.id for it in built_in_levels() if it.kind != REALM)
    print("hour   level             end      books  stuck  MB  peak  textures  buffers  voices")
    for seed in count(1):
        game = open_game(level := next(levels), seed, "normal", ruler="steward")
        balanced, world = True, game.world
        for _frame in _frames(ScreenNavigator(window).play_kingdom(game)):
            balanced &= books_balance(world)
            if game.is_over or world.tick >= min(hours * _HOUR - played, _HOUR):
                break
        played += world.tick
        stats = window.ctx.stats
        textures, buffers = (made - freed for made, freed in (stats.texture, stats.buffer))
        voices = len(media.get_audio_driver().worker.players)  # type: ignore[no-untyped-call]
        print(
            f"{played / _HOUR:4.1f}   {level:17} {game.view.outcome:8} {balanced!s:6}",
            f"{world.stuck_units:5} {resident_megabytes():4}",
            f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10:4} {textures:9}",
            f"{buffers:8} {voices:7}",
            flush=True,
        )
        if played >= hours * _HOUR:
            raise SystemExit


def _frames(view: "KingdomView") -> Iterator[int]:
    window, ui = view.window, view.ui
    ui.pace.speed = 8
    for frame in count():
        window.dispatch_events()
        if frame % _FRAMES_PER_GLANCE == 0 and (heroes := list(ui.heroes)):
            ui.layers_shown = not ui.layers_shown
            ui.show(heroes[frame // _FRAMES_PER_GLANCE % len(heroes)])
        for _step in range(_STEPS_PER_FRAME):
            window.on_update(_STEP_SECONDS)
        window.on_draw()
        window.flip()
        yield frame


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8)
    hours = parser.parse_args().hours
    # A device that plays to nobody: with none at all, no voice would ever be in use.
    os.environ.update(PYGLET_AUDIO="openal", ALSOFT_DRIVERS="null")
    with tempfile.TemporaryDirectory() as os.environ["GOLDMARCH_HOME"]:
        run_window((), lambda window: soak(window, hours))


if __name__ == "__main__":
    main()
