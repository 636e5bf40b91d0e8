"""Drawing sprites from a numpy array, as instanced quads."""

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.render.atlas import MIPMAP_LEVELS, Atlas
from game.render.backdrop import Backdrop
from game.render.shaders import Box, QuadPass, Records, touching

SPRITE = np.dtype(
    [
        ("position", "f4", 2),  # Of the anchor, on the ground, in tiles.
        ("frame", "i4"),  # From `Atlas.clip`.
        ("lift", "f4"),  # Tiles up the screen. The shadow stays on the ground.
        ("scale", "f4"),
        ("rotation", "f4"),  # Radians clockwise, so that atan2(dy, dx) aims an arrow.
        ("tint", "u1", 4),  # Multiplies. Its alpha fades the shadow too.
        ("flash", "f4"),  # From 0 to 1, which is all white.
        ("silhouette", "u1", 4),  # The colour of parts behind trees and roofs; alpha 0 hides them.
        ("roof", "?"),  # Whether sprites behind this one show their silhouettes on it.
        ("sort_bias", "f4"),  # Added to y for sorting.
    ]
)

_QUAD = np.dtype(
    [
        ("extent", "f4", 4),
        ("uv", "f4", 4),
        ("anchor", "f4", 2),
        ("rotation", "f4"),
        ("feet", "f4"),
        ("flash", "f4"),
        ("roof", "f4"),
        ("tint", "u1", 4),
        ("silhouette", "u1", 4),
    ]
)
_OVERLAP = np.dtype(
    [("box", "f4", 4), ("uv", "f4", 4), ("roof_uv", "f4", 4), ("silhouette", "u1", 4)]
)
_UNDER_EVERYTHING = -1e4


def new_sprites(count: int) -> Records:
    """Sprites of full size and natural colour, for the caller to give positions and frames."""
    sprites = np.zeros(count, SPRITE)
    sprites["scale"] = 1
    sprites["tint"] = 255
    return sprites


def join(*parts: Records) -> Records:
    """Like `np.concatenate`, which is many times slower on structured arrays."""
    return np.frombuffer(bytearray().join(part.tobytes() for part in parts), parts[0].dtype)


def bounds(quads: Records) -> NDArray[np.float32]:
    """The box round each quad, however it is turned."""
    extent = quads["extent"].copy()
    turned = quads["rotation"] != 0
    reach = np.abs(extent[turned]).max(axis=1, keepdims=True) * 1.42
    extent[turned] = reach * (-1, -1, 1, 1)
    return np.asarray(extent + np.tile(quads["anchor"], 2))


class SpritePainter:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self.atlas = atlas
        self._texture = ctx.texture(
            atlas.image.size,
            data=atlas.image.tobytes(),
            wrap_x=ctx.CLAMP_TO_EDGE,
            wrap_y=ctx.CLAMP_TO_EDGE,
        )
        self._texture.build_mipmaps(max_level=MIPMAP_LEVELS)
        self._texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self._overlay = QuadPass(ctx, "sprite", _QUAD)
        self._scenery = QuadPass(ctx, "sprite", _QUAD, "WRITES_COVER")
        self._actors = QuadPass(ctx, "sprite", _QUAD, "READS_COVER")
        self._silhouettes = QuadPass(ctx, "silhouette", _OVERLAP)

    def draw_overlay(self, sprites: Records, view: Box, scale: float) -> None:
        """Draw over everything, fog included, in the order given and without shadows."""
        if len(sprites):
            quads = self._quads(sprites, self.atlas.bodies)
            self._overlay.draw(quads, {"atlas": self._texture}, view=view, scale=scale)

    def arrange(self, standing: Records) -> tuple[Records, Records]:
        """The quads of the shadows, and those of the bodies in the order of their feet."""
        feet = standing["position"][:, 1] + standing["sort_bias"]
        standing = standing.take(np.argsort(feet, kind="stable"))
        casting = standing.compress(self.atlas.shadows["uv"][standing["frame"], 2] > 0)
        casting["lift"] = casting["flash"] = 0
        casting["tint"][:, :3] = 255
        shadows = _flattened(self._quads(casting, self.atlas.shadows))
        return shadows, self._quads(standing, self.atlas.bodies)

    def lay_flat(self, sprites: Records) -> Records:
        """Quads that lie on the ground, in the order given."""
        return _flattened(self._quads(sprites, self.atlas.bodies))

    def draw_scenery(self, quads: Records, view: Box, scale: float) -> None:
        """Draw arranged quads into a backdrop, noting at each pixel what stands there."""
        self._scenery.draw(quads, {"atlas": self._texture}, view=view, scale=scale)

    def draw_actors(self, quads: Records, view: Box, scale: float, backdrop: Backdrop) -> None:
        """Draw arranged quads over a backdrop, behind whatever stands nearer in it."""
        boxes = bounds(quads)
        seen = touching(boxes, view)
        quads, boxes = quads.take(seen), boxes[seen]
        textures = {"atlas": self._texture, "cover": backdrop.cover}
        self._actors.draw(quads, textures, view=view, scale=scale, span=backdrop.span)
        self._silhouettes.draw(_overlaps(quads, boxes), {"atlas": self._texture}, view=view)

    @staticmethod
    def _quads(sprites: Records, cutouts: Records) -> Records:
        quads = np.empty(len(sprites), _QUAD)
        cutouts = cutouts.take(sprites["frame"])
        quads["extent"] = cutouts["extent"] * sprites["scale"][:, None]
        quads["uv"] = cutouts["uv"]
        quads["anchor"] = sprites["position"]
        quads["anchor"][:, 1] -= sprites["lift"]
        quads["feet"] = sprites["position"][:, 1] + sprites["sort_bias"]
        for field in ("rotation", "flash", "roof", "tint", "silhouette"):
            quads[field] = sprites[field]
        return quads


def _flattened(quads: Records) -> Records:
    quads["feet"] = _UNDER_EVERYTHING
    quads["silhouette"] = quads["roof"] = 0
    return quads


def _overlaps(quads: Records, boxes: NDArray[np.float32]) -> Records:
    """Where an upright sprite with a silhouette lies behind a roof, and what each has there."""
    upright = quads["rotation"] == 0
    units = np.flatnonzero(upright & (quads["silhouette"][:, 3] > 0))
    roofs = np.flatnonzero(upright & (quads["roof"] > 0))
    behind = units[:, None] < roofs
    for axis in (0, 1):
        behind &= boxes[units, axis, None] < boxes[roofs, axis + 2]
        behind &= boxes[units, axis + 2, None] > boxes[roofs, axis]
    unit_rows, roof_rows = np.nonzero(behind)
    units, roofs = units[unit_rows], roofs[roof_rows]

    overlaps = np.empty(len(units), _OVERLAP)
    overlaps["box"][:, :2] = np.maximum(boxes[units, :2], boxes[roofs, :2])
    overlaps["box"][:, 2:] = np.minimum(boxes[units, 2:], boxes[roofs, 2:])
    overlaps["silhouette"] = quads["silhouette"][units]
    starts, ends = [0, 1, 0, 1], [2, 3, 2, 3]
    for field, rows in (("uv", units), ("roof_uv", roofs)):
        box, uv = boxes[rows], quads["uv"][rows]
        share = (overlaps["box"] - box[:, starts]) / (box[:, ends] - box[:, starts])
        overlaps[field] = uv[:, starts] + share * (uv[:, ends] - uv[:, starts])
    return overlaps
