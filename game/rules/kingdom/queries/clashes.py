"""The fights that a crown can see, and the strength of each side in them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from game.content.geometry import Point, Tile
from game.rules.kingdom.combat.might import might, might_of_walls
from game.rules.kingdom.combat.statuses import side_of
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Owner, Target, Unit
from game.rules.kingdom.queries.survey import is_fleeing, is_known
from game.rules.kingdom.world import World

_CELL = 4  # tiles; whoever stands in the cell of a blow, or in one next to it, is in that fight
_RECENT_BLOWS = 3
_AROUND = tuple(product((-1, 0, 1), repeat=2))


class Force(NamedTuple):
    fighters: int
    might: float


@dataclass(frozen=True)
class Clash:
    top: Point
    """The middle of its northern edge."""
    own: Force
    """Its own and its allies' armed people who stand their ground, and its shooting buildings."""
    foe: Force
    units: frozenset[int] = frozenset()
    """The ids of the units that are counted, on both sides."""
    has_boss: bool = False

    @property
    def balance(self) -> float:
        """The crown's share of all the strength there."""
        return self.own.might / (self.own.might + self.foe.might)


def clashes(world: World, crown: Crown) -> list[Clash]:
    since = world.tick - _RECENT_BLOWS * world.rules.combat.blow_ticks
    seen = [it for it in world.units.values() if not it.inside and is_known(world, crown, it)]
    fighters: list[Target] = [
        it for it in seen if world.unit_type(it).weapon and not is_fleeing(it)
    ]
    fighters += [it for it in world.holdings(crown) if it.acted_at >= since]
    cells: dict[Tile, list[Target]] = {}
    for each in fighters:
        x, y = centre(world, each)
        cells.setdefault((int(x // _CELL), int(y // _CELL)), []).append(each)
    hot = (cell for cell, there in cells.items() if any(_is_engaged(it, since) for it in there))
    found = []
    for field in _fields({(x + east, y + south) for x, y in hot for east, south in _AROUND}):
        there = [it for cell in field for it in cells.get(cell, ())]
        own = _on_side(world, there, world.friends_of(crown.id))
        foes = _on_side(world, there, world.enemies_of(crown.id))
        forces = _force(world, own), _force(world, foes)
        if all(it.might for it in forces):
            units = [it for it in (*own, *foes) if isinstance(it, Unit)]
            engaged = [it for it in units if _is_engaged(it, since)] or units
            places = [world.position(it) for it in engaged]
            top = math.fsum(x for x, _ in places) / len(places), min(y for _, y in places)
            has_boss = any(world.unit_type(it).boss for it in units)
            found.append(Clash(top, *forces, frozenset(it.id for it in units), has_boss))
    return found


def _is_engaged(fighter: Target, since: int) -> bool:
    struck_at = fighter.struck_at if isinstance(fighter, Unit) else fighter.acted_at
    return max(struck_at, fighter.hurt_at) >= since


def _fields(cells: set[Tile]) -> Iterator[list[Tile]]:
    """The groups of cells that touch one another."""
    while cells:
        field = [min(cells)]
        cells.remove(field[0])
        for x, y in field:  # the list grows
            touching = sorted(cells & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
            cells.difference_update(touching)
            field += touching
        yield field


def _on_side(world: World, fighters: list[Target], owners: tuple[Owner, ...]) -> list[Target]:
    return [
        it
        for it in fighters
        if (side_of(world, it) if isinstance(it, Unit) else it.owner) in owners
    ]


def _force(world: World, fighters: list[Target]) -> Force:
    mights = (
        might(world, it) if isinstance(it, Unit) else might_of_walls(world, it) for it in fighters
    )
    return Force(len(fighters), math.fsum(mights))
