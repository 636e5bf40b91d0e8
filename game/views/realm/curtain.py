"""Hides the realm while the players at one machine change places."""

from game.text import _
from game.text.realm.letters import house_name
from game.text.realm.names import capital
from game.text.realm.times import moment
from game.ui.kit import theme
from game.ui.kit.layout import Frame, Pile, Place
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm.parts import face
from game.ui.realm.state import RealmUiState
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen
from game.views.window import GameWindow


class Curtain(Screen):
    def __init__(self, window: GameWindow, ui: RealmUiState) -> None:
        super().__init__(window)
        self._ui = ui

    def build(self) -> Widget:
        ui, realm = self._ui, self._ui.realm
        body = [
            Place(face(ui, ui.house.founder, 120)),
            Text(capital(moment(realm.minute)), theme.TITLE, 0.5),
            Text(_("It is this player's turn. The others should look away."), theme.STORY, 0.5),
        ]
        begin = wide(choice("begin", _("Begin my turn"), self.window.pop, "Enter", main=True))
        box = dialog(self, house_name(realm, ui.house.id), body, [begin], 460)
        return Pile([Frame(Gap(), theme.flat(theme.DARK), solid=True), box])
