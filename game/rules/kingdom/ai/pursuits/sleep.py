"""Going to bed to heal: at home, which for a hero without a guild is the castle, or at a tavern."""

from collections.abc import Iterator

from game.content.definitions.buildings import Lodging
from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.combat.stats import hp_percent
from game.rules.kingdom.economy.lodging import free_beds, give_alms, take_bed
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit, rules = outlook.world, outlook.unit, outlook.rules
    health = outlook.health
    resting = outlook.is_set_on(Pursuit.SLEEP) or unit.inside or outlook.hero.recovering
    if health >= (100 if resting else rules.sleep_below_percent):
        return

    def need(place: Building) -> float:
        wounds = (100 - min(health, rules.sleep_below_percent)) * rules.per_wound_percent
        is_there = unit.inside == place.id
        return wounds + (rules.at_hand if is_there or (outlook.is_spent and not unit.inside) else 0)

    home = refuge(world, unit)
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
    world, forces = outlook.world, outlook.forces
    if outlook.taken_by_others(Pursuit.SLEEP).count(tavern.id) >= lodging.rooms:
        return False
    sleepers = {*forces.claims[Pursuit.SLEEP], *forces.lodgers} - {outlook.unit.id}
    return free_beds(world, tavern, map(world.units.__getitem__, sleepers)) > 0


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    place = world.buildings.get(aim.target) if aim.target else refuge(world, unit)
    if place is None or hp_percent(world, unit) >= 100:
        return StepResult.DONE
    walk = walk_inside(world, unit, place)
    if walk is Walk.ARRIVED:
        if aim.target and hero.bed != place.id:
            take_bed(world, unit, place)
        give_alms(world, unit)
    return going_on(walk)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="bed",
    doing=mark("Going to bed at the {thing}"),
    indoors=mark("Resting at the {thing}"),
    need=mark("Wounds"),
    reply=(Mood.NEEDY, mark("I could sleep for a week.")),
    customer=True,
    restful=True,
)
