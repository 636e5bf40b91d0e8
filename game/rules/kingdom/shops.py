"""What shops sell to whom."""

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.careers import remember
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import DeedKind, Hero, Purchase
from game.rules.kingdom.remedies import heal
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import max_hp
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.tills import note_visit, pay_at


def basket(kingdom: Kingdom, unit: Unit, shop: Building) -> list[Purchase]:
    """What a hero would buy at that counter now: the shop's order, as far as its purse allows."""
    purse, bought = unit.purse.gold, []
    for wish in wish_list(kingdom, unit, shop):
        if wish.price <= purse:
            purse -= wish.price
            bought.append(wish)
    return bought


def wish_list(kingdom: Kingdom, unit: Unit, shop: Building) -> list[Purchase]:
    """What it would buy there if gold were no object."""
    is_hurt = kingdom.hp(unit) < max_hp(kingdom, unit)
    return _wishes(kingdom, unit.hero, shop, is_hurt=is_hurt) if unit.hero else []


def _wishes(kingdom: Kingdom, hero: Hero, shop: Building, *, is_hurt: bool) -> list[Purchase]:
    """Many heroes want the same, so each list is kept."""
    key = shop.kind, shop.level, is_hurt, *hero.items.items()
    if (wishes := kingdom.wish_lists.get(key)) is not None:
        return wishes
    trait, wishes = kingdom.building_type(shop).shop, kingdom.wish_lists.setdefault(key, [])
    items = {name: kingdom.content.items[name] for name in trait.wares} if trait else {}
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


def open_shops(kingdom: Kingdom) -> list[Building]:
    return [each for each in kingdom.businesses if kingdom.building_type(each).shop]


def next_gear_prices(kingdom: Kingdom, hero: Hero) -> list[int]:
    """What the next level of each kind of gear will cost, whether or not it is on sale yet."""
    gear = {name: it for name, it in kingdom.content.items.items() if it.is_gear}
    levels = ((item, hero.items.get(name, 0)) for name, item in gear.items())
    return [item.price * (level + 1) for item, level in levels if level < item.limit]


def gear_on_sale(kingdom: Kingdom, hero: Hero, shop: Building) -> list[int]:
    """The prices of the gear levels and lessons that this shop has for a hero."""
    offers = _wishes(kingdom, hero, shop, is_hurt=False)
    return [offer.price for offer in offers if kingdom.content.items[offer.item].tiered]


def serve(kingdom: Kingdom, unit: Unit, shop: Building) -> None:
    """The whole deal happens in one tick, at the counter."""
    hero = unit.hero
    assert hero
    purchases = basket(kingdom, unit, shop)
    if purchases:
        note_visit(kingdom, unit, shop, sum(purchase.price for purchase in purchases))
    for purchase in purchases:
        item = kingdom.content.items[purchase.item]
        pay_at(kingdom, unit, shop, purchase.price, Flow(item.spending))
        announce(kingdom, unit, Happening.BOUGHT, purchase.item, purchase.price)
        if purchase.drunk_at_once:
            heal(kingdom, unit, item.heals)
            continue
        hero.items[purchase.item] = hero.items.get(purchase.item, 0) + 1
        heal(kingdom, unit, item.hp)
        if item.tiered:
            deed = DeedKind.STUDIED if item.taught else DeedKind.BOUGHT_GEAR
            remember(kingdom, unit, deed, purchase.item, hero.items[purchase.item])
