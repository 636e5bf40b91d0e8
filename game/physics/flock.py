"""Spreads out fliers, who pass over the walls and the bodies of the crowd."""

import numpy as np
import scipy

from game.physics.neighbours import Places
from game.physics.portable import lengths

_ROOM = 1.25
_EASE = 0.5  # the share of an overlap that each of the two makes up in a tick


def spreading(places: Places) -> Places:
    """How far each should move aside. Places and moves are x + iy."""
    tree = scipy.spatial.cKDTree(places.view(float).reshape(-1, 2))
    pairs = tree.query_pairs(_ROOM * 1.01, output_type="ndarray")
    one, other = pairs[np.lexsort(pairs.T)].T  # sums must not depend on the tree's own order
    offset = places[one] - places[other]
    offset[offset == 0] = 1e-3
    gap = lengths(offset)
    push = offset * (np.maximum(_ROOM - gap, 0) * _EASE / gap)
    moves = np.zeros_like(places)
    np.add.at(moves, one, push)
    np.subtract.at(moves, other, push)
    return moves
