"""Why a till has not been emptied, who comes to a shop, and what a trading post would earn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise

import numpy as np

from game.content.definitions.units import Role
from game.content.geometry import Point, Rect
from game.physics.grid import Grid
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.commands.placement import known_ways
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.collection import (
    collector_for,
    homes_in_reach,
    in_line_for,
    is_filling_at_a_fair,
    is_free,
    is_worth_a_trip,
)
from game.rules.kingdom.economy.lodging import free_beds
from game.rules.kingdom.economy.trade import best_premium, distance_to_castle, trip_pay
from game.rules.kingdom.entities import Building, Customer, Hazard, Step
from game.rules.kingdom.movement.memory import known_pace
from game.rules.kingdom.world import World

_CUSTOM = frozenset(name for name, rule in PURSUITS.items() if rule.customer)
_SAMPLES_A_LEG = 12


class Wait(StrEnum):
    """Why gold is still in a till."""

    COLLECTOR_COMING = auto()
    BEING_EMPTIED = auto()
    OFF_ROUNDS = auto()
    BELOW_THRESHOLD = auto()
    FAIR_IS_OPEN = auto()
    MONSTER_BESIDE = auto()
    WAY_UNSAFE = auto()
    WAY_SHUNNED = auto()
    OUT_OF_REACH = auto()
    IN_LINE = auto()
    """A collector is free for it, and goes unless another till comes first."""
    NO_ONE_FREE = auto()
    LEFT_TO_NEARER = auto()
    """A collector is free, but the till is left to those who live near it."""
    COLLECTORS_HIDING = auto()
    COLLECTORS_LOST = auto()

    @property
    def is_trouble(self) -> bool:
        return self in (*_PUT_OFF.values(), Wait.OUT_OF_REACH, Wait.COLLECTORS_LOST)


_PUT_OFF = {
    Hazard.MONSTER_AT_TILL: Wait.MONSTER_BESIDE,
    Hazard.MONSTER_ON_THE_WAY: Wait.WAY_UNSAFE,
    Hazard.BLACK_SPOT: Wait.WAY_SHUNNED,
}


@dataclass(frozen=True)
class TillReport:
    wait: Wait
    collector: int
    locked_ticks: int = 0
    """How long it stays locked against thieves."""


@dataclass(frozen=True)
class CustomReport:
    spent: int
    visits: int
    mean_travel_ticks: int
    attacks: int
    on_the_way: tuple[int, ...]
    latest: tuple[Customer, ...]
    """The latest first."""
    free_beds: int


@dataclass(frozen=True)
class Prospect:
    distance: float
    pay: int
    road: tuple[Point, ...]
    """The route to the castle over known land, or empty if there is none."""
    trip_ticks: int = 0
    """About how long the way there and back takes, with the loading."""
    premium: int = 0
    """The most that a run of safe trips would add to the pay, in per cent."""


def report_till(world: World, crown: Crown, building_id: int) -> TillReport | None:
    if not (building := own_building(world, crown, building_id)):
        return None
    locked = max(building.locked_until - world.tick, 0)
    if collector := collector_for(world, building):
        is_there = collector.task.step is Step.EMPTYING
        return TillReport(
            Wait.BEING_EMPTIED if is_there else Wait.COLLECTOR_COMING, collector.id, locked
        )
    return TillReport(_wait(world, crown, building), 0, locked)


def report_custom(world: World, crown: Crown, building_id: int) -> CustomReport | None:
    if not (shop := own_building(world, crown, building_id)):
        return None
    coming = (
        unit.id
        for unit, hero in world.heroes(crown)
        if hero.aim and hero.aim.pursuit in _CUSTOM and hero.aim.target == shop.id != unit.inside
    )
    custom = shop.custom
    return CustomReport(
        custom.spent,
        custom.visits,
        custom.travel_ticks // max(custom.visits, 1),
        shop.attacks,
        tuple(coming),
        tuple(custom.latest[::-1]),
        free_beds(world, shop),
    )


def trade_prospect(world: World, crown: Crown, kind: str, footprint: Rect) -> Prospect | None:
    """What a trading post would earn on this footprint. None for any other kind of building."""
    trade, castle = world.content.buildings[kind].trade, world.buildings.get(crown.castle)
    if not (trade and castle):
        return None
    pace = np.where(known_ways(world, crown), known_pace(world, crown), 0)
    pace[footprint.cells] = 0
    known, start, end = Grid(pace), footprint.door, castle.footprint.door
    road = (start, *known.route(start, end)) if known.joined(start, end) else ()
    ticks = 2 * (_walking_ticks(world, crown, kind, road) + trade.loading_ticks) if road else 0
    distance, pay = (
        distance_to_castle(world, crown, footprint),
        trip_pay(world, crown, trade, footprint),
    )
    return Prospect(distance, pay, road, math.ceil(ticks), best_premium(trade, distance))


def _walking_ticks(world: World, crown: Crown, post: str, road: Sequence[Point]) -> float:
    keeps = (world.content.units[it.unit] for it in world.content.buildings[post].residents)
    mule = next((each for each in keeps if each.role is Role.CARAVAN), None)
    if not mule:
        return 0.0
    ticks, pace = 0.0, known_pace(world, crown)
    for start, end in pairwise(road):
        x, y = np.linspace(start, end, _SAMPLES_A_LEG).astype(int).T
        speeds = np.where(pace[y, x] > 1, mule.road_speed or mule.speed, mule.speed)
        ticks += math.dist(start, end) * float((1 / speeds).mean())
    return ticks


def _wait(world: World, crown: Crown, till: Building) -> Wait:
    if till.off_rounds and not till.urgent:
        return Wait.OFF_ROUNDS
    if not homes_in_reach(world, till):
        return Wait.OUT_OF_REACH
    if not is_worth_a_trip(world, till):
        return Wait.FAIR_IS_OPEN if is_filling_at_a_fair(world, till) else Wait.BELOW_THRESHOLD
    if world.tick < till.put_off_until:
        return _PUT_OFF[till.put_off_by]
    return _wait_for_a_collector(world, crown, till)


def _wait_for_a_collector(world: World, crown: Crown, till: Building) -> Wait:
    everyone, homes = world.people(crown, Role.COLLECTOR), homes_in_reach(world, till)
    free = [unit for unit in everyone if is_free(unit) and unit.home in homes]
    if in_line_for(world, till, free):
        return Wait.IN_LINE
    if not (its_own := in_line_for(world, till, everyone)):
        return Wait.COLLECTORS_LOST
    if all(unit.task.step in (Step.FLEEING, Step.HIDING) for unit in its_own):
        return Wait.COLLECTORS_HIDING
    return Wait.LEFT_TO_NEARER if free else Wait.NO_ONE_FREE
