"""Gathers what is wrong with a map, each with the place that Tiled would show."""

from game.content.geometry import Point, tile_of
from game.errors import Problem
from game.tiled.model import MapObject, TiledMap

_MOST_KEPT = 200


class Report:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._faulted: set[int] = set()
        self.problems: list[Problem] = []
        self.warnings = list(tiled.warnings[:_MOST_KEPT])
        """Faults that do not stop the level from being played."""

    @property
    def is_full(self) -> bool:
        return len(self.problems) >= _MOST_KEPT

    def faults(self, thing: MapObject) -> bool:
        """Whether an object has a problem already."""
        return id(thing) in self._faulted

    def problem(
        self, words: str, thing: MapObject | None = None, layer: str = "", at: Point | None = None
    ) -> None:
        """Record a problem. In `words`, a suggested fix follows a `; `."""
        if not self.is_full:
            self.problems.append(self._placed(words, thing, layer, at))
            self._faulted.add(id(thing))

    def warn(
        self, words: str, thing: MapObject | None = None, layer: str = "", at: Point | None = None
    ) -> None:
        if len(self.warnings) < _MOST_KEPT:
            self.warnings.append(self._placed(words, thing, layer, at))

    def tile_at(self, at: Point) -> tuple[int, int]:
        (x, y), (left, top) = tile_of(at), self._tiled.origin
        return x + left, y + top

    def _placed(self, words: str, thing: MapObject | None, layer: str, at: Point | None) -> Problem:
        cause, _, fix = words.partition("; ")
        if thing:
            tile = self.tile_at(at or thing.centre)
            return Problem(self._tiled.path, cause, thing.line, fix, thing.layer, thing.id, tile)
        tile_of_layer = self.tile_at(at) if at else None
        return Problem(self._tiled.path, cause, None, fix, layer or None, None, tile_of_layer)
