"""The Esc menu."""

from game.content.fields import TICKS_PER_MINUTE
from game.errors import InputError
from game.storage.saves import unused_name
from game.text import _
from game.text.news import News
from game.ui.kit.widgets import Widget
from game.views import flow
from game.views.dialogs import Message, Question, choice, dialog
from game.views.help import HelpView
from game.views.kingdom import KingdomView
from game.views.saves import SavesView
from game.views.screen import Screen
from game.views.settings import SettingsView


class PauseView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.host)
        self._mission = mission

    def build(self) -> Widget:
        host = self.host
        body = [
            choice("resume", _("Back to the kingdom"), host.pop, "Esc", main=True),
            choice("save", _("Save the game"), self._save),
            choice("load", _("Load a game"), lambda: host.push(SavesView(host))),
            choice("restart", _("Restart the mission"), self._ask_to_restart),
            choice("help", _("How to play"), lambda: host.push(HelpView(host))),
            choice("settings", _("Settings"), lambda: host.push(SettingsView(host))),
            choice("leave", _("Leave for the main menu"), lambda: flow.title(host)),
            choice("quit", _("Quit"), host.on_close),
        ]
        return dialog(self, _(self._mission.desk.kingdom.level.mission.name), body, [], 360)

    def _save(self) -> None:
        desk = self._mission.desk
        minutes = desk.kingdom.tick // TICKS_PER_MINUTE
        wish = _("{mission} at minute {minutes}")
        name = unused_name(wish.format(mission=_(desk.kingdom.level.mission.name), minutes=minutes))
        try:
            self._mission.save(name)
        except InputError as error:
            self.host.push(Message(self.host, _("The game was not saved"), str(error)))
            return
        desk.notices.post(News(_("Saved as “{name}”.").format(name=name), "tick"))
        self.host.pop()

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            flow.play(self.host, self._mission.desk.game.restarted())

        words = _("The mission will begin again from its first moment.")
        self.host.push(Question(self.host, _("Restart the mission?"), words, _("Restart"), restart))
