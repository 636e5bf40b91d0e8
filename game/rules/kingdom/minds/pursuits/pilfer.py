"""Helping oneself from a till."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.careers import remember
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.hero import DeedKind, Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on, tire_of
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_to


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom = outlook.kingdom
    if outlook.shuns(Pursuit.PILFER):
        return
    for building in kingdom.town():
        if gold := _pickings(kingdom, building):
            door, reward = building.footprint.door, gold * outlook.rules.per_loot
            yield outlook.weigh(Pursuit.PILFER, building.id, door, building.kind, reward=reward)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    building = kingdom.buildings.get(aim.target)
    if building is None or not (gold := _pickings(kingdom, building)):
        return Errand.DONE
    walk = walk_to(kingdom, unit, building.footprint.door, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    transfer(kingdom, building.till, unit.purse, gold, Flow.PLUNDER)
    remember(kingdom, unit, DeedKind.STOLE, building.kind, gold)
    announce(kingdom, unit, Happening.TILL_ROBBED, building.kind, gold)
    tire_of(kingdom, hero, Pursuit.PILFER)
    return Errand.DONE


def _pickings(kingdom: Kingdom, building: Building) -> int:
    rules, gold = kingdom.rules.judgement, building.till.gold
    return gold * rules.pilfer_percent // 100 if gold >= rules.pilfer_from else 0
