"""Feasting, with the gold that is not needed for gear."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited, tire_of
from game.rules.kingdom.economy.shops import next_gear_prices, open_shops, wish_list
from game.rules.kingdom.economy.tills import note_visit, pay_at
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit = outlook.world, outlook.unit
    if (aim := outlook.is_set_on(Pursuit.FEAST)) and outlook.hero.busy_until:  # already paid
        yield outlook.weigh(Pursuit.FEAST, aim.target, aim.spot, aim.subject)
        return
    spare = unit.purse.gold - sum(next_gear_prices(world, outlook.hero))
    if spare <= 0 or outlook.shuns(Pursuit.FEAST):
        return
    if not _is_fully_equipped(outlook):
        return
    halls = [(refuge(world, unit), 0.0), *((it, inn.appeal) for it, inn in outlook.taverns())]
    for hall, appeal in halls:
        if 0 < world.building_type(hall).feast_price <= spare:
            door, detour = hall.footprint.door, outlook.scare_detour(hall)
            yield outlook.weigh(
                Pursuit.FEAST, hall.id, door, hall.kind, liking=appeal, detour=detour
            )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    hall = world.buildings.get(aim.target)
    if hall is None:
        return StepResult.DONE
    if not hero.busy_until:
        walk = walk_inside(world, unit, hall)
        if walk is not Walk.ARRIVED:
            return going_on(walk)
        price = world.building_type(hall).feast_price
        pay_at(world, unit, hall, price, Flow.LEISURE)
        note_visit(world, unit, hall, price)
        emit_about(world, unit, EventKind.FEASTED, hall.kind, price)
        tire_of(world, hero, Pursuit.FEAST)
    over = has_waited(world, hero, world.rules.judgement.feast_ticks)
    return StepResult.DONE if over else StepResult.GOES_ON


def _is_fully_equipped(outlook: Outlook) -> bool:
    """Whether the hero owns each kind of gear, and no shop sells anything more that it wants."""
    world, items = outlook.world, outlook.world.content.items
    gear = (name for name, item in items.items() if item.is_gear)
    wishes = (wish_list(world, outlook.unit, shop) for shop in open_shops(world, outlook.crown))
    return all(outlook.hero.items.get(name) for name in gear) and not any(wishes)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="tankard",
    doing=mark("Going to feast at the {thing}"),
    indoors=mark("Feasting at the {thing}"),
    customer=True,
    restful=True,
)
