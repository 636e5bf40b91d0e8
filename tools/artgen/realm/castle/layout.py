"""Where everything lies in the castle's picture, in pixels from its top left."""

import math
from dataclasses import dataclass

SIZE = (1200, 750)
PIXELS_PER_TILE = 40
TILT = 36
FORESHORTENING = math.sin(math.radians(TILT))

Spot = tuple[int, int]


@dataclass(frozen=True)
class Plot:
    foot: Spot  # the middle of its ground
    box: tuple[int, int, int, int]  # the left, top, right and bottom of what is clicked


PLOTS = {
    "citadel": Plot((600, 282), (480, 40, 720, 336)),
    "library": Plot((392, 262), (305, 130, 478, 308)),
    "bank": Plot((808, 262), (722, 130, 895, 308)),
    "tavern": Plot((362, 398), (270, 310, 460, 448)),
    "market": Plot((600, 442), (476, 340, 724, 500)),
    "barracks": Plot((838, 398), (740, 310, 935, 448)),
    "wood_store": Plot((345, 528), (278, 452, 410, 574)),
    "stone_store": Plot((474, 574), (412, 502, 536, 620)),
    "ore_store": Plot((726, 574), (664, 502, 788, 620)),
    "arsenal": Plot((856, 528), (790, 452, 930, 574)),
    "fortifications": Plot((600, 672), (538, 570, 662, 704)),
    "quarry": Plot((122, 238), (25, 110, 225, 284)),
    "mine": Plot((1078, 238), (980, 135, 1175, 288)),
    "lumber_mill": Plot((98, 432), (10, 335, 186, 486)),
    "watchtower": Plot((1104, 452), (1040, 298, 1170, 490)),
    "farm": Plot((122, 664), (12, 560, 236, 724)),
    "war_camp": Plot((1078, 664), (964, 560, 1190, 724)),
}


def mirrored(spots: list[Spot]) -> list[Spot]:
    return [(SIZE[0] - x, y) for x, y in spots]


WEST_WALL: list[Spot] = [(548, 672), (400, 664), (252, 582), (218, 380), (290, 208), (490, 160)]
"""Its corners, from the gate to the back. The east wall mirrors it."""
WARD = WEST_WALL + mirrored(WEST_WALL)[::-1]

_WEST_STREAM: list[Spot] = [(-40, 505), (70, 524), (170, 560), (262, 650), (400, 712), (540, 724)]
_EAST_STREAM: list[Spot] = [
    (660, 724),
    (800, 712),
    (930, 655),
    (1020, 560),
    (1120, 530),
    (1240, 535),
]
STREAM = _WEST_STREAM + _EAST_STREAM
BRIDGE = (600, 724)

HIGH_STREET: list[Spot] = [(600, 770), (600, 640), (600, 480), (600, 320)]
_WEST_LANES: list[list[Spot]] = [
    [(600, 350), (500, 346), (430, 318), (390, 290)],
    [(560, 470), (460, 466), (390, 450), (355, 425)],
    [(560, 480), (470, 490), (415, 540), (365, 570)],
    [(600, 630), (530, 622), (470, 604)],
    [(600, 762), (420, 756), (270, 730), (150, 690)],
    [(150, 690), (205, 610), (192, 540), (150, 470), (172, 370), (140, 270)],
]
LANES = _WEST_LANES + [mirrored(lane) for lane in _WEST_LANES]


def on_the_ground(spot: Spot, origin: Spot) -> tuple[float, float]:
    """Tiles east and north of `origin`."""
    east, north = spot[0] - origin[0], (origin[1] - spot[1]) / FORESHORTENING
    return east / PIXELS_PER_TILE, north / PIXELS_PER_TILE
