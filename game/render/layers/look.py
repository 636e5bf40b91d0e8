"""The styles that distinguish map layers and statuses. Needs no OpenGL."""

from dataclasses import dataclass

from game.render.layers.patterns import Pattern
from game.render.palette import AMBER, GREEN, RED, Rgb
from game.rules.kingdom.queries.layers import Status

_COLOURS = {Status.WELL: GREEN, Status.WATCH: AMBER, Status.TROUBLE: RED}
# These differ in lightness and along blue to yellow, which red-green blindness leaves alone.
_SAFE_COLOURS = {
    Status.WELL: (110, 200, 255),
    Status.WATCH: (255, 240, 100),
    Status.TROUBLE: (226, 84, 10),
}
_PATTERNS = {Status.WATCH: Pattern.DOTS, Status.TROUBLE: Pattern.CHEVRONS}


def status_colour(status: Status, colour_blind: bool) -> Rgb:
    return (_SAFE_COLOURS if colour_blind else _COLOURS)[status]


@dataclass(frozen=True)
class Look:
    icon: str
    """The icon on the layer's tags, and beside the badge on its rings."""
    line: Pattern | None = Pattern.SOLID
    """The pattern of the layer's lines while all is well. None if it draws no lines."""
    flow: float = 0.0
    """How fast the pattern runs along the layer's paths, in repeats a second."""
    fill: float = 0.0
    """The opacity of the fill just inside the layer's rings."""
    tags_below: bool = False
    """Whether tags sit on their owners instead of above them, to avoid another layer's tags."""
    path_colour: Rgb | None = None
    """The colour of the layer's paths while all is well, if not the status colour."""
    merges: bool = False
    """Whether the rings with a good status are merged into one outline."""

    def line_colour(self, status: Status, colour_blind: bool) -> Rgb:
        """The colour of a path.

        Colour-blind mode ignores `path_colour`, as yellow is a warning there.
        """
        if self.path_colour and status is Status.WELL and not colour_blind:
            return self.path_colour
        return status_colour(status, colour_blind)

    def pattern(self, status: Status) -> Pattern:
        return _PATTERNS.get(status, self.line or Pattern.SOLID)
