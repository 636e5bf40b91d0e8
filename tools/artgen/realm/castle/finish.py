"""How every part of the castle's picture is rendered, so that they all match."""

from dataclasses import replace

from PIL import Image

from tools.artgen.framing import Builder, draw
from tools.artgen.realm.castle import layout
from tools.artgen.realm.winter import Winter
from tools.artgen.render import Sprite, Style

STYLE = Style(
    tilt=layout.TILT,
    wobble=0.03,
    brighten=0.06,
    painter=Winter(outline=1.1, eaves=0.56, ledges=0.76, lip=0.02),
)
_SHADOW = (0x30, 0x38, 0x84)
_SHADOW_STEP = 12  # of 255: few shades leave the palette to the roofs


def drawn(build: Builder, *, seed: int = 0, style: Style = STYLE) -> Sprite:
    """With its shadow painted in."""
    sprite = draw(build, style, pixels_per_tile=layout.PIXELS_PER_TILE, seed=seed)
    assert sprite.shadow
    darkness = sprite.shadow.getchannel("A")
    image = Image.new("RGBA", darkness.size, _SHADOW)
    image.putalpha(darkness.point(lambda alpha: round(alpha * 0.72 / _SHADOW_STEP) * _SHADOW_STEP))
    image.alpha_composite(sprite.image)
    return replace(sprite, image=image, shadow=None, points={})
