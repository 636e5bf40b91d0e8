"""A fair: its crowd, its takings, and the thieves that it draws."""

import math

import numpy as np

from game.content.definitions.splendours import Fairground
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.geometry import Point, centre_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import MONSTERS, Building, Fog, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.revels import Fair
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.senses import is_monster_seen_near
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit, entry_spot
from game.rules.kingdom.world import World

THRONG = 3.0
"""How many tiles from the fairground's door its crowd strolls."""
_AT_THE_FAIR = 2 * THRONG
_TAKINGS_TICKS = 5 * TICKS_PER_SECOND
_THIEVES_FROM = 24.0  # tiles, so that there is time to meet them


def open_fair(world: World, crown: Crown) -> tuple[Fair, Building, Fairground] | None:
    fair = crown.revels.fair
    ground = world.buildings.get(fair.ground) if fair else None
    terms = world.building_type(ground).fair if ground and ground.owner == crown.id else None
    return (fair, ground, terms) if fair and ground and terms else None


def is_drawn(world: World, villager: Unit, ground: Building, terms: Fairground) -> bool:
    home, door = world.buildings.get(villager.home), ground.footprint.door
    return bool(
        home
        and math.dist(home.footprint.door, door) <= terms.draws_from
        and world.grid_of(villager).joined(home.footprint.door, door)
    )


def fair_for(world: World, villager: Unit) -> Point | None:
    """Where the fair is that a villager goes to, if there is one."""
    if (held := open_fair(world, world.crown_of(villager))) and is_drawn(
        world, villager, *held[1:]
    ):
        return held[1].footprint.door
    return None


def crowd_at(world: World, crown: Crown, ground: Building) -> int:
    outdoors = (it for it in world.people(crown, Role.VILLAGER) if not it.inside)
    return sum(ground.footprint.gap(world.position(it)) <= _AT_THE_FAIR for it in outdoors)


def income_from(terms: Fairground, villagers: int) -> int:
    """Gold a minute."""
    return terms.income + terms.income_per_villager * min(villagers, terms.most_villagers)


def hold_fair(world: World, crown: Crown) -> None:
    if not crown.revels.fair:
        return
    if not (held := open_fair(world, crown)):
        crown.revels.fair = None
        return
    fair, ground, terms = held
    age, revels = world.tick - fair.opened_at, crown.revels
    if age == max(terms.thieves_after_seconds * TICKS_PER_SECOND, 1):
        _draw_thieves(world, crown, ground, terms)
    if age % _TAKINGS_TICKS == 0:
        scare = world.rules.shopping.scare_distance
        fair.is_scattered = is_monster_seen_near(world, crown, ground.footprint.centre, scare)
        rate = 0 if fair.is_scattered else income_from(terms, crowd_at(world, crown, ground))
        if gold := rate * _TAKINGS_TICKS // TICKS_PER_MINUTE:
            earn(world, ground, gold, Flow.INCOME)
            fair.takings += gold
            emit_at(world, ground, EventKind.FAIR_TOOK, gold)
    if age >= terms.seconds * TICKS_PER_SECOND:
        revels.fair, revels.next_fair_at = None, world.tick + terms.rest_seconds * TICKS_PER_SECOND
        revels.fairs_held += 1
        revels.fair_takings += fair.takings
        emit_at(world, ground, EventKind.FAIR_ENDED, fair.takings)


def _draw_thieves(world: World, crown: Crown, ground: Building, terms: Fairground) -> None:
    count = terms.thieves_at(crown.revels.fairs_held)
    if not (count and (den := _hiding_place(world, crown, ground.footprint.door))):
        return
    for _ in range(count):
        if admits(world, terms.thief):
            thief = add_unit(world, MONSTERS, terms.thief, entry_spot(world, MONSTERS, den, 1.5))
            thief.raiding, thief.haunt = True, ground.id
    emit_at(world, ground, EventKind.THIEVES_DRAWN, count)


def _hiding_place(world: World, crown: Crown, door: Point) -> Point | None:
    """The nearest tile that is far enough and out of sight or, failing that, the farthest."""
    grid = world.grid_for(crown)
    y, x = np.nonzero(grid.regions == grid.region_at(door))
    if not len(x):
        return None
    apart = (x - int(door[0])) ** 2 + (y - int(door[1])) ** 2
    fit = np.flatnonzero((apart >= _THIEVES_FROM**2) & (crown.fog[y, x] != Fog.IN_SIGHT))
    chosen = fit[apart[fit].argmin()] if len(fit) else apart.argmax()
    return centre_of((int(x[chosen]), int(y[chosen])))
