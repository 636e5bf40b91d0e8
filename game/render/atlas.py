"""Every sprite of the world on one image, with a table of where each frame is."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.errors import InputError
from game.render.sheets import SPRITES, PixelBox, Points, Sheet, read_sheet, stand_in

WIDTH = 4096
MAX_HEIGHT = 16384
MIPMAP_LEVELS = 2
# Frames start on whole texels of the smallest mipmap and keep one apart, so none bleeds.
GUTTER = 2**MIPMAP_LEVELS
INTERFACE_CLIPS = ("portrait", "icon")  # Only `sheets.frame_image` gives these.
STAND_IN = range(1)

# Both are left, top, right and bottom: `extent` in tiles from the anchor, `uv` on the atlas.
CUTOUT = np.dtype([("extent", "f4", 4), ("uv", "f4", 4)])


@dataclass(frozen=True)
class _Piece:
    image: Image.Image
    anchor: tuple[float, float]
    pixels_per_tile: float


class Atlas:
    """Needs no OpenGL. A frame id is a row of `bodies` and of `shadows`."""

    def __init__(self, folder: Path = SPRITES) -> None:
        self.missing: set[str] = set()  # Each "subject/clip" that was asked for in vain.
        self._clips: dict[tuple[str, str], range] = {}
        self._points: list[Points] = []
        self._pieces: list[_Piece | None] = []  # A frame's body, then its shadow.
        self._add("", stand_in())
        for path in sorted(folder.glob("*.json")):
            self._add(path.stem, read_sheet(path))
        self.image, cutouts = _pack(self._pieces, folder)  # Premultiplied.
        self._pieces.clear()
        self.bodies, self.shadows = cutouts[::2].copy(), cutouts[1::2].copy()
        self._extents = [tuple(extent) for extent in self.bodies["extent"].tolist()]

    def has(self, subject: str, name: str) -> bool:
        return (subject, name) in self._clips

    def clip(self, subject: str, name: str) -> range:
        """The ids of a clip's frames. Art that is not there gives the stand-in, and is noted."""
        if not self.has(subject, name):
            self.missing.add(f"{subject}/{name}")
        return self._clips.get((subject, name), STAND_IN)

    def clip_names(self, subject: str) -> list[str]:
        return [name for owner, name in self._clips if owner == subject]

    def points(self, frame: int) -> Points:
        """Named spots on a frame, such as `smoke`, in tiles east and south of its anchor."""
        return self._points[frame]

    def extent(self, frame: int) -> tuple[float, float, float, float]:
        """A frame's left, top, right and bottom, in tiles east and south of its anchor."""
        return self._extents[frame]

    def covers(self, frame: int, east: float, south: float) -> bool:
        """Whether a frame is solid at a place, in tiles from its anchor."""
        left, top, right, bottom = self.extent(frame)
        if not (left < east < right and top < south < bottom):
            return False
        start, end = self.bodies["uv"][frame].reshape(2, 2) * self.image.size
        share = (east - left) / (right - left), (south - top) / (bottom - top)
        x, y = (start + (end - start) * share).astype(int).tolist()
        return bool(np.asarray(self.image.getpixel((x, y)))[3] > 127)

    def size(self, frame: int) -> tuple[float, float]:
        """In tiles."""
        left, top, right, bottom = self.extent(frame)
        return right - left, bottom - top

    def mean_colour(self, frame: int) -> NDArray[np.float64]:
        box = np.round(self.bodies["uv"][frame] * np.tile(self.image.size, 2)).tolist()
        total = np.asarray(self.image.crop(box)).sum(axis=(0, 1))
        return np.asarray(total[:3] * 255 / max(total[3], 1))

    def _add(self, subject: str, sheet: Sheet) -> None:
        fine = sheet.index.pixels_per_tile
        coarse = fine / sheet.index.shadow_scale

        def piece(box: PixelBox | None, anchor: tuple[float, float], scale: float) -> _Piece | None:
            return _Piece(sheet.cut(box), anchor, scale) if box else None

        for name, frames in sheet.index.clips.items():
            if name in INTERFACE_CLIPS:
                continue
            first = len(self._pieces) // 2
            self._clips[subject, name] = range(first, first + len(frames))
            for frame in frames:
                self._points.append(frame.points)
                self._pieces.append(piece(frame.box, frame.anchor, fine))
                self._pieces.append(piece(frame.shadow_box, frame.shadow_anchor, coarse))


def _pack(pieces: list[_Piece | None], folder: Path) -> tuple[Image.Image, NDArray[np.void]]:
    """Lay the pieces on shelves, tallest first. An absent piece gets a cutout of no size."""
    present = {index: piece for index, piece in enumerate(pieces) if piece}
    places = {}
    left = top = bottom = GUTTER
    for index, piece in sorted(present.items(), key=lambda item: -item[1].image.height):
        width, height = (-(-side // GUTTER) * GUTTER + GUTTER for side in piece.image.size)
        if left + width > WIDTH:
            left, top = GUTTER, bottom
        places[index] = left, top
        left, bottom = left + width, max(bottom, top + height)
        if left > WIDTH or bottom > MAX_HEIGHT:
            raise InputError(folder, f"the sprites do not fit in {WIDTH} × {MAX_HEIGHT} pixels")

    image = Image.new("RGBa", (WIDTH, bottom))
    boxes, anchors = np.zeros((2, len(pieces), 4))
    scales = np.ones((len(pieces), 1))
    for index, (left, top) in places.items():
        piece = present[index]
        image.paste(piece.image.convert("RGBa"), (left, top))
        # A clear pixel all round lets filtering soften the sprite's own edge.
        boxes[index] = left - 1, top - 1, left + piece.image.width + 1, top + piece.image.height + 1
        anchors[index] = (left + piece.anchor[0], top + piece.anchor[1]) * 2
        scales[index] = piece.pixels_per_tile
    cutouts = np.zeros(len(pieces), CUTOUT)
    cutouts["extent"] = (boxes - anchors) / scales
    cutouts["uv"] = boxes / np.tile(image.size, 2)
    return image, cutouts
