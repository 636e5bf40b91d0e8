"""Reading for experience, at a library or else at home."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited, tire_of
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import share_experience
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, aim = outlook.world, outlook.is_set_on(Pursuit.STUDY)
    if outlook.shuns(Pursuit.STUDY):
        return
    hall = world.buildings.get(aim.target) if aim else None
    if not hall:
        libraries = (it for it in world.town(outlook.crown) if it.level and _teaches(world, it))
        nearest = min(libraries, key=lambda it: it.footprint.gap(outlook.here), default=None)
        hall = nearest or refuge(world, outlook.unit)
    door, detour = hall.footprint.door, 0 if outlook.unit.inside else outlook.scare_detour(hall)
    yield outlook.weigh(Pursuit.STUDY, hall.id, door, hall.kind, detour=detour)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    hall, rules = world.buildings.get(aim.target), world.rules.callings
    if hall is None:
        return StepResult.DONE
    walk = walk_inside(world, unit, hall)
    if walk is not Walk.ARRIVED or not has_waited(world, hero, rules.study_ticks):
        return going_on(walk)
    # Each level of a library adds the base experience once more.
    experience = rules.study_experience * (1 + hall.level * _teaches(world, hall))
    share_experience(world, [unit], experience)
    emit_about(world, unit, EventKind.STUDIED, amount=experience)
    tire_of(world, hero, Pursuit.STUDY, rules.study_gap_ticks)
    return StepResult.DONE


def _teaches(world: World, building: Building) -> bool:
    shop = world.building_type(building).shop
    return bool(shop and any(world.content.items[ware].taught for ware in shop.wares))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="lesson",
    doing=mark("Going to read at the {thing}"),
    indoors=mark("Reading at the {thing}"),
    calling=mark("Gains experience by reading."),
)
