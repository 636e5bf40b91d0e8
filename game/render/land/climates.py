"""How each theme of a map is drawn, apart from its ground's colours and its props' own clips."""

from dataclasses import dataclass

from game.content.levels.scenery import Theme
from game.render.palette import Rgb


@dataclass(frozen=True)
class Climate:
    petals: tuple[Rgb, Rgb]  # The colours of the petals on the turf.
    sky: tuple[Rgb, Rgb]  # In a briefing's picture: overhead, and at the horizon.
    littered: bool = False
    snowy: bool = False
    falling: str = ""  # A clip of `props`.
    falling_gap: float = 1  # Tiles between falling particles.
    chart_light: float = 1.18  # The minimap is so small that it needs more light than the land.


CLIMATES: dict[Theme, Climate] = {
    "meadow": Climate(((255, 222, 84), (255, 250, 224)), ((66, 132, 204), (226, 238, 220))),
    "autumn_marsh": Climate(
        ((196, 70, 40), (232, 146, 48)),
        ((92, 74, 128), (252, 198, 126)),
        littered=True,
        falling="leaf",
        falling_gap=5.5,
    ),
    "snow": Climate(
        ((255, 255, 255), (255, 255, 255)),
        ((62, 78, 138), (232, 220, 228)),
        snowy=True,
        falling="flake",
        falling_gap=2.3,
        chart_light=0.92,
    ),
}
