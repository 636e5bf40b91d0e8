"""Mending what is damaged, walls first, or else lending the crew a hand."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom import stats
from game.rules.kingdom.entities import JobKind, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.labour import approach, swing_hammer, walk_up_to_work
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
)
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import Walk
from game.rules.kingdom.works import do_work, find_job, job_spot, mend, next_job


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, rules = outlook.kingdom, outlook.kingdom.rules.callings
    for building in kingdom.holdings():
        harm = 100 - 100 * building.hp / stats.building_max_hp(kingdom, building)
        if harm and building.level:
            at = building.footprint.centre
            liking = rules.wall_liking if kingdom.building_type(building).wall else 0
            need, odds = harm * rules.per_harm_percent, outlook.odds(at)
            yield outlook.weigh(
                Pursuit.MEND, building.id, at, building.kind, need=need, liking=liking, odds=odds
            )
    job = next_job(kingdom)
    if job and job.kind is not JobKind.REPAIR:
        yield outlook.weigh(Pursuit.MEND, job.id, job_spot(kingdom, job))


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    if job := find_job(kingdom, aim.target):
        walk = approach(kingdom, unit, job)
        if walk is Walk.ARRIVED and not job.paused:
            swing_hammer(kingdom, unit, job_spot(kingdom, job))
            do_work(kingdom, job)
        return going_on(walk)
    building = kingdom.buildings.get(aim.target)
    if building is None or building.hp >= stats.building_max_hp(kingdom, building):
        return Errand.DONE
    walk = walk_up_to_work(kingdom, unit, building)
    if walk is Walk.ARRIVED:
        swing_hammer(kingdom, unit, building.footprint.centre)
        mend(kingdom, building, kingdom.rules.callings.mend_per_tick)
    return going_on(walk)
