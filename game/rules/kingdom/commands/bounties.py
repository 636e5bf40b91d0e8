"""Posting, raising and cancelling bounties."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.content.units import BountyKind, Role
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.bounties import bounty_on, call_off
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.entities import Bounty, Target
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.minds.hearing import Hearing
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.targets import centre


def known_enemy(kingdom: Kingdom, target: int) -> Target | None:
    if unit := kingdom.units.get(target):
        seen = kingdom.is_hostile(unit) and kingdom.is_seen(unit)
        return unit if seen else None
    lair = kingdom.buildings.get(target)
    return lair if lair and lair.known and kingdom.building_type(lair).lair else None


def own_ward(kingdom: Kingdom, target: int) -> Target | None:
    """A building or a caravan of the crown's."""
    if unit := kingdom.units.get(target):
        return unit if kingdom.unit_type(unit).role is Role.CARAVAN else None
    return own_building(kingdom, target)


@dataclass(frozen=True)
class PostBounty(Command):
    """On killing, destroying or guarding `target`, or without one, on exploring `spot`."""

    gold: int
    target: int = 0
    spot: Point = (0.0, 0.0)

    def objection(self, kingdom: Kingdom) -> Why | None:
        if self.gold <= 0:
            return Why.TOO_LITTLE
        if self.target:
            if not (known_enemy(kingdom, self.target) or own_ward(kingdom, self.target)):
                return Why.GONE
            return Why.HAS_BOUNTY if bounty_on(kingdom, self.target) else None
        if not kingdom.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        return Why.IN_SIGHT if kingdom.in_sight(self.spot) else None

    def price(self, kingdom: Kingdom) -> int:
        return self.gold

    def draft(self, kingdom: Kingdom, bounty_id: int) -> Bounty:
        """The bounty that this would post, with nothing in it yet."""
        if enemy := known_enemy(kingdom, self.target):
            kind = BountyKind.SLAY if enemy.id in kingdom.units else BountyKind.DESTROY
            at = centre(kingdom, enemy)
            return Bounty(bounty_id, kind, enemy.id, at, kingdom.tick, enemy.kind)
        if ward := own_ward(kingdom, self.target):
            at = centre(kingdom, ward)
            return Bounty(bounty_id, BountyKind.GUARD, ward.id, at, kingdom.tick, ward.kind)
        spot = float(self.spot[0]), float(self.spot[1])
        return Bounty(bounty_id, BountyKind.EXPLORE, 0, spot, kingdom.tick)

    def apply(self, kingdom: Kingdom) -> None:
        bounty = self.draft(kingdom, kingdom.new_id())
        hearing = Hearing(kingdom, bounty)  # before anything changes, so that it matches the quote
        kingdom.bounties[bounty.id] = bounty
        kingdom.tally.bounties_posted += 1
        transfer(kingdom, kingdom.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        hearing.answer()


@dataclass(frozen=True)
class RaiseBounty(Command):
    bounty: int
    gold: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        if self.bounty not in kingdom.bounties:
            return Why.GONE
        return Why.TOO_LITTLE if self.gold <= 0 else None

    def price(self, kingdom: Kingdom) -> int:
        return self.gold

    def apply(self, kingdom: Kingdom) -> None:
        bounty = kingdom.bounties[self.bounty]
        transfer(kingdom, kingdom.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        Hearing(kingdom, bounty).answer()


@dataclass(frozen=True)
class CancelBounty(Command):
    bounty: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        return None if self.bounty in kingdom.bounties else Why.GONE

    def apply(self, kingdom: Kingdom) -> None:
        call_off(kingdom, kingdom.bounties[self.bounty])
