"""The name and health of each boss that is in sight."""

from functools import partial

from game.rules.kingdom.queries.survey import SeenUnit
from game.text import _
from game.text.figures import number
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Meter, Text, Widget

_WIDTH, _MOST = 300, 3


def boss_bar(ui: UiState) -> Widget | None:
    """The health bars of the bosses in sight or, if there are many, of the most hurt."""
    bosses = ui.survey.bosses
    worst = sorted(bosses, key=lambda unit: unit.hp / unit.max_hp)[:_MOST]
    return Column([_bar(ui, it) for it in bosses if it in worst], gap=4) if bosses else None


def _bar(ui: UiState, boss: SeenUnit) -> Widget:
    name = Row(
        [
            Text(_(boss.name), theme.STRONG, wrap=False, grow=True),
            Text(number(boss.hp), theme.SMALL),
        ]
    )
    lines = Column([icon("boss", 30), name, Meter(boss.hp / boss.max_hp, theme.BAD)], gap=2)
    slip = Frame(lines, theme.SLIP, (10, 5), width=_WIDTH)
    tip = Tip(_(boss.name), _(boss.type.description))
    return Place(Touch(slip, "boss", partial(ui.show, boss.id), tip, entity=boss.id))
