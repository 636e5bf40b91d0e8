"""The citadel: a hall, then a keep, then a towered seat, then a white palace capped with gold."""

from tools.artgen import gear
from tools.artgen.buildings import clutter, parts
from tools.artgen.materials import GILDED, GOLD, PLASTER, RED, ROYAL, STONE, TEAM, TRIM, Material
from tools.artgen.model import Model
from tools.artgen.realm.castle.fittings import gabled_hall, long_hall, person, sign
from tools.artgen.realm.strongholds import MARBLE
from tools.artgen.realm.winter import SWEPT

_CARPET = Material(RED.ramp, gloss=SWEPT)


def citadel(model: Model, stage: int) -> None:
    wall = (PLASTER, STONE, STONE, MARBLE)[stage - 1]
    length, height = ((2.7, 1.2), (3.4, 1.6), (3.9, 1.85), (4.7, 2.3))[stage - 1]
    long_hall(model, (0, 0.1, 0), (length, 1.7, height), ROYAL, wall)
    gabled_hall(model, (0, -0.85, 0), (1.35, 1.3, height + 0.1), ROYAL, wall)
    with (
        sign(model, (0, -1.85, height + 0.4), 0.4 + stage * 0.03, RED.toned(-0.15)),
        model.at((0, 0, -0.5), pitch=8, scale=2.7),
    ):
        gear.crown(model)
    for step in range(3):
        size = (1 + step * 0.25, 0.3 + step * 0.35, 0.18 - step * 0.06)
        model.box((0, -1.7, 0), size, TRIM)
        model.box((0, -1.7, 0), (0.55, size[1] + 0.04, size[2] + 0.02), _CARPET)
    if stage == 1:
        parts.turret(model, (0.95, 0.7, 0), radius=0.5, height=2.5, roof=ROYAL)
    else:
        _keep(model, stage, wall)
        _corner_towers(model, stage, length, wall)
    for side in (-1, 1):
        person(model, (side * 0.8, -2, 0), TEAM.toned(0.1), armed=True)
        if stage > 2:
            parts.banner(model, (side * 1.2, -0.8, height - 0.2))
            with model.at((side * 1.35, -1.9, 0), scale=0.8):
                clutter.brazier(model)


def _keep(model: Model, stage: int, wall: Material) -> None:
    width, height = ((1.5, 3.3), (1.7, 3.7), (2, 4.2))[stage - 2]
    with model.at((-0.1, 0.6, 0)):
        parts.walls(model, (width, width, height), wall)
        parts.rampart(model, (0, 0, height - 0.05), (width + 0.25, width + 0.25, 0.3), wall)
        if stage == 2:
            parts.flag(model, (0, 0, height + 0.3))
        elif stage == 3:
            parts.hip_roof(model, (1.1, 1.1, height + 0.5), rise=1.3, roof=ROYAL, flare=1.8)
            parts.flag(model, (0, 0, height + 1.6))
        else:
            foot = (0, 0, height)
            parts.turret(model, foot, radius=0.62, height=1.35, roof=GILDED, wall=wall)
            for x in (-1.05, 1.05):
                corbel = (x, -1, height - 1)
                parts.turret(
                    model, corbel, radius=0.27, height=1.5, roof=GILDED, wall=wall, flagged=False
                )


def _corner_towers(model: Model, stage: int, length: float, wall: Material) -> None:
    front = (2, 2.3, 3)[stage - 2]
    towers = [(-0.75, length / 2, front)] + [
        (1.1, length / 2 - 0.35, front + 0.4 * stage - 0.4)
    ] * (stage > 2)
    for north, east, height in towers:
        for x in (-east, east):
            parts.turret(model, (x, north, 0), radius=0.48, height=height, roof=ROYAL, wall=wall)
            if stage == 4:
                model.lathe((x, north, height), [(0.66, -0.1), (0.71, -0.04), (0.64, 0.04)], GOLD)
