"""A shrine's boon, and the pelts that a hero carries."""

from game.content.definitions.boons import Boon
from game.rules.kingdom.queries.people import UnitReport
from game.text import _
from game.text.kingdom.boons import boon_figures
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import coins, fact, icon
from game.ui.kit.layout import Place, Row, Touch
from game.ui.kit.widgets import Text, Widget


def boon_line(ui: UiState, boon: Boon, size: float = 28, name: str = "boon") -> Widget:
    words = Text(_(boon.description), theme.BODY, grow=True)
    tip = Tip(_(boon.name), figures=boon_figures(ui.content, boon))
    return Touch(Row([Place(icon(boon.art, size), down=0), words], gap=8), name, tip=tip)


def pelts_line(report: UnitReport) -> Widget | None:
    return fact(_("Pelts for the crown"), coins(report.owed)) if report.owed else None
