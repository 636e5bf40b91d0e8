"""Hiring a herald."""

from dataclasses import dataclass

from game.content.definitions.units import ON_ENEMIES, BountyKind, Role
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.spells import offered_spells
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.town.census import has_room
from game.rules.kingdom.town.population import add_unit, go_inside
from game.rules.kingdom.world import World


def _herald_kind(world: World) -> str:
    return next(iter(world.content.units_with(Role.HERALD)), "")


@dataclass(frozen=True)
class HireHerald(Command):
    """To follow the takers of a bounty on an enemy, or of a rally flag, until it is over."""

    bounty: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (_herald_kind(world) and offered_spells(world, crown)):
            return Why.NOT_OFFERED
        if not (bounty := crown.bounties.get(self.bounty)):
            return Why.GONE
        if bounty.kind not in (*ON_ENEMIES, BountyKind.RALLY):
            return Why.NO_FIGHT
        if bounty.herald in world.units:
            return Why.HAS_HERALD
        return None if has_room(world, _herald_kind(world)) else Why.LAND_FULL

    def price(self, world: World, crown: Crown) -> int:
        return world.rules.heralds.price

    def apply(self, world: World, crown: Crown) -> None:
        kind, castle = _herald_kind(world), world.castle_of(crown)
        spend(world, crown, self.price(world, crown), Flow.RECRUITING, kind)
        herald = add_unit(world, crown.id, kind, castle.footprint.door)
        go_inside(world, herald, castle)
        crown.bounties[self.bounty].herald = herald.id
