"""Random fields for the land: soft lumps and chiselled facets."""

import numpy as np
from numpy.random import Generator
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from tools.artgen.materials import Array


def noise(random: Generator, waves: int, shape: tuple[int, ...]) -> Array:
    """Smooth noise with a standard deviation of 1, and about that many lumps each way."""
    coarse = ndimage.gaussian_filter(random.normal(size=(waves * 4, waves * 4)), 1.3, mode="wrap")
    image = Image.fromarray((coarse / coarse.std()).astype("f"))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BICUBIC))


def facets(random: Generator, across: Array, up: Array) -> Array:
    """Two normal random numbers for each place, shared within angular cells about a unit wide."""
    places = np.array([across, up]).T
    low, high = places.min(axis=0), places.max(axis=0)
    seeds = random.uniform(low, high, (int(np.prod(high - low)) + 2, 2))
    return np.asarray(random.normal(size=(2, len(seeds)))[:, KDTree(seeds).query(places)[1]])
