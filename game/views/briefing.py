"""A mission's story and goals, and the choice of mission and difficulty."""

import secrets
from functools import partial

from game.content.level_files import built_in_levels, find_level, load_scenario, read_mission
from game.content.mods import load_content
from game.content.tuning import Difficulty
from game.errors import InputError
from game.play.game import Game
from game.text import _
from game.text.figures import number, signed
from game.text.goals import goal_words
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, heading, icon, tab
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.dialogs import Message, choice, dialog, wide
from game.views.host import Host
from game.views.screen import Screen


class BriefingView(Screen):
    def __init__(self, host: Host, level: str) -> None:
        super().__init__(host)
        self._scenario = load_scenario(find_level(level), load_content(host.mods))
        self._names = {it.id: read_mission(it.path).name for it in built_in_levels()}
        known = host.settings.difficulty in self._scenario.content.difficulties
        self._difficulty = host.settings.difficulty if known else "normal"

    def build(self) -> Widget:
        content, mission = self._scenario.content, self._scenario.level.mission
        goals = [_line("destroy", goal_words(goal, content)) for goal in mission.goals]
        chosen = self._scenario.level.id
        levels = [
            tab(f"level {key}", _(name), partial(self._turn_to, key), key == chosen)
            for key, name in self._names.items()
        ]
        body = [
            Row(levels, gap=2),
            *(Text(paragraph, theme.STORY) for paragraph in _(mission.story).splitlines()),
            heading(_("To win")),
            Column([*goals, _line("crown", _("Keep the castle standing"))], gap=2),
            heading(_("Difficulty")),
            Row([self._option(key, each) for key, each in content.difficulties.items()]),
        ]
        buttons = [
            wide(choice("back", _("Back"), self.host.pop, "Esc")),
            wide(choice("begin", _("Begin"), self._begin, "Enter", main=True)),
        ]
        return dialog(self, _(mission.name), body, buttons, 640)

    def _option(self, key: str, difficulty: Difficulty) -> Widget:
        gold = self._scenario.level.mission.gold * difficulty.gold_percent // 100
        figures = (
            (_("Starting gold"), number(gold)),
            (_("Extra raiders in each raid"), signed(difficulty.extra_raiders)),
            (_("Size of war bands"), f"{difficulty.wave_percent}%"),
        )
        name, choose = _(difficulty.name), partial(self._choose, key)
        tip, lit = Tip(name, figures=figures), key == self._difficulty
        return button(f"difficulty {key}", name, choose, tip=tip, lit=lit, grow=True)

    def _turn_to(self, level: str) -> None:
        try:
            self._scenario = load_scenario(find_level(level), self._scenario.content)
        except InputError as error:
            self.host.push(Message(self.host, _("This mission cannot be opened"), str(error)))

    def _choose(self, difficulty: str) -> None:
        self._difficulty = self.host.settings.difficulty = difficulty

    def _begin(self) -> None:
        game = Game.start(self._scenario, secrets.randbelow(10**6), self._difficulty)
        flow.play(self.host, game).desk.keep_settings()


def _line(picture: str, words: str) -> Widget:
    return Row([icon(picture), Text(words, theme.STORY, grow=True)], gap=8)
