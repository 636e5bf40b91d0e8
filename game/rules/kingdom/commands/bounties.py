"""Posting, raising and cancelling bounties."""

from dataclasses import dataclass

from game.content.definitions.units import BountyKind, Role
from game.content.geometry import Point
from game.rules.kingdom.ai.decisions.bounty_evaluation import BountyEvaluation
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.entities import Bounty, Target
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.heroes.bounties import bounty_on, call_off
from game.rules.kingdom.world import World


def known_enemy(world: World, target: int) -> Target | None:
    if unit := world.units.get(target):
        seen = world.is_hostile(unit) and world.is_seen(unit)
        return unit if seen else None
    lair = world.buildings.get(target)
    return lair if lair and lair.known and world.building_type(lair).lair else None


def own_ward(world: World, target: int) -> Target | None:
    """A building or a caravan of the crown's."""
    if unit := world.units.get(target):
        return unit if world.unit_type(unit).role is Role.CARAVAN else None
    return own_building(world, target)


@dataclass(frozen=True)
class PostBounty(Command):
    """On killing, destroying or guarding `target`, or without one, on exploring `spot`."""

    gold: int
    target: int = 0
    spot: Point = (0.0, 0.0)

    def objection(self, world: World) -> Why | None:
        if self.gold <= 0:
            return Why.TOO_LITTLE
        if self.target:
            if not (known_enemy(world, self.target) or own_ward(world, self.target)):
                return Why.GONE
            return Why.HAS_BOUNTY if bounty_on(world, self.target) else None
        if not world.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        return Why.IN_SIGHT if world.in_sight(self.spot) else None

    def price(self, world: World) -> int:
        return self.gold

    def draft(self, world: World, bounty_id: int) -> Bounty:
        """The bounty that this would post, with nothing in it yet."""
        if enemy := known_enemy(world, self.target):
            kind = BountyKind.SLAY if enemy.id in world.units else BountyKind.DESTROY
            at = centre(world, enemy)
            return Bounty(bounty_id, kind, enemy.id, at, world.tick, enemy.kind)
        if ward := own_ward(world, self.target):
            at = centre(world, ward)
            return Bounty(bounty_id, BountyKind.GUARD, ward.id, at, world.tick, ward.kind)
        spot = float(self.spot[0]), float(self.spot[1])
        return Bounty(bounty_id, BountyKind.EXPLORE, 0, spot, world.tick)

    def apply(self, world: World) -> None:
        bounty = self.draft(world, world.new_id())
        evaluation = BountyEvaluation(
            world, bounty
        )  # before anything changes, so that it matches the quote
        world.bounties[bounty.id] = bounty
        world.tally.bounties_posted += 1
        transfer(world, world.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        evaluation.answer()


@dataclass(frozen=True)
class RaiseBounty(Command):
    bounty: int
    gold: int

    def objection(self, world: World) -> Why | None:
        if self.bounty not in world.bounties:
            return Why.GONE
        return Why.TOO_LITTLE if self.gold <= 0 else None

    def price(self, world: World) -> int:
        return self.gold

    def apply(self, world: World) -> None:
        bounty = world.bounties[self.bounty]
        transfer(world, world.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        BountyEvaluation(world, bounty).answer()


@dataclass(frozen=True)
class CancelBounty(Command):
    bounty: int

    def objection(self, world: World) -> Why | None:
        return None if self.bounty in world.bounties else Why.GONE

    def apply(self, world: World) -> None:
        call_off(world, world.bounties[self.bounty])
