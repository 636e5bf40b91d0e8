"""Reports on single units: the crown's own people, and monsters in sight."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.content.definitions.units import Role
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.might import might
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.heroes.bounties import bounty_on, bounty_pursued, is_out_of_sight
from game.rules.kingdom.heroes.careers import experience_needed
from game.rules.kingdom.heroes.expeditions import Readiness
from game.rules.kingdom.heroes.loyalty import is_restless
from game.rules.kingdom.queries.expeditions import readiness_of
from game.rules.kingdom.queries.survey import SeenUnit, is_known, see_unit
from game.rules.kingdom.world import World

_AT_A_TILL = (Step.FETCHING, Step.EMPTYING)


@dataclass(frozen=True)
class UnitReport:
    seen: SeenUnit
    attack: int
    defence: int
    might: float
    gold: int
    step: Step
    busy_with: str
    """The content id of whatever it is fighting or fetching from, if the crown can see that."""
    inside: int
    home: int
    bounty: int
    hero: Hero | None
    """To be read, never changed."""
    experience_needed: int
    owed: int = 0
    restless: bool = False
    bound_for: int = 0
    fetching: int = 0
    """What waits in the till that a collector is bound for."""
    skills: tuple[str, ...] = ()
    gear: tuple[tuple[str, int], ...] = ()
    master: int = 0
    followers: tuple[int, ...] = ()
    readiness: Readiness | None = None
    """If it is with an expedition."""
    searching: bool = False
    """It has set out after the bounty on a monster that is out of sight."""


def report_unit(world: World, unit_id: int) -> UnitReport | None:
    unit = world.units.get(unit_id)
    return _report(world, unit) if unit and is_known(world, unit) else None


class Roll(Mapping[int, UnitReport]):
    """Everyone of a role that the crown knows of, indoors or out, until the kingdom changes.

    A report is made only when it is asked for.
    """

    def __init__(self, world: World, role: Role) -> None:
        self._units = {it.id: it for it in world.people(role) if is_known(world, it)}
        self._kingdom = world
        self._reports: dict[int, UnitReport] = {}

    def __getitem__(self, unit: int) -> UnitReport:
        if unit not in self._reports:
            self._reports[unit] = _report(self._kingdom, self._units[unit])
        return self._reports[unit]

    def __contains__(self, unit: object) -> bool:
        return unit in self._units

    def __iter__(self) -> Iterator[int]:
        return iter(self._units)

    def __len__(self) -> int:
        return len(self._units)


def report_people(world: World, role: Role) -> list[UnitReport]:
    return list(Roll(world, role).values())


def _report(world: World, unit: Unit) -> UnitReport:
    target = world.units.get(unit.task.target) or world.buildings.get(unit.task.target)
    home, bounty = world.buildings.get(unit.home), bounty_on(world, unit.id)
    till = world.buildings.get(unit.task.target) if unit.task.step in _AT_A_TILL else None
    return UnitReport(
        see_unit(world, unit),
        stats.attack(world, unit),
        stats.defence(world, unit),
        _might(world, unit),
        unit.purse.gold,
        unit.task.step,
        target.kind if target else "",
        unit.inside,
        home.id if home and home.known else 0,
        bounty.id if bounty else 0,
        unit.hero,
        experience_needed(world, unit.hero) if unit.hero else 0,
        unit.owed,
        bool(unit.hero and is_restless(world, unit.hero)),
        till.id if till else 0,
        till.till.gold if till else 0,
        tuple(stats.skills(world, unit)),
        tuple((name, count) for name, _, count in stats.carried(world, unit)),
        0 if world.is_hostile(unit) else unit.master,
        () if world.is_hostile(unit) else tuple(unit.followers),
        readiness_of(world, unit),
        _is_searching(world, unit),
    )


def _might(world: World, unit: Unit) -> float:
    """With those of its followers that are known of."""
    band = [unit, *map(world.units.__getitem__, unit.followers)]
    return math.fsum(might(world, each) for each in band if is_known(world, each))


def _is_searching(world: World, unit: Unit) -> bool:
    if not (unit.hero and (bounty := bounty_pursued(world, unit.hero))):
        return False
    is_mustering = bounty.expedition and not bounty.expedition.party
    return is_out_of_sight(world, bounty) and not is_mustering
