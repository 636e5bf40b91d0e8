"""Doing the crew's next job, several times as fast as a worker."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.movement.routes import Walk
from game.rules.kingdom.town.labour import approach, swing_hammer
from game.rules.kingdom.town.works import do_work, find_job, job_spot, next_job
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world = outlook.world
    if job := next_job(world, outlook.crown):
        site, at = world.buildings.get(job.building), job_spot(world, job)
        need = math.dist(outlook.here, at) * outlook.rules.per_tile / 2
        subject = site.kind if site else ""
        yield outlook.weigh(Pursuit.TOIL, job.id, at, subject, need=need, odds=outlook.odds(at))


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    crown = world.crown_of(unit)
    job = find_job(world, crown, aim.target)
    if job is None or job.paused:
        return StepResult.DONE
    walk = approach(world, unit, job)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    swing_hammer(world, unit, job_spot(world, job))
    for _ in range(world.rules.vocations.toil_work):
        tiles = len(job.tiles)
        do_work(world, crown, job)
        if not find_job(world, crown, job.id) or len(job.tiles) != tiles:  # the next is farther on
            break
    return StepResult.GOES_ON


RULE = PursuitRule(
    options=options,
    step=step,
    icon="hammer",
    doing=mark("Hammering away at the {thing}"),
    doing_without_subject=mark("Laying roads and walls"),
    need=mark("Any site is worth the run"),
    reply=(Mood.MENDING, mark("Done by teatime!")),
    calling=mark("Runs to every job of the crew's, and works as fast as several workers."),
    standing_work=True,
    uses_tools=True,
)
