"""The crowns that show which marks have been earned in a level."""

from game.rules.kingdom.queries.recap import Mark
from game.text import mark
from game.ui.kit import theme
from game.ui.kit.controls import DIMMED, icon
from game.ui.kit.widgets import Widget

MISSION_MARKS: dict[str, str] = {
    Mark.GOAL_MET: mark("The goal is met"),
    Mark.FEW_HEROES_LOST: mark("At most one hero in four is lost"),
    Mark.NO_BUILDING_LOST: mark("No building is lost"),
}


def crown(size: float, *, is_earned: bool) -> Widget:
    return icon("crown", size, theme.WHITE if is_earned else (*DIMMED[:3], 50))
