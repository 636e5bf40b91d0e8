"""The charters that a crown holds and is offered."""

from dataclasses import dataclass

from game.rules.kingdom.charters.terms import upkeep_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class ChartersReport:
    held: tuple[str, ...]
    on_offer: tuple[str, ...]
    owed: int
    next_at: int | None
    """The level of the castle that brings the next choice, if any does."""


def report_charters(world: World, crown: Crown) -> ChartersReport:
    state, castle = crown.charters, world.buildings.get(crown.castle)
    levels = len(world.building_type(castle).levels) if castle else 0
    has_more = state.draws < min(world.level.mission.charters, levels)
    next_at = state.draws + 1 if has_more else None
    return ChartersReport(tuple(state.held), tuple(state.on_offer), state.owed, next_at)


def charter_upkeep(world: World, crown: Crown, name: str) -> int:
    return upkeep_of(world, crown, world.content.charters[name])
