"""Reduces a sheet to 256 colours, which makes its PNG about a quarter of the size."""

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from tools.artgen.materials import Array

_COLOURS = 255  # and one for what is clear
_REFINEMENTS = 12
_BUSY = 16  # a contrast between neighbours, of 255, that begins to hide bands
_NEARLY_SOLID = 240


def palettised(sheet: Image.Image) -> Image.Image:
    """The sheet with a palette of RGBA colours and no dithering, which would not compress."""
    # Premultiplied, so that a colour counts for as much as it shows.
    pixels = np.asarray(sheet.convert("RGBa"))
    shown = pixels[..., 3] > 0
    if not shown.any():
        return sheet
    packed, uses = np.unique(pixels.view("u4")[shown, 0], return_inverse=True)
    colours = packed.view("u1").reshape(-1, 4).astype(float)
    # The root keeps a small, bright detail from losing its colours to a wide cloak.
    weights = np.bincount(uses, _smoothness(pixels)[shown]) ** 0.75
    palette = _refined(_first_guess(colours, weights), colours, weights)
    palette = palette[np.argsort(palette @ (1, 2, 1, 1), kind="stable")]  # compresses better

    indices = np.zeros(shown.shape, np.uint8)
    indices[shown] = KDTree(palette).query(colours)[1][uses] + 1
    palette[:, :3] *= 255 / palette[:, 3:]
    palette[palette[:, 3] > _NEARLY_SOLID, 3] = 255  # or the ground would show through
    image = Image.fromarray(indices)
    image.putpalette(bytes(4) + palette.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return image


def _smoothness(pixels: Array) -> Array:
    """Near 1 on gentle gradients, where bands would show, and less where detail hides them."""
    contrast = ndimage.morphological_gradient(pixels, size=(3, 3, 1)).max(axis=2)
    return np.asarray(0.1 + 1 / (1 + (contrast / _BUSY) ** 2))


def _first_guess(colours: Array, weights: Array) -> Array:
    """Keep halving the most scattered group of colours, across its longest axis."""

    def measured(members: Array) -> tuple[float, Array, Array, Array]:
        mean = np.average(colours[members], axis=0, weights=weights[members])
        offsets = colours[members] - mean
        spreads, axes = np.linalg.eigh((offsets.T * weights[members]) @ offsets)
        upper = offsets @ axes[:, -1] > 0
        return spreads[-1], mean, members[upper], members[~upper]

    groups = [measured(np.arange(len(colours)))]
    while len(groups) < min(_COLOURS, len(colours)):
        groups.sort(key=lambda group: group[0])
        _, _, upper, lower = groups.pop()
        groups += measured(upper), measured(lower)
    return np.array([mean for _, mean, _, _ in groups])


def _refined(palette: Array, colours: Array, weights: Array) -> Array:
    """Move each entry to the middle of the colours that it stands for: k-means."""
    for _ in range(_REFINEMENTS):
        nearest = KDTree(palette).query(colours)[1]
        totals = np.array([np.bincount(nearest, weights * channel) for channel in colours.T]).T
        shares = np.bincount(nearest, weights)
        palette = totals[shares > 0] / shares[shares > 0, None]
    return palette
