"""A page of a campaign's story: its introduction, an act's, its ending, or all of them."""

from collections.abc import Sequence
from functools import partial

from game.content.levels.files import level_name
from game.errors import InputError
from game.play.campaign_story import ENDING, StorySoFar
from game.text import _
from game.text.campaigns import tales_of
from game.ui.kit import theme
from game.ui.kit.controls import heading, icon
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Column, Place
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen
from game.views.window import GameWindow


class TaleView(Screen):
    def __init__(self, window: GameWindow, story: StorySoFar, news: Sequence[str]) -> None:
        """Without `news` it tells the whole story so far, and of the marks on the map."""
        super().__init__(window)
        milestones = news or story.milestones
        self._story, self._is_whole, self._has_ended = story, not news, ENDING in milestones
        self._tales = tales_of(story, milestones)

    def build(self) -> Widget:
        title = _("The story so far") if self._is_whole else self._tales[0][0]
        parts: list[list[Widget]] = [
            [*[heading(name)] * (name != title), *(Text(it, theme.STORY) for it in paragraphs)]
            for name, paragraphs in self._tales
        ]
        if self._is_whole and (marks := self._story.marks):
            deeds = [heading(_("What has come of it")), *(Text(_(it.text)) for it in marks)]
            parts.insert(len(parts) - self._has_ended, deeds)
        name = Text(title, theme.Type(26, theme.GOLD, True), 0.5)
        top = Column([Place(icon("crown" if self._has_ended else "lesson", 44)), name], gap=2)
        close = wide(choice("close", _("To the map"), self.window.pop, "Enter", main=True))
        return dialog(
            self, top, [it for part in parts for it in part], [self._sequel(), close], 640
        )

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if key_name(symbol) == "Esc":
            self.window.pop()
            return True
        return super().on_key_press(symbol, modifiers)

    def _sequel(self) -> Widget | None:
        if not (self._has_ended and (path := self._story.file.sequel)):
            return None
        try:
            name = _(level_name(path))
        except InputError:  # its briefing says what is wrong
            name = path.stem
        brief = partial(self.window.navigator.open_briefing, str(path))
        return wide(choice("sequel", _("Next: {level}").format(level=name), brief, "N"))
