"""The treasury's income and spending, a pair of bars for each minute."""

from dataclasses import dataclass

from game.rules.kingdom.entities.accounts import Takings
from game.text import _
from game.text.figures import number, signed
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas, Spot, Tip
from game.ui.kit.widgets import Size, Text, Widget

_HEIGHT, _AXIS, _FOOT = 128, 40, 18
_LEAST_SLOTS = 10
_LABEL = theme.Type(11, theme.NOTE)


@dataclass
class Chart(Widget):
    minutes: dict[int, Takings]

    def measure(self, canvas: Canvas, width: float) -> Size:
        return width, _HEIGHT

    def paint(self, canvas: Canvas, area: Area) -> None:
        plot = Area(area.x + _AXIS, area.y + 7, area.width - _AXIS, area.height - _FOOT - 7)
        top = _round_up(max(max(it.income, it.spending) for it in self.minutes.values()))
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.height * share
            canvas.draw(Area(plot.x, y, plot.width, 1), theme.flat(theme.LINE))
            label = Text(number(round(top * share)), _LABEL, align=1, wrap=False)
            label.paint(canvas, Area(area.x, y - 7, _AXIS - 5, 14))
        width = plot.width / max(len(self.minutes), _LEAST_SLOTS)
        for place, (minute, takings) in enumerate(self.minutes.items()):
            slot = Area(plot.x + place * width, plot.y, width, plot.height)
            _paint_minute(canvas, slot, minute + 1, takings, top)


def _paint_minute(canvas: Canvas, slot: Area, minute: int, takings: Takings, top: int) -> None:
    bar = slot.width * 0.38
    for side, (gold, colour) in enumerate(
        ((takings.income, theme.GOOD), (takings.spending, theme.BAD))
    ):
        if height := slot.height * gold / top:
            left = slot.x + slot.width / 2 + (side - 1) * bar
            canvas.draw(Area(left, slot.bottom - height, bar, height), theme.flat(colour, 1))
    if minute % 5 == 0 or slot.width > 30:
        label = Text(str(minute), _LABEL, align=0.5, wrap=False)
        label.paint(canvas, Area(slot.centre[0] - 12, slot.bottom + 3, 24, 14))
    figures = (_("Income"), signed(takings.income)), (_("Spending"), signed(-takings.spending))
    tip = Tip(_("Minute {minute}").format(minute=minute), figures=figures)
    canvas.spots.append(Spot(slot.within(canvas.clip), f"minute {minute}", tip=tip))


def _round_up(gold: int) -> int:
    """Round up to an axis maximum whose half is also a round number."""
    unit = 10 ** max(len(str(gold)) - 1, 2)
    return int(next(unit * times for times in (1, 2, 3, 4, 5, 6, 8, 10) if unit * times >= gold))
