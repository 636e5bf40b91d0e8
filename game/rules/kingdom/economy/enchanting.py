"""What an enchanter sells to whom."""

from zlib import crc32

from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.combat.stats import weapon
from game.rules.kingdom.economy.tills import note_visit, pay_at
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind, Hero, Purchase
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import World


def next_enchantment(world: World, unit: Unit, hero: Hero, shop: Building) -> Purchase | None:
    """What a hero would buy there with gold enough. Its taste goes by its name, not by dice."""
    terms, held = world.building_type(shop).enchanter, len(hero.enchantments)
    if not terms or held >= min(shop.level, len(terms.prices)):
        return None
    wielded, known = weapon(world, unit), world.content.enchantments
    fitting = (it for it in terms.wares if it not in hero.enchantments and known[it].fits(wielded))
    ware = min(fitting, key=lambda it: crc32(f"{it} {hero.name}".encode()), default=None)
    return Purchase(ware, terms.prices[held]) if ware else None


def enchant(world: World, unit: Unit, hero: Hero, shop: Building) -> None:
    purchase = next_enchantment(world, unit, hero, shop)
    if not purchase or purchase.price > unit.purse.gold:
        return
    note_visit(world, unit, shop, purchase.price)
    pay_at(world, unit, shop, purchase.price, Flow.GEAR)
    with refitting(world, [unit]):
        hero.enchantments = (*hero.enchantments, purchase.item)
    remember(world, unit, DeedKind.ENCHANTED, purchase.item, purchase.price)
    emit_about(world, unit, EventKind.ENCHANTED, purchase.item, purchase.price)
