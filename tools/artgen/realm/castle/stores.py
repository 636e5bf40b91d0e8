"""The three stores: a shed that becomes a warehouse, behind ever more piles of its goods."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.artgen.buildings import parts
from tools.artgen.framing import Builder
from tools.artgen.materials import COBBLE, INK, PLANK, STONE, Material
from tools.artgen.model import Model
from tools.artgen.realm import goods
from tools.artgen.realm.castle.fittings import gabled_hall, long_hall, roofing, shed, sign


@dataclass(frozen=True)
class Store:
    roof: Material
    wall: Material
    emblem: Builder
    pile: Callable[[Model, int], None]  # of so many rows
    other_pile: Callable[[Model, int], None]

    def __call__(self, model: Model, stage: int) -> None:
        height = (0.85, 0.95, 1.2, 1.5)[stage - 1]
        if stage == 1:
            shed(model, (0, 0.3, 0), (1.3, 0.9, height), self.roof)
        else:
            length = (1.8, 2.2, 2.35)[stage - 2]
            long_hall(model, (0, 0.4, 0), (length, 1.15, height), self.roof, self.wall)
        if stage > 2:
            gabled_hall(model, (0, 0, 0), (1.05, 1.1, height + 0.1), self.roof, self.wall)
        if stage == 4:
            parts.turret(
                model,
                (1.05, 0.05, 0),
                radius=0.42,
                height=1.9,
                roof=self.roof,
                wall=self.wall,
                flagged=False,
            )
        front = (-0.5, -0.55, -0.95, -0.95)[stage - 1]
        with sign(model, (0, front, height + 0.5), 0.45 + stage * 0.025, INK.toned(0.1)):
            self.emblem(model)
        with model.at((-0.7 if stage > 1 else -0.1, -0.85, 0), scale=0.95):
            self.pile(model, (2, 3, 3, 4)[stage - 1])
        if stage > 1:
            with model.at((0.85, -0.8, 0), scale=0.95):
                self.other_pile(model, (2, 3, 4)[stage - 2])


def _blocks(model: Model, rows: int) -> None:
    """Fewer and larger than the logs, or they would merge."""
    with model.at(scale=1.15 if rows == 3 else 0.95):
        goods.blocks(model, max(rows - 1, 2), depth=1)


wood_store = Store(roofing("wood", 0.1), PLANK.toned(0.08), goods.wood_sign, goods.logs, goods.logs)
stone_store = Store(roofing("teal"), STONE, goods.stone_sign, _blocks, _blocks)
ore_store = Store(roofing("mulberry", 0), COBBLE, goods.ore_sign, goods.ore, goods.ingots)
