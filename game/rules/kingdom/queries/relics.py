"""Where a relic is, as far as a crown knows."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.geometry import Point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Chest, Unit
from game.rules.kingdom.heroes.relic_hunts import known_holders
from game.rules.kingdom.heroes.relics import relics_of
from game.rules.kingdom.world import World


class Keeping(StrEnum):
    UNFOUND = auto()
    OUT_OF_SIGHT = auto()
    IN_A_CHEST = auto()
    WITH_AN_ENEMY = auto()
    WITH_A_HERO = auto()
    HOME = auto()


@dataclass(frozen=True)
class RelicReport:
    relic: str
    keeping: Keeping
    holder: int = 0
    at: Point | None = None
    kind: str = ""
    """The content id of the unit or lair that holds it."""
    name: str = ""
    """Of the hero or the monster that holds it."""


def report_relic(world: World, crown: Crown, relic: str) -> RelicReport:
    if relic in crown.relics:
        return RelicReport(relic, Keeping.HOME, crown.castle)
    for it, at in known_holders(world, crown):
        if relic not in relics_of(it):
            continue
        if isinstance(it, Chest):
            return RelicReport(relic, Keeping.IN_A_CHEST, it.id, at)
        if isinstance(it, Unit) and it.hero:
            return RelicReport(relic, Keeping.WITH_A_HERO, it.id, at, it.kind, it.hero.name)
        name = world.unit_type(it).boss or it.name if isinstance(it, Unit) else ""
        return RelicReport(relic, Keeping.WITH_AN_ENEMY, it.id, at, it.kind, name)
    last = crown.relics_seen.get(relic)
    return RelicReport(relic, Keeping.OUT_OF_SIGHT if last else Keeping.UNFOUND, at=last)
