"""The same war on a small map and on ten times its area: `python -m tools.measure_area`."""

from game.bench.ticks import measure_ticks
from game.bench.war import War
from game.cli.graphics import open_hidden_window

_SIZES, _UNITS = (80, 256), 300


def main() -> None:
    window = open_hidden_window((1280, 720))
    from game.bench.frames import FIELD, measure_frames

    for size in _SIZES:
        print(size, "tick ", measure_ticks(War(_UNITS, FIELD, size), 300).report())
        print(size, "frame", measure_frames(window, _UNITS, 120, size).report())


if __name__ == "__main__":
    main()
