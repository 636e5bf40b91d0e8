"""What a caravan's trip is worth."""

from game.content.buildings import Trade
from game.content.geometry import Rect
from game.rules.kingdom.state import Kingdom


def distance_to_castle(kingdom: Kingdom, footprint: Rect) -> float:
    castle = kingdom.buildings.get(kingdom.castle)
    return castle.footprint.distance(footprint) if castle else 0.0


def trip_pay(kingdom: Kingdom, trade: Trade, post: Rect) -> int:
    return max(int(distance_to_castle(kingdom, post) * trade.gold_per_hundred_tiles / 100), 1)
