"""Reading for experience, at a library or else at home."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.careers import share_experience
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
    has_waited,
    tire_of,
)
from game.rules.kingdom.population import refuge
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.walking import Walk, walk_inside


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, aim = outlook.kingdom, outlook.is_set_on(Pursuit.STUDY)
    if outlook.shuns(Pursuit.STUDY):
        return
    hall = kingdom.buildings.get(aim.target) if aim else None
    if not hall:
        libraries = (it for it in kingdom.town() if it.level and _teaches(kingdom, it))
        nearest = min(libraries, key=lambda it: it.footprint.gap(outlook.here), default=None)
        hall = nearest or refuge(kingdom, outlook.unit)
    door, detour = hall.footprint.door, 0 if outlook.unit.inside else outlook.scare_detour(hall)
    yield outlook.weigh(Pursuit.STUDY, hall.id, door, hall.kind, detour=detour)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    hall, rules = kingdom.buildings.get(aim.target), kingdom.rules.callings
    if hall is None:
        return Errand.DONE
    walk = walk_inside(kingdom, unit, hall)
    if walk is not Walk.ARRIVED or not has_waited(kingdom, hero, rules.study_ticks):
        return going_on(walk)
    # Each level of a library teaches as much again as its own books do.
    experience = rules.study_experience * (1 + hall.level * _teaches(kingdom, hall))
    share_experience(kingdom, [unit], experience)
    announce(kingdom, unit, Happening.STUDIED, amount=experience)
    tire_of(kingdom, hero, Pursuit.STUDY, rules.study_gap_ticks)
    return Errand.DONE


def _teaches(kingdom: Kingdom, building: Building) -> bool:
    shop = kingdom.building_type(building).shop
    return bool(shop and any(kingdom.content.items[ware].taught for ware in shop.wares))
