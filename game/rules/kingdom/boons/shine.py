"""Gold that is heaped in a bounty or a till shines. Spells reach round it, and it heals."""

from typing import NamedTuple

from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.rules.kingdom.boons.holding import boon_of
from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


class Light(NamedTuple):
    id: int
    """Of the bounty, or of the till's building."""
    at: Point
    radius: float


def lights(world: World, crown: Crown) -> list[Light]:
    if not (boon := boon_of(world, crown, lambda it: it.shine)):
        return []
    heaps = [(it.id, it.spot, it.pot.gold) for it in crown.bounties.values()]
    heaps += [(it.id, it.footprint.centre, it.till.gold) for it in world.town(crown)]
    return [Light(id_, at, boon[1].radius) for id_, at, gold in heaps if gold >= boon[1].gold]


def bask(world: World, crown: Crown) -> None:
    """Two lights heal no faster than one."""
    if world.tick % TICKS_PER_SECOND or not (boon := boon_of(world, crown, lambda it: it.shine)):
        return
    lit = (world.bodies.near(it.at, it.radius, (crown.id,)) for it in lights(world, crown))
    for unit in map(world.units.__getitem__, sorted({it for each in lit for it in each})):
        if world.hp(unit):
            heal(world, unit, boon[1].heals)
