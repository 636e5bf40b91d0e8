"""Lines that say how another crown stands to the player's."""

from game.content.stances import Stance
from game.text.kingdom.crowns import STANCE_ICONS, neighbour_words, stance_meaning, stance_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Row, Touch
from game.ui.kit.widgets import Text, Widget

_COLOURS = {Stance.PEACE: theme.NOTE, Stance.WAR: theme.BAD, Stance.ALLIED: theme.GOOD}


def stance_line(stance: Stance, words: str = "") -> Widget:
    title = stance_words(stance)
    text = Text(words or title, theme.Type(13, _COLOURS[stance]), grow=True)
    row = Row([icon(STANCE_ICONS[stance], 16), text])
    return Touch(row, tip=Tip(title, stance_meaning(stance)))


def wars_and_alliances(ui: UiState) -> list[Widget]:
    stances = ui.view.report_stances().items()
    return [
        stance_line(it, neighbour_words(owner, it))
        for owner, it in stances
        if it is not Stance.PEACE
    ]
