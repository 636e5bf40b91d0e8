"""What a caravan's trip is worth."""

from game.content.definitions.buildings import Trade
from game.content.geometry import Rect
from game.rules.kingdom.world import World


def distance_to_castle(world: World, footprint: Rect) -> float:
    castle = world.buildings.get(world.castle)
    return castle.footprint.distance(footprint) if castle else 0.0


def trip_pay(world: World, trade: Trade, post: Rect) -> int:
    return max(int(distance_to_castle(world, post) * trade.gold_per_hundred_tiles / 100), 1)
