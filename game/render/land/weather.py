"""Falling snow and leaves. Each particle is a function of time and place, so no state is kept."""

import numpy as np

from game.render.kingdom.stage import Stage
from game.render.land.climates import Climate
from game.render.sprites.rows import new_sprites

_FALL_SECONDS = 5.0
_HEIGHT, _DRIFT = 3.5, 1.8  # Tiles.
_OVER_EVERYTHING = 1000.0
_MOST = 700  # With more in view, each would be too small to see.


def show_weather(stage: Stage, climate: Climate) -> None:
    """Draw one repeatedly falling particle in each cell of a grid that is fixed to the land."""
    if stage.plain or stage.far or not climate.falling:
        return
    gap, (west, north, east, south) = climate.falling_gap, stage.view
    columns = np.arange((west - _DRIFT) // gap, east / gap)
    rows = np.arange(north // gap, (south + _HEIGHT) / gap)
    if len(columns) * len(rows) > _MOST:
        return
    x, y = (side.ravel() for side in np.meshgrid(columns, rows))
    luck = np.sin(x * 12.9898 + y * 78.233) * 43758.5453 % 1
    falls, age = np.divmod(stage.seconds / _FALL_SECONDS + luck, 1)
    sway = np.sin(age * 9 + luck * 40)
    sprites = new_sprites(len(x))
    sprites["frame"] = stage.atlas.clip("props", climate.falling).start
    sprites["position"][:, 0] = (x + (luck * 17 + falls * 0.618) % 1) * gap
    sprites["position"][:, 0] += age * _DRIFT + sway * 0.2
    sprites["position"][:, 1] = (y + (luck * 31 + falls * 0.41) % 1) * gap
    sprites["lift"] = (1 - age) * _HEIGHT
    sprites["rotation"] = sway
    sprites["scale"] = 0.7 + luck * 7 % 0.6
    sprites["tint"][:, 3] = 255 * np.minimum(np.minimum(age, 1 - age) * 7, 1)
    sprites["sort_bias"] = _OVER_EVERYTHING
    stage.world.extend(sprites)
