"""The program's icon: the interface's crown, rendered large."""

from PIL import Image, ImageOps

from tools.artgen import gear
from tools.artgen.icons import icon

_SIDE = 512


def draw_icon() -> Image.Image:
    """A square picture, from which PyInstaller makes Windows' .ico and macOS's .icns."""
    return ImageOps.pad(icon(gear.crown, _SIDE).image, (_SIDE, _SIDE))
