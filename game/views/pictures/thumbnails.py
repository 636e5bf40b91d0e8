"""The small picture that a save carries."""

import base64
import io

from PIL import Image, ImageOps

SIZE = 224, 126


def thumbnail(view: Image.Image) -> str:
    packed = io.BytesIO()
    ImageOps.fit(view, SIZE).save(packed, "JPEG", quality=80)
    return base64.b64encode(packed.getvalue()).decode()


def unpack(picture: str) -> Image.Image | None:
    """Decodes a save's thumbnail. Returns None if it is missing or damaged."""
    try:
        image = Image.open(io.BytesIO(base64.b64decode(picture)), formats=["JPEG"])
        return image.convert("RGBA") if image.size == SIZE else None
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
