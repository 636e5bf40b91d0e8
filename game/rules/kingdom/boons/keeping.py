"""What a crown's boons do in each tick."""

from game.rules.kingdom.boons.bolts import loose_bolts
from game.rules.kingdom.boons.cloak import cloak_carriers
from game.rules.kingdom.boons.holding import note_vows
from game.rules.kingdom.boons.pelts import sell_pelts
from game.rules.kingdom.boons.shine import bask
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


def keep_boons(world: World, crown: Crown) -> None:
    note_vows(world, crown)
    if world.index.estate(crown.id).favours:
        for system in (sell_pelts, bask, cloak_carriers, loose_bolts):
            system(world, crown)
