"""Where blows land: sparks, the marks of a resistance or a weakness, and damage numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.content.geometry import Point
from game.render.gl.sketch import text_width
from game.render.kingdom.figures import Figures
from game.render.kingdom.stage import Stage
from game.render.palette import AMBER, RED, STEEL, WHITE, Rgb, faded
from game.render.sprites.rows import new_sprites
from game.rules.kingdom.events import Event, EventKind, Impact
from game.rules.kingdom.queries.survey import Survey

_SPARK_TICKS = 1.2
_SECONDS = 0.85  # Less than the time between two blows, so that each is seen to come.
_ADDS_SECONDS = 0.45  # Until then, further blows are added to the same mark.
_STALE_TICKS = 15
_MOST = 48  # Marks at once. More could not be read.
_MARK_POINTS, _NUMBER_POINTS, _RISE_POINTS = 19, 15, 12
_ICONS = {Impact.RESISTED: "icons/resisted", Impact.WEAKNESS: "icons/weakness"}
_COLOURS = {Impact.RESISTED: STEEL, Impact.WEAKNESS: AMBER}


@dataclass(slots=True)
class _Wound:
    """The blows that one target has taken in a moment."""

    at: Point
    tick: int
    is_own: bool
    impact: Impact = Impact.PLAIN
    damage: int = 0
    born: float | None = None  # Set when it is first drawn.

    @property
    def colour(self) -> Rgb:
        return RED if self.is_own else _COLOURS.get(self.impact, WHITE)


class Blows:
    """Marks age by the wall clock, to be read at any speed, but they stop with a pause."""

    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self._wounds: dict[int, _Wound] = {}
        self._sparks = np.zeros((0, 3))  # Each one's x, y and tick.
        self._clock = 0.0
        self._last_frame: tuple[float, float] | None = None

    def update(self, survey: Survey, events: Sequence[Event]) -> None:
        """Call this before the figures forget the dead."""
        tick, sparks = survey.tick, []
        self._wounds = {
            target: it
            for target, it in self._wounds.items()
            if it.born is not None or 0 <= tick - it.tick < _STALE_TICKS
        }
        for event in events:
            if event.kind is not EventKind.HIT or not event.at:
                continue
            target = survey.units.get(event.entity) or survey.buildings.get(event.entity)
            chest = self._figures.chest(event.entity, event.at)
            if not (target or chest):  # A hidden unit.
                continue
            if chest:
                sparks.append((*chest, tick))
            wound = self._wounds.get(event.entity)
            if not wound or (wound.born is not None and self._clock - wound.born > _ADDS_SECONDS):
                is_own = (
                    target.owner == survey.viewer if target else self._figures.is_own(event.entity)
                )
                wound = self._wounds[event.entity] = _Wound(chest or event.at, tick, is_own)
            wound.damage += event.amount
            if event.name and wound.impact is not Impact.WEAKNESS:
                wound.impact = Impact(event.name)
        kept = self._sparks[abs(tick - self._sparks[:, 2]) <= _SPARK_TICKS + 1]
        self._sparks = np.vstack([kept, np.reshape(sparks, (-1, 3))])

    def show(self, stage: Stage) -> None:
        now, seconds = self._last_frame or (stage.now, stage.seconds)
        self._clock += (stage.seconds - seconds) * (stage.now != now)
        self._last_frame = stage.now, stage.seconds
        if stage.far:
            self._wounds.clear()
            return
        self._show_sparks(stage)
        room, oldest = _MOST, self._clock - _SECONDS
        self._wounds = {
            target: it for target, it in self._wounds.items() if it.born is None or it.born > oldest
        }
        for wound in self._wounds.values():
            if wound.born is None and stage.now >= wound.tick:
                wound.born = self._clock
            is_told = stage.damage_numbers or wound.impact
            if room and is_told and wound.born is not None and stage.shows(wound.at, 1):
                _show_wound(stage, wound, (self._clock - wound.born) / _SECONDS)
                room -= 1

    def _show_sparks(self, stage: Stage) -> None:
        ages = (stage.now - self._sparks[:, 2]) / _SPARK_TICKS
        if (live := (ages > 0) & (ages < 1)).any():
            sparks = new_sprites(int(live.sum()))
            sparks["frame"] = stage.atlas.clip("props", "spark").start
            sparks["position"], sparks["scale"] = (
                self._sparks[live, :2],
                1.3 * (1 - ages[live] ** 2),
            )
            stage.signs.sprites.extend(sparks)


def _show_wound(stage: Stage, wound: _Wound, age: float) -> None:
    """It stays on its target's body, where it cannot be taken for a neighbour's."""
    tags, tint = stage.tags, faded(wound.colour, (1 - age) * 4)
    pop = 1 + 0.3 * math.sin(min(age * 5, 1) * math.pi)
    x, y = wound.at[0], wound.at[1] - (6 + _RISE_POINTS * age) * tags.point
    text = f"{wound.damage:,}" if stage.damage_numbers else ""
    if wound.impact:
        tags.sum(
            _ICONS[wound.impact],
            text,
            (x, y),
            (_NUMBER_POINTS if text else _MARK_POINTS) * pop,
            tint,
        )
    else:
        size = _NUMBER_POINTS * pop
        tags.number(
            text, (x - text_width(stage.atlas, text) * size * tags.point / 2, y), size, tint
        )
