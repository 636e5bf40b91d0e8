"""The light over the land at each hour of a lord's day. Needs no OpenGL."""

import math
from dataclasses import dataclass

import numpy as np

NIGHT = 1.25
"""The value of `hour` at full night. It is 0 at dawn and 1 at nightfall."""

Colour = tuple[float, ...]

# For each hour, the colours of the zenith, the haze, the light and the glow about the sun.
_SKIES = {
    0.0: ((0.18, 0.36, 0.74), (0.97, 0.84, 0.8), (1.02, 0.96, 0.95), (1, 0.6, 0.3)),
    0.22: ((0.2, 0.44, 0.82), (0.86, 0.88, 0.95), (1.02, 1, 0.97), (0.8, 0.7, 0.5)),
    0.55: ((0.17, 0.43, 0.85), (0.78, 0.88, 0.98), (1.02, 1.01, 1), (0.6, 0.6, 0.5)),
    0.82: ((0.22, 0.36, 0.7), (0.98, 0.84, 0.7), (1.04, 0.93, 0.82), (1, 0.62, 0.25)),
    1.0: ((0.17, 0.17, 0.42), (0.9, 0.53, 0.48), (0.84, 0.68, 0.74), (1, 0.42, 0.2)),
    NIGHT: ((0.02, 0.035, 0.12), (0.1, 0.16, 0.3), (0.36, 0.45, 0.66), (0.2, 0.26, 0.36)),
}
_MIST = np.array([0.78, 0.78, 0.92])


@dataclass(frozen=True)
class Hour:
    zenith: Colour
    haze: Colour
    light: Colour
    glow: Colour
    sun: Colour
    """The direction of the sun, or at night the moon: east, south and up."""
    night: float


def light_at(hour: float, mist: float) -> Hour:
    """The sky's colours and light at an hour. `mist` is 1 for a lord who stands in mist."""
    channels = np.reshape([*_SKIES.values()], (len(_SKIES), -1)).T
    zenith, haze, light, glow = np.reshape(
        [np.interp(hour, [*_SKIES], it) for it in channels], (4, 3)
    )
    zenith, haze = (it + (_MIST * light.mean() - it) * mist * 0.7 for it in (zenith, haze))
    night = float(np.interp(hour, (1, NIGHT), (0, 1)))
    bearing = math.radians(np.interp(hour, (0, 1, NIGHT), (105, 255, 215)))
    rise = 0.07 + 0.3 * math.sin(min(hour, 1) * math.pi) + 0.25 * night
    sun = math.sin(bearing) * math.cos(rise), -math.cos(bearing) * math.cos(rise), math.sin(rise)
    return Hour((*zenith,), (*haze,), (*light,), (*glow,), sun, night * (1 - mist))
