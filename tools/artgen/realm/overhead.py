"""The clips of the overhead map: bold little models, drawn large and then reduced."""

from dataclasses import replace
from functools import cache, partial

from tools.artgen.framing import Builder, draw
from tools.artgen.model import PIXELS_PER_TILE, Model
from tools.artgen.realm import camps, creatures, relief, strongholds, wilds
from tools.artgen.realm.sites import SITES
from tools.artgen.realm.winter import Winter
from tools.artgen.render import FIGURE, SUNLIT, Sprite, Style

_ENLARGED = 3
_SCENERY = replace(SUNLIT, painter=Winter(outline=1.6 * _ENLARGED, eaves=0.75, ledges=0.97, lip=0))
_FIGURE = replace(FIGURE, outline=2 * _ENLARGED)
_SITE_SPANS = {
    "city": 1.3,
    "fortress": 1.05,
    "great_fortress": 1.4,
    "palace": 1.1,
    "tower": 1.1,
    "hut": 0.75,
    "fountain": 0.75,
}
"""In squares. The others span 0.92."""


def _reduced(sprite: Sprite, *, raised: float) -> Sprite:
    """Its anchor moves up by `raised` squares, so that a tall thing sits in its square."""
    assert sprite.shadow
    east, south = (round(pixels / _ENLARGED) for pixels in sprite.anchor)
    anchor = (east, south - round(raised * PIXELS_PER_TILE))
    return Sprite(sprite.image.reduce(_ENLARGED), anchor, sprite.shadow.reduce(_ENLARGED))


def _token(build: Builder, span: float, style: Style = _SCENERY, *, seed: int = 0) -> Sprite:
    """The model, scaled so that its longer side is `span` squares."""
    trial_scale = 12
    sketch = replace(style, painter=None, outline=0, shadow=False)
    trial = draw(build, sketch, pixels_per_tile=trial_scale, seed=seed)
    left, top, right, bottom = trial.image.getbbox() or (0, 0, 1, 1)
    squares_per_pixel = span / max(right - left, bottom - top)
    scale = squares_per_pixel * trial_scale * PIXELS_PER_TILE * _ENLARGED
    middle = (trial.anchor[1] - (top + bottom) / 2) * squares_per_pixel
    sprite = draw(build, style, pixels_per_tile=scale, seed=seed)
    return _reduced(sprite, raised=max(middle - 0.06, 0))


def _land(land: relief.Relief, scale: float, *, raised: float) -> Sprite:
    pixels = PIXELS_PER_TILE * _ENLARGED * scale
    sprite = relief.picture(land, tilt=SUNLIT.tilt, pixels_per_square=pixels, rim=1.4 * _ENLARGED)
    return _reduced(sprite, raised=raised)


def _stout_tower(model: Model) -> None:
    with model.at(scale=(1.25, 1.25, 1)):
        strongholds.tower(model, height=3.1)


@cache
def map_clips() -> dict[str, list[Sprite]]:
    ice = partial(wilds.wastes, count=8, half_width=1.9, stout=1.35)
    clips = {
        "mountains": [_land(relief.massif(n, fine=False), 0.92, raised=0.16) for n in range(4)],
        "hills": [_land(relief.down(n, fine=False), 0.88, raised=0.08) for n in range(3)],
        "forest": [_token(wilds.copse, 1.05, seed=seed) for seed in range(4)],
        "wastes": [_token(ice, 1.08, seed=seed) for seed in range(3)],
        "item": [_token(creatures.sword_in_cairn, 0.85, _FIGURE)],
        "outpost": [_token(camps.outpost, 0.95)],
    }
    for name, site in SITES.items():
        build = _stout_tower if name == "tower" else site.build
        clips[name] = [_token(build, _SITE_SPANS.get(name, 0.92))]
    for name, members in creatures.GROUPS.items():
        leader, _, yaw, _ = members[0]
        alone = partial(creatures.group, members=[(leader, (0, 0), yaw, 1)])
        clips[name] = [_token(alone, 1 if name == "dragons" else 0.82, _FIGURE)]
    return clips
