"""The shipped tilesets that are copied beside a modder's maps."""

from pathlib import Path

from game.generate.plot import TILESETS


def _files(*names: str) -> list[Path]:
    return [TILESETS / f"{name}{suffix}" for name in names for suffix in (".tsx", ".png")]


KINGDOM_TILESETS, REALM_TILESETS = _files("ground", "scenery"), _files("realm")
