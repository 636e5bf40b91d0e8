"""The main menu, with the steward ruling a town behind it."""

from game.play.game import Game
from game.storage.save_folder import SaveFile, list_saves
from game.text import _
from game.text.saves import moment_words
from game.ui.kit import theme
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.widgets import Gap, Text, Widget
from game.views.desktop.pacing import Motion
from game.views.menus.dialogs import choice, wide
from game.views.menus.title_town import TitleTown, open_town
from game.views.screen import Screen
from game.views.window import GameWindow

_PANEL = theme.Skin((34, 35, 56, 238), (20, 21, 34, 244), rim_width=0, radius=0)
_WIDTH = 400


class TitleView(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        window.use_menu_sounds()
        self.town: TitleTown | None = None
        self._has_been_seen = self._has_sent_for_the_town = False

    @property
    def motion(self) -> Motion:
        is_watched = self.is_on_top and not self.window.has_lost_focus
        return Motion.ACTIVE if is_watched else Motion.AMBIENT

    def build(self) -> Widget:
        if not self.is_on_top:
            return Gap()
        navigator, latest = self.window.navigator, next(iter(list_saves()), None)
        motto = _("Heroes choose for themselves.\nEvery coin is walked home.")
        lines = [
            Gap(grow=True),
            icon("crown", 64),
            Text("Goldmarch", theme.LOGO, 0.5, wrap=False, shadow=True),
            Text(motto, theme.Type(17, theme.NOTE, italic=True), 0.5),
            Gap(height=4),
            self._resume(latest) if latest else None,
            choice(
                "new",
                _("New game"),
                navigator.open_missions,
                "Enter" * (not latest),
                main=not latest,
            ),
            choice("skirmish", _("Skirmish"), navigator.open_skirmish),
            choice("load", _("Load a game"), navigator.open_saves),
            choice("help", _("How to play"), navigator.open_help),
            choice("handbook", _("Handbook"), navigator.open_handbook),
            Row(
                [
                    wide(choice("mods", _("Mods"), navigator.open_mods)),
                    wide(choice("settings", _("Settings"), navigator.open_settings)),
                ],
                gap=6,
            ),
            choice("quit", _("Quit"), self.window.on_close),
            Gap(grow=True),
        ]
        panel = Frame(Column(lines, gap=6), _PANEL, (44, 10), width=_WIDTH)
        return Row([panel, Gap(width=2, skin=theme.flat(theme.RIM))], gap=0)

    def _resume(self, save: SaveFile) -> Widget:
        load = self.window.navigator.load_latest
        return choice("continue", _("Continue"), load, main=True, about=moment_words(save.summary))

    def on_update(self, delta_time: float) -> None:
        if self.town:
            self.town.advance(delta_time)
        elif self._has_been_seen and not self._has_sent_for_the_town:  # after the first frame
            self._has_sent_for_the_town = True
            self.window.background.run(open_town, self._show_town)

    def _show_town(self, game: Game) -> None:
        if self in self.window.stack:
            self.town = TitleTown(self.window, game)

    def on_draw(self) -> None:
        self._has_been_seen = True
        if self.town:
            self.town.draw(hidden=_WIDTH * self.window.ui_scale)
        super().on_draw()
