"""How a finished game went."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.definitions.units import Role
from game.content.levels.level import PlacedUnit
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.scenario.goal_targets import is_held_back
from game.rules.kingdom.world import World

_HEROES_TO_EACH_LOSS = 4


class Mark(StrEnum):
    GOAL_MET = auto()
    FEW_HEROES_LOST = auto()
    NO_BUILDING_LOST = auto()


class Renown(StrEnum):
    HIGHEST = auto()
    DEADLIEST = auto()
    FALLEN = auto()


@dataclass(frozen=True)
class Remembered:
    renown: Renown
    kind: str
    hero: Hero

    @property
    def kills(self) -> int:
        return sum(self.hero.kills.values())


def marks_earned(world: World, crown: Crown) -> list[Mark]:
    tally = crown.tally
    earned = {
        Mark.GOAL_MET: True,
        Mark.FEW_HEROES_LOST: tally.heroes_lost * _HEROES_TO_EACH_LOSS <= tally.heroes_hired,
        Mark.NO_BUILDING_LOST: not tally.buildings_lost,
    }
    return [mark for mark in Mark if earned[mark] and crown.outcome is Outcome.VICTORY]


def remembered_heroes(world: World, crown: Crown) -> list[Remembered]:
    """The heroes whom the recap honours, each at most once."""

    def best(renown: Renown, among: list[tuple[str, Hero]]) -> Remembered | None:
        entries = [Remembered(renown, kind, hero) for kind, hero in among]
        if renown is Renown.DEADLIEST:
            return max((it for it in entries if it.kills), key=lambda it: it.kills, default=None)
        return max(entries, key=lambda it: (it.hero.level, it.hero.experience), default=None)

    living = [(unit.kind, hero) for unit, hero in world.heroes(crown)]
    fallen = [(grave.kind, grave.hero) for grave in crown.graves]
    chosen: list[Remembered] = []
    for each in map(best, Renown, (living + fallen, living + fallen, fallen)):
        if each and all(each.hero is not other.hero for other in chosen):
            chosen.append(each)
    return chosen


def named_enemies(world: World, crown: Crown) -> list[tuple[PlacedUnit, bool]]:
    """Each boss and named monster that has been on the map, and whether it fell."""
    monsters, standing = world.content.units_with(Role.MONSTER), world.units.values()
    return [
        (placed, not any((it.kind, it.name) == (placed.kind, placed.name) for it in standing))
        for placed in world.level.units
        if placed.kind in monsters
        and (placed.name or monsters[placed.kind].boss)
        and not (is_held_back(world, placed.name) or placed.name in world.story.removed)
    ]
