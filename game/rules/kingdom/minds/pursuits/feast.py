"""Spending on an evening's leisure what is not needed for gear."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on, has_waited, tire_of
from game.rules.kingdom.population import refuge
from game.rules.kingdom.shops import next_gear_prices, open_shops, wish_list
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.tills import note_visit, pay_at
from game.rules.kingdom.walking import Walk, walk_inside


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit = outlook.kingdom, outlook.unit
    if (aim := outlook.is_set_on(Pursuit.FEAST)) and outlook.hero.busy_until:  # it has paid
        yield outlook.weigh(Pursuit.FEAST, aim.target, aim.spot, aim.subject)
        return
    spare = unit.purse.gold - sum(next_gear_prices(kingdom, outlook.hero))
    if spare <= 0 or outlook.shuns(Pursuit.FEAST):
        return
    if not _is_fully_equipped(outlook):
        return
    halls = [(refuge(kingdom, unit), 0.0), *((it, inn.appeal) for it, inn in outlook.taverns())]
    for hall, appeal in halls:
        if 0 < kingdom.building_type(hall).feast_price <= spare:
            door, detour = hall.footprint.door, outlook.scare_detour(hall)
            yield outlook.weigh(
                Pursuit.FEAST, hall.id, door, hall.kind, liking=appeal, detour=detour
            )


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    hall = kingdom.buildings.get(aim.target)
    if hall is None:
        return Errand.DONE
    if not hero.busy_until:
        walk = walk_inside(kingdom, unit, hall)
        if walk is not Walk.ARRIVED:
            return going_on(walk)
        price = kingdom.building_type(hall).feast_price
        pay_at(kingdom, unit, hall, price, Flow.LEISURE)
        note_visit(kingdom, unit, hall, price)
        announce(kingdom, unit, Happening.FEASTED, hall.kind, price)
        tire_of(kingdom, hero, Pursuit.FEAST)
    over = has_waited(kingdom, hero, kingdom.rules.judgement.feast_ticks)
    return Errand.DONE if over else Errand.GOES_ON


def _is_fully_equipped(outlook: Outlook) -> bool:
    """It has some of each kind of gear, and no shop has anything more for it."""
    kingdom, items = outlook.kingdom, outlook.kingdom.content.items
    gear = (name for name, item in items.items() if item.is_gear)
    wishes = (wish_list(kingdom, outlook.unit, shop) for shop in open_shops(kingdom))
    return all(outlook.hero.items.get(name) for name in gear) and not any(wishes)
