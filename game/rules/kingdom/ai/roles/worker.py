"""The crew goes together to the first job in the list that it can do."""

from game.rules.kingdom.ai.roles.common import go_home, take_cover
from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.movement.routes import Walk
from game.rules.kingdom.town.labour import approach, swing_hammer
from game.rules.kingdom.town.works import do_work, job_spot, next_job
from game.rules.kingdom.world import World


def act(world: World, unit: Unit) -> None:
    crown = world.crown_of(unit)
    if take_cover(world, unit, crown.policy.caution):
        return
    job = next_job(world, crown)
    if job is None:
        go_home(world, unit)
        return
    unit.task = Task(Step.WORKING, job.id)
    walk = approach(world, unit, job)
    if walk is Walk.NO_WAY:
        job.paused = True
    elif walk is Walk.ARRIVED:
        swing_hammer(world, unit, job_spot(world, job))
        do_work(world, crown, job)
