"""Reports on the state of an expedition."""

from dataclasses import dataclass

from game.content.definitions.magic import Aim
from game.content.geometry import Point
from game.rules.kingdom.combat import stats
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.lodging import free_beds
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.heroes.bounties import bounty_pursued, takers
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.heroes.expeditions import (
    Readiness,
    band_edge,
    band_might,
    enemy_might,
    readiness,
)
from game.rules.kingdom.heroes.keep_away import is_called_off
from game.rules.kingdom.world import World

_HOPELESS = 1000.0


@dataclass(frozen=True)
class Member:
    id: int
    readiness: Readiness
    health_percent: int
    potions: int
    aid: tuple[str, ...]
    """The member's skills that heal or shield others."""


@dataclass(frozen=True)
class RestingPlace:
    id: int
    free_beds: int | None
    """None for a member's guild, which always has room for its own."""


@dataclass(frozen=True)
class ExpeditionReport:
    muster: Point
    leaves_by: int | None
    """The tick by which the expedition leaves, or None once it has set out."""
    members: tuple[Member, ...]
    recovering: tuple[int, ...]
    """Those who took the bounty and fled, and will not be back until they have recovered."""
    might: float
    enemy_might: float
    edge: float
    """The factor in `might` for how well the band's weapons suit the enemy."""
    chance: float | None
    """None against a boss, where it turns on what the crown does."""
    potion_shops: tuple[int, ...]
    resting_places: tuple[RestingPlace, ...]
    is_called_off: bool = False
    """It does not set out while some of its takers heed a keep-away flag."""


def report_expedition(world: World, crown: Crown, bounty_id: int) -> ExpeditionReport | None:
    bounty = crown.bounties.get(bounty_id)
    if not (bounty and (expedition := bounty.expedition) and (band := takers(world, bounty))):
        return None
    muster, pledged = expedition.muster, living_heroes(world, bounty.pledged)
    in_reach = [
        it
        for it in world.town(crown)
        if it.level and world.grid_for(crown).joined(muster, it.footprint.door)
    ]
    in_reach.sort(key=lambda building: building.footprint.gap(muster))
    ours, theirs = band_might(world, crown, bounty, band), enemy_might(world, crown, bounty)
    quarry = world.content.units.get(bounty.subject)
    homes = [unit.home for unit in band]
    return ExpeditionReport(
        muster,
        None if expedition.party else expedition.leaves_by,
        tuple(_member(world, unit, readiness(world, unit, expedition)) for unit in band),
        tuple(unit.id for unit in pledged if unit.hero and unit.hero.recovering),
        ours,
        theirs,
        band_edge(world, crown, bounty, band),
        None if quarry and quarry.boss else chance_of_success(world, ours, theirs),
        tuple(building.id for building in in_reach if _sells_cures(world, building)),
        tuple(
            RestingPlace(it.id, free_beds(world, it) if world.building_type(it).lodging else None)
            for it in in_reach
            if world.building_type(it).lodging or it.id in homes
        ),
        is_called_off(crown, bounty),
    )


def chance_of_success(world: World, ours: float, theirs: float) -> float:
    """From 0 to 1. The curve is fitted to assaults that were played out: see tools/fights."""
    rules = world.rules.expeditions
    odds = min(theirs / max(ours, 1) / rules.even_odds, _HOPELESS)
    return float(1 / (1 + odds**rules.certainty))


def readiness_of(world: World, crown: Crown, unit: Unit) -> Readiness | None:
    bounty = bounty_pursued(crown, unit.hero) if unit.hero else None
    return readiness(world, unit, bounty.expedition) if bounty and bounty.expedition else None


def _member(world: World, unit: Unit, state: Readiness) -> Member:
    known = {name: world.content.skills[name] for name in stats.skills(world, unit)}
    aid = (
        name
        for name, skill in known.items()
        if (skill.effect.heals or skill.effect.shields)
        and (skill.aim is Aim.FRIEND or skill.effect.radius)
    )
    potions = sum(count for _, item, count in stats.carried(world, unit) if item.heals)
    return Member(unit.id, state, round(stats.hp_percent(world, unit)), potions, tuple(aid))


def _sells_cures(world: World, building: Building) -> bool:
    shop = world.building_type(building).shop
    wares = (world.content.items[ware] for ware in shop.wares) if shop else ()
    return any(item.heals and item.shop_level <= building.level for item in wares)
