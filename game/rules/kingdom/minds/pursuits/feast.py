"""Spending on an evening's leisure what is not needed for gear."""

import math
from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.careers import announce
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import pay_at
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on, has_waited, tire_of
from game.rules.kingdom.population import refuge
from game.rules.kingdom.shops import basket, next_gear_prices, open_shops
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_inside


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit = outlook.kingdom, outlook.unit
    hall = refuge(kingdom, unit)
    price = kingdom.building_type(hall).feast_price
    spare = unit.purse.gold - sum(next_gear_prices(kingdom, outlook.hero))
    if not 0 < price <= spare or outlook.shuns(Pursuit.FEAST):
        return
    if not any(basket(kingdom, unit, shop, math.inf) for shop in open_shops(kingdom)):
        yield outlook.weigh(Pursuit.FEAST, hall.id, hall.footprint.door, hall.kind)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    hall = kingdom.buildings.get(aim.target)
    if hall is None:
        return Errand.DONE
    walk = walk_inside(kingdom, unit, hall)
    if not (
        walk is Walk.ARRIVED and has_waited(kingdom, hero, kingdom.rules.judgement.feast_ticks)
    ):
        return going_on(walk)
    price = kingdom.building_type(hall).feast_price
    pay_at(kingdom, unit, hall, price, Flow.LEISURE)
    announce(kingdom, unit, Happening.FEASTED, hall.kind, price)
    tire_of(kingdom, hero, Pursuit.FEAST)
    return Errand.DONE
