"""Reports on single units: the crown's own people, and monsters in sight."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from game.content.definitions.units import Role
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.might import might
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Step, Unit
from game.rules.kingdom.entities.abilities import Applied
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.heroes.bounties import bounty_on, bounty_pursued, is_out_of_sight
from game.rules.kingdom.heroes.careers import experience_needed, levels_due
from game.rules.kingdom.heroes.expeditions import Readiness
from game.rules.kingdom.heroes.loyalty import is_restless
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.queries.expeditions import readiness_of
from game.rules.kingdom.queries.survey import SeenUnit, as_known, is_known, see_unit
from game.rules.kingdom.world import World

_AT_A_TILL = (Step.FETCHING, Step.EMPTYING)


@dataclass(frozen=True)
class UnitReport:
    seen: SeenUnit
    attack: int
    defence: int
    might: float
    step: Step
    busy_with: str
    """The content id of what the unit is fighting or fetching from, if the crown can see that."""
    home: int
    bounty: int
    skills: tuple[str, ...]
    gear: tuple[tuple[str, int], ...]
    loot: int
    modifiers: tuple[Applied, ...]
    """Empty for a rival's unit."""

    # The rest is known only of the crown's own people.
    gold: int = 0
    load: int = 0
    """The crown's gold that a hero carries."""
    inside: int = 0
    hero: Hero | None = None
    """The live state of the hero. Do not modify it."""
    experience_needed: int = 0
    levels_due: int = 0
    """Those that a hero has earned, and that its guild cannot yet give it."""
    owed: int = 0
    restless: bool = False
    bound_for: int = 0
    fetching: int = 0
    """The gold in the till that a collector is heading for."""
    master: int = 0
    followers: tuple[int, ...] = ()
    readiness: Readiness | None = None
    """The hero's state in its expedition, or None if it is in none."""
    searching: bool = False
    """The hero is searching for a bounty's monster that is out of sight."""


def report_unit(world: World, crown: Crown, unit_id: int) -> UnitReport | None:
    unit = world.units.get(unit_id)
    return _report(world, crown, unit) if unit and is_known(world, crown, unit) else None


class Roll(Mapping[int, UnitReport]):
    """The crown's people of one role, or the monsters in its sight, until the world changes.

    A report is made only when it is asked for.
    """

    def __init__(self, world: World, crown: Crown, role: Role) -> None:
        units = world.monsters() if role is Role.MONSTER else world.people(crown, role)
        self._units = {it.id: it for it in units if is_known(world, crown, it)}
        self._world, self._crown = world, crown
        self._reports: dict[int, UnitReport] = {}

    def __getitem__(self, unit: int) -> UnitReport:
        if unit not in self._reports:
            self._reports[unit] = _report(self._world, self._crown, self._units[unit])
        return self._reports[unit]

    def __contains__(self, unit: object) -> bool:
        return unit in self._units

    def __iter__(self) -> Iterator[int]:
        return iter(self._units)

    def __len__(self) -> int:
        return len(self._units)


def report_people(world: World, crown: Crown, role: Role) -> list[UnitReport]:
    return list(Roll(world, crown, role).values())


def report_foes(world: World, crown: Crown) -> list[UnitReport]:
    """The monsters in sight, and then the enemy crowns' armed people."""
    foes = [it for it in world.enemies_of(crown.id) if it != MONSTERS]
    theirs = (it for it in world.units.values() if it.owner in foes) if foes else ()
    armed = (it for it in theirs if world.unit_type(it).weapon and is_known(world, crown, it))
    return report_people(world, crown, Role.MONSTER) + [_report(world, crown, it) for it in armed]


def _report(world: World, crown: Crown, unit: Unit) -> UnitReport:
    target = known_building(world, crown, unit.task.target)
    other = world.units.get(unit.task.target)
    busy_with = target or (other if other and is_known(world, crown, other) else None)
    home, bounty = known_building(world, crown, unit.home), bounty_on(crown, unit.id)
    figures = stats.derived(world, as_known(crown, unit))
    outward = UnitReport(
        see_unit(world, crown, unit),
        figures.attack,
        figures.defence,
        _might(world, crown, unit),
        unit.task.step,
        busy_with.kind if busy_with else "",
        home.id if home else 0,
        bounty.id if bounty else 0,
        stats.skills(world, unit),
        tuple((name, count) for name, _, count in stats.carried(world, unit)),
        figures.loot,
        figures.modifiers if unit.owner in (crown.id, MONSTERS) else (),
    )
    if unit.owner != crown.id:
        return outward
    till = target if unit.task.step in _AT_A_TILL else None
    return replace(
        outward,
        gold=unit.purse.gold,
        load=unit.carried,
        inside=unit.inside,
        hero=unit.hero,
        levels_due=levels_due(world, unit.hero) if unit.hero else 0,
        experience_needed=experience_needed(world, unit.hero) if unit.hero else 0,
        owed=unit.owed,
        restless=bool(unit.hero and is_restless(world, unit.hero)),
        bound_for=till.id if till else 0,
        fetching=till.till.gold if till else 0,
        master=unit.master,
        followers=tuple(unit.followers),
        readiness=readiness_of(world, crown, unit),
        searching=_is_searching(world, crown, unit),
    )


def _might(world: World, crown: Crown, unit: Unit) -> float:
    """The might of a unit and of those of its followers that the crown knows of."""
    band = [unit, *map(world.units.__getitem__, unit.followers)]
    known = (as_known(crown, each) for each in band if is_known(world, crown, each))
    return math.fsum(might(world, each) for each in known)


def _is_searching(world: World, crown: Crown, unit: Unit) -> bool:
    if not (unit.hero and (bounty := bounty_pursued(crown, unit.hero))):
        return False
    is_mustering = bounty.expedition and not bounty.expedition.party
    return is_out_of_sight(world, crown, bounty) and not is_mustering
