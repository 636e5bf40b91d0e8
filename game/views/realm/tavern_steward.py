"""Watching the steward play a tavern's mission, as fast as the machine allows."""

import time

from PIL import Image

from game.content.definitions.units import Role
from game.content.levels.files import Scenario
from game.play.game import Game
from game.play.tavern_missions import STEWARDS_MINUTES, Regency, waiting_campaign
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.events import EventKind
from game.storage.playthroughs import Slot
from game.text import _
from game.text.crash import error_words
from game.text.figures import clock, number
from game.text.kingdom import recap
from game.text.kingdom.goals import goal_words, progress_words
from game.text.kingdom.news import news_of
from game.ui.kit import theme
from game.ui.kit.controls import coins, fact, gauge, grid, heading, icon
from game.ui.kit.layout import Column, Frame, Pile, Place, Row
from game.ui.kit.widgets import Gap, Text, Widget
from game.views.desktop.pacing import Motion
from game.views.menus.dialogs import choice, dialog, wide
from game.views.pictures.banner import Banner
from game.views.realm.tavern_ending import Spoils, way_back
from game.views.session.playing import PlayScreen
from game.views.window import GameWindow

_WIDTH = 760
_BACKDROP = theme.Skin((92, 104, 158, 255), (196, 208, 232, 255), rim_width=0, radius=0)
_SLICE_SECONDS = 0.04  # of each frame
_PANEL_SECONDS = 0.2
_REPORTS_SHOWN = 3


class StewardView(PlayScreen):
    def __init__(self, window: GameWindow, game: Game, *, may_be_dropped: bool) -> None:
        """`may_be_dropped` offers a Stop button, for a mission that the player has not played."""
        super().__init__(window)
        self.saves_unasked = not window.watcher
        self._regency, self._may_be_dropped = Regency(game), may_be_dropped
        view = game.view
        self._banner = Banner(Scenario(view.content, view.level, game.extras.scenery))
        self._spoils: Spoils | None = None
        self._complaint, self._since_shown = "", 0.0

    @property
    def game(self) -> Game:
        return self._regency.game

    @property
    def motion(self) -> Motion:
        return Motion.STILL if self._spoils else Motion.ACTIVE

    def save_picture(self) -> Image.Image:
        return self._banner.image.convert("RGB")

    def on_update(self, delta_time: float) -> None:
        if self._spoils or not self.is_on_top:
            return
        regency, until = self._regency, time.perf_counter() + _SLICE_SECONDS
        while not regency.is_over and time.perf_counter() < until:
            regency.step()
        self._since_shown += delta_time
        if regency.is_over:
            self._spoils = Spoils.of(self.game)
            unsaved = self.keep(Slot.ENDING)
            self._complaint = error_words(unsaved) if unsaved else ""
        if regency.is_over or self._since_shown >= _PANEL_SECONDS:
            self._since_shown = 0
            self.refresh()

    def build(self) -> Widget:
        if self._spoils:
            body = [*self._verdict(), self._spoils.card(), self._figures()]
            buttons = [self._closer_look(), way_back(self.window, self.game)]
        else:
            body = [self._clock(), self._figures(), heading(_("Reports")), self._reports()]
            stop = _("Go back to the tavern. The mission stays on offer.")
            buttons = [
                choice("stop", _("Stop"), self._stop, "Esc", about=stop)
                if self._may_be_dropped
                else None,
                choice("take over", _("Take over"), self._take_over, self._key_to_take_over()),
            ]
        banner = self._banner.widget(self.window, _WIDTH)
        box = dialog(self, banner, body, [wide(it) for it in buttons if it], _WIDTH)
        return Pile([Frame(Gap(), _BACKDROP), box])

    def _key_to_take_over(self) -> str:
        return "" if self._may_be_dropped else "Esc"

    def _closer_look(self) -> Widget | None:
        """The recap button. There is none if time ran out, since it would let play go on."""
        return choice("look", _("The full recap"), self._take_over) if self.game.is_over else None

    def _clock(self) -> Widget:
        regency = self._regency
        words = _("{time} of at most {minutes} minutes").format(
            time=clock(regency.ticks), minutes=STEWARDS_MINUTES
        )
        return gauge(_("The steward is ruling"), regency.share_of_time, 1, theme.GOLD, words)

    def _figures(self) -> Widget:
        view = self.game.view
        goals = [
            fact(goal_words(it.goal, view.content), progress_words(it))
            for it in view.report_goals()
            if not self._spoils
        ]
        figures = [
            fact(_("Time"), clock(view.tick)),
            fact(_("In the treasury"), coins(view.report_gold().spendable)),
            fact(_("Heroes"), number(view.count_people(Role.HERO))),
            fact(_("Heroes lost"), number(view.tally.heroes_lost)),
            fact(_("Monsters killed"), number(view.tally.monsters_killed)),
            fact(_("Lairs destroyed"), number(view.tally.lairs_destroyed)),
        ]
        thirds = [Column(figures[at : at + 2], gap=2) for at in range(0, len(figures), 2)]
        return Column([*goals, grid(thirds, 3, gap=32)], gap=6)

    def _reports(self) -> Widget:
        """The latest reports, at a fixed height so that the buttons below do not move."""
        view, lines = self.game.view, list[Widget]()
        for entry in reversed(self.game.chronicle.entries):
            news = news_of(entry.event, view.content, view.level.mission)
            if news and entry.event.kind is not EventKind.HINT and len(lines) < _REPORTS_SHOWN:
                style = theme.BODY.tinted(theme.BAD if news.alarm else theme.INK)
                when = Frame(Text(clock(entry.tick), theme.SMALL, wrap=False), width=44)
                lines.append(Row([when, Text(news.words, style, wrap=False, grow=True)]))
        return Frame(Column(lines, gap=2), height=24 * _REPORTS_SHOWN)

    def _verdict(self) -> list[Widget | None]:
        view = self.game.view
        won = view.outcome is Outcome.VICTORY
        style = theme.Type(26, theme.GOLD if won else theme.BAD, True)
        words = _("The steward has won") if won else _("The steward has lost")
        why = recap.explanation(view) if self.game.is_over else _("His time has run out.")
        return [
            Place(Row([icon("crown" if won else "skull", 30), Text(words, style)], gap=12)),
            Text(why, theme.STORY, 0.5),
            Text(self._complaint, theme.SMALL.tinted(theme.BAD), 0.5) if self._complaint else None,
        ]

    def _take_over(self) -> None:
        self.window.navigator.resume(self._regency.handed_back())

    def _stop(self) -> None:
        suspended = self.game.extras.suspended
        assert suspended
        self.window.navigator.return_to_tavern(waiting_campaign(self.game), suspended.stronghold)
