"""Going to bed to heal: at home, which for a hero without a guild is the castle, or at a tavern."""

from collections.abc import Iterator

from game.content.buildings import Lodging
from game.content.units import Pursuit
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.lodgings import free_beds, give_alms, take_bed
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.population import refuge
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import hp_percent
from game.rules.kingdom.walking import Walk, walk_inside


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit, rules = outlook.kingdom, outlook.unit, outlook.rules
    health = outlook.health
    resting = outlook.is_set_on(Pursuit.SLEEP) or unit.inside or outlook.hero.recovering
    if health >= (100 if resting else rules.sleep_below_percent):
        return

    def need(place: Building) -> float:
        wounds = (100 - min(health, rules.sleep_below_percent)) * rules.per_wound_percent
        is_there = unit.inside == place.id
        return wounds + (rules.at_hand if is_there or (outlook.is_spent and not unit.inside) else 0)

    home = refuge(kingdom, unit)
    yield outlook.weigh(Pursuit.SLEEP, 0, home.footprint.door, home.kind, need=need(home))
    for tavern, lodging in outlook.taverns():
        paid = outlook.hero.bed == tavern.id
        if paid or (unit.purse.gold >= lodging.price and _has_room(outlook, tavern, lodging)):
            yield outlook.weigh(
                Pursuit.SLEEP,
                tavern.id,
                tavern.footprint.door,
                tavern.kind,
                reward=0 if paid else -lodging.price * rules.per_gold,
                need=need(tavern),
                liking=lodging.appeal,
                detour=0 if paid else outlook.scare_detour(tavern),
            )


def _has_room(outlook: Outlook, tavern: Building, lodging: Lodging) -> bool:
    kingdom, forces = outlook.kingdom, outlook.forces
    if outlook.taken_by_others(Pursuit.SLEEP).count(tavern.id) >= lodging.rooms:
        return False
    sleepers = {*forces.claims[Pursuit.SLEEP], *forces.lodgers} - {outlook.unit.id}
    return free_beds(kingdom, tavern, map(kingdom.units.__getitem__, sleepers)) > 0


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    place = kingdom.buildings.get(aim.target) if aim.target else refuge(kingdom, unit)
    if place is None or hp_percent(kingdom, unit) >= 100:
        return Errand.DONE
    walk = walk_inside(kingdom, unit, place)
    if walk is Walk.ARRIVED:
        if aim.target and hero.bed != place.id:
            take_bed(kingdom, unit, place)
        give_alms(kingdom, unit)
    return going_on(walk)
