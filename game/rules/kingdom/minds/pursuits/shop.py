"""Going to the nearest shop that has something new."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.shops import basket, budget, open_shops, serve
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_to


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit, here = outlook.kingdom, outlook.unit, outlook.here
    shopping = kingdom.rules.shopping

    def detour(shop: Building) -> float:
        gaps = (math.dist(foe.at, shop.footprint.centre) for foe in outlook.foes)
        return shopping.scare_detour if any(gap <= shopping.scare_distance for gap in gaps) else 0

    offers = [
        (math.dist(here, shop.footprint.door) + detour(shop), shop.id, purchases)
        for shop in open_shops(kingdom)
        if (purchases := basket(kingdom, unit, shop, budget(kingdom, unit, shop)))
        and kingdom.grid.joined(here, shop.footprint.door)
    ]
    if not offers:
        return
    _, shop_id, purchases = min(offers)
    shop = kingdom.buildings[shop_id]
    need = sum(kingdom.content.items[purchase.item].appeal for purchase in purchases)
    stopped = outlook.hero.aim is None or outlook.is_set_on(Pursuit.SHOP)
    if stopped and shop.footprint.gap(here) + detour(shop) <= shopping.unprompted_distance:
        need += outlook.rules.at_hand
    door = shop.footprint.door
    yield outlook.weigh(Pursuit.SHOP, shop.id, door, shop.kind, need=need, detour=detour(shop))


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    shop = kingdom.buildings.get(aim.target)
    if shop is None:
        return Errand.DONE
    walk = walk_to(kingdom, unit, shop.footprint.door, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    serve(kingdom, unit, shop)
    return Errand.DONE
