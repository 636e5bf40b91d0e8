"""The screen of victory or defeat."""

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.queries.crown import report_goals
from game.rules.kingdom.state import Outcome
from game.text import _
from game.text.figures import clock, number
from game.text.goals import defeat_words
from game.ui.goals_panel import goal_line
from game.ui.kit import theme
from game.ui.kit.controls import fact, grid, heading, icon
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.dialogs import choice, dialog, wide
from game.views.kingdom import KingdomView
from game.views.saves import SavesView
from game.views.screen import Screen


class EndingView(Screen):
    def __init__(self, mission: KingdomView) -> None:
        super().__init__(mission.host)
        self._game = mission.desk.game

    def build(self) -> Widget:
        host, kingdom = self.host, self._game.kingdom
        goals, won = report_goals(kingdom), kingdom.outcome is Outcome.VICTORY
        if won:
            banner = Row([icon("crown", 48), Text(_("Victory"), theme.BANNER)], gap=14)
            words = _(kingdom.level.mission.victory_text) or _("Every goal has been met.")
        else:
            banner = Row([icon("skull", 48), Text(_("Defeat"), theme.BANNER.tinted(theme.BAD))], 14)
            words = defeat_words(goals, kingdom.content)
        body = [
            Text(words, theme.STORY, 0.5),
            heading(_("Goals")),
            Column([goal_line(goal, kingdom.content, theme.BODY) for goal in goals], gap=2),
            heading(_("Your reign")),
            grid([Frame(fact(*figure), pad=(12, 0)) for figure in self._figures()], 2, gap=2),
        ]
        buttons = [
            wide(choice("look", _("See the map"), host.pop, "Esc")),
            wide(choice("load", _("Load"), lambda: host.push(SavesView(host)))),
            wide(choice("again", _("Play again"), lambda: flow.play(host, self._game.restarted()))),
            wide(choice("leave", _("Main menu"), lambda: flow.title(host), "Enter", main=True)),
        ]
        return dialog(self, Place(banner), body, buttons, 640)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if key_name(symbol) == "F9":
            flow.quick_load(self.host)
            return True
        return super().on_key_press(symbol, modifiers)

    def _figures(self) -> list[tuple[str, str]]:
        kingdom = self._game.kingdom
        tally, flows = kingdom.tally, kingdom.ledger.totals
        counts = {
            _("Taxes carried home"): flows[Flow.TAXES],
            _("Heroes hired"): tally.heroes_hired,
            _("Heroes lost"): tally.heroes_lost,
            _("Monsters killed"): tally.monsters_killed,
            _("Lairs destroyed"): tally.lairs_destroyed,
            _("Bounties won"): tally.bounties_won,
            _("Gold paid in rewards"): flows[Flow.REWARDS],
            _("Collectors lost"): tally.collectors_lost,
            _("Buildings lost"): tally.buildings_lost,
        }
        figures = [(name, number(count)) for name, count in counts.items()]
        return [(_("Time played"), clock(kingdom.tick)), *figures]
