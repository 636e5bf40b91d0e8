"""One frame in the making. Each part of the scene reads the moment from it, and adds to it."""

import math
from collections.abc import Sequence

from game.content.geometry import Point
from game.render.camera import Camera
from game.render.gl.shaders import Box
from game.render.gl.sketch import Sketch, SpriteList
from game.render.kingdom.focus import Focus
from game.render.sprites.atlas import Atlas

_FAR_ZOOM = 0.36  # Below this a figure is too small to read.
_TRUE_SIZE_ZOOM = 0.85
_HOVER_GLOW = 0.16


class Stage:
    def __init__(
        self,
        atlas: Atlas,
        camera: Camera,
        tick: int,
        fraction: float,
        seconds: float,
        focus: Focus,
        *,
        plain: bool = False,
        damage_numbers: bool = False,
        hidden: Sequence[Box] = (),
        panels: Sequence[Box] = (),
    ) -> None:
        self.atlas, self._camera = atlas, camera
        self.fraction = fraction
        self.now = tick - 1 + fraction  # In ticks. What happened in tick n is shown at n.
        self.seconds = seconds
        self.focus = focus
        self.plain = plain  # What is only for show is left out.
        self.damage_numbers = damage_numbers
        self.is_crowded = False  # So many are in view that trails would only be a haze.
        self.far = camera.zoom < _FAR_ZOOM
        # Figures shrink more slowly than the land, to stay readable until markers take over.
        self.stature = max(_TRUE_SIZE_ZOOM / max(camera.zoom, _FAR_ZOOM), 1.0) ** 0.5
        self.view = camera.visible()
        self.hidden = hidden  # Under solid panels.
        self.panels = panels  # Under any panel, even one that can be seen through.
        self.ground = Sketch(atlas, camera)  # Only plates, under whatever stands.
        self.world = SpriteList()  # Sorted by their feet, among the trees and under the fog.
        self.lines = Sketch(atlas, camera)  # Over the fog: the rings and paths of the layers.
        self.signs = Sketch(atlas, camera)  # Bars, flags, markers and ghosts.
        self.tags = Sketch(atlas, camera)
        self.news = Sketch(atlas, camera)
        self.balances = Sketch(atlas, camera)  # Over everything.

    def new_sketch(self) -> Sketch:
        return Sketch(self.atlas, self._camera)

    def shows(self, at: Point, margin: float) -> bool:
        west, north, east, south = self.view
        return west - margin < at[0] < east + margin and north - margin < at[1] < south + margin

    def glow(self, entity: int) -> float:
        """How far to brighten a sprite because the player points at it."""
        return _HOVER_GLOW if entity == self.focus.hovered else 0.0

    def pulse(self, per_second: float) -> float:
        """Swings between 0 and 1."""
        return 0.5 + 0.5 * math.sin(self.seconds * per_second * math.tau)
