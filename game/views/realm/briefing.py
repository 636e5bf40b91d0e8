"""A realm's story and terms, and the choice of difficulty."""

import secrets
from functools import partial
from pathlib import Path

from game.content.realm.inspection import inspect_realm
from game.content.realm.lore import Role
from game.play.campaign import Campaign
from game.render.wardrobe import frame_image
from game.text import _
from game.text.handbook.parts import percent
from game.text.handbook.realm import quest_lines
from game.ui.kit import theme
from game.ui.kit.controls import button, fact, heading
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Picture, Text, Widget
from game.views import flow
from game.views.briefing import term
from game.views.dialogs import choice, dialog, keep_settings, wide
from game.views.host import Host
from game.views.screen import Screen


class RealmBriefing(Screen):
    def __init__(self, host: Host, path: Path) -> None:
        super().__init__(host)
        self._scenario = inspect_realm(path, host.mods).playable()
        host.use_mods(self._scenario.mods, None)
        offered = self._scenario.lore.difficulties
        self._difficulty = (
            host.settings.difficulty if host.settings.difficulty in offered else "normal"
        )

    def build(self) -> Widget:
        tale = self._scenario.level.tale
        story = [Text(paragraph, theme.STORY) for paragraph in _(tale.story).splitlines()]
        hint = Text(_(tale.hint), theme.Type(14, theme.GOLD, italic=True)) if tale.hint else None
        terms = [
            heading(_("To win")),
            *map(term, ("target", "flee", "crown"), quest_lines()),
            heading(_("You lose if")),
            term("skull", _("The Prince dies")),
            *self._difficulties(),
        ]
        columns = Row([Column([*story, hint], grow=True), Column(terms, gap=4, grow=True)], gap=24)
        buttons = [
            wide(choice("back", _("Back"), self.host.pop, "Esc")),
            wide(choice("begin", _("Begin"), self._begin, "Enter", main=True)),
        ]
        return dialog(self, _(tale.name), [self._cast(), columns], buttons, 940)

    def _cast(self) -> Widget:
        lore, faces = self._scenario.lore, []
        named = {lord.role: lord.name for lord in self._scenario.level.lords if lord.role}
        for role in (it for it in Role if it in named):
            who, skin = (
                lore.roles[role],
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
        offered = self._scenario.lore.difficulties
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
            fact(_("Her armies"), percent(chosen.queens_men)),
            fact(_("Traits that a stranger hides"), str(chosen.hidden_traits)),
        ]

    def _choose(self, difficulty: str) -> None:
        self._difficulty = self.host.settings.difficulty = difficulty

    def _begin(self) -> None:
        flow.ride(
            self.host, Campaign.start(self._scenario, secrets.randbelow(10**6), self._difficulty)
        )
        keep_settings(self.host)
