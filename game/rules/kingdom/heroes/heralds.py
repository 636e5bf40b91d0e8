"""Which bounty a herald serves, and the end of his service."""

from game.content.definitions.units import Role
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Bounty, Unit
from game.rules.kingdom.town.population import remove_unit
from game.rules.kingdom.world import World


def bounty_served(crown: Crown, herald: Unit) -> Bounty | None:
    return next((it for it in crown.bounties.values() if it.herald == herald.id), None)


def discharge(world: World, crown: Crown) -> None:
    """A herald whose bounty is over leaves the crown's service once he is indoors."""
    for herald in world.people(crown, Role.HERALD):
        if herald.inside and not bounty_served(crown, herald):
            remove_unit(world, herald)
