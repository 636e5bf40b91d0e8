"""The result of a pursuit's step, and the steps that several pursuits share."""

import math
from enum import Enum, auto
from itertools import islice

from game.content.definitions.units import Pursuit
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.economy.black_spots import shunned_places
from game.rules.kingdom.economy.chests import open_chest
from game.rules.kingdom.entities import Building, Target, Unit
from game.rules.kingdom.entities.hero import Hero, option_key
from game.rules.kingdom.heroes.guarding import far_end_of_beat, is_on_the_beat
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, keep_near, walk_to
from game.rules.kingdom.movement.senses import foes_of, unit_in_sight
from game.rules.kingdom.world import World

_FOES_TRIED = 12
_GUARDS_DISTANCE, _AT_HIS_SIDE = 3.0, 1.5


class StepResult(Enum):
    GOES_ON = auto()
    DONE = auto()
    LOST = auto()
    """The target is out of sight, and may be found again."""
    HOPELESS = auto()


def going_on(walk: Walk) -> StepResult:
    return StepResult.HOPELESS if walk is Walk.NO_WAY else StepResult.GOES_ON


def has_waited(world: World, hero: Hero, ticks: int) -> bool:
    """Whether `ticks` have passed since the first call for the hero's current aim."""
    hero.busy_until = hero.busy_until or world.tick + ticks
    return world.tick >= hero.busy_until


def tire_of(world: World, hero: Hero, pursuit: Pursuit, ticks: int | None = None) -> None:
    gap = world.rules.judgement.pastime_gap_ticks if ticks is None else ticks
    hero.shuns[option_key(pursuit)] = world.tick + gap


def chase(world: World, unit: Unit, quarry_id: int) -> StepResult:
    """Fight a monster until it dies or is lost from sight."""
    if quarry := unit_in_sight(world, world.crown_of(unit), quarry_id):
        return going_on(fight(world, unit, quarry))
    return StepResult.LOST if quarry_id in world.units else StepResult.DONE


def pick_up(world: World, unit: Unit, chest_id: int) -> StepResult:
    chest = world.crown_of(unit).known_chests.get(chest_id)
    if chest is None:
        return StepResult.DONE
    walk = walk_to(world, unit, chest.at, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    if chest.id in world.chests:  # another crown's hero may have got there first
        open_chest(world, world.chests[chest.id], unit)
    return StepResult.DONE


def stand_guard(world: World, unit: Unit, ward: Target) -> StepResult:
    """Fight enemies near the ward, or go to where carriers were scared, or else stay beside it."""
    here = world.position(unit)
    for foe in islice(foes_of(world, unit, far_end_of_beat(world, ward, here)), _FOES_TRIED):
        there = world.position(foe)
        if is_on_the_beat(world, ward, there) and world.grid_of(unit).joined(here, there):
            return going_on(fight(world, unit, foe))
    if isinstance(ward, Building):
        post = world.grid_of(unit).nearest_open(
            ward.footprint.door, world.grid_of(unit).region_at(here)
        )
        return going_on(walk_to(world, unit, post, _GUARDS_DISTANCE))
    scares = (
        at for at in shunned_places(world, world.crown_of(unit)) if is_on_the_beat(world, ward, at)
    )
    if scare := min(scares, key=lambda at: math.dist(at, here), default=None):
        return going_on(walk_to(world, unit, scare, _GUARDS_DISTANCE))
    return going_on(keep_near(world, unit, ward, _AT_HIS_SIDE))
