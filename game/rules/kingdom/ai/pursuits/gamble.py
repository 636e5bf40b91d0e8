"""Staking the purse at a gaming house. Revellers there draw others in."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited, tire_of
from game.rules.kingdom.economy.gaming import gamble, gaming_houses
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk, walk_inside
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, rules = outlook.world, outlook.world.rules.vocations
    if (aim := outlook.is_set_on(Pursuit.GAMBLE)) and outlook.hero.busy_until:  # already staked
        yield outlook.weigh(Pursuit.GAMBLE, aim.target, aim.spot, aim.subject)
    elif outlook.unit.purse.gold >= rules.least_stake and not outlook.shuns(Pursuit.GAMBLE):
        for house in gaming_houses(world, outlook.crown):
            lure = outlook.taken_by_others(Pursuit.REVEL).count(house.id) * rules.per_reveller
            door, detour = house.footprint.door, outlook.scare_detour(house)
            yield outlook.weigh(
                Pursuit.GAMBLE, house.id, door, house.kind, need=lure, detour=detour
            )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    """Go in, stake once, and stay a while."""
    house = world.buildings.get(aim.target)
    if house is None:
        return StepResult.DONE
    if not hero.busy_until:
        walk = walk_inside(world, unit, house)
        if walk is not Walk.ARRIVED:
            return going_on(walk)
        gamble(world, unit, house)
        tire_of(world, hero, Pursuit.GAMBLE)
    is_over = has_waited(world, hero, world.rules.vocations.gaming_ticks)
    return StepResult.DONE if is_over else StepResult.GOES_ON


RULE = PursuitRule(
    options=options,
    step=step,
    icon="clover",
    doing=mark("Going to gamble at the {thing}"),
    indoors=mark("Gambling at the {thing}"),
    need=mark("The company is merry"),
    reply=(Mood.NEEDY, mark("One more throw. I can feel it.")),
)
