"""What every pursuit's module provides, and the steps that they share."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import Protocol

from game.content.units import Pursuit
from game.rules.kingdom.black_spots import shunned_places
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Building, Target, Unit
from game.rules.kingdom.hero import Hero, Option, option_key
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.senses import foes_of, unit_in_sight
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, keep_near, walk_to
from game.rules.kingdom.watch import far_end_of_beat, is_on_the_beat

_FOES_TRIED = 12
_GUARDS_DISTANCE, _AT_HIS_SIDE = 3.0, 1.5


class Errand(Enum):
    GOES_ON = auto()
    DONE = auto()
    LOST = auto()
    """For now: it may come within reach again."""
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


def tire_of(kingdom: Kingdom, hero: Hero, pursuit: Pursuit, ticks: int | None = None) -> None:
    gap = kingdom.rules.judgement.pastime_gap_ticks if ticks is None else ticks
    hero.shuns[option_key(pursuit)] = kingdom.tick + gap


def chase(kingdom: Kingdom, unit: Unit, quarry_id: int) -> Errand:
    """Fight a monster until it dies or is lost from sight."""
    if quarry := unit_in_sight(kingdom, quarry_id):
        return going_on(fight(kingdom, unit, quarry))
    return Errand.LOST if quarry_id in kingdom.units else Errand.DONE


def stand_guard(kingdom: Kingdom, unit: Unit, ward: Target) -> Errand:
    """Fight what comes near the ward, look into what has scared it, or else keep by it."""
    here = kingdom.position(unit)
    for foe in islice(foes_of(kingdom, unit, far_end_of_beat(kingdom, ward, here)), _FOES_TRIED):
        there = kingdom.position(foe)
        if is_on_the_beat(kingdom, ward, there) and kingdom.grid.joined(here, there):
            return going_on(fight(kingdom, unit, foe))
    if isinstance(ward, Building):
        post = kingdom.grid.nearest_open(ward.footprint.door, kingdom.grid.region_at(here))
        return going_on(walk_to(kingdom, unit, post, _GUARDS_DISTANCE))
    scares = (at for at in shunned_places(kingdom) if is_on_the_beat(kingdom, ward, at))
    if scare := min(scares, key=lambda at: math.dist(at, here), default=None):
        return going_on(walk_to(kingdom, unit, scare, _GUARDS_DISTANCE))
    return going_on(keep_near(kingdom, unit, ward, _AT_HIS_SIDE))
