"""Where the crown's spells can be cast."""

import math
from dataclasses import dataclass

from game.content.definitions.buildings import Magic
from game.content.definitions.modifiers import Stat
from game.content.definitions.units import Role
from game.content.geometry import Point
from game.rules.kingdom.boons.shine import lights
from game.rules.kingdom.combat.modifiers import crown_figure
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class Beacon:
    """A building, a herald or shining gold that gives range."""

    id: int
    at: Point
    range: float
    fed_from: Point | None = None
    """For a spire, the beacon that links it in."""

    def covers(self, point: Point) -> bool:
        return math.dist(self.at, point) <= self.range


def range_of(world: World, crown: Crown, magic: Magic) -> float:
    return crown_figure(world, crown, Stat.SPELL_RANGE, magic.range)


def heralds_range(world: World, crown: Crown) -> float:
    return crown_figure(world, crown, Stat.SPELL_RANGE, world.rules.heralds.spell_range)


def beacons(world: World, crown: Crown) -> list[Beacon]:
    """The sources, each spire that a chain links to one of them, the heralds outdoors, and
    the gold that shines."""
    lit: list[Beacon] = []
    dark: list[Beacon] = []
    for building in world.town(crown):
        if building.level and (magic := world.building_type(building).magic):
            beacon = Beacon(building.id, building.footprint.centre, range_of(world, crown, magic))
            (dark if magic.relays else lit).append(beacon)
    for feeder in lit:  # which grows as spires are linked in
        lit += [Beacon(it.id, it.at, it.range, feeder.at) for it in dark if feeder.covers(it.at)]
        dark = [it for it in dark if not feeder.covers(it.at)]
    reach = heralds_range(world, crown)
    heralds = (it for it in world.people(crown, Role.HERALD) if not it.inside)
    lit += [Beacon(it.id, world.position(it), reach) for it in heralds]
    return lit + [Beacon(*it) for it in lights(world, crown)]


def is_in_range(world: World, crown: Crown, point: Point) -> bool:
    return any(beacon.covers(point) for beacon in beacons(world, crown))
