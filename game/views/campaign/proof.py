"""A campaign's map under `--watch`, with every mission open and every mark shown."""

from collections.abc import Callable
from functools import partial

from game.content.campaigns.files import CampaignFile
from game.play.campaign_story import Access
from game.text import _
from game.ui.campaign.chart import Chart, Scenery, Site
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views.screen import Screen
from game.views.window import GameWindow


class ProofView(Screen):
    def __init__(
        self, window: GameWindow, file: CampaignFile, jump: Callable[[str], object]
    ) -> None:
        """Raises InputError if its picture cannot be read."""
        super().__init__(window)
        self.file, self._scenery, self._jump = file, Scenery(file), jump

    def build(self) -> Widget:
        campaign, watcher = self.file.campaign, self.window.watcher
        sites = [
            Site(name, _(it.name), Access.OPEN, partial(self._jump, name), Tip(name))
            for name, it in self.file.missions.items()
        ]
        words, colour = _("Jump to a mission, with the flags as they are."), theme.NOTE
        if watcher and watcher.problems:
            words, colour = str(watcher.problems[0])[-400:], theme.BAD
        back = Place(button("back", _("Back"), self.window.pop, key="Esc"))
        bar = Frame(
            Row([Text(words, theme.BODY.tinted(colour), grow=True), back]), theme.BAR, (14, 6)
        )
        return Column(
            [Chart(campaign, self._scenery, sites, campaign.marks, grow=True), bar], gap=0
        )
