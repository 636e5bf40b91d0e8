"""Times a sitting in the real window and its own loop: `python -m tools.measure_play`.

It opens the menu, begins a mission from its briefing, and lets the steward play it to the end at
the highest speed, with the HUD, sound and autosaves on. With `--battle 1000` it watches the frame
benchmarks' war instead, at normal speed and with every layer on, until after its first autosave.
"""

import argparse
import os
import resource
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.views.window import GameWindow

_LAUNCHED = perf_counter()  # the game is imported later, so that this counts it
_FRAMES_AT_THE_MENU, _LONG_FRAME = 30, 0.1
_BATTLE_TICKS = 800


def sitting(
    window: "GameWindow", play: Callable[["GameWindow"], Iterator[int]], renderer: str
) -> Iterator[None]:
    """Each `yield` waits until a frame has been shown."""
    from game.cli.options import with_renderer

    window.settings = with_renderer(window.settings, renderer)
    window.settings.pause_unfocused = False  # nobody is there to resume
    window.navigator.show_title()
    yield
    print(f"the menu after {perf_counter() - _LAUNCHED:.1f} s")
    yield from [None] * _FRAMES_AT_THE_MENU
    chosen, shown = perf_counter(), []
    for tick in play(window):
        yield
        shown.append((perf_counter(), tick))
    print(f"the level after {shown[0][0] - chosen:.1f} s more")
    _report(shown)
    window.on_close()


def _mission(level: str, window: "GameWindow") -> Iterator[int]:
    from game.play.opening import open_game
    from game.views.screen_navigator import ScreenNavigator

    view = ScreenNavigator(window).play_kingdom(open_game(level, 1, "normal", ruler="steward"))
    view.ui.pace.speed = 8
    while not view.game.is_over:
        yield view.game.world.tick


def _battle(units: int, window: "GameWindow") -> Iterator[int]:
    from game.bench.frames import FIELD, watch
    from game.bench.war import War

    war = War(units, FIELD)
    war.game.records, topped_up_at = True, 0
    watch(window, war)
    while (tick := war.world.tick) < _BATTLE_TICKS:
        if tick != topped_up_at:
            war.keep_up()
        yield (topped_up_at := tick)


def _report(shown: list[tuple[float, int]]) -> None:
    import numpy as np

    from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND

    times, ticks = np.array(shown).T
    frames, minutes = np.diff(times), ticks[1:] // TICKS_PER_MINUTE
    rates = [1 / frames[minutes == each].mean() for each in np.unique(minutes)[:-1]]
    print(f"{1 / frames.mean():.1f} frames a second, and {min(rates):.1f} in the worst minute")
    print(f"at {ticks[-1] / TICKS_PER_SECOND / frames.sum():.1f} times normal speed")
    print(f"p99 {np.percentile(frames, 99) * 1000:.0f} ms, worst {frames.max() * 1000:.0f} ms")
    print(f"{np.sum(frames > _LONG_FRAME)} of {len(frames)} frames took over 100 ms")
    print(f"at most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="alder_ford")
    parser.add_argument("--battle", type=int, metavar="UNITS")
    parser.add_argument("--renderer", choices=("full", "plain"), default="full")
    given = parser.parse_args()
    from game.cli.graphics import run_window

    def begin(window: "GameWindow") -> None:
        play = partial(_battle, given.battle) if given.battle else partial(_mission, given.level)
        script, flip = sitting(window, play, given.renderer), window.flip

        def flip_and_go_on() -> None:
            flip()
            next(script, None)

        next(script)
        window.flip = flip_and_go_on  # type: ignore[method-assign]

    with tempfile.TemporaryDirectory() as os.environ["GOLDMARCH_HOME"]:
        run_window((), begin)


if __name__ == "__main__":
    main()
