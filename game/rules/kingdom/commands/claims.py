"""Claiming a neutral building."""

import math
from dataclasses import dataclass

from game.content.definitions.modifiers import Group
from game.content.geometry import Rect
from game.rules.kingdom.combat.modifiers import price_for
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.ownership import hand_over
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import NEUTRAL, Building, Vision
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.senses import monsters_seen_near
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.goal_targets import named
from game.rules.kingdom.world import World


def enemies_at_claim(world: World, crown: Crown, building: int) -> list[int]:
    """The ids of the lairs, enemy buildings and enemies that the crown knows to be too near it."""
    area, foes = crown.known_buildings[building].footprint, world.enemies_of(crown.id)
    radius = _radius(world, area)
    theirs = (it for it in crown.known_buildings.values() if it.owner in foes)
    near = [it.id for it in theirs if it.footprint.gap(area.centre) <= radius]
    return near + [it.id for it in monsters_seen_near(world, crown, area.centre, radius)]


def claim_price(world: World, crown: Crown, building: Building) -> int:
    """What a crown would pay to claim a building, or 0 if it cannot be claimed."""
    if not (building.claim_price and world.building_type(building).holding):
        return building.claim_price
    return max(price_for(world, crown, Group.HOLDINGS, building.kind, building.claim_price), 1)


def _radius(world: World, area: Rect) -> float:
    return world.rules.claims.clear_distance + max(area.width, area.height) / 2


@dataclass(frozen=True)
class Claim(Command):
    """Buy a neutral building. Neutral things that share its name and have no price come with it."""

    building: int

    may_fall_through = True  # It may be beset, taken or gone under the fog.

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (known := crown.known_buildings.get(self.building)):
            return Why.GONE
        if not known.claim_price:
            return Why.NO_CLAIM
        return Why.ENEMY_NEAR if enemies_at_claim(world, crown, self.building) else None

    def price(self, world: World, crown: Crown) -> int:
        return claim_price(world, crown, crown.known_buildings[self.building])

    def apply(self, world: World, crown: Crown) -> None:
        """The crown first has a look at the place, and is refused by what that shows."""
        known = crown.known_buildings[self.building]
        at, sight = known.footprint.centre, math.ceil(_radius(world, known.footprint)) + 2
        crown.visions.append(Vision(at, sight, world.tick + world.rules.claims.look_ticks))
        look_around(world, crown)
        if why := self.objection(world, crown):
            emit(world, Event(EventKind.CLAIM_FAILED, at, known.id, known.kind, name=why), crown.id)
            return
        spend(world, crown, claim_price(world, crown, known), Flow.PAYMENTS, known.kind)
        kin = (it for it in named(world, known.name) if it.owner == NEUTRAL)
        extras = [it for it in kin if not (isinstance(it, Building) and it.claim)]
        hand_over(world, [world.buildings[known.id], *extras], crown.id)
