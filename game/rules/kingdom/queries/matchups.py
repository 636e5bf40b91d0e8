"""How well each class that a crown can hire fares against a kind of enemy."""

import math
from typing import NamedTuple

from game.rules.kingdom.combat.matchups import bite
from game.rules.kingdom.commands.construction import offered_buildings
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World

NOTABLE_EDGE = 0.15  # a smaller one is not worth a word
_WALLS_WEIGHT = 1 / 3  # of a lair against its brood


class Matchup(NamedTuple):
    hero: str
    edge: float
    """The damage that it does there, as a share of what it does to a plain enemy."""


def matchups(world: World, crown: Crown, enemy: str) -> list[Matchup]:
    """The best first. For a lair, its brood counts for more than its walls.

    The class of a faith or a people counts only once the crown has chosen it.
    """
    types, owned = world.content.buildings, {it.kind for it in world.town(crown)}
    kinds = (it for it in offered_buildings(world, crown) if it in owned or not types[it].for_good)
    guilds = (types[it].guild for it in kinds)
    classes = dict.fromkeys(it.hero for it in guilds if it)
    found = (Matchup(it, _edge(world, it, enemy)) for it in classes)
    return sorted(found, key=lambda it: -it.edge)


def _edge(world: World, hero: str, enemy: str) -> float:
    building, itself = world.content.buildings.get(enemy), bite(world, hero, enemy)
    if not (building and building.lair):
        return itself
    brood = math.fsum(bite(world, hero, it) for it in building.lair.brood) / len(
        building.lair.brood
    )
    return float(brood ** (1 - _WALLS_WEIGHT) * itself**_WALLS_WEIGHT)
