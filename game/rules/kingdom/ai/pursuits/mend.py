"""Repairing damaged buildings, walls first, or else helping the crew."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.dice import whim
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, has_waited
from game.rules.kingdom.combat import stats
from game.rules.kingdom.entities import Building, JobKind, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk
from game.rules.kingdom.town.labour import approach, swing_hammer, walk_up_to_work
from game.rules.kingdom.town.works import do_work, find_job, job_spot, mend, next_job
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    crown = outlook.crown
    world, rules = outlook.world, outlook.world.rules.callings
    for building in world.holdings(crown):
        harm = 100 - 100 * building.hp / stats.building_max_hp(world, building)
        if not (harm and building.level):
            continue
        at, need = building.footprint.centre, harm * rules.per_harm_percent
        liking = rules.wall_liking if world.building_type(building).wall else 0
        if outlook.could_matter(Pursuit.MEND, need + liking, at) and _can_reach(outlook, building):
            odds = outlook.odds(at)
            yield outlook.weigh(
                Pursuit.MEND, building.id, at, building.kind, need=need, liking=liking, odds=odds
            )
    job = next_job(world, crown)
    if job and job.kind is not JobKind.REPAIR:
        yield outlook.weigh(Pursuit.MEND, job.id, job_spot(world, job))
    elif sound := _next_to_look_over(outlook):
        at, liking = sound.footprint.centre, -rules.wall_liking
        yield outlook.weigh(
            Pursuit.MEND, sound.id, at, sound.kind, liking=liking, odds=outlook.odds(at)
        )


def _next_to_look_over(outlook: Outlook) -> Building | None:
    """An undamaged wall or building for the hero to inspect when nothing needs repair."""
    crown = outlook.crown
    world, aim = outlook.world, outlook.is_set_on(Pursuit.MEND)
    masonry = world.walls(crown) or [each for each in world.town(crown) if each.level]
    fancied = masonry[int(whim(outlook.unit.id, world.tick) * len(masonry))]
    building = (world.buildings.get(aim.target) if aim else None) or fancied
    is_sound = building.hp >= stats.building_max_hp(world, building)
    return building if is_sound and _can_reach(outlook, building) else None


def _can_reach(outlook: Outlook, building: Building) -> bool:
    grid = outlook.grid
    return grid.region_at(outlook.here) in grid.regions[building.footprint.grown(1).cells]


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    crown = world.crown_of(unit)
    if job := find_job(world, crown, aim.target):
        walk = approach(world, unit, job)
        if walk is Walk.ARRIVED and not job.paused:
            swing_hammer(world, unit, job_spot(world, job))
            do_work(world, crown, job)
        return going_on(walk)
    building = world.buildings.get(aim.target)
    if building is None:
        return StepResult.DONE
    walk, rules = walk_up_to_work(world, unit, building), world.rules.callings
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    swing_hammer(world, unit, building.footprint.centre)
    mend(world, building, rules.mend_per_tick)
    sound = building.hp >= stats.building_max_hp(world, building)
    return (
        StepResult.DONE
        if has_waited(world, hero, rules.tapping_ticks) and sound
        else StepResult.GOES_ON
    )


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hammer",
    doing=mark("Seeing to the {thing}"),
    doing_without_subject=mark("Helping the crew"),
    need=mark("Damage"),
    reply=(Mood.MENDING, mark("Stone by stone, it will stand.")),
    calling=mark("Mends walls, and helps the crew."),
    standing_work=True,
    uses_tools=True,
)
