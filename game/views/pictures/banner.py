"""A level's picture with its name on it, for the top of a dialog."""

from game.content.levels.files import Scenario
from game.text import _
from game.ui.kit import theme
from game.ui.kit.layout import Frame, Pile, Place
from game.ui.kit.widgets import Picture, Text, Widget
from game.views.pictures.illustration import illustration
from game.views.window import GameWindow

_ROOM_FOR_ALL = 720  # in a shorter window the picture is cropped, to leave room for text
_MARGINS = 48


class Banner:
    def __init__(self, scenario: Scenario) -> None:
        self._name, self.image = scenario.level.mission.name, illustration(scenario)
        width, height = self.image.size
        self._strip = self.image.crop((0, height * 35 // 100, width, height * 96 // 100))

    def widget(self, window: GameWindow, dialog_width: float) -> Widget:
        image = self._strip if window.area.height < _ROOM_FOR_ALL else self.image
        width = dialog_width - _MARGINS
        picture = Picture("briefing", image, width, width * image.height / image.width)
        name = Text(_(self._name), theme.Type(26, theme.GOLD, True), 0.5, wrap=False)
        plaque = Place(Frame(name, theme.SLIP, (18, 1)), down=0)
        return Frame(Pile([picture, Frame(plaque, pad=(8, 6))]), theme.RECESS, (2, 2))
