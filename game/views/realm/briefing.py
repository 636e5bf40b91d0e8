"""A realm's briefing: its story and goals, and the choice of difficulty and players."""

import secrets
from functools import partial
from pathlib import Path

from game.content.realm.catalogue import Role
from game.content.realm.inspection import inspect_realm
from game.content.realm.quest import homecomers_at_start
from game.play.realm_game import RealmGame
from game.render.sprites.sheet_registry import frame_image
from game.text import _
from game.text.figures import listed, percent
from game.text.handbook.realm import goal_lines
from game.ui.kingdom.mission_terms import term
from game.ui.kit import theme
from game.ui.kit.controls import button, fact, heading
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Picture, Text, Widget
from game.views.menus.dialogs import choice, dialog, keep_settings, wide
from game.views.screen import Screen
from game.views.window import GameWindow


class RealmBriefing(Screen):
    def __init__(self, window: GameWindow, path: Path) -> None:
        super().__init__(window)
        self._scenario = inspect_realm(path, window.mods).playable()
        window.use_mods(self._scenario.mods, None)
        offered, self._players = self._scenario.content.difficulties, 1
        self._difficulty = (
            window.settings.difficulty if window.settings.difficulty in offered else "normal"
        )

    def build(self) -> Widget:
        tale = self._scenario.level.tale
        story = [Text(paragraph, theme.STORY) for paragraph in _(tale.story).splitlines()]
        hint = Text(_(tale.hint), theme.Type(14, theme.GOLD, italic=True)) if tale.hint else None
        goals = goal_lines(tale, homecomers_at_start(self._scenario.level))
        terms = [
            heading(_("To win")),
            *map(term, ("target", "flee", "crown"), goals),
            heading(_("You lose if")),
            term("skull", _("The Prince dies")),
            term("clock", _("The last day ends")) if tale.war_days else None,
            *self._difficulties(),
            *self._seats(),
        ]
        columns = Row([Column([*story, hint], grow=True), Column(terms, gap=4, grow=True)], gap=24)
        buttons = [
            wide(choice("back", _("Back"), self.window.pop, "Esc")),
            wide(choice("begin", _("Begin"), self._begin, "Enter", main=True)),
        ]
        return dialog(self, _(tale.name), [self._cast(), columns], buttons, 940)

    def _cast(self) -> Widget | None:
        content, faces = self._scenario.content, []
        if self._scenario.level.tale.war_days:
            return None
        named = {lord.role: lord.name for lord in self._scenario.level.lords if lord.role}
        for role in (it for it in Role if it in named):
            who, skin = (
                content.roles[role],
                theme.ENEMY_PORTRAIT if role is Role.QUEEN else theme.PORTRAIT,
            )
            picture = Picture(("cast", role), frame_image("realm_faces", who.art), 72, 72)
            name = _(who.text).replace("{name}", _(named[role])) if named[role] else _(who.name)
            faces.append(
                Column(
                    [Place(Frame(picture, skin, (2, 2))), Text(name, theme.STRONG, 0.5)],
                    2,
                    grow=True,
                )
            )
        return Row(faces)

    def _difficulties(self) -> list[Widget]:
        offered = self._scenario.content.difficulties
        chosen = offered[self._difficulty]
        options = [
            button(
                f"difficulty {key}",
                _(it.name),
                partial(self._choose, key),
                lit=it is chosen,
                grow=True,
            )
            for key, it in offered.items()
        ]
        return [
            heading(_("Difficulty")),
            Row(options, gap=4),
            fact(_("The Queen marches on day"), str(chosen.march_day)),
            fact(_("Her hosts march from day"), str(chosen.hosts_day)),
            fact(_("Her armies"), percent(chosen.queens_men)),
            fact(_("Traits that a stranger hides"), str(chosen.hidden_traits)),
        ]

    def _seats(self) -> list[Widget]:
        def seat(players: int) -> None:
            self._players = players

        level = self._scenario.level
        options = [
            button(f"players {it}", str(it), partial(seat, it), lit=it == self._players, grow=True)
            for it in range(1, len(level.seats) + 1)
        ]
        names = (_(level.lords[it - 1].name) for it in level.seats[: self._players])
        about = _("They take turns as {names}. The computer plays the other houses.")
        words = Text(about.format(names=listed(filter(None, names))), theme.ASIDE)
        lines = [heading(_("Players at this machine")), Row(options, gap=4)]
        return [*lines, *[words] * (self._players > 1)] if len(options) > 1 else []

    def _choose(self, difficulty: str) -> None:
        self._difficulty = self.window.settings.difficulty = difficulty

    def _begin(self) -> None:
        seed = secrets.randbelow(10**6)
        self.window.navigator.play_realm(
            RealmGame.start(self._scenario, seed, self._difficulty, self._players)
        )
        keep_settings(self.window)
