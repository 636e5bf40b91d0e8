"""The town behind the main menu: an ordinary game, played by the steward."""

import math
from dataclasses import replace

import numpy as np

from game.play.game import Game
from game.play.opening import open_game
from game.play.pace import Pace
from game.render.camera import Camera
from game.render.kingdom.focus import Focus
from game.render.land.fog import IN_SIGHT
from game.resources import MAPS
from game.rules.kingdom.events import Event
from game.ui.kit import theme
from game.views.desktop.placement import USUAL_SIZE
from game.views.window import GameWindow

TOWN = MAPS / "title" / "town.tmx"
_ZOOM = 1.05
_FADE_SECONDS, _LONGEST_FRAME = 0.8, 0.1
_FROM_THE_CASTLE = 2.5, 3  # Tiles east and south to the middle of what the menu leaves in view.


def open_town() -> Game:
    return open_game(str(TOWN), seed=1, difficulty="easy", ruler="steward")


class TitleTown:
    def __init__(self, window: GameWindow, game: Game) -> None:
        self._window, self._pace, self._seconds = window, Pace(), 0.0
        self.game = game
        self._begin()

    def advance(self, seconds: float) -> None:
        self._seconds += min(seconds, _LONGEST_FRAME)
        if self.game.is_over:
            self.game = self.game.restarted()
            self._begin()
        elif ticks := self._pace.ticks_due(seconds):
            self._show([event for _tick in range(ticks) for event in self.game.step()])

    def draw(self, hidden: float) -> None:
        """Draws the town. `hidden` is the width, in points, that the menu covers on the left."""
        window, view = self._window, self.game.view
        zoom = _ZOOM * max(window.width / USUAL_SIZE[0], window.height / USUAL_SIZE[1])
        x, y = np.add(
            view.survey().buildings[view.castle].footprint.centre, _FROM_THE_CASTLE
        ).tolist()
        camera = Camera(
            x + math.sin(self._seconds / 20), y, zoom, (0, 0, window.width, window.height)
        )
        camera.pan(-hidden / 2, 0)
        plain = window.settings.renderer == "plain"
        self._scene.draw(camera, self._pace.fraction, self._seconds, Focus(), plain=plain)
        if (dark := 1 - self._seconds / _FADE_SECONDS) > 0:
            veil = window.new_canvas({})
            veil.draw(veil.area, theme.flat((0, 0, 0, round(255 * dark))))
            window.painter.draw(veil)

    def _begin(self) -> None:
        self.game.records = False
        self._scene = self._window.new_scene(self.game)
        self._window.use_menu_sounds()  # the town has none, but the menu may
        self._show([])

    def _show(self, events: list[Event]) -> None:
        seen = self.game.view.survey()
        self._scene.update(replace(seen, fog=np.full_like(seen.fog, IN_SIGHT)), events)
