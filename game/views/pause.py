"""The Esc menu."""

from game.text import _
from game.ui.kit.widgets import Widget
from game.views import flow
from game.views.dialogs import Question, choice, dialog
from game.views.handbook import HandbookView
from game.views.help import HelpView
from game.views.kingdom import KingdomView
from game.views.naming import NamingView
from game.views.rewind import RewindView
from game.views.saves import SavesView
from game.views.screen import Screen
from game.views.settings import SettingsView
from game.views.sharing import share_code


class PauseView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.host)
        self._mission = mission

    def build(self) -> Widget:
        host, content = self.host, self._mission.desk.content
        body = [
            choice("resume", _("Back to the kingdom"), host.pop, "Esc", main=True),
            choice("save", _("Save the game"), lambda: host.push(NamingView(self._mission))),
            choice("load", _("Load a game"), lambda: host.push(SavesView(host))),
            choice("rewind", _("Rewind"), lambda: host.push(RewindView(self._mission))),
            choice("restart", _("Restart the mission"), self._ask_to_restart),
            choice("help", _("How to play"), lambda: host.push(HelpView(host))),
            choice("handbook", _("Handbook"), lambda: host.push(HandbookView(host, content))),
            choice("settings", _("Settings"), lambda: host.push(SettingsView(host))),
            choice("leave", _("Leave for the main menu"), lambda: flow.title(host)),
            choice("quit", _("Quit"), host.on_close),
        ]
        game = self._mission.desk.game
        title = _(game.kingdom.level.mission.name)
        return dialog(self, title, [*body, share_code(host, game)], [], 360)

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            flow.play(self.host, self._mission.desk.game.restarted())

        words = _("The mission will begin again from its first moment.")
        self.host.push(Question(self.host, _("Restart the mission?"), words, _("Restart"), restart))
