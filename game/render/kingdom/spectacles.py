"""Draws a spell's `spectacle`. It is a function of time alone, so there is nothing to keep."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.content.definitions.magic import Spell
from game.content.definitions.spectacles import Drift, Mote, Swarm
from game.content.geometry import Point
from game.render.kingdom.stage import Stage
from game.render.palette import faded, from_hex

SECONDS = 2.0  # How long a spell that works once is seen.
_LEAST_RADIUS = 2.0
_PROPS = Mote.COIN, Mote.FLAME, Mote.LEAF, Mote.LIGHTNING, Mote.PUFF
_FRAMES_PER_SECOND = 12
_HOVER_HEIGHT = 4.6  # Clear of the icon that floats up from a casting.
_GOLDEN_ANGLE = 2.4


class _Pose(NamedTuple):
    angle: float
    reach: float  # As a share of the radius.
    lift: float = 0.0
    size: float = 1.0
    opacity: float = 1.0
    heading: float = 0.0


def show_cast(spell: Spell, at: Point, stage: Stage, age: float) -> None:
    show_spectacle(stage, spell, at, age * SECONDS, min(age * 10, (1 - age) * 4, 1))


def show_spectacle(stage: Stage, spell: Spell, at: Point, seconds: float, opacity: float) -> None:
    if stage.far or stage.plain:
        return
    radius = max(_LEAST_RADIUS, *(it.radius for it in spell.effects))
    for swarm in spell.spectacle:
        _show_swarm(stage, swarm, _art(spell, swarm.of), at, radius, seconds, opacity)


def _art(spell: Spell, mote: Mote) -> str:
    if mote is Mote.ICON:
        return f"icons/{spell.art}"
    return f"{'props' if mote in _PROPS else 'motes'}/{mote.value}"


def _show_swarm(
    stage: Stage, swarm: Swarm, art: str, at: Point, radius: float, seconds: float, opacity: float
) -> None:
    frames, colour = stage.atlas.clip(*art.split("/", 1)), from_hex(swarm.colour)
    first, side, east, south = stage.atlas.icon(art)
    if swarm.drift in (Drift.SPROUT, Drift.STRIKE):
        south = stage.atlas.extent(first)[3]
    for index in range(swarm.count):
        pose = _DRIFTS[swarm.drift](index, (index + 0.5) / swarm.count, seconds)
        scale, reach = max(swarm.size * pose.size, 0.01) / side, pose.reach * radius
        x, y = at[0] + math.cos(pose.angle) * reach, at[1] + math.sin(pose.angle) * reach
        stage.signs.sprites.add(
            frames[(int(seconds * _FRAMES_PER_SECOND) + index) % len(frames)],
            (x - east * scale, y - south * scale - pose.lift),
            scale=scale,
            tint=faded(colour, opacity * min(pose.opacity, 1)),
            rotation=pose.heading if swarm.of is Mote.GUST else 0,
        )


def _scattered(index: int, share: float) -> tuple[float, float]:
    """An angle and a reach that spread a swarm evenly over a disc."""
    return index * _GOLDEN_ANGLE, 0.9 * math.sqrt(share)


def _age(index: int, turns: float) -> float:
    return (turns + index * 0.37) % 1


def _rest(index: int, share: float, seconds: float) -> _Pose:
    return _Pose(0, 0, size=1 + 0.02 * math.sin(seconds * 5))


def _hover(index: int, share: float, seconds: float) -> _Pose:
    sway = 0.04 * math.sin(seconds * 3) + share - 0.5
    return _Pose(0, sway, lift=_HOVER_HEIGHT + 0.1 * math.sin(seconds * 2), opacity=0.92)


def _rise(index: int, share: float, seconds: float) -> _Pose:
    age = _age(index, seconds * 0.6)
    return _Pose(*_scattered(index, share), 2 * age, 0.6 + 0.4 * age, 2 * math.sin(age * math.pi))


def _fall(index: int, share: float, seconds: float) -> _Pose:
    age = _age(index, seconds * 0.9)
    return _Pose(*_scattered(index, share), 3 * (1 - age**2), opacity=3 * math.sin(age * math.pi))


def _burst(index: int, share: float, seconds: float) -> _Pose:
    age, angle = (seconds * 0.9 + index % 2 / 2) % 1, share * math.tau
    return _Pose(angle, age**0.7, 0.4, 0.6 + 0.4 * age, 3 * math.sin(age * math.pi), angle)


def _close(index: int, share: float, seconds: float) -> _Pose:
    age, angle = seconds % 1, share * math.tau
    return _Pose(angle, 1.3 - age, opacity=3 * math.sin(age * math.pi), heading=angle + math.pi)


def _whirl(index: int, share: float, seconds: float) -> _Pose:
    angle, reach = _scattered(index, 0.25 + 0.75 * share)
    angle += seconds * (2.6 - reach * 1.4)
    return _Pose(angle, reach, 0.6, opacity=0.85, heading=angle + math.pi / 2)


def _sprout(index: int, share: float, seconds: float) -> _Pose:
    return _Pose(*_scattered(index, share), size=min(max(seconds * 3 - share * 1.5, 0), 1))


def _strike(index: int, share: float, seconds: float) -> _Pose:
    turn, age = divmod(seconds * 1.5 + share, 1)
    angle = (index + turn * 7) * _GOLDEN_ANGLE
    return _Pose(angle, 0.9 * math.sqrt((share + turn * 0.41) % 1), opacity=max(2 - 3.5 * age, 0))


_DRIFTS: dict[Drift, Callable[[int, float, float], _Pose]] = {
    Drift.REST: _rest,
    Drift.HOVER: _hover,
    Drift.RISE: _rise,
    Drift.FALL: _fall,
    Drift.BURST: _burst,
    Drift.CLOSE: _close,
    Drift.WHIRL: _whirl,
    Drift.SPROUT: _sprout,
    Drift.STRIKE: _strike,
}
