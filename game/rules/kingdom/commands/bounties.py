"""Posting, raising and cancelling bounties."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.content.units import BountyKind
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.bounties import bounty_on, call_off
from game.rules.kingdom.combat import Target, centre
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.entities import Bounty
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.state import Kingdom


def known_enemy(kingdom: Kingdom, target: int) -> Target | None:
    if unit := kingdom.units.get(target):
        seen = kingdom.is_hostile(unit) and kingdom.in_sight(kingdom.position(unit))
        return unit if seen else None
    lair = kingdom.buildings.get(target)
    return lair if lair and lair.known and kingdom.building_type(lair).lair else None


@dataclass(frozen=True)
class PostBounty(Command):
    """On the monster or lair that `target` names, or without one, on exploring `spot`."""

    gold: int
    target: int = 0
    spot: Point = (0.0, 0.0)

    def objection(self, kingdom: Kingdom) -> Why | None:
        if self.gold <= 0:
            return Why.TOO_LITTLE
        if self.target:
            if not known_enemy(kingdom, self.target):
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
        spot = float(self.spot[0]), float(self.spot[1])
        return Bounty(bounty_id, BountyKind.EXPLORE, 0, spot, kingdom.tick)

    def apply(self, kingdom: Kingdom) -> None:
        bounty = self.draft(kingdom, kingdom.new_id())
        kingdom.bounties[bounty.id] = bounty
        transfer(kingdom, kingdom.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        kingdom.cried_at = kingdom.tick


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
        pot = kingdom.bounties[self.bounty].pot
        transfer(kingdom, kingdom.treasury, pot, self.gold, Flow.BOUNTIES)
        kingdom.cried_at = kingdom.tick


@dataclass(frozen=True)
class CancelBounty(Command):
    bounty: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        return None if self.bounty in kingdom.bounties else Why.GONE

    def apply(self, kingdom: Kingdom) -> None:
        call_off(kingdom, kingdom.bounties[self.bounty])
