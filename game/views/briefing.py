"""A mission's story, terms and means, and the choice of difficulty."""

import secrets
from functools import partial

from game.content.buildings import BuildingType
from game.content.catalogue import Content
from game.content.fields import TICKS_PER_SECOND
from game.content.inspection import inspect_level
from game.content.level_files import Scenario, find_level
from game.content.mission import Goal, GoalKind
from game.content.units import UnitType
from game.play.game import Game
from game.text import _
from game.text.figures import clock
from game.text.goals import difficulty_figures, goal_words
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, button, heading, icon
from game.ui.kit.layout import Column, Place, Row, Touch
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.views import flow
from game.views.banner import Banner
from game.views.dialogs import choice, dialog, wide
from game.views.host import Host
from game.views.screen import Screen

_ICONS = {
    GoalKind.DESTROY: "destroy",
    GoalKind.SLAY: "slay",
    GoalKind.SURVIVE: "shield",
    GoalKind.HOLD_GOLD: "sack",
    GoalKind.RAISE: "hammer",
    GoalKind.KEEP: "guard",
    GoalKind.TRADE: "mule",
}
_WIDTH = 940


class BriefingView(Screen):
    def __init__(self, host: Host, level: str | Scenario) -> None:
        super().__init__(host)
        if isinstance(level, str):
            level = inspect_level(find_level(level), host.mods).playable()
        host.use_mods(level.scenery.mods, level.content)
        self._scenario, self._banner = level, Banner(level)
        known = host.settings.difficulty in self._scenario.content.difficulties
        self._difficulty = host.settings.difficulty if known else "normal"

    def build(self) -> Widget:
        content, mission = self._scenario.content, self._scenario.level.mission
        story = [Text(paragraph, theme.STORY) for paragraph in _(mission.story).splitlines()]
        hint = (
            Text(_(mission.hint), theme.Type(14, theme.GOLD, italic=True)) if mission.hint else None
        )
        monsters = [portrait(content.units[kind]) for kind in mission.roster]
        buildings = [
            portrait(content.buildings[kind]) for kind in mission.offers(content.buildings)
        ]
        terms = [
            heading(_("To win")),
            *self._goals(),
            heading(_("You lose if")),
            term("skull", _("The castle falls")),
            *(
                _failing(goal, content)
                for goal in mission.goals
                if goal.deadline_seconds or goal.kind is GoalKind.KEEP
            ),
        ]
        means = [heading(_("You can build")), Wrapped(buildings, gap=2)]
        terms += [heading(_("Abroad in the land")), Wrapped(monsters, gap=2)] if monsters else []
        body = [
            Row(
                [
                    Column([*story, hint, *means], grow=True),
                    Column(terms, gap=4, grow=True),
                ],
                gap=24,
            )
        ]
        buttons = [
            wide(choice("back", _("Back"), self.host.pop, "Esc")),
            wide(choice("begin", _("Begin"), self._begin, "Enter", main=True)),
        ]
        footing = Column([self._difficulties(), Row(buttons, gap=8)], gap=8, grow=True)
        return dialog(self, self._banner.widget(self.host, _WIDTH), body, [footing], _WIDTH)

    def _goals(self) -> list[Widget]:
        content, mission = self._scenario.content, self._scenario.level.mission
        lines = [goal_term(goal, content) for goal in mission.goals]
        for place, plan in enumerate(mission.plans):
            words = _("or: {plan}") if place else "{plan}"
            lines.append(Text(words.format(plan=_(plan.name)), theme.SUM))
            lines += [goal_term(goal, content) for goal in plan.goals]
        return lines

    def _difficulties(self) -> Widget:
        offered = self._scenario.content.difficulties
        chosen = offered[self._difficulty]
        options = [
            button(
                f"difficulty {key}",
                _(it.name),
                partial(self._choose, key),
                lit=it is chosen,
            )
            for key, it in offered.items()
        ]
        figures = [
            Row([Text(label, theme.SMALL, wrap=False), Text(figure, theme.STRONG, wrap=False)])
            for label, figure in difficulty_figures(chosen, self._scenario.level.mission)
        ]
        return Row([Row(options, gap=4), Place(Row(figures, gap=18), across=1, grow=True)])

    def _choose(self, difficulty: str) -> None:
        self._difficulty = self.host.settings.difficulty = difficulty

    def _begin(self) -> None:
        game = Game.start(self._scenario, secrets.randbelow(10**6), self._difficulty)
        flow.play(self.host, game).desk.keep_settings()


def _failing(goal: Goal, content: Content) -> Widget:
    if goal.kind is GoalKind.KEEP:
        return term("skull", _("This fails: {goal}").format(goal=goal_words(goal, content)))
    time = clock(goal.deadline_seconds * TICKS_PER_SECOND)
    return term("clock", _("Time runs out, at {time}").format(time=time))


def goal_term(goal: Goal, content: Content) -> Widget:
    return term(_ICONS[goal.kind], goal_words(goal, content))


def term(picture: str, words: str) -> Widget:
    return Row([icon(picture), Text(words, theme.BODY, grow=True)], gap=8)


def portrait(thing: UnitType | BuildingType) -> Widget:
    return Touch(art(thing.art, "icon", 34), tip=Tip(_(thing.name), _(thing.description)))
