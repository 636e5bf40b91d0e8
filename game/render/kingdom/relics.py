"""The signs of relics, over whoever or whatever holds them."""

from collections.abc import Callable

from game.content.catalogue import Content
from game.content.geometry import Point
from game.render.kingdom.stage import Stage
from game.render.palette import GOLD, INK, faded
from game.rules.kingdom.queries.survey import SeenBuilding, SeenChest, SeenUnit, Survey

_POINTS, _MOST_SHOWN = 24, 3
_CHEST_HEIGHT = 0.7


class RelicSigns:
    def __init__(self, content: Content, top: Callable[[int], Point | None]) -> None:
        self._relics, self._top = content.relics, top
        self._holders: list[SeenUnit | SeenBuilding | SeenChest] = []

    def update(self, survey: Survey) -> None:
        groups = (survey.units, survey.buildings, survey.chests) if self._relics else ()
        self._holders = [it for group in groups for it in group.values() if it.relics]

    def show(self, stage: Stage) -> None:
        signs = stage.signs
        half = _POINTS * signs.point / 2
        for holder in self._holders:
            if isinstance(holder, SeenChest):
                top: Point | None = holder.at[0], holder.at[1] - _CHEST_HEIGHT * stage.stature
            else:
                top = self._top(holder.id)
            if not (top and stage.shows(top, 2)):
                continue
            # They start to the left, clear of a flag and of a boss's bar.
            is_a_boss = isinstance(holder, SeenUnit) and holder.type.boss
            y = top[1] - half * (1 + bool(is_a_boss)) - 2 * stage.pulse(0.6) * signs.point
            for place, relic in enumerate(holder.relics[:_MOST_SHOWN]):
                x = top[0] - half * (2 * place + (2.4 if is_a_boss else 0.8))
                box = x - half, y - half, x + half, y + half
                signs.plate(box, faded(INK, 0.8), faded(GOLD), rim_width=1.5, radius=_POINTS / 2)
                signs.icon(f"icons/{self._relics[relic].art}", (x, y), _POINTS - 7)
