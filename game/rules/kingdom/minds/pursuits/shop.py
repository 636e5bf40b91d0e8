"""Going to the nearest shop that has something new."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.units import Pursuit
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.hero import Hero, Option, Purchase
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.shops import basket, budget, open_shops, serve
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_to


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, here = outlook.kingdom, outlook.here
    shopping = kingdom.rules.shopping

    if outlook.unit.purse.gold < min(
        (it.price for it in kingdom.content.items.values()), default=1
    ):
        return

    detour = outlook.scare_detour
    baskets: dict[tuple[str, int], list[Purchase]] = {}  # shops of a kind and level sell alike
    for shop in open_shops(kingdom):
        if (shop.kind, shop.level) not in baskets:
            baskets[shop.kind, shop.level] = _worth_the_trip(outlook, shop)
    offers = [
        (kingdom.grid.walk_length(here, shop.footprint.door) + detour(shop), shop.id, purchases)
        for shop in open_shops(kingdom)
        if not outlook.shuns(Pursuit.SHOP, shop.id)
        and (purchases := baskets[shop.kind, shop.level])
        and kingdom.grid.joined(here, shop.footprint.door)
    ]
    if not offers:
        return
    walk, shop_id, purchases = min(offers)
    shop = kingdom.buildings[shop_id]
    need = sum(kingdom.content.items[purchase.item].appeal for purchase in purchases)
    waiting = outlook.hero.busy_until and not outlook.unit.inside
    stopped = outlook.hero.aim is None or outlook.is_set_on(Pursuit.SHOP) or waiting
    door = shop.footprint.door
    near = shop.footprint.gap(here) + detour(shop) <= shopping.unprompted_distance
    way_round = walk - math.dist(here, door)
    option = outlook.weigh(Pursuit.SHOP, shop.id, door, shop.kind, need=need, detour=way_round)
    yield replace(option, at_once=bool(stopped and near and way_round <= shopping.scare_distance))


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    shop = kingdom.buildings.get(aim.target)
    if shop is None:
        return Errand.DONE
    walk = walk_to(kingdom, unit, shop.footprint.door, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    serve(kingdom, unit, shop, budget(kingdom, unit, shop))
    hero.shuns[aim.key] = kingdom.tick + kingdom.rules.shopping.revisit_ticks
    return Errand.DONE


def _worth_the_trip(outlook: Outlook, shop: Building) -> list[Purchase]:
    """What it would buy there. A cure for a scratch is no reason to go."""
    kingdom, unit = outlook.kingdom, outlook.unit
    if not basket(kingdom, unit, shop, unit.purse.gold):
        return []
    purchases = basket(kingdom, unit, shop, budget(kingdom, unit, shop))
    hale = outlook.health >= outlook.rules.sleep_below_percent
    return [] if hale and all(each.drunk_at_once for each in purchases) else purchases
