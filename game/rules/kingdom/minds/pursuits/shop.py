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

    cheapest = min((it.price for it in kingdom.content.items.values()), default=1)
    if outlook.unit.purse.gold < cheapest:
        return

    baskets: dict[tuple[str, int], list[Purchase]] = {}  # shops of a kind and level sell alike
    for shop in open_shops(kingdom):
        if (shop.kind, shop.level) not in baskets:
            baskets[shop.kind, shop.level] = _worth_the_trip(outlook, shop)
    shops = [
        shop
        for shop in open_shops(kingdom)
        if baskets[shop.kind, shop.level]
        and not outlook.shuns(Pursuit.SHOP, shop.id)
        and kingdom.grid.joined(here, shop.footprint.door)
    ]
    items = kingdom.content.items
    needs = {key: sum(items[it.item].appeal for it in bought) for key, bought in baskets.items()}
    if not any(_is_worth_weighing(outlook, shop, needs[shop.kind, shop.level]) for shop in shops):
        return
    walk, shop = _nearest_on_foot(outlook, shops)
    need = needs[shop.kind, shop.level]
    waiting = outlook.hero.busy_until and not outlook.unit.inside
    stopped = outlook.hero.aim is None or outlook.is_set_on(Pursuit.SHOP) or waiting
    door = shop.footprint.door
    near = shop.footprint.gap(here) + outlook.scare_detour(shop) <= shopping.unprompted_distance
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


def _is_worth_weighing(outlook: Outlook, shop: Building, need: float) -> bool:
    area, near = shop.footprint, outlook.kingdom.rules.shopping.unprompted_distance
    return outlook.could_matter(Pursuit.SHOP, need, area.door) or area.gap(outlook.here) <= near


def _nearest_on_foot(outlook: Outlook, shops: list[Building]) -> tuple[float, Building]:
    """No way is shorter than the straight line, so most need not be worked out."""
    kingdom, here, best = outlook.kingdom, outlook.here, (math.inf, shops[0].id)
    for straight, each in sorted((math.dist(here, it.footprint.door), it.id) for it in shops):
        shop = kingdom.buildings[each]
        if straight <= best[0] and straight + (detour := outlook.scare_detour(shop)) <= best[0]:
            best = min(best, (kingdom.grid.walk_length(here, shop.footprint.door) + detour, each))
    return best[0], kingdom.buildings[best[1]]


def _worth_the_trip(outlook: Outlook, shop: Building) -> list[Purchase]:
    """What it would buy there. A cure for a scratch is no reason to go."""
    kingdom, unit = outlook.kingdom, outlook.unit
    if not basket(kingdom, unit, shop, unit.purse.gold):
        return []
    purchases = basket(kingdom, unit, shop, budget(kingdom, unit, shop))
    hale = outlook.health >= outlook.rules.sleep_below_percent
    return [] if hale and all(each.drunk_at_once for each in purchases) else purchases
