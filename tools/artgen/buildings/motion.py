"""The part of a building that moves, such as a mill's sails. The game plays it over the rest."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tools.artgen.framing import Builder, draw
from tools.artgen.model import Model
from tools.artgen.render import Sprite, Style


@dataclass(frozen=True)
class Motion:
    """`part` builds it in its place on the plot, and loops as a phase goes from 0 to 1."""

    part: Callable[[Model, float], None]
    frames: int
    outline: float = 1.5

    def loop(self, style: Style) -> list[Sprite]:
        style = replace(style, shadow=False, wobble=0, outline=self.outline)
        return [draw(partial(self._at, frame), style) for frame in range(self.frames)]

    def added_to(self, build: Builder) -> Builder:
        """The whole building, at rest."""

        def whole(model: Model) -> None:
            build(model)
            self.part(model, 0)

        return whole

    def _at(self, frame: int, model: Model) -> None:
        self.part(model, frame / self.frames)
