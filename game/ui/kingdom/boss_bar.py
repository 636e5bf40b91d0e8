"""The name and health of each boss that is in sight, and what its phase asks of the crown."""

from functools import partial

from game.content.definitions.effects import When
from game.rules.kingdom.queries.survey import SeenUnit
from game.text import _
from game.text.figures import number
from game.ui.kingdom.boss_demands import boss_demands
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Row, Touch
from game.ui.kit.widgets import Gap, Meter, Text, Widget

_MOST, _MOST_BADGES = 3, 4
_PAD = 10, 4


def boss_bar(ui: UiState) -> Widget | None:
    """The health bars of the bosses in sight or, if there are many, of the most hurt."""
    bosses = list(ui.bosses.values())
    worst = sorted(bosses, key=lambda unit: unit.hp / unit.max_hp)[:_MOST]
    return Column([_bar(ui, it) for it in bosses if it in worst], gap=4) if bosses else None


def _bar(ui: UiState, boss: SeenUnit) -> Widget:
    """A notch marks each point at which it will change its tactics."""
    name = Column([icon("boss", 20), Text(_(boss.name), theme.STRONG, wrap=False)], gap=0)
    statuses = [it for it in boss.statuses if it.until > ui.survey.tick]
    badges = [icon(it.type.art) for it in statuses if it.type.look.badge][-_MOST_BADGES:]
    figures = Row([*badges, Gap(grow=True), Text(number(boss.hp), theme.SMALL, wrap=False)], gap=2)
    turns = (it for it in ui.content.triggers_of(boss.kind) if it.when is When.BELOW)
    meter = Meter(boss.hp / boss.max_hp, theme.BAD, 12, tuple(it.percent / 100 for it in turns))
    health = Column([figures, meter], gap=3, grow=True)
    tip = Tip(_(boss.name), _(boss.type.description))
    show = partial(ui.visit, boss.id, boss.at)
    bar = Frame(Row([name, health], gap=10), pad=_PAD)
    demands = [Frame(it, pad=_PAD) for it in boss_demands(ui, boss, statuses)]
    lines = Column([Touch(bar, "boss", show, tip, entity=boss.id), *demands], gap=-4)
    return Touch(Frame(lines, theme.SLIP))
