"""Busts of the realm's lords."""

from dataclasses import replace
from functools import partial

from PIL import Image

from tools.artgen.figures.body import Figure, build_figure
from tools.artgen.figures.poses import Hand, Pose
from tools.artgen.framing import centred, draw
from tools.artgen.model import Model
from tools.artgen.realm import folk
from tools.artgen.render import Sprite, Style

SIZE = 192
STYLE = Style(tilt=6, brighten=0.07, outline=2.6, shadow=False)
_SITTING = Pose(right=Hand((-0.3, -0.02, 0)), left=Hand((0.3, -0.02, 0)), nod=5)
_PIXELS_PER_TILE = 220
_CHEST = 0.46  # tiles below the face at which the bust is cut
_LEAST_SPAN = 0.9


def _sitter(model: Model, figure: Figure) -> None:
    """Sunk to the waist, and of one size whatever its people."""
    bare = replace(figure, right_hand=None, left_hand=None, size=1, head_size=0.92, hat_room=0)
    with model.at((0, 0, -0.43 * figure.leg_length), yaw=-16):
        build_figure(model, bare, _SITTING)


def _bust(figure: Figure) -> Sprite:
    sprite = draw(partial(_sitter, figure=figure), STYLE, pixels_per_tile=_PIXELS_PER_TILE)
    east, south = sprite.points["face"][0]
    middle = sprite.anchor[0] + round(east * _PIXELS_PER_TILE)
    bottom = sprite.anchor[1] + round((south + _CHEST) * _PIXELS_PER_TILE)
    left, top, right, _ = (
        sprite.image.crop((0, 0, sprite.image.width, bottom)).getbbox() or (0,) * 4
    )
    reach = max(
        middle - left, right - middle, (bottom - top) / 2, _LEAST_SPAN * _PIXELS_PER_TILE / 2
    )
    half = int(reach) + 2
    square = sprite.image.crop((middle - half, bottom - 2 * half, middle + half, bottom))
    return centred(square.resize((SIZE, SIZE), Image.Resampling.LANCZOS))


def face_clips() -> dict[str, list[Sprite]]:
    clips = {name: [_bust(figure)] for name, figure in folk.PRINCIPALS.items()}
    for name, people in folk.PEOPLES.items():
        clips[name] = [_bust(people(variant)) for variant in range(folk.VARIANTS)]
    return clips
