"""Keep-away flags: who heeds one, and how it pays."""

from collections.abc import Sequence
from enum import StrEnum, auto

from game.content.definitions.units import Pursuit
from game.content.geometry import Point, gap_to_line
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import shares, transfer
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Bounty, KeepAway, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Option, Reason
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.world import World

UNBARRED = (Pursuit.FLEE, Pursuit.LEAVE, Pursuit.WITHDRAW, Pursuit.SLEEP)
"""No flag keeps a hero from safety or from its bed."""
_BERTH = 2.0  # tiles, so that being jostled does not put a hero in the ring


class Stance(StrEnum):
    HEEDS = auto()
    DEFIES = auto()
    UNCONCERNED = auto()
    """It is not in the ring, and would not have gone there."""


def flag_over(crown: Crown, point: Point) -> KeepAway | None:
    return next((it for it in crown.keep_aways.values() if it.covers(point)), None)


def stance_on(flag: KeepAway, ranked: Sequence[Option]) -> Stance:
    """What a hero who ranks its options so makes of a flag."""
    best = ranked[0]
    if best.pursuit is Pursuit.WITHDRAW and best.target == flag.id:
        return Stance.HEEDS
    in_ring = [it for it in ranked if it.defies_a_flag and flag.covers(it.spot)]
    if in_ring and in_ring[0] is best:
        return Stance.DEFIES
    gave_one_up = any(it.score - it.reasons[Reason.KEEP_AWAY] > best.score for it in in_ring)
    return Stance.HEEDS if gave_one_up else Stance.UNCONCERNED


def note_stances(world: World, unit: Unit, ranked: Sequence[Option]) -> None:
    """Give a hero a share in each flag that it heeds, and take it away for each that it defies."""
    for flag in world.crown_of(unit).keep_aways.values():
        stance = stance_on(flag, ranked)
        if stance is Stance.HEEDS:
            _give_a_share(world, flag, unit)
        elif stance is Stance.DEFIES and unit.id in flag.heeded_by:
            flag.heeded_by.remove(unit.id)


def _give_a_share(world: World, flag: KeepAway, unit: Unit) -> None:
    if unit.id not in flag.heeded_by:
        flag.heeded_by.append(unit.id)
        emit_about(world, unit, EventKind.FLAG_HEEDED)


def route_round_flags(world: World, unit: Unit, start: Point, end: Point) -> list[Point]:
    """A hero's route round each ring that it neither starts nor ends in. A detour earns a share."""
    grid, planted = world.grid_of(unit), world.crown_of(unit).keep_aways.values()
    direct = grid.route(start, end)
    flags = [it for it in planted if not (it.covers(start) or it.covers(end))]
    berth = max((it.radius for it in flags), default=0) + _BERTH
    crossed = [it for it in flags if gap_to_line(it.spot, [start, *direct]) <= berth]
    if not (crossed and (detour := grid.route_round(start, end, [it.spot for it in flags], berth))):
        return direct
    for flag in crossed:
        if gap_to_line(flag.spot, [start, *direct]) <= flag.radius:
            _give_a_share(world, flag, unit)
    return detour


def is_called_off(crown: Crown, bounty: Bounty) -> bool:
    """Whether some who took a bounty are heeding a flag on its place or on its muster."""
    places = [bounty.destination, *([bounty.expedition.muster] if bounty.expedition else [])]
    return any(
        any(map(flag.covers, places)) and not set(flag.heeded_by).isdisjoint(bounty.pledged)
        for flag in crown.keep_aways.values()
    )


def take_down(world: World, crown: Crown, flag: KeepAway) -> None:
    """Pay those who heeded a flag. If none did, the gold goes back to the treasury."""
    if heroes := living_heroes(world, flag.heeded_by):
        for unit, share in shares(flag.pot.gold, heroes):
            transfer(world, flag.pot, unit.purse, share, Flow.REWARDS)
    transfer(world, flag.pot, crown.treasury, flag.pot.gold, Flow.REFUNDS)
    del crown.keep_aways[flag.id]


def expire_flags(world: World, crown: Crown) -> None:
    for flag in [it for it in crown.keep_aways.values() if it.until <= world.tick]:
        take_down(world, crown, flag)
