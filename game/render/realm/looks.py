"""Which picture and which colour stand for each thing in a realm. Needs no OpenGL."""

import numpy as np
from numpy.typing import NDArray

from game.content.realm.catalogue import PlaceKind, RealmContent
from game.content.realm.level import RealmLevel, Square
from game.render.palette import Rgb
from game.rules.dice import whim
from game.rules.realm.entities import Lord
from game.rules.realm.queries.chart import UNSEEN, Chart, Standing

_BANNERS = {
    Standing.OWN: (70, 140, 255),
    Standing.ALLIED: (90, 205, 235),
    Standing.FREE: (255, 214, 90),
    Standing.ENEMY: (226, 58, 66),
}
_SAFE_BANNERS = _BANNERS | {Standing.FREE: (245, 245, 235), Standing.ENEMY: (226, 96, 10)}
_SNOW, _TRODDEN = (250, 250, 255), (232, 226, 232)
_GROUNDS = {
    "forest": (168, 192, 200),
    "hills": (236, 232, 242),
    "mountains": (208, 208, 230),
    "wastes": (166, 216, 246),
}


def banner_colour(standing: Standing, colour_blind: bool) -> Rgb:
    return (_SAFE_BANNERS if colour_blind else _BANNERS)[standing]


def place_art(content: RealmContent, name: str) -> str:
    return content.places[name].art or name


def lord_art(content: RealmContent, lord: Lord) -> str:
    return content.kindred(lord.people, lord.role).art


def variant(frames: range, at: Square, salt: int = 0) -> int:
    return frames[int(whim(at.x, at.y, salt) * len(frames))]


def ground_colours(content: RealmContent, level: RealmLevel, chart: Chart) -> NDArray[np.uint8]:
    """The RGBA colour of the ground at [y, x]. Alpha is 0 where the surface has not been seen."""
    colours = [
        _GROUNDS.get(place_art(content, name), _TRODDEN if place.kind is PlaceKind.SITE else _SNOW)
        for name, place in ((name, content.places[name]) for name in level.legend)
    ]
    table = np.array([*((*it, 255) for it in colours), (*_SNOW, 0)], np.uint8)
    return np.asarray(table[np.where(chart.places[0] == UNSEEN, -1, chart.places[0])])
