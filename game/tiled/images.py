"""Opens the images that maps and mods refer to."""

import base64
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image

from game import limits
from game.errors import InputError

_FORMATS = "PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA", "TIFF", "PPM"


@contextmanager
def opened_image(path: Path, named_in: Path, stored: str = "") -> Iterator[Image.Image]:
    """Open an image lazily, reading only its header at first. `stored` is embedded base64 data."""
    what = "an image that is stored in it" if stored else f"the image {path}"
    too_large = InputError(
        named_in,
        f"{what} is too large: it may have {limits.IMAGE_SIDE:,} pixels a side, "
        f"and {limits.IMAGE_PIXELS:,} in all; "
        "cut it up or scale it down",
    )
    try:
        if not stored:
            limits.check_file(path)
        file = BytesIO(base64.b64decode(stored)) if stored else path
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            is_vast = image.width * image.height > limits.IMAGE_PIXELS
            if is_vast or max(image.size) > limits.IMAGE_SIDE:
                raise too_large
            yield image
    except FileNotFoundError:
        raise InputError(named_in, f"{what} is missing; restore it, or correct its name") from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(named_in, f"{what} cannot be read") from error
