"""Every sprite of the world, by frame id. Pixels are read only when asked for."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.render.sprites.sheet_registry import sheet_registry, shipped_sheet
from game.render.sprites.sheets import SPRITES, Frame, PixelBox, Points, Sheet, read_sheet, stand_in

MIPMAP_LEVELS = 2
# Frames start on whole texels of the smallest mipmap and keep one apart, so none bleeds.
GUTTER = 2**MIPMAP_LEVELS
INTERFACE_CLIPS = ("portrait", "icon")  # Only `sheet_registry.frame_image` gives these.
STAND_IN = range(1)
_Ids = TypeVar("_Ids", int, NDArray[np.int32])


class _Piece(NamedTuple):
    sheet: Sheet
    box: PixelBox
    anchor: tuple[float, float]
    pixels_per_tile: float


class Atlas:
    """The index of all sprite frames, which needs no OpenGL.

    A frame id is a row of `bodies` and of `shadows`, which hold extents. A frame's body and its
    shadow are each a piece, with an id that `pieces_of` gives.
    """

    def __init__(self, folder: Path = SPRITES) -> None:
        self.missing: set[str] = set()  # Each "subject/clip" that was requested but not found.
        self._clips: dict[tuple[str, str], range] = {}
        self._overlays: dict[str, dict[int, int]] = defaultdict(dict)
        self._icons: dict[str, tuple[int, float, float, float]] = {}
        self._points: list[Points] = []
        self._pieces: list[_Piece | None] = []  # A frame's body, then its shadow.
        self._add("", stand_in())
        self.sheet_registry = sheet_registry()
        sheets = {
            path.stem: shipped_sheet(path.stem) if folder == SPRITES else read_sheet(path)
            for path in sorted(folder.glob("*.json"))
        }
        self._sheets = sheets | self.sheet_registry.of_mods
        for subject, sheet in self._sheets.items():
            self._add(subject, sheet)
        for (subject, name), (sheet, clip) in self.sheet_registry.lent.items():
            self._add(subject, sheet, {name: sheet.index.clips[clip]})
        self.piece_count = len(self._pieces)
        extents = _extents(self._pieces)
        self.bodies, self.shadows = extents[::2].copy(), extents[1::2].copy()
        self.casts_shadow = np.asarray(self.shadows.any(axis=1))
        self._extents = [tuple(extent) for extent in self.bodies.tolist()]

    def has(self, subject: str, name: str) -> bool:
        return (subject, name) in self._clips

    def clip(self, subject: str, name: str) -> range:
        """The ids of a clip's frames. Missing art gives the stand-in, and is added to `missing`."""
        if not (frames := self._clips.get((subject, name))):
            self.missing.add(f"{subject}/{name}")
        return frames or STAND_IN

    def icon(self, art: str) -> tuple[int, float, float, float]:
        """For subject/clip: its first frame, its longer side, and its middle from its anchor."""
        if not (icon := self._icons.get(art)):
            subject, _, name = art.partition("/")
            left, top, right, bottom = self.extent(frame := self.clip(subject, name).start)
            icon = frame, max(right - left, bottom - top), (left + right) / 2, (top + bottom) / 2
            if self.has(subject, name):
                self._icons[art] = icon
        return icon

    def decode(self, subject: str) -> None:
        """Decode a subject's sheet ahead of its first use. Safe to call from any thread."""
        if sheet := self._sheets.get(subject):
            sheet.decode()

    def overlays(self, kind: str, frames: NDArray[np.int32]) -> NDArray[np.int32]:
        """For each frame, the frame that is its overlay of this kind, or 0."""
        table, owners = np.zeros(len(self.bodies), np.int32), self._overlays[kind]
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
        """A frame's width and height, in tiles."""
        left, top, right, bottom = self.extent(frame)
        return right - left, bottom - top

    def mean_colour(self, frame: int) -> NDArray[np.float64]:
        piece = self._body(frame)
        total = np.asarray(piece.sheet.cut(piece.box).convert("RGBa")).sum(axis=(0, 1))
        return np.asarray(total[:3] * 255 / max(total[3], 1))

    def cell(self, piece_id: int) -> tuple[Image.Image, tuple[int, int]]:
        """A piece's premultiplied image in a clear gutter, and its size without the gutter."""
        piece = self._pieces[piece_id]
        assert piece
        cell = Image.new("RGBa", _cell_size(piece))
        cell.paste(piece.sheet.cut(piece.box).convert("RGBa"), (GUTTER, GUTTER))
        return cell, piece.box[2:]

    def _body(self, frame: int) -> _Piece:
        piece = self._pieces[2 * frame]
        assert piece
        return piece

    def _add(self, subject: str, sheet: Sheet, clips: dict[str, list[Frame]] | None = None) -> None:
        fine = sheet.index.pixels_per_tile
        coarse, thin = fine / sheet.index.shadow_scale, fine / sheet.index.coat_scale
        first_names: dict[int, str] = {}  # clips may share their frames
        for name, frames in (clips or sheet.index.clips).items():
            if name in INTERFACE_CLIPS and not clips:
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
                for kind, overlay in frame.coats.items():
                    self._overlays[kind][owner] = len(self._points)
                    self._points.append({})
                    self._pieces += _Piece(sheet, overlay.box, overlay.anchor, thin), None
            self._clips[subject, name] = ids


def pieces_of(frames: _Ids, *, shadows: bool = False) -> _Ids:
    return 2 * frames + shadows


def _cell_size(piece: _Piece) -> tuple[int, int]:
    width, height = (-(-side // GUTTER) * GUTTER + 2 * GUTTER for side in piece.box[2:])
    return width, height


def _extents(pieces: list[_Piece | None]) -> NDArray[np.float32]:
    """The extent of each piece in tiles, or zeros for an absent piece."""
    rows = np.array([(*it.box[2:], *it.anchor, it.pixels_per_tile) for it in pieces if it])
    sizes, anchors, scales = np.hsplit(rows, [2, 4])
    extents = np.zeros((len(pieces), 4), np.float32)
    # A clear pixel all round lets filtering soften the sprite's own edge.
    extents[list(map(bool, pieces))] = np.hstack([-anchors - 1, sizes - anchors + 1]) / scales
    return extents
