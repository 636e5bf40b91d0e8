"""Where every sprite of the world lies on one texture. Pixels are read only when asked for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.errors import InputError
from game.render.sheets import SPRITES, PixelBox, Points, Sheet, read_sheet, stand_in
from game.render.wardrobe import wardrobe

WIDTH = 4096
MAX_HEIGHT = 16384
MIPMAP_LEVELS = 2
# Frames start on whole texels of the smallest mipmap and keep one apart, so none bleeds.
GUTTER = 2**MIPMAP_LEVELS
INTERFACE_CLIPS = ("portrait", "icon")  # Only `wardrobe.frame_image` gives these.
STAND_IN = range(1)

# Both are left, top, right and bottom: `extent` in tiles from the anchor, `uv` on the atlas.
CUTOUT = np.dtype([("extent", "f4", 4), ("uv", "f4", 4)])


class _Piece(NamedTuple):
    sheet: Sheet
    box: PixelBox
    anchor: tuple[float, float]
    pixels_per_tile: float


class Atlas:
    """Needs no OpenGL. A frame id is a row of `bodies` and of `shadows`."""

    def __init__(self, folder: Path = SPRITES) -> None:
        self.missing: set[str] = set()  # Each "subject/clip" that was asked for in vain.
        self._clips: dict[tuple[str, str], range] = {}
        self._coats: dict[str, dict[int, int]] = defaultdict(dict)
        self._points: list[Points] = []
        self._pieces: list[_Piece | None] = []  # A frame's body, then its shadow.
        self._add("", stand_in())
        self.wardrobe = wardrobe()
        sheets = {path.stem: read_sheet(path) for path in sorted(folder.glob("*.json"))}
        self._sheets = sheets | self.wardrobe.of_mods
        for subject, sheet in self._sheets.items():
            self._add(subject, sheet)
        self._places, self.height = _shelve(self._pieces, folder)
        cutouts = _cutouts(self._pieces, self._places, self.height)
        self.bodies, self.shadows = cutouts[::2].copy(), cutouts[1::2].copy()
        self._extents = [tuple(extent) for extent in self.bodies["extent"].tolist()]

    def has(self, subject: str, name: str) -> bool:
        return (subject, name) in self._clips

    def clip(self, subject: str, name: str) -> range:
        """The ids of a clip's frames. Art that is not there gives the stand-in, and is noted."""
        if not self.has(subject, name):
            self.missing.add(f"{subject}/{name}")
        return self._clips.get((subject, name), STAND_IN)

    def decode(self, subjects: Iterable[str]) -> None:
        """Before they are needed. Any thread may do this."""
        for subject in self._sheets.keys() & subjects:
            self._sheets[subject].image.load()

    def coats(self, kind: str, frames: NDArray[np.int32]) -> NDArray[np.int32]:
        """For each frame, the frame that is its coat of this kind, or 0."""
        table, owners = np.zeros(len(self.bodies), np.int32), self._coats[kind]
        table[list(owners)] = list(owners.values())
        return table[frames]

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
        sheet, (x, y, width, height), anchor, scale = self._body(frame)
        across, down = int(anchor[0] + east * scale), int(anchor[1] + south * scale)
        if not (0 <= across < width and 0 <= down < height):
            return False
        return bool(np.asarray(sheet.cut((x + across, y + down, 1, 1)))[0, 0, 3] > 127)

    def size(self, frame: int) -> tuple[float, float]:
        """In tiles."""
        left, top, right, bottom = self.extent(frame)
        return right - left, bottom - top

    def mean_colour(self, frame: int) -> NDArray[np.float64]:
        piece = self._body(frame)
        total = np.asarray(piece.sheet.cut(piece.box).convert("RGBa")).sum(axis=(0, 1))
        return np.asarray(total[:3] * 255 / max(total[3], 1))

    def cells(self, frame: int) -> Iterator[tuple[int, int, Image.Image]]:
        """A frame's body and shadow: each one's corner on the atlas, and its pixels.

        They are premultiplied, and come with the clear gutter round them.
        """
        for index in (2 * frame, 2 * frame + 1):
            if piece := self._pieces[index]:
                width, height = (_with_gutter(side) + GUTTER for side in piece.box[2:])
                cell = Image.new("RGBa", (width, height))
                cell.paste(piece.sheet.cut(piece.box).convert("RGBa"), (GUTTER, GUTTER))
                left, top = self._places[index]
                yield left - GUTTER, top - GUTTER, cell

    def _body(self, frame: int) -> _Piece:
        piece = self._pieces[2 * frame]
        assert piece
        return piece

    def _add(self, subject: str, sheet: Sheet) -> None:
        fine = sheet.index.pixels_per_tile
        coarse, thin = fine / sheet.index.shadow_scale, fine / sheet.index.coat_scale
        first_names: dict[int, str] = {}  # clips may share their frames
        for name, frames in sheet.index.clips.items():
            if name in INTERFACE_CLIPS:
                continue
            if (first := first_names.setdefault(id(frames), name)) != name:
                self._clips[subject, name] = self._clips[subject, first]
                continue
            ids = range(len(self._points), len(self._points) + len(frames))
            for frame in frames:
                box = frame.shadow_box
                shadow = _Piece(sheet, box, frame.shadow_anchor, coarse) if box else None
                self._points.append(frame.points)
                self._pieces += _Piece(sheet, frame.box, frame.anchor, fine), shadow
            for owner, frame in zip(ids, frames, strict=True):
                for kind, coat in frame.coats.items():
                    self._coats[kind][owner] = len(self._points)
                    self._points.append({})
                    self._pieces += _Piece(sheet, coat.box, coat.anchor, thin), None
            self._clips[subject, name] = ids


def _with_gutter(side: int) -> int:
    return int(-(-side // GUTTER) * GUTTER + GUTTER)


def _shelve(pieces: list[_Piece | None], folder: Path) -> tuple[dict[int, tuple[int, int]], int]:
    """Lay the pieces on shelves, tallest first. Gives each one's corner, and the height used."""
    sizes = {index: piece.box[2:] for index, piece in enumerate(pieces) if piece}
    places = {}
    left = top = bottom = GUTTER
    for index, size in sorted(sizes.items(), key=lambda item: -item[1][1]):
        width, height = map(_with_gutter, size)
        if left + width > WIDTH:
            left, top = GUTTER, bottom
        places[index] = left, top
        left, bottom = left + width, max(bottom, top + height)
        if left > WIDTH or bottom > MAX_HEIGHT:
            raise InputError(folder, f"the sprites do not fit in {WIDTH} × {MAX_HEIGHT} pixels")
    return places, bottom


def _cutouts(
    pieces: list[_Piece | None], places: dict[int, tuple[int, int]], height: int
) -> NDArray[np.void]:
    """An absent piece gets a cutout of no size."""
    present = [(index, piece) for index, piece in enumerate(pieces) if piece]
    rows = np.array(
        [(*places[index], *it.box[2:], *it.anchor, it.pixels_per_tile) for index, it in present]
    )
    corners, sizes, anchors, scales = np.hsplit(rows, [2, 4, 6])
    # A clear pixel all round lets filtering soften the sprite's own edge.
    boxes = np.hstack([corners - 1, corners + sizes + 1])
    cutouts, indices = np.zeros(len(pieces), CUTOUT), [index for index, _ in present]
    cutouts["extent"][indices] = (boxes - np.tile(corners + anchors, 2)) / scales
    cutouts["uv"][indices] = boxes / ((WIDTH, height) * 2)
    return cutouts
