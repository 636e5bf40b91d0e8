"""The widgets that show something."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field

from PIL import Image

from game.ui.kit import lettering, theme
from game.ui.kit.canvas import Area, Canvas, Print, Words
from game.ui.kit.theme import Colour, Skin, Type

Size = tuple[float, float]


@dataclass
class Widget(ABC):
    grow: bool = field(default=False, kw_only=True)
    """Whether the widget takes the spare room in its row or column."""

    _sizes: dict[float, Size] = field(default_factory=dict, init=False, repr=False)

    def size(self, canvas: Canvas, width: float) -> Size:
        """The widget's preferred size within this width.

        Cached, as a widget serves only one canvas.
        """
        if width not in self._sizes:
            size = self._sizes[width] = self.measure(canvas, width)
            self._sizes.setdefault(size[0], size)
        return self._sizes[width]

    @abstractmethod
    def measure(self, canvas: Canvas, width: float) -> Size: ...

    @abstractmethod
    def paint(self, canvas: Canvas, area: Area) -> None: ...


@dataclass
class Gap(Widget):
    width: float = 0
    height: float = 0
    skin: Skin | None = None

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self.width, self.height

    def paint(self, canvas: Canvas, area: Area) -> None:
        if self.skin:
            canvas.draw(area, self.skin)


@dataclass
class Text(Widget):
    text: str
    style: Type = theme.BODY
    align: float = 0.0
    """The horizontal alignment: 0 is left, 0.5 centred and 1 right."""
    wrap: bool = True
    """Whether to wrap the text. If not, what does not fit on one line ends in an ellipsis."""
    shadow: bool = False

    def measure(self, canvas: Canvas, width: float) -> Size:
        face, lines = canvas.face(self.style), self._lines(canvas, width)
        widest = max(lettering.width_of(line, face) for line in lines)
        return widest / canvas.scale, len(lines) * self.style.size * lettering.LEADING

    def paint(self, canvas: Canvas, area: Area) -> None:
        face, lines = canvas.face(self.style), self._lines(canvas, area.width)
        height = self.style.size * lettering.LEADING
        top = area.y + (area.height - height * len(lines)) / 2
        for number, line in enumerate(lines):
            width = lettering.width_of(line, face) / canvas.scale
            x, y = area.x + (area.width - width) * self.align, top + number * height
            if self.shadow:
                drop = max(self.style.size / 24, 1)
                canvas.draw(Area(x + drop, y + drop, width, height), Words(line, face, theme.DARK))
            canvas.draw(Area(x, y, width, height), Words(line, face, self.style.colour))

    def _lines(self, canvas: Canvas, width: float) -> tuple[str, ...]:
        face, pixels = canvas.face(self.style), math.ceil(width * canvas.scale + 0.01)
        if self.wrap:
            return lettering.wrapped(self.text, face, pixels)
        return (lettering.shortened(self.text, face, pixels),)


@dataclass
class Picture(Widget):
    """An image, fitted into a box without changing its shape."""

    key: Hashable
    image: Image.Image
    width: float
    height: float
    tint: Colour = theme.WHITE

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self.width, self.height

    def paint(self, canvas: Canvas, area: Area) -> None:
        fit = min(self.width / self.image.width, self.height / self.image.height)
        width, height = self.image.width * fit, self.image.height * fit
        place = area.shrunk((area.width - width) / 2, (area.height - height) / 2)
        canvas.draw(place, Print(self.key, self.image, self.tint))


@dataclass
class Meter(Widget):
    share: float
    colour: Colour
    height: float = 8
    notches: tuple[float, ...] = ()

    def measure(self, canvas: Canvas, width: float) -> Size:
        return 0, self.height

    def paint(self, canvas: Canvas, area: Area) -> None:
        track = area.shrunk(0, (area.height - self.height) / 2)
        canvas.draw(track, theme.flat(theme.DARK, self.height / 2))
        if self.share > 0:
            inside = track.shrunk(1, 1)
            width = max(inside.width * min(self.share, 1), inside.height)
            red, green, blue, alpha = self.colour
            shade = red * 3 // 4, green * 3 // 4, blue * 3 // 4, alpha
            skin = Skin(self.colour, shade, rim_width=0, radius=inside.height / 2)
            canvas.draw(inside._replace(width=width), skin)
        for share in self.notches:
            notch = track._replace(x=track.x + track.width * share - 1, width=2)
            canvas.draw(notch, theme.flat(theme.INK))
