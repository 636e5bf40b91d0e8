"""A portrait of each hero, with its health and its aim."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from game.content.units import Pursuit, Role
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.people import UnitReport, report_people
from game.text import _
from game.text.people import doing_words, rank_words
from game.ui.desk import Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas, Tip
from game.ui.kit.controls import art, health_colour, icon
from game.ui.kit.layout import Column, Frame, Row, Touch
from game.ui.kit.widgets import Meter, Size, Text, Widget

_WIDTH, _GAP = 46, 3
_WILLING = theme.Skin((70, 132, 74, 255), (36, 78, 48, 255), theme.GOOD, 2, 6)
_AIM_ICONS = {
    Pursuit.BOUNTY: "coin",
    Pursuit.HUNT: "hunt",
    Pursuit.PROWL: "hunt",
    Pursuit.EXPLORE: "explore",
    Pursuit.DEFEND: "shield",
    Pursuit.LOOT: "chest",
    Pursuit.PILFER: "sack",
    Pursuit.SHOP: "shop",
    Pursuit.FEAST: "heart",
    Pursuit.SLEEP: "sleep",
    Pursuit.FLEE: "flee",
}


@dataclass
class _Wrapped(Widget):
    """Cells of one width, on as many lines as they need."""

    cells: list[Widget]

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self._lines(width).size(canvas, width)

    def paint(self, canvas: Canvas, area: Area) -> None:
        self._lines(area.width).paint(canvas, area)

    def _lines(self, width: float) -> Widget:
        count = max(int((width + _GAP + 0.5) // (_WIDTH + _GAP)), 1)
        starts = range(0, len(self.cells), count)
        return Column([Row(self.cells[start : start + count], _GAP) for start in starts], _GAP)


def hero_strip(desk: Desk, willing: Collection[int]) -> Widget:
    heroes = report_people(desk.kingdom, Role.HERO)
    ids = [report.seen.id for report in heroes]
    after = next((each for each in ids if each > desk.selected), 0) if desk.selected in ids else 0
    upcoming = after or min(ids, default=0)
    return _Wrapped([_portrait(desk, it, it.seen.id in willing, upcoming) for it in heroes])


def aim_icon(report: UnitReport) -> str:
    if report.step is Step.FIGHTING:
        return "weapon"
    return _AIM_ICONS.get(report.seen.aim, "") if report.seen.aim else ""


def _portrait(desk: Desk, report: UnitReport, willing: bool, upcoming: int) -> Widget:
    seen, aim = report.seen, aim_icon(report)
    level = Text(
        str(report.hero.level if report.hero else ""), theme.Type(13, bold=True), grow=True
    )
    badges = Frame(Row([level, icon(aim, 17) if aim else None], gap=0), pad=(2, 0), height=17)
    share = seen.hp / seen.max_hp
    face = [art(seen.type.art, "icon", 40), Meter(share, health_colour(share), 6), badges]
    skin = _WILLING if willing else theme.BUTTON_LIT if seen.id == desk.selected else theme.SLIP
    cell = Frame(Column(face, gap=1), skin, (3, 3), _WIDTH)
    tip = Tip(
        _(seen.name), f"{rank_words(report, desk.content)}\n{doing_words(report, desk.content)}"
    )
    key = "Tab" if seen.id == upcoming else ""
    return Touch(cell, f"hero {seen.id}", partial(desk.show, seen.id), tip, key, entity=seen.id)
