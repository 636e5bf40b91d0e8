"""A mission's briefing: its story, goals and buildings, and the choice of difficulty."""

import secrets

from game.content.levels.files import Scenario, find_level
from game.content.levels.inspection import inspect_level
from game.play.game import Game
from game.storage.journeys import Leg
from game.text import _
from game.text.figures import given_name
from game.text.kingdom.goals import difficulty_figures
from game.ui.kingdom.mission_terms import buildings_on_offer, conditions
from game.ui.kit import theme
from game.ui.kit.controls import heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, wide
from game.views.menus.difficulty import chosen_difficulty, difficulty_buttons
from game.views.pictures.banner import Banner
from game.views.screen import Screen
from game.views.window import GameWindow

_WIDTH = 940


class BriefingView(Screen):
    def __init__(self, window: GameWindow, level: str | Scenario, leg: Leg | None = None) -> None:
        super().__init__(window)
        if isinstance(level, str):
            level = inspect_level(find_level(level), window.mods).playable()
        window.use_mods(level.scenery.mods, level.content)
        self._scenario, self._banner = level, Banner(level)
        self._leg, self._party = leg, leg.party if leg else ()
        self._fees = sum(it.price for it in self._party)

    @property
    def _difficulty(self) -> str:
        return chosen_difficulty(self.window, self._scenario.content)

    def build(self) -> Widget:
        content, mission = self._scenario.content, self._scenario.level.mission
        story = [Text(paragraph, theme.STORY) for paragraph in _(mission.story).splitlines()]
        hint = (
            Text(_(mission.hint), theme.Type(14, theme.GOLD, italic=True)) if mission.hint else None
        )
        means, terms = buildings_on_offer(mission, content), conditions(mission, content)
        body = [
            Row(
                [
                    Column([*story, hint, *means, *self._veterans()], grow=True),
                    Column(terms, gap=4, grow=True),
                ],
                gap=24,
            )
        ]
        can_pay = self._fees <= mission.gold_on(content.difficulties[self._difficulty])
        begin = choice("begin", _("Begin"), self._begin, "Enter", main=True)
        buttons = [
            wide(choice("back", _("Back"), self.window.pop, "Esc")),
            wide(
                begin if can_pay else choice("begin", _("Too little gold for these veterans"), None)
            ),
        ]
        footing = Column([self._difficulties(), Row(buttons, gap=8)], gap=8, grow=True)
        return dialog(self, self._banner.widget(self.window, _WIDTH), body, [footing], _WIDTH)

    def _difficulties(self) -> Widget:
        chosen = self._scenario.content.difficulties[self._difficulty]
        options = difficulty_buttons(self.window, self._scenario.content)
        figures = [
            Row([Text(label, theme.SMALL, wrap=False), Text(figure, theme.STRONG, wrap=False)])
            for label, figure in difficulty_figures(
                chosen, self._scenario.level.mission, self._fees
            )
        ]
        return Row([Row(options, gap=4), Place(Row(figures, gap=18), across=1, grow=True)])

    def _veterans(self) -> list[Widget]:
        names = ", ".join(given_name(it.past.name) for it in self._party)
        return [heading(_("Coming along")), Text(names)] if names else []

    def _begin(self) -> None:
        game = Game.start(self._scenario, secrets.randbelow(10**6), self._difficulty, leg=self._leg)
        self.window.navigator.play_kingdom(game).ui.keep_settings()
