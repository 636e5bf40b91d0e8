"""The crew goes together to the first job in the list that it can do."""

from game.rules.kingdom.entities import Step, Task, Unit
from game.rules.kingdom.labour import approach, swing_hammer
from game.rules.kingdom.minds.habits import go_home, take_cover
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk
from game.rules.kingdom.works import do_work, job_spot, next_job


def act(kingdom: Kingdom, unit: Unit) -> None:
    if take_cover(kingdom, unit, kingdom.policy.caution):
        return
    job = next_job(kingdom)
    if job is None:
        go_home(kingdom, unit)
        return
    unit.task = Task(Step.WORKING, job.id)
    walk = approach(kingdom, unit, job)
    if walk is Walk.NO_WAY:
        job.paused = True
    elif walk is Walk.ARRIVED:
        swing_hammer(kingdom, unit, job_spot(kingdom, job))
        do_work(kingdom, job)
