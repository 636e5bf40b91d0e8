"""What widgets paint on: a list of strokes, and the areas that handle the mouse.

Lengths are in interface units from the window's top left. `Canvas.scale` converts them to pixels.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from game.ui.kit.lettering import Face
from game.ui.kit.theme import Colour, Skin, Type

Action = Callable[[], object]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def shrunk(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def overlaps(self, other: "Area") -> bool:
        shared = self.within(other)
        return shared.width > 0 and shared.height > 0

    def within(self, other: "Area") -> "Area":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Area(x, y, max(right - x, 0), max(bottom - y, 0))


class Words(NamedTuple):
    text: str
    face: Face
    colour: Colour


class Print(NamedTuple):
    key: Hashable
    """The image's key in the painter's cache. A new image replaces an old one with the same key."""
    image: Image.Image
    tint: Colour


class Stroke(NamedTuple):
    area: Area
    clip: Area
    ink: Skin | Words | Print


@dataclass(frozen=True)
class Tip:
    title: str
    text: str = ""
    figures: tuple[tuple[str, str], ...] = ()
    warning: str = ""


@dataclass(frozen=True)
class Spot:
    """An area that handles the mouse, if only by keeping clicks off the map."""

    area: Area
    name: str = ""
    """A name that is the same in every language, so that tests can find the spot."""
    action: Action | None = None
    key: str = ""
    tip: Tip | None = None
    drag: Callable[[float, float], object] | None = None
    """Called while the button is down, with the position as fractions of the width and height."""
    entity: int = 0
    """The entity that is highlighted on the map while the mouse is here."""
    double: Action | None = None
    """The action for the second click of a double click, if it differs from the first."""


@dataclass
class Canvas:
    area: Area
    scale: float
    scrolled: dict[str, float] = field(default_factory=dict)
    """How far each scrolling list has been moved, by name. It outlives the canvas."""
    strokes: list[Stroke] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    scrollers: dict[str, Area] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.clip = self.area

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.area.width * self.scale), round(self.area.height * self.scale)

    @cached_property
    def panels(self) -> list[Area]:
        """The outermost areas that have a skin. Read it only once painting is done."""
        found: list[Area] = []
        for area in (it.area.within(it.clip) for it in self.strokes if isinstance(it.ink, Skin)):
            if not any(it.holds(*area.centre) for it in reversed(found)):
                found.append(area)
        return found

    def face(self, style: Type) -> Face:
        return Face(max(round(style.size * self.scale), 1), style.bold, style.italic)

    def draw(self, area: Area, ink: Skin | Words | Print) -> None:
        if area.y < self.clip.bottom and area.bottom > self.clip.y:
            self.strokes.append(Stroke(area, self.clip, ink))

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        before, self.clip = self.clip, area.within(self.clip)
        yield
        self.clip = before

    def spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.holds(x, y)), None)

    def panel_under(self, spot: Spot) -> Area | None:
        panels = (each.area for each in reversed(self.spots) if each == Spot(each.area))
        return next((area for area in panels if area.holds(*spot.area.centre)), None)

    def spot_named(self, name: str) -> Spot | None:
        return next((spot for spot in self.spots if spot.name == name), None)
