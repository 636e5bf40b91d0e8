"""What is drawn round a unit: its highlight, a boss's bar and the signs of its state."""

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.units import Role
from game.content.geometry import Point
from game.render.gl.sketch import ON_THE_GROUND
from game.render.kingdom.gait import FLYING_HEIGHT
from game.render.kingdom.stage import Stage
from game.render.kingdom.status_looks import show_statuses
from game.render.palette import CLEAR, GOLD, GREEN, RED, WHITE, faded
from game.rules.kingdom.queries.survey import SeenUnit

DISC_WIDTH = 3.2  # Of a unit's team disc, in radii of its body.


def needs_annotating(unit: SeenUnit) -> bool:
    """Even when the player is not pointing at it."""
    return bool(unit.statuses or unit.type.boss)


def is_marked_as_fleeing(unit: SeenUnit) -> bool:
    """A laden collector's tag goes where the icon would."""
    return unit.fleeing and unit.type.role is not Role.VILLAGER and not unit.laden


def mark_the_fleeing(stage: Stage, heads: NDArray[np.float64]) -> None:
    """All at once, since a rout may be hundreds."""
    if len(heads):
        above = (11 + 2 * stage.pulse(3)) * stage.signs.point
        stage.signs.icons("icons/flee", heads - (0, above), 22)


def annotate(stage: Stage, unit: SeenUnit, feet: Point, height: float) -> None:
    (x, y), signs = feet, stage.signs
    if stage.focus.lights(unit.id):
        _encircle(stage, unit, feet)
    if unit.id in stage.focus.willing:
        _light_up(stage, feet, height)
    if unit.type.boss:
        above = y - height - 8 * signs.point
        signs.bar((x, above), 64, unit.hp / unit.max_hp, RED)
        signs.icon("icons/boss", (x, above - 20 * signs.point), 30)
    if not stage.far:
        lift = FLYING_HEIGHT * unit.type.flies * stage.stature
        show_statuses(stage, unit, (x, y - lift), height - lift)


def _light_up(stage: Stage, feet: Point, height: float) -> None:
    """A hero who would take the bounty in hand. It shows through trees and roofs."""
    signs, disc = stage.signs, stage.atlas.clip("props", "disc").start
    width = max(1.5 * stage.stature, 34 * signs.point) * (1 + 0.1 * stage.pulse(1.2))
    stage.lines.sprites.add(disc, feet, scale=width, tint=faded(GREEN))
    signs.icon("signs/well", (feet[0], feet[1] - height - 11 * signs.point), 20, faded(GREEN))


def _encircle(stage: Stage, unit: SeenUnit, at: Point) -> None:
    selected = unit.id == stage.focus.selected
    tint = faded(GOLD) if selected else faded(WHITE, 0.85)
    if stage.far:
        reach = 13 * stage.signs.point
        box = at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach
        stage.signs.plate(box, CLEAR, tint, rim_width=2.5, radius=13)
    else:
        width = unit.type.radius * DISC_WIDTH + 0.36 + 0.06 * stage.pulse(1) * selected
        disc = stage.atlas.clip("props", "disc").start
        stage.world.add(
            disc, at, scale=width * stage.stature, tint=tint, sort_bias=ON_THE_GROUND - 1
        )
