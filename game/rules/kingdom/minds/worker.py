"""The crew goes together to the first job in the list that it can do."""

from game.rules.kingdom.combat import gap
from game.rules.kingdom.entities import Job, Step, Task, Unit
from game.rules.kingdom.minds.habits import take_cover
from game.rules.kingdom.population import go_outside, refuge
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk, walk_inside, walk_to, walk_up_to
from game.rules.kingdom.works import do_work, job_spot, next_job

_HAMMER_REACH = 0.6
_SPADE_REACH = 1.6


def act(kingdom: Kingdom, unit: Unit) -> None:
    if take_cover(kingdom, unit, kingdom.policy.caution):
        return
    job = next_job(kingdom)
    if job is None:
        home = walk_inside(kingdom, unit, refuge(kingdom, unit)) is Walk.ARRIVED
        unit.task = Task(Step.IDLE if home else Step.RETURNING)
        return
    unit.task = Task(Step.WORKING, job.id)
    walk = _approach(kingdom, unit, job)
    if walk is Walk.NO_WAY:
        job.paused = True
    elif walk is Walk.ARRIVED:
        if kingdom.tick - unit.acted_at >= kingdom.rules.combat.blow_ticks:
            unit.acted_at, unit.faced = kingdom.tick, job_spot(kingdom, job)
        do_work(kingdom, job)


def _approach(kingdom: Kingdom, unit: Unit, job: Job) -> Walk:
    go_outside(kingdom, unit)
    if building := kingdom.buildings.get(job.building):
        if gap(kingdom, unit, building) <= _HAMMER_REACH:
            return Walk.ARRIVED
        return walk_up_to(kingdom, unit, building.footprint)
    # A building may have been put on the road's line since it was ordered.
    return walk_to(kingdom, unit, kingdom.grid.nearest_open(job_spot(kingdom, job)), _SPADE_REACH)
