"""What a caravan's trip is worth."""

from game.content.definitions.buildings import Trade
from game.content.definitions.modifiers import Stat
from game.content.geometry import Rect
from game.rules.kingdom.combat.modifiers import crown_figure
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.earnings import holding_share
from game.rules.kingdom.entities import Building
from game.rules.kingdom.world import World


def distance_to_castle(world: World, crown: Crown, footprint: Rect) -> float:
    castle = world.buildings.get(crown.castle)
    return castle.footprint.distance(footprint) if castle else 0.0


def trip_pay(world: World, crown: Crown, trade: Trade, post: Rect) -> int:
    distance = distance_to_castle(world, crown, post)
    pay = distance * trade.gold_per_hundred_tiles / 100
    return max(int(crown_figure(world, crown, Stat.TRADE_PAY, pay)), 1)


def best_premium(trade: Trade, distance: float) -> int:
    """The most that a run of safe trips adds to the pay, in per cent."""
    return int(distance * trade.most_percent_per_tile) if trade.safe_trip_percent else 0


def premium(world: World, crown: Crown, trade: Trade, post: Building) -> int:
    best = best_premium(trade, distance_to_castle(world, crown, post.footprint))
    return min(post.safe_trips * trade.safe_trip_percent, best)


def next_pay(world: World, crown: Crown, trade: Trade, post: Building) -> int:
    """What a post's next trip pays, with its premium."""
    pay = holding_share(world, post, trip_pay(world, crown, trade, post.footprint))
    return max(int(pay * (100 + premium(world, crown, trade, post)) / 100), 1)


def is_far(world: World, crown: Crown, till: Building) -> bool:
    return distance_to_castle(world, crown, till.footprint) > world.rules.holdings.far_distance
