"""Going to the nearest shop that has something new, or stepping into one that is close by."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.units import Pursuit
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.hero import Hero, Option, Purchase
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.shops import basket, gear_on_sale, open_shops, serve
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_to


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit = outlook.kingdom, outlook.unit
    if unit.purse.gold < min((it.price for it in kingdom.content.items.values()), default=1):
        return
    shops = [
        it for it in open_shops(kingdom) if kingdom.grid.joined(outlook.here, it.footprint.door)
    ]
    prices = (price for it in shops for price in gear_on_sale(kingdom, outlook.hero, it))
    savings = min(prices, default=0)
    needs: dict[int, float] = {}
    planned, at_hand = [], []
    for shop in shops:
        if outlook.shuns(Pursuit.SHOP, shop.id) or not (purchases := basket(kingdom, unit, shop)):
            continue
        needs[shop.id] = math.fsum(kingdom.content.items[it.item].appeal for it in purchases)
        if _is_worth_the_trip(outlook, shop, purchases, savings):
            planned.append(shop)
        if _has_stopped_by(outlook, shop):
            at_hand.append(shop)
    if at_hand:  # Of two close by, the one that it has saved up for comes first.
        choice = [shop for shop in at_hand if shop in planned] or at_hand
    elif any(outlook.could_matter(Pursuit.SHOP, needs[it.id], it.footprint.door) for it in planned):
        choice = planned
    else:
        return
    walk, shop = _nearest_on_foot(outlook, choice)
    door = shop.footprint.door
    detour = walk - math.dist(outlook.here, door)
    option = outlook.weigh(
        Pursuit.SHOP, shop.id, door, shop.kind, need=needs[shop.id], detour=detour
    )
    yield replace(option, at_once=bool(at_hand))


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    shop = kingdom.buildings.get(aim.target)
    if shop is None:
        return Errand.DONE
    walk = walk_to(kingdom, unit, shop.footprint.door, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    serve(kingdom, unit, shop)
    hero.shuns[aim.key] = kingdom.tick + kingdom.rules.shopping.revisit_ticks
    return Errand.DONE


def _has_stopped_by(outlook: Outlook, shop: Building) -> bool:
    """Whether it has come to a halt near this shop, or is already stepping up to its counter."""
    kingdom, unit, hero, here = outlook.kingdom, outlook.unit, outlook.hero, outlook.here
    rules, area = kingdom.rules.shopping, shop.footprint
    if area.gap(here) + outlook.scare_detour(shop) > rules.unprompted_distance:
        return False
    is_fighting = kingdom.tick - unit.acted_at <= kingdom.rules.combat.blow_ticks
    stands = not unit.inside and (hero.busy_until or not (unit.route or is_fighting))
    if not (stands or hero.aim is None or hero.is_after(Pursuit.SHOP, shop.id)):
        return False
    way_round = kingdom.grid.walk_length(here, area.door) - math.dist(here, area.door)
    return way_round <= rules.scare_distance


def _nearest_on_foot(outlook: Outlook, shops: list[Building]) -> tuple[float, Building]:
    """No way is shorter than the straight line, so most need not be worked out."""
    kingdom, here, best = outlook.kingdom, outlook.here, (math.inf, shops[0].id)
    for straight, each in sorted((math.dist(here, it.footprint.door), it.id) for it in shops):
        shop = kingdom.buildings[each]
        if straight <= best[0] and straight + (detour := outlook.scare_detour(shop)) <= best[0]:
            best = min(best, (kingdom.grid.walk_length(here, shop.footprint.door) + detour, each))
    return best[0], kingdom.buildings[best[1]]


def _is_worth_the_trip(
    outlook: Outlook, shop: Building, purchases: list[Purchase], savings: int
) -> bool:
    """A cure for a bad wound is. Other goods are, unless they would eat into its gear savings."""
    is_hale = outlook.health >= outlook.rules.sleep_below_percent
    if purchases[0].drunk_at_once and not is_hale:
        return True
    if all(each.drunk_at_once for each in purchases):
        return False
    left = outlook.unit.purse.gold - sum(each.price for each in purchases)
    return left >= savings or bool(gear_on_sale(outlook.kingdom, outlook.hero, shop))
