"""The shape of the tunnels that are known. Needs no OpenGL."""

import numpy as np
import scipy
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.content.realm.level import Square
from game.rules.realm.queries.chart import Chart

_FINE = 7  # texels to a square; odd, so that one lies on its middle


def links(chart: Chart) -> list[tuple[Square, Square]]:
    """Each pair of neighbouring tunnel squares once, and each square paired with itself."""
    squares = {Square(x, y, 1) for y, x in np.argwhere(chart.places[1] >= 0).tolist()}
    return sorted((at, to) for at in squares for to in (at, *at.around()[1:5]) if to in squares)


def distance_field(chart: Chart) -> NDArray[np.uint8]:
    """At [y, x, 0], how far it is to the middle of a passage. 255 is a square or more."""
    height, width = chart.places[1].shape
    picture = Image.new("1", (width * _FINE, height * _FINE), 1)
    for link in links(chart):
        ends = [(at.x * _FINE + _FINE // 2, at.y * _FINE + _FINE // 2) for at in link]
        ImageDraw.Draw(picture).line(ends, 0)
    squares = scipy.ndimage.distance_transform_edt(np.asarray(picture)) / _FINE
    return np.asarray(np.minimum(squares, 1) * 255, np.uint8)[..., None]
