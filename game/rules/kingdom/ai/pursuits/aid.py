"""Following another hero, to be at hand with healing and shields."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PURSUITS, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.stats import character
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import keep_near
from game.rules.kingdom.world import World

_FRIENDS_WEIGHED = 10


def options(outlook: Outlook) -> Iterator[Option]:
    """Yield heroes to follow. The wounded score most, then those who fight, above all in melee."""
    world, rules = outlook.world, outlook.world.rules.callings
    attended, aim = outlook.taken_by_others(Pursuit.AID), outlook.is_set_on(Pursuit.AID)
    friends = outlook.forces.heroes.spread.nearest(outlook.here, _FRIENDS_WEIGHED)
    if aim and aim.target in world.units and aim.target not in friends:
        friends.append(aim.target)
    for friend in map(world.units.__getitem__, friends):
        at = world.position(friend)
        callings = world.unit_type(friend).hero.callings + character(world, friend).callings
        is_healer = Pursuit.AID in callings
        if friend.inside or is_healer or not friend.hero:
            continue
        theirs, wielded = friend.hero.aim, stats.weapon(world, friend)
        is_fighting = friend.task.step is Step.FIGHTING
        warlike = is_fighting or bool(theirs and PURSUITS[theirs.pursuit].warlike)
        in_front = bool(wielded and not wielded.keeps_distance)
        wounds = (100 - stats.hp_percent(world, friend)) * rules.per_harm_percent
        is_its_own = bool(aim and aim.target == friend.id)  # keep following between fights
        need = wounds + rules.per_fight * ((warlike or is_its_own) + in_front) / 2
        need -= rules.per_fight * attended.count(friend.id)
        if friend.hero.recovering:  # it is going to bed, so those who still fight come first
            need = 0
        if not outlook.could_matter(Pursuit.AID, need, at):
            continue
        option = outlook.weigh(
            Pursuit.AID, friend.id, at, friend.kind, need=need, odds=outlook.odds(at)
        )
        option.name = friend.hero.name
        yield option


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    friend = world.units.get(aim.target)
    if friend is None or friend.inside:
        return StepResult.DONE
    return going_on(keep_near(world, unit, friend, world.rules.callings.aid_distance))


RULE = PursuitRule(
    options=options,
    step=step,
    icon="heal",
    doing=mark("Following {name}, to heal"),
    need=mark("May be needed there"),
    calling=mark("Follows another hero, to heal."),
    standing_work=True,
)
