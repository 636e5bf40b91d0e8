"""Crying a tourney, and opening a fair."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend, transfer
from game.rules.kingdom.entities.accounts import Account, Flow, Holder
from game.rules.kingdom.entities.revels import Fair, Tourney
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class CryTourney(Command):
    ground: int
    purse: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (ground := own_building(world, crown, self.ground)):
            return Why.GONE
        lists = world.building_type(ground).tourney
        if not (lists and self.purse in lists.purses):
            return Why.NOT_OFFERED
        if not ground.level:
            return Why.UNFINISHED
        is_too_soon = crown.revels.tourney or world.tick < crown.revels.next_tourney_at
        return Why.TOO_SOON if is_too_soon else None

    def price(self, world: World, crown: Crown) -> int:
        return self.purse

    def apply(self, world: World, crown: Crown) -> None:
        ground, purse = world.buildings[self.ground], Account(Holder.BOUNTY, crown.id)
        lists = world.building_type(ground).tourney
        assert lists
        transfer(world, crown.treasury, purse, self.purse, Flow.REVELS, ground.kind)
        until = world.tick + lists.gathering_seconds * TICKS_PER_SECOND
        crown.revels.tourney = Tourney(ground.id, ground.footprint.door, purse, until)


@dataclass(frozen=True)
class OpenFair(Command):
    ground: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (ground := own_building(world, crown, self.ground)):
            return Why.GONE
        if not world.building_type(ground).fair:
            return Why.NOT_OFFERED
        if not ground.level:
            return Why.UNFINISHED
        return Why.TOO_SOON if crown.revels.fair or world.tick < crown.revels.next_fair_at else None

    def price(self, world: World, crown: Crown) -> int:
        terms = world.building_type(world.buildings[self.ground]).fair
        assert terms
        return terms.price

    def apply(self, world: World, crown: Crown) -> None:
        kind = world.buildings[self.ground].kind
        spend(world, crown, self.price(world, crown), Flow.REVELS, kind)
        crown.revels.fair = Fair(self.ground, world.tick)
