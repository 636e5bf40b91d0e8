"""Missiles in flight, each with a trail in the colour of its side."""

import numpy as np
from numpy.typing import NDArray

from game.content.geometry import Point
from game.render.gl import strokes
from game.render.kingdom.gait import FLYING_HEIGHT
from game.render.kingdom.stage import Stage
from game.render.palette import side_colour
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import new_sprites
from game.rules.kingdom.queries.survey import Shot, Survey

_BOW_HEIGHT = 0.65
_ARC = 0.11  # The rise of a shot for each tile that it flies.
_TRAIL_TILES = 2.4
_TRAIL = (0.35, 1.0, 0.55), (0.7, 0.7, 0.42), (1.0, 0.4, 0.28)  # Each part's end, opacity, weight.

_FLIGHT = np.dtype(
    [
        ("frame", "i4"),
        ("start", "f8", 2),
        ("end", "f8", 2),
        ("shot_at", "f8"),
        ("ticks", "f8"),
        ("colour", "u1", 3),
    ]
)


class Missiles:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._shots: dict[tuple[Point, int], Shot] = {}
        self._flights = np.zeros(0, _FLIGHT)

    def update(self, survey: Survey) -> None:
        # A shot leaves the survey in the tick that it lands, whose end is still to be drawn.
        self._shots = {key: it for key, it in self._shots.items() if it.lands_at >= survey.tick}
        self._shots |= {(shot.start, shot.shot_at): shot for shot in survey.shots}
        self._flights = np.array([self._flight(it) for it in self._shots.values()], _FLIGHT)

    def show(self, stage: Stage) -> None:
        shares = (stage.now - self._flights["shot_at"]) / self._flights["ticks"]
        if not (flying := (shares >= 0) & (shares <= 1)).any():
            return
        flights, shares = self._flights.compress(flying), shares[flying]
        missiles, places = new_sprites(len(flights)), _places(flights, shares)
        east, south = (_places(flights, shares + 0.01) - places).T
        missiles["frame"], missiles["position"] = flights["frame"], places
        missiles["rotation"] = np.arctan2(south, east)
        stage.signs.sprites.extend(missiles)
        if stage.far or stage.is_crowded:
            return
        trail = _TRAIL_TILES / np.maximum(np.hypot(*(flights["end"] - flights["start"]).T), 0.1)
        for end, opacity, weight in _TRAIL:
            behind = _places(flights, np.maximum(shares - trail * end, 0))
            lines = strokes.lines(behind, places, flights["colour"], opacity, weight)
            stage.signs.strokes.append(lines)
            places = behind

    def _flight(self, shot: Shot) -> tuple[object, ...]:
        start, end = (
            (x, y - _BOW_HEIGHT - FLYING_HEIGHT * is_aloft)
            for (x, y), is_aloft in zip((shot.start, shot.end), shot.aloft, strict=True)
        )
        frame, ticks = (
            self._atlas.clip("props", shot.art).start,
            max(shot.lands_at - shot.shot_at, 1),
        )
        return frame, start, end, shot.shot_at, ticks, side_colour(is_own=shot.is_own)


def _places(flights: NDArray[np.void], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """Where on the screen each is, at this share of its flight."""
    ways = flights["end"] - flights["start"]
    places = flights["start"] + ways * shares[:, None]
    places[:, 1] -= np.hypot(*ways.T) * _ARC * 4 * shares * (1 - shares)
    return np.asarray(places)
