"""Measures how far fighters stand in a heap."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_SECOND
from game.physics.neighbours import Neighbours
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.world import World

_TOO_NEAR = 0.7
_LEAST_FIGHTERS = 8
_LATELY = 2 * TICKS_PER_SECOND


@dataclass
class CrowdingMeter:
    """The share of fighters that have another unit's centre within 0.7 tile.

    It is sampled each second in which eight or more fight. A fighter is a unit that is going for a
    foe, or that has struck one in the last two seconds.
    """

    crowded: int = 0
    fighters: int = 0

    @property
    def share(self) -> float:
        return round(self.crowded / max(self.fighters, 1), 3)

    def sample(self, world: World) -> None:
        """Call this after every tick."""
        if world.tick % TICKS_PER_SECOND:
            return
        fighters = [it for it in world.units.values() if _is_fighting(world, it)]
        if len(fighters) >= _LEAST_FIGHTERS:
            bodies = world.bodies
            everyone = Neighbours(bodies.places[bodies.outdoors], bodies.unit[bodies.outdoors])
            self.fighters += len(fighters)
            self.crowded += sum(
                len(everyone.within(world.position(it), _TOO_NEAR)) > 1 for it in fighters
            )


def _is_fighting(world: World, unit: Unit) -> bool:
    has_struck = unit.struck and world.tick - unit.acted_at <= _LATELY
    return not unit.inside and bool(has_struck or unit.task.step is Step.FIGHTING)
