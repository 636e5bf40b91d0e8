"""The images that maps and mods name."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from game import limits
from game.errors import InputError

_FORMATS = "PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA", "TIFF", "PPM"


@contextmanager
def opened_image(path: Path, named_in: Path) -> Iterator[Image.Image]:
    """Only its header is read, until its pixels are asked for."""
    too_large = InputError(
        named_in,
        f"the image {path} is too large: it may have {limits.IMAGE_SIDE:,} pixels a side, "
        f"and {limits.IMAGE_PIXELS:,} in all",
    )
    try:
        limits.check_file(path)
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            is_vast = image.width * image.height > limits.IMAGE_PIXELS
            if is_vast or max(image.size) > limits.IMAGE_SIDE:
                raise too_large
            yield image
    except FileNotFoundError:
        raise InputError(named_in, f"the image {path} is missing") from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(named_in, f"the image {path} cannot be read") from error
