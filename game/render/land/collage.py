"""Draws a map's own tiles and images: on the ground in a game, or as a picture of the map."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from numpy.typing import NDArray
from PIL import Image, ImageColor

from game.content.levels.collage import Animation, Collage, Frame, Source
from game.content.levels.overlays import States, are_on
from game.errors import InputError
from game.render.gl.shaders import Box, QuadPass, blending, touching
from game.tiled.images import opened_image

_QUAD = np.dtype(
    [("origin", "f4", 2), ("sides", "f4", 4), ("box", "f4", 4), ("feet", "f4"), ("tint", "u1", 4)]
)
_FLAT = -1e4
_PIECE = 2048  # pixels; a picture is drawn in squares of this side


@dataclass
class _Reel:
    """The stamps that share an animation, and the frame that they show between two times."""

    animation: Animation
    rows: NDArray[np.intp]
    frame: Frame | None = None
    since: float = math.inf
    until: float = math.inf


class CollagePainter:
    def __init__(self, ctx: ArcadeContext, collage: Collage, *defines: str) -> None:
        self._ctx, self._collage = ctx, collage
        self._pass = QuadPass(ctx, "collage", _QUAD, *defines)
        self.faults: dict[str, InputError] = {}
        """The errors of the image files that could not be read, by file.

        Their pictures are left out.
        """
        self._textures = [self._texture(source) for source in collage.images]
        stamps = collage.stamps()
        corner, across, down = (
            np.column_stack([stamps[part].real, stamps[part].imag]) / collage.tile_size
            for part in ("corner", "across", "down")
        )
        corners = np.stack([corner, corner + across, corner + down, corner + across + down])
        self._bounds = np.hstack([corners.min(axis=0), corners.max(axis=0)]).astype(np.float32)
        self._images, self._stands = stamps["image"].copy(), stamps["stands"]
        self._quads = quads = np.zeros(len(stamps), _QUAD)
        quads["origin"], quads["sides"] = corner, np.hstack([across, down])
        quads["box"], quads["tint"] = stamps["box"], stamps["tint"]
        quads["feet"] = np.where(self._stands, self._bounds[:, 3] - 0.3, _FLAT)
        self._reels = [
            _Reel(animation, rows)
            for number, animation in enumerate(collage.animations)
            if len(rows := np.flatnonzero(self._images == -1 - number))
        ]
        self._switched = [(it, np.array([it.stamps, it.cells], np.intp)) for it in collage.switched]
        self._is_shown = np.ones(len(stamps), bool)
        self.animate(0)

    def switch(self, states: States) -> NDArray[np.float32]:
        """Show the stamps that go with these layers. Returns the boxes of those that change."""
        before, self._is_shown = self._is_shown, np.ones_like(self._is_shown)
        for it, (stamps, cells) in self._switched:
            is_out = are_on(states.take(cells, mode="clip"), it.needs) != it.when_on
            self._is_shown[stamps[is_out & (stamps < len(before))]] = False
        return np.asarray(self._bounds[before != self._is_shown])

    def animate(self, seconds: float) -> NDArray[np.float32]:
        """Show each animated tile's frame at this time. Returns the boxes of those that change."""
        changed, now = [self._bounds[:0]], seconds * 1000
        for reel in (it for it in self._reels if not it.since <= now < it.until):
            frame, reel.until = reel.animation.frame_at(now)
            reel.since = now
            if frame != reel.frame:
                reel.frame = frame
                self._images[reel.rows], self._quads["box"][reel.rows] = frame.image, frame.box
                changed.append(self._bounds[reel.rows])
        return np.concatenate(changed)

    def draw(
        self, view: Box, box: Box, crispness: float = 1, bare: NDArray[np.bool_] | None = None
    ) -> None:
        """Draw the part of the collage in `box`.

        Flat tiles are skipped where `bare`, so roads show.
        """
        rows = touching(self._bounds, box)
        rows = rows[self._is_shown[rows]]
        if bare is not None:
            west, north, east, south = self._bounds[rows].T
            tiles = ((north + south) // 2).astype(int), ((west + east) // 2).astype(int)
            is_bare = bare.ravel()[np.ravel_multi_index(tiles, bare.shape, "clip")]
            rows = rows[self._stands[rows] | (east - west > 1.01) | ~is_bare]
        with blending(self._ctx):
            for run in np.split(rows, np.flatnonzero(np.diff(self._images[rows])) + 1):
                if len(run) and (texture := self._textures[self._images[run[0]]]):
                    quads = self._quads.take(run)
                    self._pass.draw(quads, {"atlas": texture}, view=view, crispness=crispness)

    def picture(self, frame: tuple[int, int, int, int]) -> Image.Image:
        """Render a box of the map's pixels at their own size, on transparency."""
        left, top, width, height = frame
        across, down = self._collage.tile_size
        picture = Image.new("RGBA", (width, height))
        size = min(width, _PIECE), min(height, _PIECE)
        target = self._ctx.framebuffer(color_attachments=[self._ctx.texture(size)])
        for y in range(top, top + height, _PIECE):
            for x in range(left, left + width, _PIECE):
                west, east = x / across, (x + size[0]) / across
                north, south = y / down, (y + size[1]) / down
                with target.activate():
                    target.clear(color=(0, 0, 0, 0))
                    self.draw((west, south, east, north), (west, north, east, south))
                piece = Image.frombytes("RGBa", size, target.read(components=4))
                picture.paste(piece.convert("RGBA"), (x - left, y - top))
        return picture

    def _texture(self, source: Source) -> Texture2D | None:
        file = Path(source.file)
        try:
            with opened_image(file, file if source.stored else file.parent, source.stored) as image:
                pixels = np.array(image.convert("RGBA"))
                if source.transparent_colour:
                    key = ImageColor.getrgb(source.transparent_colour)
                    pixels[(pixels[..., :3] == key[:3]).all(axis=2)] = 0
        except InputError as error:
            self.faults[source.file] = error
            return None
        premultiplied = Image.fromarray(pixels).convert("RGBa")
        return self._ctx.texture(premultiplied.size, data=premultiplied.tobytes())
