"""An image stored as compressed squares, so that any part of it is quick to extract."""

from itertools import product

import zstandard
from PIL import Image

_SIDE = 128


class PackedImage:
    def __init__(self, image: Image.Image) -> None:
        image = image if image.mode == "P" else image.convert("RGBA")
        self._blank = image.crop((0, 0, 1, 1))  # Cropping keeps the palette.
        compress = zstandard.ZstdCompressor(level=1).compress
        self._squares = {
            # A copy, since what `compress` returns holds on to room for the worst case.
            (x, y): bytearray(compress(image.crop((x, y, x + _SIDE, y + _SIDE)).tobytes()))
            for x, y in product(range(0, image.width, _SIDE), range(0, image.height, _SIDE))
        }

    def cut(self, left: int, top: int, width: int, height: int) -> Image.Image:
        """Extract a box of the image, in RGBA."""
        part = self._blank.resize((width, height))
        columns = range(left - left % _SIDE, left + width, _SIDE)
        for x, y in product(columns, range(top - top % _SIDE, top + height, _SIDE)):
            if packed := self._squares.get((x, y)):
                square = Image.frombytes(part.mode, (_SIDE, _SIDE), zstandard.decompress(packed))
                part.paste(square, (x - left, y - top))
        return part.convert("RGBA")
