"""What needs the crown's attention, and where its gold lies idle."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.definitions.units import Item, Role
from game.content.geometry import Point
from game.rules.kingdom.commands import Refusal, check
from game.rules.kingdom.commands.construction import Upgrade, offered_buildings
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.black_spots import shunned_places
from game.rules.kingdom.economy.collection import is_worth_a_trip
from game.rules.kingdom.economy.shops import open_shops
from game.rules.kingdom.economy.tills import till_capacity
from game.rules.kingdom.entities import Building
from game.rules.kingdom.heroes.careers import levels_held_back
from game.rules.kingdom.heroes.loyalty import is_restless
from game.rules.kingdom.movement.senses import is_monster_seen_near
from game.rules.kingdom.world import World


class Matter(StrEnum):
    MONSTER_AT_SHOP = auto()
    TILL_FULL = auto()
    CARAVAN_LOST = auto()
    LOAD_DROPPED = auto()
    NO_COLLECTOR = auto()
    WAY_SHUNNED = auto()
    HERO_RESTLESS = auto()
    GUILD_OUTGROWN = auto()
    NOT_SOLD = auto()
    CASTLE_UPGRADE = auto()
    # Idle gold
    OFF_ROUNDS = auto()
    BELOW_THRESHOLD = auto()
    UNWANTED_BOUNTY = auto()


@dataclass(frozen=True)
class Concern:
    matter: Matter
    entity: int
    at: Point
    subject: str = ""
    """A content id, or for a hero its name."""
    amount: int = 0
    """Gold, the heroes who could buy what is not sold, or the levels held back."""


def needs_attention(world: World, crown: Crown) -> list[Concern]:
    """The crown's concerns, the most urgent first."""
    if not (castle := world.buildings.get(crown.castle)):
        return []
    concerns = [
        *_at_buildings(world, crown),
        *_on_the_roads(world, crown, castle),
        *_of_heroes(world, crown),
    ]
    if not isinstance(price := check(world, crown, Upgrade(castle.id)), Refusal):
        concerns.append(_about(Matter.CASTLE_UPGRADE, castle, price))
    return sorted(concerns, key=lambda concern: list(Matter).index(concern.matter))


def idle_gold(world: World, crown: Crown) -> list[Concern]:
    tills = sorted((it for it in world.town(crown) if it.till.gold), key=lambda it: -it.till.gold)
    off = [_about(Matter.OFF_ROUNDS, it, it.till.gold) for it in tills if it.off_rounds]
    small = [
        _about(Matter.BELOW_THRESHOLD, till, till.till.gold)
        for till in tills
        if not (is_worth_a_trip(world, till) or till.off_rounds)
    ]
    unwanted = [
        Concern(Matter.UNWANTED_BOUNTY, bounty.id, bounty.spot, bounty.subject, bounty.pot.gold)
        for bounty in crown.bounties.values()
        if world.tick - max(bounty.posted_at, bounty.wanted_at)
        >= world.rules.bounties.unwanted_ticks
    ]
    return [*off[:1], *small, *sorted(unwanted, key=lambda concern: -concern.amount)[:1]]


def _about(matter: Matter, building: Building, amount: int = 0) -> Concern:
    return Concern(matter, building.id, building.footprint.centre, building.kind, amount)


def _at_buildings(world: World, crown: Crown) -> Iterator[Concern]:
    scare = world.rules.shopping.scare_distance
    for building in world.town(crown):
        kind, centre = world.building_type(building), building.footprint.centre
        if (
            kind.has_customers
            and building.level
            and is_monster_seen_near(world, crown, centre, scare)
        ):
            yield _about(Matter.MONSTER_AT_SHOP, building)
        if building.till.gold >= till_capacity(world, crown.id):
            yield _about(Matter.TILL_FULL, building, building.till.gold)
        if kind.trade and building.vacancies:
            yield _about(Matter.CARAVAN_LOST, building)
        if levels := levels_held_back(world, building):
            yield _about(Matter.GUILD_OUTGROWN, building, levels)


def _on_the_roads(world: World, crown: Crown, castle: Building) -> Iterator[Concern]:
    waiting = sum(till.till.gold for till in world.town(crown) if is_worth_a_trip(world, till))
    out = (not unit.inside or unit.task.target for unit in world.people(crown, Role.COLLECTOR))
    if waiting and not any(out):
        yield _about(Matter.NO_COLLECTOR, castle, waiting)
    for chest in crown.known_chests.values():
        if chest.load_of == crown.id:
            yield Concern(Matter.LOAD_DROPPED, chest.id, chest.at, amount=chest.contents.gold)
    yield from (Concern(Matter.WAY_SHUNNED, 0, at) for at in shunned_places(world, crown))


def _of_heroes(world: World, crown: Crown) -> Iterator[Concern]:
    for unit, hero in world.heroes(crown):
        if is_restless(world, hero):
            yield Concern(Matter.HERO_RESTLESS, unit.id, world.position(unit), hero.name)
    shops, types = open_shops(world, crown), world.content.buildings
    for name, item in world.content.items.items():
        sellers = [kind for kind, it in types.items() if it.shop and name in it.shop.wares]
        best = max(
            (it for it in shops if it.kind in sellers), key=lambda it: it.level, default=None
        )
        if not (best or set(sellers) & set(offered_buildings(world, crown))):
            continue
        wanting = [
            unit
            for unit, hero in world.heroes(crown)
            if _wants(item, hero.items.get(name, 0), unit.purse.gold, best.level if best else 0)
        ]
        if wanting:  # Point to the shop that an upgrade would stock, or else to a customer.
            at = best.footprint.centre if best else world.position(wanting[0])
            yield Concern(Matter.NOT_SOLD, (best or wanting[0]).id, at, name, len(wanting))


def _wants(item: Item, owned: int, purse: int, shop_level: int) -> bool:
    """Whether a hero can afford the next of an item, which a shop of this level does not sell."""
    tier = owned + 1 if item.tiered else 1
    return (
        owned < item.limit
        and purse >= item.price * tier
        and shop_level < max(tier, item.shop_level)
    )
