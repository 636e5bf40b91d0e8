"""What moves on a building: its sails or wheel, pennants, smoke and, when it is failing, fires."""

import math

from game.content.geometry import Point
from game.render.kingdom import smoke
from game.render.kingdom.stage import Stage
from game.render.palette import WHITE, crown_colour, faded
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, Owner
from game.rules.kingdom.queries.survey import SeenBuilding

IN_FRONT = 0.05  # Tiles: enough for the backdrop to tell from the building itself.
_BURNING = 0.4  # The share of its health below which a building burns.
_MOST_FLAMES = 4
_PENNANT_FRAMES_PER_SECOND = 9
_MOVING_FRAMES_PER_SECOND = 12
_DYED_SCALE = 1.6


def show_rooftop(stage: Stage, building: SeenBuilding, frame: int) -> None:
    if not building.level or building.type.wall:
        return
    x, y = building.footprint.centre
    if stage.atlas.has(building.type.art, "moving"):
        loop = stage.atlas.clip(building.type.art, "moving")
        step = int(stage.seconds * _MOVING_FRAMES_PER_SECOND) + building.id
        stage.world.add(loop[step % len(loop)], (x, y), sort_bias=1.5 * IN_FRONT)
    for name, spots in stage.atlas.points(frame).items():
        for index, (east, south) in enumerate(spots):
            foot, seed = (x + east, y + IN_FRONT), building.id + index * 7
            if name.startswith("pennant_"):
                _show_pennant(stage, name, building.owner, foot, -south, seed)
            elif name == "smoke" and not (stage.far or stage.plain):
                smoke.plume(stage, foot, -south, seed=seed)
    if (ruin := 1 - building.hp / building.max_hp / _BURNING) > 0:
        holes = _fireplaces(stage, building, frame)[: math.ceil(ruin * _MOST_FLAMES)]
        for index, (east, south) in enumerate(holes):
            foot = x + east, y + 2 * IN_FRONT
            smoke.fire(stage, foot, -south - 0.1, seed=building.id + index * 3)


def _fireplaces(stage: Stage, building: SeenBuilding, frame: int) -> list[Point]:
    """The holes in its roof or, if the art marks none, places spread over its middle."""
    if holes := stage.atlas.points(frame).get("fire"):
        return holes
    left, top, right, _ = stage.atlas.extent(frame)
    turns = [building.id * 0.6 + index for index in range(_MOST_FLAMES)]
    return [
        (left + (right - left) * (0.25 + turn * 0.618 % 1 / 2), top * (turn * 0.41 % 1) * 0.4)
        for turn in turns
    ]


def _show_pennant(
    stage: Stage, name: str, owner: Owner, foot: Point, lift: float, seed: int
) -> None:
    """The art's own pennants are the first crown's. Another flies a larger one, in its colour."""
    is_dyed = owner not in (FIRST_CROWN, MONSTERS)
    frames = stage.atlas.clip("props", "pennant_plain" if is_dyed else name)
    frame = frames[(int(stage.seconds * _PENNANT_FRAMES_PER_SECOND) + seed) % len(frames)]
    tint = faded(crown_colour(owner) if is_dyed else WHITE)
    stage.world.add(frame, foot, lift=lift, tint=tint, scale=_DYED_SCALE if is_dyed else 1)
