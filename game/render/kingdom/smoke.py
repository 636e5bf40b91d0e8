"""Smoke, fire and coins. Each is a function of time alone, so there are no particles to keep."""

import math

from game.content.geometry import Point
from game.render.kingdom.stage import Stage
from game.render.palette import WHITE, Rgb, faded

_HEARTH = 244, 240, 236
_SOOT = 58, 52, 66
_DUST = 222, 200, 160
_PUFFS = 5
_PUFF_SECONDS = 3.4
_FLAME_FRAMES_PER_SECOND = 12


def plume(
    stage: Stage, foot: Point, height: float, *, seed: int, sooty: bool = False, opacity: float = 1
) -> None:
    """Puffs that rise from `height` above a place, and drift east."""
    puff = stage.atlas.clip("props", "puff").start
    colour, size = (_SOOT, 1.5) if sooty else (_HEARTH, 1.0)
    for index in range(_PUFFS):
        age = (stage.seconds / _PUFF_SECONDS + index / _PUFFS + seed * 0.37) % 1
        drift = 0.55 * age**2 + 0.06 * age * math.sin(age * 7 + index * 2.4)
        stage.world.add(
            puff,
            (foot[0] + drift * size, foot[1]),
            lift=height + 1.35 * age * size,
            scale=(0.36 + 0.85 * age) * size,
            tint=faded(colour, min(age * 9, 1) * (1 - age) * 0.85 * opacity),
        )


def fire(stage: Stage, foot: Point, height: float, *, seed: int) -> None:
    frames = stage.atlas.clip("props", "flame")
    plume(stage, foot, height + 0.6, seed=seed, sooty=True)
    frame = frames[int(stage.seconds * _FLAME_FRAMES_PER_SECOND + seed * 3) % len(frames)]
    stage.world.add(frame, foot, lift=height, scale=1.0 + seed % 3 * 0.15, glows=True)


def dust(stage: Stage, centre: Point, radius: float, age: float) -> None:
    """A cloud that bursts outwards and thins as `age` goes from 0 to 1."""
    puff = stage.atlas.clip("props", "puff").start
    spread, tint = radius * (1.1 - 0.6 * (1 - age) ** 3), faded(_DUST, 0.9 * (1 - age))
    for index in range(10):
        angle = index * math.tau / 10
        at = centre[0] + math.cos(angle) * spread, centre[1] + math.sin(angle) * spread * 0.7
        size = radius * (0.55 + 0.4 * age + 0.12 * (index % 3))
        stage.world.add(puff, at, scale=size, tint=tint, lift=0.2 + 0.5 * age)


def blaze(stage: Stage, centre: Point, radius: float, age: float) -> None:
    """Flames that leap up in a ring and die down as `age` goes from 0 to 1."""
    frames, size = stage.atlas.clip("props", "flame"), 1.3 * math.sin(age**0.6 * math.pi)
    for index in range(7):
        angle, spread = index * math.tau / 6 + centre[0], radius * (0.4 + 0.6 * age) * bool(index)
        at = centre[0] + math.cos(angle) * spread, centre[1] + math.sin(angle) * spread
        frame = frames[(index + int(age * 8)) % len(frames)]
        stage.world.add(frame, at, scale=max(size, 0.01), glows=True)


def coins(stage: Stage, at: Point, count: int, age: float) -> None:
    """Coins that are tossed up, spin, and fall about a place as `age` goes from 0 to 1."""
    frames = stage.atlas.clip("props", "coin")
    for index in range(count):
        angle, toss = index * 2.4 + at[0], 1 + index * 0.618 % 1 * 0.7
        stage.signs.sprites.add(
            frames[(index + int(age * 14)) % len(frames)],
            (at[0] + math.cos(angle) * age * 0.9, at[1] + math.sin(angle) * age * 0.4),
            lift=0.6 * (1 - age) + toss * 3 * age * (1 - age),
            tint=faded(WHITE, (1 - age) * 5),
        )


def sparkle(
    stage: Stage, centre: Point, radius: float, age: float, *, count: int, colour: Rgb = WHITE
) -> None:
    """Sparks that fly outwards and shrink as `age` goes from 0 to 1."""
    spark = stage.atlas.clip("props", "spark").start
    spread = radius * (1 - 0.75 * (1 - age) ** 2)
    for index in range(count):
        angle = (index + 0.3) * math.tau / count + centre[0]
        at = centre[0] + math.cos(angle) * spread, centre[1] + math.sin(angle) * spread * 0.8
        stage.signs.sprites.add(spark, at, scale=1.1 * (1 - age**2), tint=faded(colour))
