"""What shops sell to whom."""

from dataclasses import replace

from game.rules.kingdom.combat.healing import heal
from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.tills import note_visit, pay_at
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind, Hero, Purchase
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import World


def basket(world: World, unit: Unit, shop: Building) -> list[Purchase]:
    """What a hero would buy at a shop now, in the shop's order, as far as its purse allows."""
    purse, bought = unit.purse.gold, []
    for wish in wish_list(world, unit, shop):
        if wish.price <= purse:
            purse -= wish.price
            bought.append(wish)
    return bought


def wish_list(world: World, unit: Unit, shop: Building) -> list[Purchase]:
    """What a hero would buy at a shop if it had unlimited gold."""
    is_hurt = world.hp(unit) < max_hp(world, unit)
    wishes = _wishes(world, unit.hero, shop, is_hurt=is_hurt) if unit.hero else []
    if (dearness := world.unit_type(unit).hero.prices_percent) == 100:
        return wishes
    return [replace(it, price=max(it.price * dearness // 100, 1)) for it in wishes]


def _wishes(world: World, hero: Hero, shop: Building, *, is_hurt: bool) -> list[Purchase]:
    """A hero's wish list at a shop. It is cached, since many heroes want the same things."""
    key = shop.kind, shop.level, is_hurt, *hero.items.items()
    if (wishes := world.index.wish_lists.get(key)) is not None:
        return wishes
    trait, wishes = world.building_type(shop).shop, world.index.wish_lists.setdefault(key, [])
    items = {name: world.content.items[name] for name in trait.wares} if trait else {}
    items = {name: item for name, item in items.items() if item.shop_level <= shop.level}
    cures = [Purchase(name, item.price, True) for name, item in items.items() if item.heals]
    wishes += cures[:is_hurt]
    for name, item in items.items():
        owned = hero.items.get(name, 0)
        if not item.tiered:
            wishes += [Purchase(name, item.price)] * (item.limit - owned)
        elif owned < min(item.limit, shop.level):
            wishes.append(Purchase(name, item.price * (owned + 1)))
    return wishes


def open_shops(world: World, crown: Crown) -> list[Building]:
    return [each for each in world.businesses(crown) if world.building_type(each).shop]


def next_gear_prices(world: World, hero: Hero) -> list[int]:
    """What the next level of each kind of gear will cost, whether or not it is on sale yet."""
    gear = {name: it for name, it in world.content.items.items() if it.is_gear}
    levels = ((item, hero.items.get(name, 0)) for name, item in gear.items())
    return [item.price * (level + 1) for item, level in levels if level < item.limit]


def gear_on_sale(world: World, hero: Hero, shop: Building) -> list[int]:
    """The prices of the gear levels and lessons that this shop has for a hero."""
    offers = _wishes(world, hero, shop, is_hurt=False)
    return [offer.price for offer in offers if world.content.items[offer.item].tiered]


def serve(world: World, unit: Unit, shop: Building) -> None:
    """Sell a hero everything in its basket, in one tick."""
    hero = unit.hero
    assert hero
    purchases = basket(world, unit, shop)
    if purchases:
        note_visit(world, unit, shop, sum(purchase.price for purchase in purchases))
    for purchase in purchases:
        item = world.content.items[purchase.item]
        pay_at(world, unit, shop, purchase.price, Flow(item.spending))
        emit_about(world, unit, EventKind.BOUGHT, purchase.item, purchase.price)
        if purchase.drunk_at_once:
            heal(world, unit, item.heals)
            continue
        with refitting(world, [unit]):
            hero.items[purchase.item] = hero.items.get(purchase.item, 0) + 1
        if item.tiered:
            deed = DeedKind.STUDIED if item.taught else DeedKind.BOUGHT_GEAR
            remember(world, unit, deed, purchase.item, hero.items[purchase.item])
