"""What a caravan's trip is worth."""

from game.content.definitions.buildings import Trade
from game.content.definitions.modifiers import Stat
from game.content.geometry import Rect
from game.rules.kingdom.combat.modifiers import crown_figure
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


def distance_to_castle(world: World, crown: Crown, footprint: Rect) -> float:
    castle = world.buildings.get(crown.castle)
    return castle.footprint.distance(footprint) if castle else 0.0


def trip_pay(world: World, crown: Crown, trade: Trade, post: Rect) -> int:
    distance = distance_to_castle(world, crown, post)
    pay = distance * trade.gold_per_hundred_tiles / 100
    return max(int(crown_figure(world, crown, Stat.TRADE_PAY, pay)), 1)
