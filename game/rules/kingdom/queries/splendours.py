"""What a crown knows of its tourneys, fairs, enchanters and great work."""

import math
from dataclasses import dataclass, field

from game.content.definitions.units import Pursuit, Role
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.tourney import entering
from game.rules.kingdom.commands.construction import own_building, price_of_level
from game.rules.kingdom.commands.subscriptions import level_in_view
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.enchanting import next_enchantment
from game.rules.kingdom.entities.revels import Revels
from game.rules.kingdom.heroes.trainings import trainings_of
from game.rules.kingdom.town.fairs import income_from, is_drawn
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class FairProspect:
    villagers: int
    takings: int
    """From strangers and villagers, if the crowd is never scattered."""
    thieves: int


@dataclass(frozen=True)
class Subscription:
    level: int
    paid: int
    price: int


@dataclass(frozen=True)
class Clientele:
    """The heroes who have a power still to buy, by id."""

    able: list[int] = field(default_factory=list)
    saving: list[int] = field(default_factory=list)


def report_revels(world: World, crown: Crown) -> Revels:
    """The live state. Do not modify it."""
    return crown.revels


def report_trainings(world: World, crown: Crown, guild: int) -> tuple[str, ...]:
    hall = own_building(world, crown, guild)
    return trainings_of(world, hall) if hall else ()


def would_enter(world: World, crown: Crown, ground_id: int, purse: int) -> int:
    """How many heroes would drop what they are doing now for a tourney with this purse."""
    ground = own_building(world, crown, ground_id)
    if not (ground and crown.castle in world.buildings):
        return 0
    if not (lists := world.building_type(ground).tourney):
        return 0
    forces, ticks = Forces(world, crown), lists.gathering_seconds * TICKS_PER_SECOND
    keen = sum(
        option.score > (hero.aim.score if hero.aim else -math.inf)
        for unit, hero in world.heroes(crown)
        for option in entering(Outlook(world, unit, hero, forces), ground, purse, ticks)
    )
    return min(keen, lists.places)


def bound_for_the_lists(world: World, crown: Crown) -> list[int]:
    """The heroes who are at the tourney, or on their way to it."""
    ground = crown.revels.tourney.ground if crown.revels.tourney else 0
    return [it.id for it, hero in world.heroes(crown) if hero.is_after(Pursuit.TOURNEY, ground)]


def fair_prospect(world: World, crown: Crown, ground_id: int) -> FairProspect | None:
    ground = own_building(world, crown, ground_id)
    if not (ground and (terms := world.building_type(ground).fair)):
        return None
    drawn = sum(is_drawn(world, it, ground, terms) for it in world.people(crown, Role.VILLAGER))
    takings = income_from(terms, drawn) * terms.seconds // 60
    return FairProspect(drawn, takings, terms.thieves_at(crown.revels.fairs_held))


def report_clientele(world: World, crown: Crown, shop_id: int) -> Clientele:
    found, shop = Clientele(), own_building(world, crown, shop_id)
    for unit, hero in world.heroes(crown):
        if shop and (wish := next_enchantment(world, unit, hero, shop)):
            (found.able if wish.price <= unit.purse.gold else found.saving).append(unit.id)
    return found


def report_subscription(world: World, crown: Crown, building_id: int) -> Subscription | None:
    """The level that instalments now go to, if there is one."""
    if not (building := own_building(world, crown, building_id)):
        return None
    levels, level = world.building_type(building).levels, level_in_view(world, building)
    if level > len(levels) or not levels[level - 1].instalment:
        return None
    price = price_of_level(world, crown, building, level)
    return Subscription(level, min(building.subscribed, price), price)
