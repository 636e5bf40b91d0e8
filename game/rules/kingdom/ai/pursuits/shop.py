"""Going to the nearest shop that has something new, or stepping into one that is close by."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.economy.shops import basket, gear_on_sale, open_shops, serve
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.hero import Hero, Option, Purchase
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit = outlook.world, outlook.unit
    if unit.purse.gold < min((it.price for it in world.content.items.values()), default=1):
        return
    shops = [
        it
        for it in open_shops(world, outlook.crown)
        if outlook.grid.joined(outlook.here, it.footprint.door)
    ]
    prices = (price for it in shops for price in gear_on_sale(world, outlook.hero, it))
    savings = min(prices, default=0)
    needs: dict[int, float] = {}
    planned, at_hand = [], []
    for shop in shops:
        if outlook.shuns(Pursuit.SHOP, shop.id) or not (purchases := basket(world, unit, shop)):
            continue
        needs[shop.id] = math.fsum(world.content.items[it.item].appeal for it in purchases)
        if _is_worth_the_trip(outlook, shop, purchases, savings):
            planned.append(shop)
        if _has_stopped_by(outlook, shop):
            at_hand.append(shop)
    if at_hand:  # Of the shops close by, prefer one that the hero has saved up for.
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


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    shop = world.buildings.get(aim.target)
    if shop is None:
        return StepResult.DONE
    walk = walk_to(world, unit, shop.footprint.door, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    serve(world, unit, shop)
    hero.shuns[aim.key] = world.tick + world.rules.shopping.revisit_ticks
    return StepResult.DONE


def _has_stopped_by(outlook: Outlook, shop: Building) -> bool:
    """Whether the hero has stopped near this shop, or is already walking to its counter."""
    world, unit, hero, here = outlook.world, outlook.unit, outlook.hero, outlook.here
    rules, area = world.rules.shopping, shop.footprint
    if area.gap(here) + outlook.scare_detour(shop) > rules.unprompted_distance:
        return False
    is_fighting = world.tick - unit.acted_at <= world.rules.combat.blow_ticks
    stands = not unit.inside and (hero.busy_until or not (unit.route or is_fighting))
    if not (stands or hero.aim is None or hero.is_after(Pursuit.SHOP, shop.id)):
        return False
    way_round = outlook.grid.walk_length(here, area.door) - math.dist(here, area.door)
    return way_round <= rules.scare_distance


def _nearest_on_foot(outlook: Outlook, shops: list[Building]) -> tuple[float, Building]:
    """The shortest walk to one of the shops, and that shop.

    No walk is shorter than the straight line, so most routes need not be computed.
    """
    world, here, best = outlook.world, outlook.here, (math.inf, shops[0].id)
    for straight, each in sorted((math.dist(here, it.footprint.door), it.id) for it in shops):
        shop = world.buildings[each]
        if straight <= best[0] and straight + (detour := outlook.scare_detour(shop)) <= best[0]:
            best = min(best, (outlook.grid.walk_length(here, shop.footprint.door) + detour, each))
    return best[0], world.buildings[best[1]]


def _is_worth_the_trip(
    outlook: Outlook, shop: Building, purchases: list[Purchase], savings: int
) -> bool:
    """Whether the purchases justify a walk to the shop.

    A cure for a bad wound always does. Other goods do unless they would use up the hero's savings
    for gear.
    """
    is_hale = outlook.health >= outlook.rules.sleep_below_percent
    if purchases[0].drunk_at_once and not is_hale:
        return True
    if all(each.drunk_at_once for each in purchases):
        return False
    left = outlook.unit.purse.gold - sum(each.price for each in purchases)
    return left >= savings or bool(gear_on_sale(outlook.world, outlook.hero, shop))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="shop",
    doing=mark("Going to the {thing}"),
    need=mark("Wants the goods"),
    reply=(Mood.NEEDY, mark("I need supplies first.")),
    customer=True,
)
