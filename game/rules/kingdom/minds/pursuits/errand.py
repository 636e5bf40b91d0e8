"""What every pursuit's module provides, and the steps that they share."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Protocol

from game.content.units import Pursuit
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option, option_key
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk


class Errand(Enum):
    GOES_ON = auto()
    DONE = auto()
    HOPELESS = auto()


class Behaviour(Protocol):
    """A hero may drop its aim between any two steps, so a step leaves nothing half done."""

    def options(self, outlook: Outlook) -> Iterator[Option]: ...

    def step(self, kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand: ...


def going_on(walk: Walk) -> Errand:
    return Errand.HOPELESS if walk is Walk.NO_WAY else Errand.GOES_ON


def has_waited(kingdom: Kingdom, hero: Hero, ticks: int) -> bool:
    """Whether `ticks` have passed since this errand first asked."""
    hero.busy_until = hero.busy_until or kingdom.tick + ticks
    return kingdom.tick >= hero.busy_until


def tire_of(kingdom: Kingdom, hero: Hero, pursuit: Pursuit) -> None:
    hero.shuns[option_key(pursuit)] = kingdom.tick + kingdom.rules.judgement.pastime_gap_ticks


def chase(kingdom: Kingdom, unit: Unit, quarry_id: int) -> Errand:
    """Fight a monster until it dies or is lost from sight."""
    quarry = kingdom.units.get(quarry_id)
    if quarry is None or not kingdom.in_sight(kingdom.position(quarry)):
        return Errand.DONE
    return going_on(fight(kingdom, unit, quarry))
