"""The picture of a castle, with a place to click on each building."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.content.realm.castles import Building
from game.content.realm.catalogue import RealmContent
from game.render.realm.castle import STAGES, castle_picture, plots
from game.render.sprites.sheet_registry import frame_image
from game.rules.realm.castles.model import Castle
from game.ui.kit.canvas import Area, Canvas, Print
from game.ui.kit.theme import WHITE
from game.ui.kit.widgets import Picture, Size, Widget

_GROWS_AT = 0.17, 0.38, 0.66  # shares of a building's top level


def stage_of(content: RealmContent, building: Building, level: int) -> int:
    top = content.top_levels[building]
    firsts = (max(math.ceil(top * share), stage) for stage, share in enumerate(_GROWS_AT, 2))
    return min(bool(level) + sum(level >= it for it in firsts), STAGES)


@dataclass
class Grounds(Widget):
    content: RealmContent
    castle: Castle
    plot: Callable[[Building], Widget]
    """Makes the widget that handles the mouse over a building."""
    label: Callable[[Building], Widget]

    def measure(self, canvas: Canvas, width: float) -> Size:
        return width, 0

    def paint(self, canvas: Canvas, area: Area) -> None:
        stages = tuple(
            (it, stage_of(self.content, it, level)) for it, level in self.castle.levels.items()
        )
        image = castle_picture(stages, frozenset(it.building for it in self.castle.works))
        fit = max(min(area.width / image.width, area.height / image.height), 0.01)
        width, height = image.width * fit, image.height * fit
        whole = area.shrunk((area.width - width) / 2, (area.height - height) / 2)
        canvas.draw(whole, Print("castle", image, WHITE))
        boxes = {
            Building(art): Area(
                whole.x + x * width, whole.y + y * height, across * width, down * height
            )
            for art, (x, y, across, down) in plots().items()
            if art in self.castle.levels
        }
        for building, box in boxes.items():
            self.plot(building).paint(canvas, box)
        for building, box in boxes.items():
            across, down = (label := self.label(building)).size(canvas, width)
            x = min(max(box.centre[0] - across / 2, whole.x), whole.right - across)
            label.paint(
                canvas, Area(x, min(box.bottom - down * 0.7, whole.bottom - down), across, down)
            )


def portrait(content: RealmContent, castle: Castle, building: Building, size: float) -> Widget:
    stage = max(stage_of(content, building, castle.levels[building]), 1)
    return Picture((building, stage), frame_image("realm_castle", building, stage - 1), size, size)
